//! The task of working out the count of each cell, and typing it in.

use std::collections::BTreeMap;
use std::sync::Arc;

use num_bigint::BigUint;

use super::response::TaskResponse;
use crate::grid::Cell;
use crate::kind::GameMove;
use crate::kinds::city_map::routes::RouteTables;
use crate::kinds::city_map::rules::CityMap;
use crate::scene::{Label, Layer, Scene, cell_rect, centre};
use crate::text::{digits_of, excerpt, t};

#[derive(Clone)]
pub struct CountingTask {
    routes: Arc<RouteTables>,
    selected: Cell,
    entries: BTreeMap<Cell, TypedCount>,
}

/// What was typed for a cell.
#[derive(Clone)]
struct TypedCount {
    text: String,
    is_right: bool,
}

impl CountingTask {
    pub fn new(routes: Arc<RouteTables>) -> Self {
        Self {
            selected: routes.map.cells.start,
            entries: BTreeMap::new(),
            routes,
        }
    }

    pub fn respond_to(&mut self, play: GameMove) -> TaskResponse {
        match play {
            GameMove::Click(cell) => self.selected = cell,
            GameMove::Arrow(heading) => {
                if let Some(next) = self.map().cells.size().step(self.selected, heading) {
                    self.selected = next;
                }
            }
            GameMove::Back => {
                self.entries.remove(&self.selected);
            }
            GameMove::Restart => {
                self.entries.clear();
                self.selected = self.map().cells.start;
            }
            GameMove::Hint => return TaskResponse::say(self.hint()),
            _ => return TaskResponse::Ignored,
        }
        TaskResponse::Done
    }

    /// Marks what was typed for the selected cell. If it is right, the next cell is selected.
    pub fn enter(&mut self, text: &str) -> TaskResponse {
        let cell = self.selected;
        let is_right = match self.is_count_of(cell, text) {
            Ok(is_right) => is_right,
            Err(refusal) => return TaskResponse::say(refusal),
        };
        let text = text.trim().to_owned();
        self.entries.insert(cell, TypedCount { text, is_right });
        if !is_right {
            return TaskResponse::say(t!("city-play-cell-wrong", cell = cell.to_string()));
        }

        if let Some(next) = self.cell_after(cell) {
            self.selected = next;
        }
        if cell == self.map().cells.goal {
            TaskResponse::say(t!("city-play-total-right"))
        } else {
            TaskResponse::say(t!("city-play-cell-right", cell = cell.to_string()))
        }
    }

    pub fn check_total(&self, text: &str) -> TaskResponse {
        TaskResponse::say(match self.is_count_of(self.map().cells.goal, text) {
            Ok(true) => t!("city-play-total-right"),
            Ok(false) => t!("city-play-total-wrong"),
            Err(refusal) => refusal,
        })
    }

    pub fn selected(&self) -> Cell {
        self.selected
    }

    pub fn score(&self) -> String {
        let right = self.entries.values().filter(|entry| entry.is_right).count();
        t!("city-play-score-count", count = right)
    }

    pub fn draw(&self, scene: &mut Scene) {
        scene.crowded = true;
        let palette = scene.palette;
        for (&cell, entry) in &self.entries {
            let (colour, text) = if entry.is_right {
                (palette.start, entry.text.clone())
            } else {
                (palette.danger, format!("{}?", entry.text))
            };
            let tint = palette.ground.mixed(colour, 0.2);
            scene.on(Layer::Tint).rect(cell_rect(cell), 0.0, tint);
            let label = Label::new(text, centre(cell), 0.34, palette.ink);
            scene.on(Layer::Labels).text(label.bold().within(0.86));
        }
    }

    fn map(&self) -> &CityMap {
        &self.routes.map
    }

    fn hint(&self) -> String {
        if self.selected == self.map().cells.start {
            return t!("city-play-hint-start");
        }
        let sides = self.routes.forward.sides_or_zero(self.selected);
        let left = sides.horizontal.in_full();
        let above = sides.vertical.in_full();
        t!("city-play-hint-sum", left = left, above = above)
    }

    /// The whole count and the count modulo are both right. What is not a number is refused.
    fn is_count_of(&self, cell: Cell, text: &str) -> Result<bool, String> {
        let Some(Ok(typed)) = digits_of(text).map(|digits| digits.parse::<BigUint>()) else {
            return Err(t!("city-play-not-a-number", value = excerpt(text)));
        };
        let count = self.map().exact_count_at(cell);
        Ok(typed == count || typed == count % self.map().modulus)
    }

    /// The next cell to work out, row by row between the start and the goal.
    fn cell_after(&self, cell: Cell) -> Option<Cell> {
        let map = self.map();
        map.route_area()
            .cells()
            .find(|&next| next > cell && !map.cells.is_wall(next))
    }
}
