//! Laying a road by hand, against the cheapest.

use std::sync::Arc;

use super::costs_from_start::CostsFromStart;
use super::draw::road::RoadDrawing;
use super::route::Route;
use super::rules::{RaceTrack, turns};
use super::solution::bill;
use crate::grid::{Cell, Heading};
use crate::kind::{Game, GameButton, GameControl, GameMove, GameRemark, Play, steps_towards};
use crate::progress::{Progress, Stopped};
use crate::scene::{Layer, Point, Scene, centre};
use crate::text::t;
use crate::views::{OverlaySelection, PanelBlock, View};

pub const WHERE_LOST_BUTTON: u32 = 0;

#[derive(Clone)]
struct RaceGame {
    track: RaceTrack,
    from_goal: Arc<CostsFromStart>,
    /// It always holds the start, and never holds a cell twice.
    road: Vec<Cell>,
    remark: Option<GameRemark>,
}

impl Play for RaceTrack {
    fn new_game(&self, progress: &Progress) -> Result<Arc<dyn Game>, Stopped> {
        Ok(Arc::new(RaceGame {
            track: self.clone(),
            from_goal: Arc::new(CostsFromStart::new(self.reversed(), progress)?),
            road: vec![self.cells.start],
            remark: None,
        }))
    }
}

impl Game for RaceGame {
    fn after(&self, play: GameMove) -> Arc<dyn Game> {
        let mut game = self.clone();
        game.remark = None;
        match play {
            GameMove::Arrow(heading) => game.drive(&[heading]),
            GameMove::Click(cell) => match self.place_on_road(cell) {
                Some(index) => game.road.truncate(index + 1),
                None => game.drive_to(cell),
            },
            GameMove::Drag(cell) => game.drive_to(cell),
            GameMove::Back => {
                if self.road.len() > 1 {
                    game.road.pop();
                }
            }
            GameMove::Restart => game.road.truncate(1),
            GameMove::Hint => game.remark = Some(self.hint()),
            GameMove::Press(..) => game.remark = self.where_it_was_lost(),
            GameMove::Confirm(_) | GameMove::Enter(..) | GameMove::Tick(_) => {
                return Arc::new(self.clone());
            }
        }
        Arc::new(game)
    }

    fn controls(&self) -> Vec<GameControl> {
        let is_beaten = self.is_finished() && Some(self.route().cost()) != self.best();
        if !is_beaten {
            return Vec::new();
        }
        let button = GameButton::new(WHERE_LOST_BUTTON, t!("play-where-lost"), false);
        vec![GameControl::Buttons(vec![button])]
    }

    fn focus(&self) -> Point {
        centre(self.tip())
    }

    fn instructions(&self) -> String {
        t!("race-play-how")
    }
}

impl View for RaceGame {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        let palette = scene.palette;
        let route = self.route();
        if route.steps() > 0 {
            RoadDrawing::new(&self.track, &route).draw(scene);
        }
        if !self.is_finished() {
            RoadDrawing::draw_tip(&route, scene);
        }
        if let Some(remark) = &self.remark
            && let Some(cell) = remark.cell
        {
            scene.on(Layer::Pointer).frame(cell, palette.accent);
        }
    }

    fn panel(&self) -> Vec<PanelBlock> {
        let route = self.route();
        let mut blocks = vec![
            PanelBlock::Headline(t!("race-answer", cost = route.cost())),
            PanelBlock::Sentence(bill(&self.track, &route)),
        ];
        if self.is_finished()
            && let Some(best) = self.best()
        {
            let verdict = if route.cost() == best {
                t!("race-play-best")
            } else {
                t!("race-play-beaten", cost = route.cost(), best = best)
            };
            blocks.push(PanelBlock::Heading(verdict));
        }
        if let Some(remark) = &self.remark {
            blocks.push(PanelBlock::Sentence(remark.text.clone()));
        }

        blocks
    }
}

/// Laying the road.
impl RaceGame {
    fn tip(&self) -> Cell {
        self.road[self.road.len() - 1]
    }

    fn place_on_road(&self, cell: Cell) -> Option<usize> {
        self.road.iter().position(|&laid| laid == cell)
    }

    fn route(&self) -> Route {
        Route::priced(&self.track, self.road.clone())
    }

    fn is_finished(&self) -> bool {
        self.tip() == self.track.cells.goal && self.best().is_some()
    }

    fn drive_to(&mut self, cell: Cell) {
        match steps_towards(self.tip(), cell) {
            Some(headings) => self.drive(&headings),
            None => self.remark = Some(GameRemark::plain(t!("play-not-in-line"))),
        }
    }

    /// Takes the steps up to the first that is refused.
    fn drive(&mut self, headings: &[Heading]) {
        for &heading in headings {
            if let Err(refusal) = self.step(heading) {
                self.remark = Some(GameRemark::plain(refusal));
                return;
            }
        }
    }

    /// Lays one more cell, or takes up the last if the step leads back.
    fn step(&mut self, heading: Heading) -> Result<(), String> {
        let Some(next) = self.track.cells.size().step(self.tip(), heading) else {
            return Err(t!("play-edge"));
        };
        if let Some(index) = self.place_on_road(next) {
            let is_just_behind = index + 2 == self.road.len();
            if !is_just_behind {
                return Err(t!("race-play-crossing"));
            }
            self.road.pop();
            return Ok(());
        }
        if self.is_finished() {
            return Ok(());
        }
        if self.track.cells.is_wall(self.tip()) {
            return Err(t!("race-start-is-wall"));
        }
        if self.track.cells.is_wall(next) {
            return Err(t!("race-play-wall"));
        }
        self.road.push(next);
        Ok(())
    }
}

/// Comparing the road with the cheapest.
impl RaceGame {
    /// The cost of a cheapest route.
    fn best(&self) -> Option<u64> {
        self.least_to_pay(self.track.cells.start, self.track.heading)
    }

    /// The least that the rest of a road can cost from here.
    fn least_to_pay(&self, cell: Cell, facing: Option<Heading>) -> Option<u64> {
        if cell == self.track.cells.goal {
            let is_open = !self.track.cells.is_wall(cell);
            return if is_open { Some(0) } else { None };
        }
        let (cost, _) = self.best_way(cell, facing)?;
        Some(cost)
    }

    /// The least that the rest can cost, with its first step. Ties go by the order of `Heading`.
    fn best_way(&self, cell: Cell, facing: Option<Heading>) -> Option<(u64, Heading)> {
        let priced = |way| Some((self.cost_of_leaving(cell, facing, way)?, way));
        Heading::ALL.into_iter().filter_map(priced).min()
    }

    /// The least that the rest can cost if its first step goes this way. Driven backwards, from the
    /// goal, that road enters the cell in the opposite heading.
    fn cost_of_leaving(&self, cell: Cell, facing: Option<Heading>, way: Heading) -> Option<u64> {
        let rest = self.from_goal.cost(cell, way.opposite())?;
        Some(rest + self.track.price(0, turns(facing, way).into()))
    }

    fn hint(&self) -> GameRemark {
        if self.best().is_none() {
            return GameRemark::plain(t!("play-hint-no-route"));
        }
        if self.is_finished() {
            return GameRemark::plain(t!("play-hint-finished"));
        }
        let facing = self.route().facing_at(self.road.len() - 1);
        if let Some((_, way)) = self.best_way(self.tip(), facing)
            && let Some(next) = self.track.cells.size().step(self.tip(), way)
            && !self.road.contains(&next)
        {
            return GameRemark::about(next, t!("play-hint-cell", cell = next.to_string()));
        }
        GameRemark::plain(t!("play-hint-back"))
    }

    /// Points at the last cell from which the best could still be reached.
    fn where_it_was_lost(&self) -> Option<GameRemark> {
        let route = self.route();
        let mut last_hopeful = None;
        for (index, paid) in route.running_costs(&self.track).enumerate() {
            let cell = self.road[index];
            let rest = self.least_to_pay(cell, route.facing_at(index));
            if rest.map(|rest| paid + rest) != self.best() {
                break;
            }
            last_hopeful = Some(cell);
        }
        let cell = last_hopeful?;
        let text = t!("race-play-turning-point", cell = cell.to_string());
        Some(GameRemark::about(cell, text))
    }
}
