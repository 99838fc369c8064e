//! The drawing tools. They take pointer and keys in board units, and change the history.

mod cells;
mod jumps;
mod selection;

pub use selection::Clip;

use self::cells::Stroke;
use self::jumps::JumpDrag;
use self::selection::Selection;
use super::history::History;
use super::tab::Tab;
use crate::error::Result;
use crate::grid::{Cell, Heading, Revision};
use crate::puzzle::{End, Tile};
use crate::scene::{Layer, Point, Scene, centre};
use crate::text::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Select,
}

impl Tool {
    pub const ALL: [Self; 5] = [
        Self::Brush,
        Self::Line,
        Self::Rectangle,
        Self::Fill,
        Self::Select,
    ];

    pub fn name(self) -> String {
        named(
            "tool",
            ["brush", "line", "rectangle", "fill", "select"][self as usize],
        )
    }
}

/// The tool and the tile in hand. They are the same on every tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub tool: Tool,
    pub tile: Tile,
}

impl Hand {
    /// A kind that lacks the tile in hand gets a wall.
    pub fn tile_on(self, tab: &Tab) -> Tile {
        if tab.board().info().tiles.contains(&self.tile) {
            self.tile
        } else {
            Tile::Wall
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Press { at: Point, erases: bool },
    Drag(Point),
    Release,
}

enum Gesture {
    Cells(Stroke),
    Jump(JumpDrag),
}

/// What the tools remember about one tab.
#[derive(Default)]
pub struct Sketching {
    pub cursor: Cell,
    /// The cursor shows once the keyboard has moved it.
    is_cursor_shown: bool,
    gesture: Option<Gesture>,
    is_held_by_shift: bool,
    selection: Option<Selection>,
    /// The square on which the selected jump starts.
    pub jump: Option<u32>,
    /// The board as the tools last left it.
    left: Option<Revision>,
}

impl Sketching {
    pub fn shown_cursor(&self) -> Option<Cell> {
        self.is_cursor_shown.then_some(self.cursor)
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    /// Ends any gesture where it stands.
    pub fn let_go(&mut self, history: &mut History) {
        self.gesture = None;
        history.end_step();
    }

    /// Takes back the gesture in progress, or else drops the selection.
    pub fn escape(&mut self, history: &mut History) {
        match self.gesture.take() {
            Some(_) => history.abandon_step(),
            None => (self.selection, self.jump, self.is_cursor_shown) = (None, None, false),
        }
    }

    /// Lets go of what no longer fits, after something other than a tool has changed the board.
    pub fn follow(&mut self, history: &History) {
        if self.left.replace(history.board_revision()) == Some(history.board_revision()) {
            return;
        }
        let board = &history.puzzle().board;
        self.cursor = board
            .kind()
            .size()
            .nearest(self.cursor.row as isize, self.cursor.col as isize);
        self.jump = self.jump.filter(|&from| {
            board
                .snakes()
                .is_some_and(|board| board.jump(from).is_some())
        });
        (self.gesture, self.selection) = (None, None);
    }
}

impl Tab {
    /// Runs a tool's change, which the gesture and the selection outlive.
    fn with_tools<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        self.sketching.follow(&self.history);
        let result = change(self);
        self.sketching.left = Some(self.history.board_revision());
        result
    }

    /// An error says why the gesture was refused.
    pub fn point(&mut self, pointer: Pointer, hand: Hand) -> Result<()> {
        if let Pointer::Press { .. } = pointer {
            self.sketching.is_cursor_shown = false;
        }
        self.apply(pointer, hand)
    }

    fn apply(&mut self, pointer: Pointer, hand: Hand) -> Result<()> {
        if self.is_reworking() {
            return Ok(());
        }
        self.with_tools(|tab| {
            if let Pointer::Press { at, .. } | Pointer::Drag(at) = pointer {
                tab.sketching.cursor = crate::scene::nearest_cell(at, tab.size());
            }
            match (pointer, tab.sketching.gesture.take()) {
                (Pointer::Press { at, erases }, _) => {
                    tab.history.end_step();
                    tab.sketching.gesture = match tab.board().cells() {
                        Some(_) => cells::press(tab, at, erases, hand).map(Gesture::Cells),
                        None => jumps::press(tab, at, erases).map(Gesture::Jump),
                    };
                }
                (Pointer::Drag(at), Some(Gesture::Cells(stroke))) => {
                    tab.sketching.gesture = Some(Gesture::Cells(stroke.drag(tab, at)))
                }
                (Pointer::Drag(_), Some(Gesture::Jump(drag))) => {
                    tab.sketching.gesture = Some(Gesture::Jump(drag.moved(tab)))
                }
                (Pointer::Release, Some(Gesture::Cells(stroke))) => stroke.release(tab),
                (Pointer::Release, Some(Gesture::Jump(drag))) => return drag.release(tab),
                (_, None) => {}
            }
            Ok(())
        })
    }

    /// The cursor once the keyboard has moved it, and else the cell under the pointer.
    fn pointed(&self) -> Option<Cell> {
        self.sketching
            .shown_cursor()
            .or(self.hovered)
            .filter(|&cell| self.size().contains(cell))
    }

    pub fn nudge_cursor(&mut self, heading: Heading) {
        let cursor = self.sketching.cursor;
        self.sketching.cursor = self.size().step(cursor, heading).unwrap_or(cursor);
        self.sketching.is_cursor_shown = true;
        self.camera.reveal(centre(self.sketching.cursor));
    }

    /// Moves the cursor, and with it any gesture that the keyboard has begun. With `drags`, the move begins
    /// one, which lasts until `release_shift`.
    pub fn move_cursor(&mut self, heading: Heading, drags: bool, hand: Hand) -> Result<()> {
        if drags && !self.sketching.is_dragging() {
            self.apply(
                Pointer::Press {
                    at: centre(self.sketching.cursor),
                    erases: false,
                },
                hand,
            )?;
            self.sketching.is_held_by_shift = true;
        } else if !drags {
            self.release_shift(hand)?;
        }
        self.nudge_cursor(heading);
        self.apply(Pointer::Drag(centre(self.sketching.cursor)), hand)
    }

    pub fn release_shift(&mut self, hand: Hand) -> Result<()> {
        if std::mem::take(&mut self.sketching.is_held_by_shift) {
            self.apply(Pointer::Release, hand)
        } else {
            Ok(())
        }
    }

    /// Presses at the cursor, or lets go. A brush does both at once.
    pub fn press_cursor(&mut self, hand: Hand) -> Result<()> {
        self.sketching.is_cursor_shown = true;
        if !self.sketching.is_dragging() {
            self.apply(
                Pointer::Press {
                    at: centre(self.sketching.cursor),
                    erases: false,
                },
                hand,
            )?;
            if hand.tool != Tool::Brush || self.board().cells().is_none() {
                return Ok(());
            }
        }
        self.apply(Pointer::Release, hand)
    }

    /// Puts the start or the goal under the pointer, or else at the cursor.
    pub fn place_end(&mut self, end: End) {
        self.sketching.follow(&self.history);
        self.sketching.let_go(&mut self.history);
        let cell = self.pointed().unwrap_or(self.sketching.cursor);
        cells::change(&mut self.history, |cells| *cells.end_mut(end) = cell);
        self.history.end_step();
    }

    /// Clears the selection, the selected jump, or else whatever is at the cursor.
    pub fn delete(&mut self) {
        self.sketching.follow(&self.history);
        self.sketching.let_go(&mut self.history);
        let cursor = self.sketching.shown_cursor();
        if let Some(board) = self.puzzle().board.snakes() {
            let from = self
                .sketching
                .jump
                .or(cursor.map(|cell| board.square_at(cell)));
            from.into_iter().for_each(|from| self.remove_jump(from));
        } else if !self.delete_selection()
            && let Some(cursor) = cursor
        {
            cells::change(&mut self.history, |cells| {
                cells.tiles.set(cursor, Tile::Open)
            });
            self.history.end_step();
        }
    }

    /// Previews, the selection and the cursor.
    pub fn draw_tools(&self, hand: Hand, scene: &mut Scene) {
        scene.on(Layer::Pointer);
        let pointed = self.pointed();
        match &self.sketching.gesture {
            Some(Gesture::Cells(stroke)) => stroke.draw(self, scene),
            Some(Gesture::Jump(drag)) => drag.draw(self, scene),
            None => {
                pointed
                    .into_iter()
                    .for_each(|cell| cells::draw_hover(self, cell, hand, scene));
                self.sketching
                    .selection
                    .iter()
                    .for_each(|selection| selection.draw(scene));
                jumps::draw_handles(self, scene);
            }
        }
        self.draw_cursor(scene);
    }

    pub fn draw_cursor(&self, scene: &mut Scene) {
        if let Some(cursor) = self.sketching.shown_cursor() {
            let colour = scene.palette.accent;
            scene.on(Layer::Pointer).frame(cursor, colour);
        }
    }
}
