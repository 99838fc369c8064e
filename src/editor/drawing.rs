//! Drawing on a tab's board.

use super::tab::Tab;
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::puzzle::{Clip, End, Input, Pointer, Reply, Toolbar};
use crate::scene::{Layer, Scene, centre, nearest_cell};

impl Tab {
    fn is_dragging(&self) -> bool {
        self.sketching.tools.is_dragging(&self.puzzle().board)
    }

    /// Returns any remark. An error says why the input was refused.
    pub fn use_tool(&mut self, input: Input, hand: Toolbar) -> Result<String> {
        if self.is_reworking() {
            return Ok(String::new());
        }
        self.sketching.follow(&self.history);
        if !self.is_dragging() {
            self.history.end_step();
        }
        let mut board = self.puzzle().board.clone();
        let reply = self.sketching.tools.take(&mut board, input, hand)?;
        self.history.extend("draw", |puzzle| puzzle.board = board);
        if !self.is_dragging() {
            self.history.end_step();
        }
        let mut remark = String::new();
        match reply {
            Reply::Done => {}
            Reply::Remark(text) => remark = text,
            Reply::Slow {
                cells_touched,
                work,
            } => self.rework(cells_touched, |board| *board = work()),
        }
        self.sketching.left = Some(self.history.board_revision());
        Ok(remark)
    }

    pub fn point(&mut self, pointer: Pointer, hand: Toolbar) -> Result<()> {
        if let Pointer::Press { .. } = pointer {
            self.sketching.is_cursor_shown = false;
            self.sketching.let_go(&mut self.history);
        }
        self.apply(pointer, hand)
    }

    fn apply(&mut self, pointer: Pointer, hand: Toolbar) -> Result<()> {
        if let Pointer::Press { at, .. } | Pointer::Drag(at) = pointer {
            self.sketching.cursor = nearest_cell(at, self.size());
        }
        self.use_tool(Input::Pointer(pointer), hand).map(drop)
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

    /// With `drags`, the move begins a gesture, which lasts until `release_shift`.
    pub fn move_cursor(&mut self, heading: Heading, drags: bool, hand: Toolbar) -> Result<()> {
        if drags && !self.is_dragging() {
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

    pub fn release_shift(&mut self, hand: Toolbar) -> Result<()> {
        if std::mem::take(&mut self.sketching.is_held_by_shift) {
            self.apply(Pointer::Release, hand)
        } else {
            Ok(())
        }
    }

    pub fn press_cursor(&mut self, hand: Toolbar) -> Result<()> {
        self.sketching.is_cursor_shown = true;
        self.use_tool(Input::Enter(self.sketching.cursor), hand)
            .map(drop)
    }

    /// Puts the start or the goal under the pointer, or else at the cursor.
    pub fn place_end(&mut self, end: End) {
        self.sketching.follow(&self.history);
        self.sketching.let_go(&mut self.history);
        let cell = self.pointed().unwrap_or(self.sketching.cursor);
        self.history.edit(|puzzle| {
            if let Some(cells) = puzzle.board.kind_mut().cells_mut() {
                *cells.end_mut(end) = cell;
            }
        });
    }

    pub fn delete(&mut self) {
        self.sketching.follow(&self.history);
        self.sketching.let_go(&mut self.history);
        let cursor = self.sketching.shown_cursor();
        self.use_tool(Input::Delete { cursor }, Toolbar::default())
            .ok();
    }

    pub fn select_all(&mut self) {
        self.use_tool(Input::SelectAll, Toolbar::default()).ok();
    }

    pub fn copy(&mut self) -> Option<Clip> {
        self.sketching.follow(&self.history);
        self.sketching.tools.copy(&self.puzzle().board)
    }

    /// Returns what could not be pasted.
    pub fn paste(&mut self, clip: &Clip) -> String {
        self.sketching.follow(&self.history);
        self.sketching.let_go(&mut self.history);
        let at = self.pointed().unwrap_or(self.sketching.cursor);
        self.use_tool(
            Input::Paste {
                clip: clip.clone(),
                at,
            },
            Toolbar::default(),
        )
        .unwrap_or_default()
    }

    /// Previews, the selection and the cursor.
    pub fn draw_tools(&self, hand: Toolbar, scene: &mut Scene) {
        self.sketching.tools.draw(
            &self.puzzle().board,
            self.pointed(),
            hand,
            scene.on(Layer::Pointer),
        );
        self.draw_cursor(scene);
    }

    pub fn draw_cursor(&self, scene: &mut Scene) {
        if let Some(cursor) = self.sketching.shown_cursor() {
            let colour = scene.palette.accent;
            scene.on(Layer::Pointer).frame(cursor, colour);
        }
    }
}
