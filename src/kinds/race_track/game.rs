//! Laying a road by hand, against the cheapest.

use std::sync::Arc;

use super::analysis::Reach;
use super::draw::Road;
use super::rules::turns;
use super::solution::bill;
use super::{RaceTrack, Route};
use crate::grid::{Cell, Heading};
use crate::puzzle::{
    Block, Control, Game, GameButton, Kind, Move, Overlays, Play, Progress, Stop, View,
    steps_towards,
};
use crate::scene::{Layer, Point, Scene, centre};
use crate::text::t;

#[derive(Clone)]
struct RaceGame {
    track: RaceTrack,
    from_goal: Arc<Reach>,
    road: Vec<Cell>,
    /// A hint, a refusal or an explanation, with the cell that it is about.
    remark: Option<(String, Option<Cell>)>,
}

impl Play for RaceTrack {
    fn new_game(&self, progress: &Progress) -> Result<Arc<dyn Game>, Stop> {
        let from_goal = Arc::new(Reach::new(self.reversed(), progress)?);
        Ok(Arc::new(RaceGame {
            track: self.clone(),
            from_goal,
            road: vec![self.cells.start],
            remark: None,
        }))
    }
}

impl RaceGame {
    fn tip(&self) -> Cell {
        self.road[self.road.len() - 1]
    }

    fn route(&self) -> Route {
        Route::priced(&self.track, self.road.clone())
    }

    fn best(&self) -> Option<u64> {
        self.onwards(self.road[0], self.track.heading)
            .map(|(cost, _)| cost)
    }

    fn is_finished(&self) -> bool {
        self.tip() == self.track.cells.goal && self.best().is_some()
    }

    /// The least that the rest can cost from here, and which way that goes.
    fn onwards(&self, cell: Cell, facing: Option<Heading>) -> Option<(u64, Option<Heading>)> {
        if cell == self.track.cells.goal {
            return (!self.track.cells.is_wall(cell)).then_some((0, None));
        }
        let leaving = |way: Heading| {
            Some((
                self.from_goal.cost(cell, way.opposite())?
                    + self.track.price(0, turns(facing, way).into()),
                Some(way),
            ))
        };
        Heading::ALL.into_iter().filter_map(leaving).min()
    }

    fn drive(&mut self, heading: Heading) -> Result<(), String> {
        let next = self
            .track
            .size()
            .step(self.tip(), heading)
            .ok_or_else(|| t!("play-edge"))?;
        match self.road.iter().position(|&cell| cell == next) {
            Some(index) if index + 2 == self.road.len() => _ = self.road.pop(),
            Some(_) => return Err(t!("race-play-crossing")),
            None if self.is_finished() => {}
            None if self.track.cells.is_wall(self.tip()) => return Err(t!("race-start-is-wall")),
            None if self.track.cells.is_wall(next) => return Err(t!("race-play-wall")),
            None => self.road.push(next),
        }
        Ok(())
    }

    fn hint(&self) -> (String, Option<Cell>) {
        let facing = self.route().headings().last().or(self.track.heading);
        let next = self
            .onwards(self.tip(), facing)
            .and_then(|(_, way)| self.track.size().step(self.tip(), way?));
        match next.filter(|next| !self.road.contains(next)) {
            _ if self.best().is_none() => (t!("play-hint-no-route"), None),
            _ if self.is_finished() => (t!("play-hint-finished"), None),
            Some(next) => (t!("play-hint-cell", cell = next.to_string()), Some(next)),
            None => (t!("play-hint-back"), None),
        }
    }

    /// The last cell from which the best could still be reached.
    fn turning_point(&self) -> Option<Cell> {
        let route = self.route();
        let facings = [self.track.heading]
            .into_iter()
            .chain(route.headings().map(Some));
        let stops = self
            .road
            .iter()
            .zip(facings)
            .zip(route.running_costs(&self.track));
        let hopeful = stops.take_while(|&((&cell, facing), paid)| {
            self.onwards(cell, facing).map(|(rest, _)| paid + rest) == self.best()
        });
        hopeful.last().map(|((&cell, _), _)| cell)
    }
}

impl Game for RaceGame {
    fn after(&self, play: Move) -> Arc<dyn Game> {
        let mut game = Self {
            remark: None,
            ..self.clone()
        };
        let mut outcome = Ok(());
        match play {
            Move::Arrow(heading) => outcome = game.drive(heading),
            Move::Click(cell) if self.road.contains(&cell) => game
                .road
                .truncate(self.road.iter().take_while(|&&laid| laid != cell).count() + 1),
            Move::Click(cell) | Move::Drag(cell) => {
                let steps = steps_towards(self.tip(), cell).ok_or_else(|| t!("play-not-in-line"));
                outcome = steps.and_then(|steps| {
                    steps
                        .into_iter()
                        .try_for_each(|heading| game.drive(heading))
                });
            }
            Move::Back => game.road.truncate(self.road.len().max(2) - 1),
            Move::Restart => game.road.truncate(1),
            Move::Hint => game.remark = Some(self.hint()),
            Move::Press(..) => {
                game.remark = self.turning_point().map(|cell| {
                    (
                        t!("race-play-turning-point", cell = cell.to_string()),
                        Some(cell),
                    )
                })
            }
            _ => return Arc::new(self.clone()),
        }
        game.remark = outcome.err().map(|refusal| (refusal, None)).or(game.remark);
        Arc::new(game)
    }

    fn controls(&self) -> Vec<Control> {
        let is_beaten = self.is_finished() && Some(self.route().cost()) != self.best();
        is_beaten
            .then(|| Control::Buttons(vec![GameButton::new(0, t!("play-where-lost"), false)]))
            .into_iter()
            .collect()
    }

    fn focus(&self) -> Point {
        centre(self.tip())
    }

    fn instructions(&self) -> String {
        t!("race-play-how")
    }
}

impl View for RaceGame {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let (palette, route) = (scene.palette, self.route());
        Road::new(&route).draw(scene, palette.route);
        if !self.is_finished() {
            Road::draw_tip(&route, scene, palette.route);
        }
        if let Some((_, Some(cell))) = self.remark {
            scene.on(Layer::Pointer).frame(cell, palette.accent);
        }
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
        let route = self.route();
        let mut blocks = vec![
            Block::Headline(t!("race-answer", cost = route.cost())),
            Block::Sentence(bill(&self.track, &route)),
        ];
        blocks.extend(self.best().filter(|_| self.is_finished()).map(|best| {
            Block::Heading(if best == route.cost() {
                t!("race-play-best")
            } else {
                t!("race-play-beaten", cost = route.cost(), best = best)
            })
        }));
        blocks.extend(self.remark.clone().map(|(text, _)| Block::Sentence(text)));
        blocks.push(Block::Legend(Road::legend(&self.track)));
        blocks
    }

    fn crowds(&self, _: &Overlays) -> bool {
        false
    }
}
