//! The city map's game, which has two tasks: tracing routes by hand, and working out the counts.

mod counting;
mod response;
mod tracing;

use std::sync::Arc;

use self::counting::CountingTask;
use self::response::TaskResponse;
use self::tracing::TracingTask;
use super::routes::RouteTables;
use super::rules::CityMap;
use crate::grid::Cell;
use crate::kind::{Game, GameButton, GameControl, GameMove, GameRemark, Play};
use crate::progress::{Progress, Stopped};
use crate::scene::{Layer, Point, Scene, centre};
use crate::text::t;
use crate::views::{OverlaySelection, PanelBlock, View};

const TRACE_BUTTON: u32 = 0;
pub const COUNT_BUTTON: u32 = 1;
pub const CELL_FIELD: u32 = 0;
const TOTAL_FIELD: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum GameTask {
    Tracing,
    Counting,
}

/// Each task keeps its place while the player is at the other.
#[derive(Clone)]
struct CityGame {
    task: GameTask,
    tracing: TracingTask,
    counting: CountingTask,
    remark: Option<GameRemark>,
}

impl Play for CityMap {
    fn new_game(&self, progress: &Progress) -> Result<Arc<dyn Game>, Stopped> {
        let routes = Arc::new(RouteTables::new(self, progress)?);
        Ok(Arc::new(CityGame {
            task: GameTask::Tracing,
            tracing: TracingTask::new(routes.clone()),
            counting: CountingTask::new(routes),
            remark: None,
        }))
    }
}

impl Game for CityGame {
    fn after(&self, play: GameMove) -> Arc<dyn Game> {
        let mut game = self.clone();
        match game.respond_to(play) {
            TaskResponse::Ignored => {}
            TaskResponse::Done => game.remark = None,
            TaskResponse::Remark(remark) => game.remark = Some(remark),
        }
        Arc::new(game)
    }

    fn controls(&self) -> Vec<GameControl> {
        let is_counting = self.task == GameTask::Counting;
        let mut controls = vec![GameControl::Buttons(vec![
            GameButton::new(TRACE_BUTTON, t!("city-play-trace"), !is_counting),
            GameButton::new(COUNT_BUTTON, t!("city-play-count"), is_counting),
        ])];
        if is_counting {
            let cell = self.counting.selected().to_string();
            let label = t!("city-play-cell-field", cell = cell);
            controls.push(GameControl::Field(CELL_FIELD, label));
        } else {
            controls.push(GameControl::Field(TOTAL_FIELD, t!("city-play-total-field")));
        }
        controls
    }

    fn focus(&self) -> Point {
        match self.task {
            GameTask::Tracing => centre(self.tracing.tip()),
            GameTask::Counting => centre(self.counting.selected()),
        }
    }

    fn instructions(&self, is_touch: bool) -> String {
        match (self.task, is_touch) {
            (GameTask::Tracing, false) => t!("city-play-how-trace"),
            (GameTask::Tracing, true) => t!("city-play-how-trace-touch"),
            (GameTask::Counting, false) => t!("city-play-how-count"),
            (GameTask::Counting, true) => t!("city-play-how-count-touch"),
        }
    }
}

impl View for CityGame {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        match self.task {
            GameTask::Tracing => self.tracing.draw(scene),
            GameTask::Counting => self.counting.draw(scene),
        }
        if let Some(cell) = self.framed_cell() {
            let accent = scene.palette.accent;
            scene.on(Layer::Pointer).frame(cell, accent);
        }
    }

    fn panel(&self) -> Vec<PanelBlock> {
        let score = match self.task {
            GameTask::Tracing => self.tracing.score(),
            GameTask::Counting => self.counting.score(),
        };
        let mut blocks = vec![PanelBlock::Headline(score)];
        if self.task == GameTask::Tracing && self.tracing.has_found_all() {
            blocks.push(PanelBlock::Heading(t!("city-play-all-found")));
        }
        if let Some(remark) = &self.remark {
            blocks.push(PanelBlock::Sentence(remark.text.clone()));
        }
        blocks
    }
}

impl CityGame {
    fn respond_to(&mut self, play: GameMove) -> TaskResponse {
        match play {
            GameMove::Press(COUNT_BUTTON, _) => {
                self.task = GameTask::Counting;
                TaskResponse::Done
            }
            GameMove::Press(..) => {
                self.task = GameTask::Tracing;
                TaskResponse::Done
            }
            GameMove::Enter(TOTAL_FIELD, text) => self.counting.check_total(&text),
            GameMove::Enter(_, text) => self.counting.enter(&text),
            _ => match self.task {
                GameTask::Tracing => self.tracing.respond_to(play),
                GameTask::Counting => self.counting.respond_to(play),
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
            GameTask::Tracing => None,
            GameTask::Counting => Some(self.counting.selected()),
        }
    }
}
