//! The tool for snakes and ladders: drawing a jump, selecting one, and moving its ends.

use kurbo::{Line, ParamCurveNearest};

use crate::editor::tab::Tab;
use crate::error::Result;
use crate::kinds::{SnakesAndLadders, draw_jump};
use crate::scene::{Point, Scene, Stroke, cell_at};

/// How near, in cells, a press must be to a jump or to a handle.
const REACH: f64 = 0.3;

pub struct JumpDrag {
    /// The square on which the jump started before the drag, unless it is a new one.
    replaces: Option<u32>,
    from: u32,
    to: u32,
    moves_start: bool,
    /// What a press without a move selects.
    clicked: Option<u32>,
    has_moved: bool,
}

/// The jump that starts on the square under a point, or else the nearest that passes by.
fn jump_at(board: &SnakesAndLadders, at: Point, square: u32) -> Option<u32> {
    let distance = |(from, to)| {
        Line::new(board.point_of(from), board.point_of(to))
            .nearest(at, 1e-3)
            .distance_sq
            .sqrt()
    };
    let nearest = || {
        let near = board.jumps().map(|jump| {
            (
                if jump.1 == square {
                    0.0
                } else {
                    distance(jump)
                },
                jump.0,
            )
        });
        near.filter(|&(distance, _)| distance < REACH)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, from)| from)
    };
    board.jump(square).map(|_| square).or_else(nearest)
}

pub fn press(tab: &mut Tab, at: Point, erases: bool) -> Option<JumpDrag> {
    let selected = tab.sketching.jump.take();
    let board = tab.puzzle().board.snakes()?;
    let square = board.square_at(cell_at(at, tab.size())?);
    let clicked = jump_at(board, at, square);
    if erases {
        tab.remove_jump(clicked?);
        return None;
    }
    let new = JumpDrag {
        replaces: None,
        from: square,
        to: square,
        moves_start: false,
        clicked,
        has_moved: false,
    };
    let is_on_handle = |&from: &u32| {
        board.jump(from) == Some(square) && board.point_of(square).distance(at) < REACH
    };
    Some(match (selected.filter(is_on_handle), board.jump(square)) {
        (Some(from), _) => JumpDrag {
            replaces: Some(from),
            from,
            clicked: Some(from),
            ..new
        },
        (None, Some(to)) => JumpDrag {
            replaces: Some(square),
            to,
            moves_start: true,
            ..new
        },
        (None, None) => new,
    })
}

impl JumpDrag {
    /// Follows the cursor.
    pub fn moved(mut self, tab: &Tab) -> Self {
        if let Some(square) = tab
            .puzzle()
            .board
            .snakes()
            .map(|board| board.square_at(tab.sketching.cursor))
        {
            let end = if self.moves_start {
                &mut self.from
            } else {
                &mut self.to
            };
            self.has_moved |= std::mem::replace(end, square) != square;
        }
        self
    }

    pub fn release(self, tab: &mut Tab) -> Result<()> {
        tab.sketching.jump = if self.has_moved {
            self.replaces
        } else {
            self.clicked
        };
        if self.has_moved && self.from != self.to {
            tab.set_jump(self.replaces, self.from.into(), self.to.into())?;
            // A new jump is not selected, so that a drag from its end can start a chain.
            tab.sketching.jump = self.replaces.map(|_| self.from);
        }
        Ok(())
    }

    pub fn draw(&self, tab: &Tab, scene: &mut Scene) {
        if let Some(board) = tab.puzzle().board.snakes() {
            let (from, to) = (board.point_of(self.from), board.point_of(self.to));
            if from != to {
                scene.faded(0.8, |scene| draw_jump(scene, from, to, self.to > self.from));
            }
            draw_rings(scene, [from, to]);
        }
    }
}

pub fn draw_handles(tab: &Tab, scene: &mut Scene) {
    if let (Some(board), Some(from)) = (tab.puzzle().board.snakes(), tab.sketching.jump) {
        draw_rings(
            scene,
            [from, board.jump(from).unwrap_or(from)].map(|square| board.point_of(square)),
        );
    }
}

fn draw_rings(scene: &mut Scene, ends: [Point; 2]) {
    let (accent, radius) = (scene.palette.accent, scene.pixels(6.0).max(REACH - 0.04));
    for end in ends {
        scene.circle(
            end,
            radius,
            accent.faded(0.22),
            Stroke::new(scene.pixels(2.5), accent),
        );
    }
}

impl Tab {
    /// Adds a jump in place of the one from `replaces`. On an error nothing changes.
    pub fn set_jump(&mut self, replaces: Option<u32>, from: i64, to: i64) -> Result<()> {
        let mut changed = self.puzzle().board.clone();
        if let Some(board) = changed.snakes_mut() {
            replaces
                .into_iter()
                .for_each(|old| board.set_jump(old, None));
            board.add_jump(from, to)?;
        }
        self.history.edit(|puzzle| puzzle.board = changed);
        Ok(())
    }

    pub fn remove_jump(&mut self, from: u32) {
        self.history.edit(|puzzle| {
            puzzle
                .board
                .snakes_mut()
                .map_or((), |board| board.set_jump(from, None))
        });
    }
}
