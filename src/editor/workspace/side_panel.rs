//! Whether a panel beside the board shows. It folds by itself when the board needs its room.

#[derive(Default)]
pub struct SidePanel {
    /// It was last found to have no room.
    lacks_room: bool,
    /// The user has opened it all the same.
    is_forced_open: bool,
}

impl SidePanel {
    /// `is_hidden` is the user's own setting.
    pub fn shows(&mut self, is_hidden: bool, has_room: bool) -> bool {
        self.lacks_room = !has_room;
        if has_room {
            self.is_forced_open = false;
        }
        !is_hidden && (has_room || self.is_forced_open)
    }

    pub fn toggle(&mut self, is_hidden: &mut bool) {
        if self.lacks_room {
            self.is_forced_open = !self.is_forced_open;
            *is_hidden = false;
        } else {
            *is_hidden = !*is_hidden;
        }
    }
}
