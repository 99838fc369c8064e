//! Tracing routes by hand, and working out the counts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use num_bigint::BigUint;

use super::CityMap;
use super::algorithms::fast;
use super::algorithms::sweep::Pass;
use super::numbers::{Count, Exact};
use super::routes::Routes;
use crate::grid::{Cell, Heading};
use crate::puzzle::{
    Block, Control, Game, GameButton, Kind, Move, Overlays, Play, Progress, Stop, Tile, View,
    draw_road, steps_towards,
};
use crate::scene::{Label, Layer, Point, Scene, Trail, Vec2, cell_rect, centre};
use crate::text::{excerpt, t};

const TRACE: u32 = 0;
const COUNT: u32 = 1;
const CELL_FIELD: u32 = 0;
const TOTAL_FIELD: u32 = 1;

#[derive(Clone)]
struct CityGame {
    routes: Arc<Routes>,
    is_counting: bool,
    road: Vec<Cell>,
    found: BTreeSet<Vec<Cell>>,
    selected: Cell,
    /// What was typed for each cell, and whether it was right.
    entries: BTreeMap<Cell, (String, bool)>,
    /// A hint, a refusal or a verdict, with the cell that it is about.
    remark: Option<(String, Option<Cell>)>,
}

impl Play for CityMap {
    fn new_game(&self, progress: &Progress) -> Result<Arc<dyn Game>, Stop> {
        let (routes, start) = (Arc::new(Routes::new(self, progress)?), self.cells.start);
        // Where the start is the goal, standing still is the one route.
        let found = (start == self.cells.goal && self.obstruction().is_none())
            .then(|| vec![start])
            .into_iter()
            .collect();
        Ok(Arc::new(CityGame {
            routes,
            is_counting: false,
            road: vec![start],
            found,
            selected: start,
            entries: BTreeMap::new(),
            remark: None,
        }))
    }
}

impl CityGame {
    fn map(&self) -> &CityMap {
        &self.routes.map
    }

    fn tip(&self) -> Cell {
        self.road[self.road.len() - 1]
    }

    fn next_cell(&self, heading: Heading) -> Result<Cell, String> {
        let (map, tip) = (self.map(), self.tip());
        let came = self
            .road
            .iter()
            .rev()
            .nth(1)
            .and_then(|before| before.heading_to(tip));
        let next = map
            .size()
            .step(tip, heading)
            .ok_or_else(|| t!("play-edge"))?;
        match heading {
            _ if map.cells.is_wall(tip) => Err(t!("city-start-is-blocked")),
            _ if tip == map.cells.goal => Err(t!("play-hint-finished")),
            Heading::Up | Heading::Left => Err(t!("city-play-backwards")),
            _ if map.rule_at(tip) == Tile::StraightOnly && came != Some(heading) => {
                Err(t!("city-play-no-turn", cell = tip.to_string()))
            }
            _ if map.cells.is_wall(next) => Err(t!("city-play-blocked", cell = next.to_string())),
            _ => Ok(next),
        }
    }

    fn walk(&mut self, heading: Heading) -> Result<(), String> {
        if self
            .map()
            .size()
            .step(self.tip(), heading)
            .is_some_and(|back| self.road.iter().rev().nth(1) == Some(&back))
        {
            self.road.pop();
            return Ok(());
        }
        self.road.push(self.next_cell(heading)?);
        if self.tip() == self.map().cells.goal {
            let is_new = self.found.insert(self.road.clone());
            self.remark = Some((
                if is_new {
                    t!("city-play-new-route")
                } else {
                    t!("city-play-old-route")
                },
                None,
            ));
        }
        Ok(())
    }

    /// Of the moves that can still reach the goal, the one with the most routes that have not been found.
    fn trace_hint(&self) -> (String, Option<Cell>) {
        let onwards = self.routes.backward.sides(self.tip()).unwrap_or_default();
        let unfound = |(heading, routes): (Heading, Count)| {
            let next = self.next_cell(heading).ok().filter(|_| !routes.is_zero())?;
            let is_that_way = |route: &&Vec<Cell>| {
                route.starts_with(&self.road) && route.get(self.road.len()) == Some(&next)
            };
            Some((
                routes.0 - self.found.iter().filter(is_that_way).count() as i64,
                next,
            ))
        };
        match [Heading::Right, Heading::Down]
            .into_iter()
            .zip(onwards)
            .filter_map(unfound)
            .max()
        {
            _ if self.tip() == self.map().cells.goal => (t!("play-hint-finished"), None),
            Some((_, next)) => (t!("play-hint-cell", cell = next.to_string()), Some(next)),
            None if self.road.len() == 1 => (t!("play-hint-no-route"), None),
            None => (t!("play-hint-back"), None),
        }
    }

    fn count_hint(&self) -> String {
        let [left, above] = self
            .routes
            .forward
            .sides(self.selected)
            .unwrap_or_default()
            .map(Count::spelt);
        if self.selected == self.map().cells.start {
            t!("city-play-hint-start")
        } else {
            t!("city-play-hint-sum", left = left, above = above)
        }
    }

    /// The whole count and the count modulo are both right.
    fn is_count_of(&self, cell: Cell, text: &str) -> Result<bool, String> {
        let typed: BigUint = text
            .replace([',', ' '], "")
            .parse()
            .map_err(|_| t!("city-play-not-a-number", value = excerpt(text)))?;
        let count = Progress::unattended(|progress| {
            fast::total(self.map(), Pass::to(self.map(), cell), &Exact, progress)
        });
        Ok(typed == count || typed == count % self.map().modulus)
    }

    fn enter(&mut self, field: u32, text: &str) -> Result<String, String> {
        if field == TOTAL_FIELD {
            return Ok(if self.is_count_of(self.map().cells.goal, text)? {
                t!("city-play-total-right")
            } else {
                t!("city-play-total-wrong")
            });
        }
        let (cell, is_right) = (self.selected, self.is_count_of(self.selected, text)?);
        self.entries
            .insert(cell, (text.trim().to_owned(), is_right));
        let is_to_do = |next: &Cell| *next > cell && !self.map().cells.is_wall(*next);
        let next = Pass::to(self.map(), self.map().cells.goal)
            .area()
            .cells()
            .find(is_to_do);
        self.selected = next.filter(|_| is_right).unwrap_or(cell);
        Ok(match is_right {
            true if cell == self.map().cells.goal => t!("city-play-total-right"),
            true => t!("city-play-cell-right", cell = cell.to_string()),
            false => t!("city-play-cell-wrong", cell = cell.to_string()),
        })
    }
}

impl Game for CityGame {
    fn after(&self, play: Move) -> Arc<dyn Game> {
        let mut game = Self {
            remark: None,
            ..self.clone()
        };
        let mut outcome = Ok(());
        match (play, self.is_counting) {
            (Move::Press(button, _), _) => game.is_counting = button == COUNT,
            (Move::Enter(field, text), _) => {
                outcome = game
                    .enter(field, &text)
                    .map(|verdict| game.remark = Some((verdict, None)))
            }
            (Move::Click(cell), true) => game.selected = cell,
            (Move::Arrow(heading), true) => {
                game.selected = self
                    .map()
                    .size()
                    .step(self.selected, heading)
                    .unwrap_or(self.selected)
            }
            (Move::Back, true) => _ = game.entries.remove(&self.selected),
            (Move::Restart, true) => {
                (game.entries, game.selected) = (BTreeMap::new(), self.road[0])
            }
            (Move::Hint, true) => game.remark = Some((self.count_hint(), None)),
            (Move::Arrow(heading), false) => outcome = game.walk(heading),
            (Move::Click(cell), false) if self.road.contains(&cell) => {
                game.road.retain(|&laid| laid <= cell)
            }
            (Move::Click(cell) | Move::Drag(cell), false) if cell != self.tip() => {
                let steps = steps_towards(self.tip(), cell).ok_or_else(|| t!("play-not-in-line"));
                outcome = steps
                    .and_then(|steps| steps.into_iter().try_for_each(|heading| game.walk(heading)));
            }
            (Move::Back, false) => game.road.truncate(self.road.len().max(2) - 1),
            (Move::Restart | Move::Confirm(_), false) => game.road.truncate(1),
            (Move::Hint, false) => game.remark = Some(self.trace_hint()),
            _ => return Arc::new(self.clone()),
        }
        game.remark = outcome.err().map(|refusal| (refusal, None)).or(game.remark);
        Arc::new(game)
    }

    fn controls(&self) -> Vec<Control> {
        let tasks = vec![
            GameButton::new(TRACE, t!("city-play-trace"), !self.is_counting),
            GameButton::new(COUNT, t!("city-play-count"), self.is_counting),
        ];
        let cell = self.is_counting.then(|| {
            Control::Field(
                CELL_FIELD,
                t!("city-play-cell-field", cell = self.selected.to_string()),
            )
        });
        [Control::Buttons(tasks)]
            .into_iter()
            .chain(cell)
            .chain([Control::Field(TOTAL_FIELD, t!("city-play-total-field"))])
            .collect()
    }

    fn focus(&self) -> Point {
        centre(if self.is_counting {
            self.selected
        } else {
            self.tip()
        })
    }

    fn instructions(&self) -> String {
        if self.is_counting {
            t!("city-play-how-count")
        } else {
            t!("city-play-how-trace")
        }
    }
}

impl View for CityGame {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let palette = scene.palette;
        if self.is_counting {
            for (&cell, (text, is_right)) in &self.entries {
                let (tint, text) = if *is_right {
                    (palette.start, text.clone())
                } else {
                    (palette.danger, format!("{text}?"))
                };
                scene
                    .on(Layer::Tint)
                    .rect(cell_rect(cell), 0.0, palette.ground.mixed(tint, 0.2));
                scene.on(Layer::Labels).text(
                    Label::new(text, centre(cell), 0.34, palette.ink)
                        .bold()
                        .within(0.86),
                );
            }
        } else {
            for route in self.found.iter().take(40) {
                for line in Trail::new(route).lines(scene) {
                    scene.on(Layer::Tint).line(
                        line,
                        0.14,
                        palette.ground.mixed(palette.route, 0.3),
                    );
                }
            }
            draw_road(scene, &Trail::new(&self.road), Vec2::ZERO, palette.route);
            scene.disc(centre(self.tip()), 0.26, palette.route);
        }
        let marked = self
            .remark
            .as_ref()
            .and_then(|(_, cell)| *cell)
            .or(self.is_counting.then_some(self.selected));
        marked
            .into_iter()
            .for_each(|cell| scene.on(Layer::Pointer).frame(cell, palette.accent));
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
        let right = self
            .entries
            .values()
            .filter(|(_, is_right)| *is_right)
            .count();
        let score = if self.is_counting {
            t!("city-play-score-count", count = right)
        } else {
            t!("city-play-score-trace", count = self.found.len())
        };
        let total = self
            .routes
            .forward
            .count(self.map().cells.goal)
            .filter(|total| !total.is_zero());
        let has_all = !self.is_counting && total == Some(Count(self.found.len() as i64));
        let blocks = [
            Some(Block::Headline(score)),
            has_all.then(|| Block::Heading(t!("city-play-all-found"))),
        ];
        blocks
            .into_iter()
            .flatten()
            .chain(
                self.remark
                    .clone()
                    .filter(|_| !has_all)
                    .map(|(text, _)| Block::Sentence(text)),
            )
            .collect()
    }

    fn crowds(&self, _: &Overlays) -> bool {
        self.is_counting
    }
}
