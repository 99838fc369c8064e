//! The city map's game, which has two tasks: tracing routes by hand, and working out the counts.

mod counting;
mod response;
mod tracing;

use std::sync::Arc;

use self::counting::CountingTask;
use self::response::{Remark, Response};
use self::tracing::TracingTask;
use super::routes::Routes;
use super::rules::CityMap;
use crate::grid::Cell;
use crate::puzzle::{Block, Control, Game, GameButton, Move, Overlays, Play, Progress, Stop, View};
use crate::scene::{Layer, Point, Scene, centre};
use crate::text::t;

const TRACE_BUTTON: u32 = 0;
pub const COUNT_BUTTON: u32 = 1;
pub const CELL_FIELD: u32 = 0;
const TOTAL_FIELD: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Tracing,
    Counting,
}

/// Each task keeps its place while the player is at the other.
#[derive(Clone)]
struct CityGame {
    task: Task,
    tracing: TracingTask,
    counting: CountingTask,
    remark: Option<Remark>,
}

impl Play for CityMap {
    fn new_game(&self, progress: &Progress) -> Result<Arc<dyn Game>, Stop> {
        let routes = Arc::new(Routes::new(self, progress)?);
        Ok(Arc::new(CityGame {
            task: Task::Tracing,
            tracing: TracingTask::new(routes.clone()),
            counting: CountingTask::new(routes),
            remark: None,
        }))
    }
}

impl Game for CityGame {
    fn after(&self, play: Move) -> Arc<dyn Game> {
        let mut game = self.clone();
        match game.respond_to(play) {
            Response::Ignored => {}
            Response::Done => game.remark = None,
            Response::Remark(remark) => game.remark = Some(remark),
        }
        Arc::new(game)
    }

    fn controls(&self) -> Vec<Control> {
        let is_counting = self.task == Task::Counting;
        let mut controls = vec![Control::Buttons(vec![
            GameButton::new(TRACE_BUTTON, t!("city-play-trace"), !is_counting),
            GameButton::new(COUNT_BUTTON, t!("city-play-count"), is_counting),
        ])];
        if is_counting {
            let cell = self.counting.selected().to_string();
            let label = t!("city-play-cell-field", cell = cell);
            controls.push(Control::Field(CELL_FIELD, label));
        } else {
            controls.push(Control::Field(TOTAL_FIELD, t!("city-play-total-field")));
        }
        controls
    }

    fn focus(&self) -> Point {
        match self.task {
            Task::Tracing => centre(self.tracing.tip()),
            Task::Counting => centre(self.counting.selected()),
        }
    }

    fn instructions(&self) -> String {
        match self.task {
            Task::Tracing => t!("city-play-how-trace"),
            Task::Counting => t!("city-play-how-count"),
        }
    }
}

impl View for CityGame {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        match self.task {
            Task::Tracing => self.tracing.draw(scene),
            Task::Counting => self.counting.draw(scene),
        }
        if let Some(cell) = self.framed_cell() {
            let accent = scene.palette.accent;
            scene.on(Layer::Pointer).frame(cell, accent);
        }
    }

    fn panel(&self) -> Vec<Block> {
        let score = match self.task {
            Task::Tracing => self.tracing.score(),
            Task::Counting => self.counting.score(),
        };
        let mut blocks = vec![Block::Headline(score)];
        if self.task == Task::Tracing && self.tracing.has_found_all() {
            blocks.push(Block::Heading(t!("city-play-all-found")));
        }
        if let Some(remark) = &self.remark {
            blocks.push(Block::Sentence(remark.text.clone()));
        }
        blocks
    }
}

impl CityGame {
    fn respond_to(&mut self, play: Move) -> Response {
        match play {
            Move::Press(COUNT_BUTTON, _) => {
                self.task = Task::Counting;
                Response::Done
            }
            Move::Press(..) => {
                self.task = Task::Tracing;
                Response::Done
            }
            Move::Enter(TOTAL_FIELD, text) => self.counting.check_total(&text),
            Move::Enter(_, text) => self.counting.enter(&text),
            _ => match self.task {
                Task::Tracing => self.tracing.respond_to(play),
                Task::Counting => self.counting.respond_to(play),
            },
        }
    }

    fn framed_cell(&self) -> Option<Cell> {
        if let Some(remark) = &self.remark
            && remark.cell.is_some()
        {
            return remark.cell;
        }
        match self.task {
            Task::Tracing => None,
            Task::Counting => Some(self.counting.selected()),
        }
    }
}
