//! The tool for snakes and ladders: drawing a jump, selecting one, moving its ends, and typing it.

use kurbo::{Line, ParamCurveNearest};

use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::kind::{
    DrawingTool, ListEdit, PointerEvent, ToolInput, ToolReply, Toolbar, draw_pointed_cell,
};
use crate::kinds::snakes::draw::art::draw_jump;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::scene::{Point, Scene, Stroke, cell_at, centre, nearest_cell};
use crate::text::{excerpt, t};

/// How near, in cells, a press must be to a jump or to a handle.
const REACH: f64 = 0.3;

/// A jump is known by the square on which it starts.
#[derive(Default)]
pub struct JumpTool {
    drag: Option<JumpDrag>,
    selected: Option<u32>,
}

#[derive(Clone, Copy)]
struct JumpDrag {
    /// The jump as it was before the drag, unless this is a new one.
    replaces: Option<u32>,
    from: u32,
    to: u32,
    moves_start: bool,
    /// What a press without a move selects.
    clicked: Option<u32>,
    has_moved: bool,
}

impl DrawingTool<SnakesAndLadders> for JumpTool {
    fn take(
        &mut self,
        board: &mut SnakesAndLadders,
        input: ToolInput,
        _: Toolbar,
    ) -> Result<ToolReply<SnakesAndLadders>> {
        match input {
            ToolInput::Pointer(PointerEvent::Press { at, erases }) => self.press(board, at, erases),
            ToolInput::Pointer(PointerEvent::Drag(at)) => {
                if let Some(drag) = &mut self.drag {
                    drag.move_to(board.square_at(nearest_cell(at, board.size)));
                }
            }
            ToolInput::Pointer(PointerEvent::Release) => self.release(board)?,
            ToolInput::Enter(_) if self.drag.is_some() => self.release(board)?,
            ToolInput::Enter(cell) => self.press(board, centre(cell), false),
            ToolInput::Delete { cursor } => {
                let at_cursor = cursor.map(|cell| board.square_at(cell));
                if let Some(from) = self.selected.take().or(at_cursor) {
                    board.set_jump(from, None);
                }
            }
            ToolInput::SelectAll | ToolInput::Turn(_) => {}
            ToolInput::Paste { .. } => return Ok(ToolReply::Remark(t!("paste-needs-tiles"))),
            ToolInput::List(edit) => self.edit_list(board, edit)?,
        }
        Ok(ToolReply::Done)
    }

    fn draw(&self, board: &SnakesAndLadders, pointed: Option<Cell>, _: Toolbar, scene: &mut Scene) {
        if let Some(JumpDrag { from, to, .. }) = self.drag {
            let ends = [board.point_of(from), board.point_of(to)];
            if from != to {
                scene.faded(0.8, |scene| draw_jump(scene, board.jump_art(from, to), 1.0));
            }
            draw_handles(scene, ends);
            return;
        }
        if let Some(cell) = pointed {
            draw_pointed_cell(scene, cell);
        }
        if let Some(from) = self.selected {
            let to = board.jump(from).unwrap_or(from);
            draw_handles(scene, [board.point_of(from), board.point_of(to)]);
        }
    }

    fn is_dragging(&self, _: &SnakesAndLadders) -> bool {
        self.drag.is_some()
    }

    fn let_go(&mut self, _: &SnakesAndLadders) {
        self.drag = None;
    }

    fn deselect(&mut self, _: &SnakesAndLadders) {
        self.selected = None;
    }

    fn follow(&mut self, board: &SnakesAndLadders) {
        self.drag = None;
        if self.selected.is_some_and(|from| board.jump(from).is_none()) {
            self.selected = None;
        }
    }
}

impl JumpTool {
    fn press(&mut self, board: &mut SnakesAndLadders, at: Point, erases: bool) {
        let selected = self.selected.take();
        self.drag = None;
        let Some(cell) = cell_at(at, board.size) else {
            return;
        };
        let square = board.square_at(cell);
        let clicked = jump_at(board, at, square);
        if erases {
            if let Some(from) = clicked {
                board.set_jump(from, None);
            }
            return;
        }

        let mut drag = JumpDrag {
            replaces: None,
            from: square,
            to: square,
            moves_start: false,
            clicked,
            has_moved: false,
        };
        if let Some(from) = selected
            && board.jump(from) == Some(square)
            && board.point_of(square).distance(at) < REACH
        {
            // The handle on the end of the selected jump.
            drag.replaces = Some(from);
            drag.from = from;
            drag.clicked = Some(from);
        } else if let Some(to) = board.jump(square) {
            drag.replaces = Some(square);
            drag.to = to;
            drag.moves_start = true;
        }
        self.drag = Some(drag);
    }

    fn release(&mut self, board: &mut SnakesAndLadders) -> Result<()> {
        let Some(drag) = self.drag.take() else {
            return Ok(());
        };
        if !drag.has_moved {
            self.selected = drag.clicked;
            return Ok(());
        }
        self.selected = drag.replaces;
        if drag.from == drag.to {
            return Ok(());
        }
        if let Some(old) = drag.replaces {
            board.set_jump(old, None);
        }
        board.add_jump(drag.from.into(), drag.to.into())?;
        // A new jump is not selected, so that a drag from its end can start a chain.
        if drag.replaces.is_some() {
            self.selected = Some(drag.from);
        }
        Ok(())
    }

    fn edit_list(&mut self, board: &mut SnakesAndLadders, edit: ListEdit) -> Result<()> {
        match edit {
            ListEdit::Select { key } => {
                self.selected = Some(key);
                return Ok(());
            }
            ListEdit::Add(texts) => {
                board.add_jump(typed_square(&texts[0])?, typed_square(&texts[1])?)?
            }
            ListEdit::Change { key, numbers } => {
                board.set_jump(key, None);
                board.add_jump(numbers[0].into(), numbers[1].into())?;
            }
            ListEdit::Remove { key } => board.set_jump(key, None),
        }
        self.follow(board);
        Ok(())
    }
}

impl JumpDrag {
    fn move_to(&mut self, square: u32) {
        let end = if self.moves_start {
            &mut self.from
        } else {
            &mut self.to
        };
        if *end != square {
            *end = square;
            self.has_moved = true;
        }
    }
}

/// The jump that starts on the square under a point, or else the nearest that passes by.
fn jump_at(board: &SnakesAndLadders, at: Point, square: u32) -> Option<u32> {
    if board.jump(square).is_some() {
        return Some(square);
    }
    let mut nearest = None;
    let mut min_distance = REACH;
    for (from, to) in board.jumps() {
        let line = Line::new(board.point_of(from), board.point_of(to));
        let distance = if to == square {
            0.0
        } else {
            line.nearest(at, 1e-3).distance_sq.sqrt()
        };
        if distance < min_distance {
            min_distance = distance;
            nearest = Some(from);
        }
    }
    nearest
}

fn typed_square(text: &str) -> Result<i64> {
    text.trim()
        .parse()
        .map_err(|_| Error::new(t!("error-not-a-square", value = excerpt(text))))
}

fn draw_handles(scene: &mut Scene, ends: [Point; 2]) {
    let accent = scene.palette.accent;
    let radius = scene.pixels(6.0).max(REACH - 0.04);
    let rim = Stroke::new(scene.pixels(2.5), accent);
    for end in ends {
        scene.circle(end, radius, accent.faded(0.22), rim);
    }
}
