//! Hands the pointer and the keys to the kind's drawing tool, and makes undo steps of what it does.

use crate::editor::jobs::{Job, Workers};
use crate::editor::session::shared::{SMALL_BOARD, TabShared};
use crate::error::Result;
use crate::grid::{Area, Heading, Revision, RowsOrColumns, Splice, Turn};
use crate::kind::{ListEdit, PointerEvent, ToolInput, ToolReply, Toolbar};
use crate::kinds::{Board, Tools};
use crate::model::{Document, Workbook};
use crate::scene::{Layer, Scene, centre, nearest_cell};
use crate::tiles::{Endpoint, TileClip};

/// What can be done to rows or to columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEdit {
    InsertBefore,
    InsertAfter,
    Delete,
}

#[derive(Default)]
pub struct DrawingState {
    tools: Tools,
    /// The board as the tool last left it.
    seen_board: Option<Revision>,
    is_held_by_shift: bool,
    /// A change of the board with this revision that is too slow for a frame.
    slow_change: Job<Revision, Board>,
    /// The tool asked for the slow change, so its selection holds afterwards.
    is_tools_change: bool,
}

/// Each `Result` here says why an input was refused, in which case nothing has changed.
impl DrawingState {
    /// While a slow change is being made, the board takes no other edits.
    pub fn is_busy(&self) -> bool {
        self.slow_change.progress().is_some()
    }

    /// Changes the whole board as one step: at once if little is touched, else on a worker.
    pub fn change_board(
        &mut self,
        document: &mut Document,
        cells_touched: usize,
        change: impl FnOnce(&mut Board) + Send + 'static,
    ) {
        if cells_touched <= SMALL_BOARD {
            document.history.edit(|puzzle| change(&mut puzzle.board));
            return;
        }
        self.is_tools_change = false;
        let mut board = document.board().clone();
        self.slow_change.want(document.board_revision(), move |_| {
            change(&mut board);
            Ok(board)
        });
    }

    /// Puts a slow change into the history once it is done, unless the board has moved on.
    pub fn finish_slow_change(&mut self, document: &mut Document, workers: &mut Workers) {
        self.slow_change.poll(workers);
        let Some((from, Ok(board))) = self.slow_change.take() else {
            return;
        };
        // Another board of the workbook may be on show by now.
        let workbook = document.workbook();
        let is_source = |&index: &usize| workbook.board_revision(index) == from;
        if let Some(index) = (0..workbook.count()).find(is_source) {
            let change = |workbook: &mut Workbook| workbook.edit(index, |old| old.board = board);
            document.history.change_workbook(change);
            if self.is_tools_change && self.seen_board == Some(from) {
                self.seen_board = Some(document.board_revision());
            }
        }
    }

    /// Lets go of what no longer fits, after something other than the tool has changed the board.
    pub fn follow(&mut self, shared: &mut TabShared) {
        let revision = shared.document.board_revision();
        if self.seen_board != Some(revision) {
            self.seen_board = Some(revision);
            shared.viewport.fit_to(shared.document.size());
            self.tools.follow(shared.document.board());
        }
    }

    /// For when another board is shown.
    pub fn drop_selection(&mut self) {
        self.tools = Tools::default();
        self.is_held_by_shift = false;
    }

    pub fn point(
        &mut self,
        shared: &mut TabShared,
        pointer: PointerEvent,
        toolbar: Toolbar,
    ) -> Result<()> {
        if let PointerEvent::Press { .. } = pointer {
            shared.viewport.is_cursor_shown = false;
            self.let_go(shared);
        }
        if let PointerEvent::Press { at, .. } | PointerEvent::Drag(at) = pointer {
            shared.viewport.cursor = nearest_cell(at, shared.document.size());
        }
        self.use_tool(shared, ToolInput::Pointer(pointer), toolbar)?;
        Ok(())
    }

    /// Moves the cursor, and with it any drag that the keyboard has begun. With Shift, the move
    /// begins one, which lasts until `release_shift`.
    pub fn move_cursor(
        &mut self,
        shared: &mut TabShared,
        heading: Heading,
        has_shift: bool,
        toolbar: Toolbar,
    ) -> Result<()> {
        self.follow(shared);
        if !has_shift {
            self.release_shift(shared, toolbar)?;
        } else if !self.tools.is_dragging(shared.document.board()) {
            let press = PointerEvent::Press {
                at: centre(shared.viewport.cursor),
                erases: false,
            };
            self.use_tool(shared, ToolInput::Pointer(press), toolbar)?;
            self.is_held_by_shift = true;
        }
        shared.viewport.move_cursor(heading, shared.document.size());
        let drag = PointerEvent::Drag(centre(shared.viewport.cursor));
        self.point(shared, drag, toolbar)
    }

    pub fn release_shift(&mut self, shared: &mut TabShared, toolbar: Toolbar) -> Result<()> {
        if !self.is_held_by_shift {
            return Ok(());
        }
        self.is_held_by_shift = false;
        self.point(shared, PointerEvent::Release, toolbar)
    }

    /// Presses at the cursor, or lets go.
    pub fn enter(&mut self, shared: &mut TabShared, toolbar: Toolbar) -> Result<()> {
        self.follow(shared);
        shared.viewport.is_cursor_shown = true;
        self.use_tool(shared, ToolInput::Enter(shared.viewport.cursor), toolbar)?;
        Ok(())
    }

    /// Takes back the drag in progress, or else drops the selection.
    pub fn escape(&mut self, shared: &mut TabShared) {
        let board = shared.document.board();
        if self.tools.is_dragging(board) {
            self.tools.let_go(board);
            shared.document.history.abandon_step();
        } else {
            self.tools.deselect(board);
            shared.viewport.is_cursor_shown = false;
        }
    }

    /// Ends any drag where it stands.
    pub fn let_go(&mut self, shared: &mut TabShared) {
        self.follow(shared);
        self.tools.let_go(shared.document.board());
        shared.document.history.end_step();
    }

    /// Puts the start or the goal under the pointer, or else at the cursor.
    pub fn place_end(&mut self, shared: &mut TabShared, end: Endpoint) {
        self.let_go(shared);
        let cell = shared.viewport.pointed().unwrap_or(shared.viewport.cursor);
        shared.document.history.edit(|puzzle| {
            if let Some(cells) = puzzle.board.kind_mut().cells_mut() {
                *cells.end_mut(end) = cell;
            }
        });
    }

    /// Clears the selection, or else whatever is at the cursor.
    pub fn delete(&mut self, shared: &mut TabShared) -> Result<()> {
        self.let_go(shared);
        let cursor = shared.viewport.shown_cursor();
        self.use_tool(shared, ToolInput::Delete { cursor }, Toolbar::default())?;
        Ok(())
    }

    pub fn select_all(&mut self, shared: &mut TabShared) -> Result<()> {
        self.use_tool(shared, ToolInput::SelectAll, Toolbar::default())?;
        Ok(())
    }

    pub fn edit_list(&mut self, shared: &mut TabShared, edit: ListEdit) -> Result<()> {
        self.use_tool(shared, ToolInput::List(edit), Toolbar::default())?;
        Ok(())
    }

    pub fn is_dragging(&self, shared: &TabShared) -> bool {
        self.tools.is_dragging(shared.document.board())
    }

    pub fn selection(&self, shared: &TabShared) -> Option<Area> {
        self.tools.selection(shared.document.board())
    }

    /// Flips or rotates the selection, or with none the whole board.
    pub fn turn(&mut self, shared: &mut TabShared, turn: Turn) -> Result<()> {
        self.let_go(shared);
        if self.selection(shared).is_some() {
            self.use_tool(shared, ToolInput::Turn(turn), Toolbar::default())?;
        } else {
            let cells = shared.document.size().count();
            self.change_board(&mut shared.document, cells, move |board| {
                board.kind_mut().turn(turn)
            });
            shared.viewport.camera.is_fitted |=
                matches!(turn, Turn::Clockwise | Turn::Anticlockwise);
        }
        Ok(())
    }

    /// Acts on the selection's rows or columns, or else on those of the cell under the pointer or at the
    /// cursor.
    pub fn edit_lines(
        &mut self,
        shared: &mut TabShared,
        lines: RowsOrColumns,
        edit: LineEdit,
    ) -> Result<()> {
        self.let_go(shared);
        let cell = shared.viewport.pointed().unwrap_or(shared.viewport.cursor);
        let chosen = lines.of(&self.selection(shared).unwrap_or(Area::between(cell, cell)));
        let (at, removed, added) = match edit {
            LineEdit::InsertBefore => (chosen.start, 0, 1),
            LineEdit::InsertAfter => (chosen.end, 0, 1),
            LineEdit::Delete => (chosen.start, chosen.len(), 0),
        };
        let splice = Splice {
            lines,
            at,
            removed,
            added,
        };
        let size = splice.size(shared.document.size());
        shared.document.board().kind().info().check_size(size)?;
        self.change_board(&mut shared.document, size.count(), move |board| {
            board.kind_mut().splice(splice)
        });
        Ok(())
    }

    pub fn copy(&mut self, shared: &mut TabShared) -> Option<TileClip> {
        self.follow(shared);
        self.tools.copy(shared.document.board())
    }

    /// Lays a clip under the pointer or at the cursor. Returns a remark on what could not be
    /// pasted.
    pub fn paste(&mut self, shared: &mut TabShared, clip: TileClip) -> Result<Option<String>> {
        self.let_go(shared);
        let at = shared.viewport.pointed().unwrap_or(shared.viewport.cursor);
        self.use_tool(shared, ToolInput::Paste { clip, at }, Toolbar::default())
    }

    pub fn draw(&self, shared: &TabShared, toolbar: Toolbar, scene: &mut Scene) {
        let (board, pointed) = (shared.document.board(), shared.viewport.pointed());
        self.tools
            .draw(board, pointed, toolbar, scene.on(Layer::Pointer));
    }

    /// All that changes during one drag is one step of the history. Returns the tool's remark.
    fn use_tool(
        &mut self,
        shared: &mut TabShared,
        input: ToolInput,
        toolbar: Toolbar,
    ) -> Result<Option<String>> {
        if self.is_busy() {
            return Ok(None);
        }
        self.follow(shared);
        let document = &mut shared.document;
        self.end_step_unless_dragging(document);

        let mut board = document.board().clone();
        let reply = self.tools.take(&mut board, input, toolbar)?;
        document
            .history
            .extend("draw", |puzzle| puzzle.board = board);
        self.end_step_unless_dragging(document);

        let mut remark = None;
        match reply {
            ToolReply::Done => {}
            ToolReply::Remark(text) => remark = Some(text),
            ToolReply::Slow {
                cells_touched,
                work,
            } => {
                self.change_board(document, cells_touched, |board| *board = work());
                self.is_tools_change = true;
            }
        }
        self.seen_board = Some(document.board_revision());
        Ok(remark)
    }

    fn end_step_unless_dragging(&self, document: &mut Document) {
        if !self.tools.is_dragging(document.board()) {
            document.history.end_step();
        }
    }
}
