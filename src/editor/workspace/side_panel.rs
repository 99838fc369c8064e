//! Whether a panel beside the board shows. It folds by itself when the board needs its room.

#[derive(Default)]
pub struct SidePanel {
    /// It was last found to have no room.
    is_squeezed: bool,
    /// The user has opened it all the same.
    is_insisted_on: bool,
}

impl SidePanel {
    /// `is_hidden` is the user's own setting.
    pub fn shows(&mut self, is_hidden: bool, has_room: bool) -> bool {
        self.is_squeezed = !has_room;
        if has_room {
            self.is_insisted_on = false;
        }
        !is_hidden && (has_room || self.is_insisted_on)
    }

    pub fn toggle(&mut self, is_hidden: &mut bool) {
        if self.is_squeezed {
            self.is_insisted_on = !self.is_insisted_on;
            *is_hidden = false;
        } else {
            *is_hidden = !*is_hidden;
        }
    }
}
