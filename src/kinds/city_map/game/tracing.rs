//! The task of tracing routes by hand, until all have been found.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::response::TaskResponse;
use crate::grid::{Cell, Heading};
use crate::kind::{GameMove, steps_towards};
use crate::kinds::city_map::counts::RouteCount;
use crate::kinds::city_map::routes::RouteTables;
use crate::kinds::city_map::rules::CityMap;
use crate::scene::{Layer, Scene, Trail, centre};
use crate::text::t;
use crate::tiles::Tile;
use crate::views::draw_road;

/// At most so many of the routes that have been found are drawn.
const MAX_DRAWN: usize = 40;

#[derive(Clone)]
pub struct TracingTask {
    routes: Arc<RouteTables>,
    /// The route being traced. It always holds the start.
    road: Vec<Cell>,
    found: BTreeSet<Vec<Cell>>,
}

impl TracingTask {
    pub fn new(routes: Arc<RouteTables>) -> Self {
        let map = &routes.map;
        let road = vec![map.cells.start];
        let mut found = BTreeSet::new();
        // Where the start is the goal, standing still is the one route.
        if map.cells.start == map.cells.goal && map.obstruction().is_none() {
            found.insert(road.clone());
        }
        Self {
            routes,
            road,
            found,
        }
    }

    pub fn respond_to(&mut self, play: GameMove) -> TaskResponse {
        match play {
            GameMove::Arrow(heading) => return self.walk(&[heading]),
            GameMove::Click(cell) => match self.road.iter().position(|&laid| laid == cell) {
                Some(index) => self.road.truncate(index + 1),
                None => return self.walk_to(cell),
            },
            GameMove::Drag(cell) if cell != self.tip() => return self.walk_to(cell),
            GameMove::Back => {
                if self.road.len() > 1 {
                    self.road.pop();
                }
            }
            GameMove::Restart | GameMove::Confirm(_) => self.road.truncate(1),
            GameMove::Hint => return self.hint(),
            _ => return TaskResponse::Ignored,
        }
        TaskResponse::Done
    }

    pub fn tip(&self) -> Cell {
        self.road[self.road.len() - 1]
    }

    pub fn score(&self) -> String {
        t!("city-play-score-trace", count = self.found.len())
    }

    /// False on a map with no route.
    pub fn has_found_all(&self) -> bool {
        let total = self.routes.forward.count(self.map().cells.goal);
        !self.found.is_empty() && total == Some(RouteCount(self.found.len() as i64))
    }

    pub fn draw(&self, scene: &mut Scene) {
        let palette = scene.palette;
        let faint = palette.ground.mixed(palette.route, 0.3);
        for route in self.found.iter().take(MAX_DRAWN) {
            for line in Trail::new(route).lines(scene) {
                scene.on(Layer::Tint).line(line, 0.14, faint);
            }
        }
        draw_road(scene, &Trail::new(&self.road), 0.42);
        scene.disc(centre(self.tip()), 0.26, palette.route);
    }

    fn map(&self) -> &CityMap {
        &self.routes.map
    }

    /// The heading of the road's last step.
    fn last_heading(&self) -> Option<Heading> {
        match self.road[..] {
            [.., before, tip] => before.heading_to(tip),
            _ => None,
        }
    }

    fn walk_to(&mut self, cell: Cell) -> TaskResponse {
        match steps_towards(self.tip(), cell) {
            Some(headings) => self.walk(&headings),
            None => TaskResponse::say(t!("play-not-in-line")),
        }
    }

    /// Takes the steps up to the first that is refused. A step back undoes the last.
    fn walk(&mut self, headings: &[Heading]) -> TaskResponse {
        let mut response = TaskResponse::Done;
        for &heading in headings {
            if self.last_heading() == Some(heading.opposite()) {
                self.road.pop();
                continue;
            }
            match self.next_cell(heading) {
                Ok(next) => self.road.push(next),
                Err(refusal) => return TaskResponse::say(refusal),
            }
            if self.tip() == self.map().cells.goal {
                response = self.keep_route();
            }
        }
        response
    }

    /// Where a step leads, or why it may not be taken.
    fn next_cell(&self, heading: Heading) -> Result<Cell, String> {
        let map = self.map();
        let tip = self.tip();
        let Some(next) = map.cells.size().step(tip, heading) else {
            return Err(t!("play-edge"));
        };
        if map.cells.is_wall(tip) {
            return Err(t!("city-start-is-blocked"));
        }
        if tip == map.cells.goal {
            return Err(t!("play-hint-finished"));
        }
        if heading == Heading::Up || heading == Heading::Left {
            return Err(t!("city-play-backwards"));
        }
        if map.rule_at(tip) == Tile::StraightOnly && self.last_heading() != Some(heading) {
            return Err(t!("city-play-no-turn", cell = tip.to_string()));
        }
        if map.cells.is_wall(next) {
            return Err(t!("city-play-blocked", cell = next.to_string()));
        }
        Ok(next)
    }

    fn keep_route(&mut self) -> TaskResponse {
        let is_new = self.found.insert(self.road.clone());
        if is_new {
            TaskResponse::say(t!("city-play-new-route"))
        } else {
            TaskResponse::say(t!("city-play-old-route"))
        }
    }

    fn hint(&self) -> TaskResponse {
        if self.tip() == self.map().cells.goal {
            return TaskResponse::say(t!("play-hint-finished"));
        }
        match self.most_promising_step() {
            Some(next) => {
                TaskResponse::point_at(next, t!("play-hint-cell", cell = next.to_string()))
            }
            None if self.road.len() == 1 => TaskResponse::say(t!("play-hint-no-route")),
            None => TaskResponse::say(t!("play-hint-back")),
        }
    }

    /// Of the steps that can still reach the goal, the one with the most routes that have not been
    /// found. A tie goes to the step down.
    fn most_promising_step(&self) -> Option<Cell> {
        let ahead = self.routes.backward.sides_or_zero(self.tip());
        let mut best = None;
        let mut max_unfound = i64::MIN;
        for heading in [Heading::Right, Heading::Down] {
            let routes = ahead.along(heading.axis());
            if routes.is_zero() {
                continue;
            }
            let Ok(next) = self.next_cell(heading) else {
                continue;
            };
            let unfound = routes.0 - self.found_by_way_of(next) as i64;
            if unfound >= max_unfound {
                max_unfound = unfound;
                best = Some(next);
            }
        }
        best
    }

    /// How many of the routes that have been found follow the road and then step to `next`.
    fn found_by_way_of(&self, next: Cell) -> usize {
        let mut beginning = self.road.clone();
        beginning.push(next);
        self.found
            .iter()
            .filter(|route| route.starts_with(&beginning))
            .count()
    }
}
