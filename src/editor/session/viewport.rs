//! Where someone is looking and pointing on a board.

use super::camera::Camera;
use crate::grid::{Cell, Heading, Size};
use crate::scene::{Layer, Rect, Scene, centre};

#[derive(Default)]
pub struct Viewport {
    pub camera: Camera,
    /// The cell under the pointer.
    pub hovered: Option<Cell>,
    /// Where the keyboard acts.
    pub cursor: Cell,
    /// The cursor shows once the keyboard has moved it.
    pub is_cursor_shown: bool,
    /// The cell that the view was last moved to show.
    followed: Option<Cell>,
    /// A page has set the view, which the cell that it opens at must not move.
    is_held: bool,
}

impl Viewport {
    pub fn shown_cursor(&self) -> Option<Cell> {
        self.is_cursor_shown.then_some(self.cursor)
    }

    /// The cursor once the keyboard has moved it, and else the cell under the pointer.
    pub fn pointed(&self) -> Option<Cell> {
        self.shown_cursor().or(self.hovered)
    }

    /// Keeps the cells that it names on a board of this size.
    pub fn fit_to(&mut self, size: Size) {
        self.hovered = self.hovered.filter(|&cell| size.contains(cell));
        self.cursor = size.nearest(self.cursor.row as isize, self.cursor.col as isize);
    }

    pub fn move_cursor(&mut self, heading: Heading, size: Size) {
        self.cursor = size.step(self.cursor, heading).unwrap_or(self.cursor);
        self.is_cursor_shown = true;
        self.camera.reveal(centre(self.cursor));
    }

    pub fn go_to(&mut self, cell: Cell) {
        self.cursor = cell;
        self.is_cursor_shown = true;
        self.camera.go_to(centre(cell));
    }

    /// Keeps a cell that moves in view. One that stays put can be scrolled away from.
    pub fn follow(&mut self, cell: Option<Cell>) {
        if cell != self.followed
            && let Some(cell) = cell
        {
            if !self.is_held {
                self.camera.reveal(centre(cell));
            }
            self.is_held = false;
        }
        self.followed = cell;
    }

    /// With none, the whole board.
    pub fn show_part(&mut self, part: Option<Rect>) {
        self.camera.show_part(part);
        self.followed = None;
        self.is_held = true;
    }

    pub fn draw_cursor(&self, scene: &mut Scene) {
        if let Some(cursor) = self.shown_cursor() {
            let colour = scene.palette.accent;
            scene.on(Layer::Pointer).frame(cursor, colour);
        }
    }
}
