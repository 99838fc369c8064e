//! What a table in someone's code for the city map may hold.

use crate::grid::{Axis, Cell, Heading};
use crate::kind::{MeaningKind, TableMeaning, Traced};
use crate::kinds::city_map::counts::CountsBySide;
use crate::kinds::city_map::rules::CityMap;
use crate::progress::{Progress, Stopped};
use crate::text::t;
use crate::tiles::Tile;

impl Traced for CityMap {
    fn meanings(&self, _: &Progress) -> Result<Vec<TableMeaning>, Stopped> {
        let modulus = i64::from(self.modulus);
        let total = |sides: CountsBySide<i64>| (sides.horizontal + sides.vertical) % modulus;
        let mut meanings = Vec::new();
        for is_backwards in [false, true] {
            let sides = self.sides_modulo(is_backwards);
            let mut add = |is_partial, clause, value: &dyn Fn(Cell, CountsBySide<i64>) -> i64| {
                let cells = self.cells.size().cells().zip(&sides);
                let values = cells
                    .map(|(cell, sides)| Some(value(cell, (*sides)?)))
                    .collect();
                meanings.push(TableMeaning {
                    sort: MeaningKind::Count {
                        modulus,
                        is_backwards,
                        is_partial,
                    },
                    values,
                    clause,
                });
            };
            let [whole, by_row, by_column, on_by_row, on_by_column] = clauses(is_backwards);
            add(false, whole, &|_, sides| total(sides));
            add(true, by_row, &|_, sides| sides.horizontal);
            add(true, by_column, &|_, sides| sides.vertical);
            add(true, on_by_row, &|cell, sides| {
                self.passed_on(cell, sides, Axis::Horizontal)
            });
            add(true, on_by_column, &|cell, sides| {
                self.passed_on(cell, sides, Axis::Vertical)
            });
        }
        Ok(meanings)
    }
}

fn clauses(is_backwards: bool) -> [fn(i64) -> String; 5] {
    if is_backwards {
        [
            |count| t!("city-trace-from", count = count),
            |count| t!("city-trace-from-right", count = count),
            |count| t!("city-trace-from-down", count = count),
            |count| t!("city-trace-from-moving-right", count = count),
            |count| t!("city-trace-from-moving-down", count = count),
        ]
    } else {
        [
            |count| t!("city-trace-to", count = count),
            |count| t!("city-trace-left", count = count),
            |count| t!("city-trace-above", count = count),
            |count| t!("city-trace-right", count = count),
            |count| t!("city-trace-down", count = count),
        ]
    }
}

impl CityMap {
    /// For each cell, the routes that come from its two neighbours on the side of the start, or
    /// backwards of the goal. That end itself is left out, since code puts anything there.
    fn sides_modulo(&self, is_backwards: bool) -> Vec<Option<CountsBySide<i64>>> {
        let size = self.cells.size();
        let mut cells: Vec<Cell> = self.route_area().cells().collect();
        let mut behind = [Heading::Left, Heading::Up];
        if is_backwards {
            cells.reverse();
            behind = [Heading::Right, Heading::Down];
        }
        let mut table: Vec<Option<CountsBySide<i64>>> = vec![None; size.count()];
        for &cell in cells.iter().skip(1) {
            if self.cells.is_wall(cell) {
                continue;
            }
            let [horizontal, vertical] = behind.map(|heading| match size.step(cell, heading) {
                Some(before) if before == cells[0] => i64::from(!self.cells.is_wall(before)),
                Some(before) => table[size.index(before)]
                    .map_or(0, |sides| self.passed_on(before, sides, heading.axis())),
                None => 0,
            });
            table[size.index(cell)] = Some(CountsBySide::new(horizontal, vertical));
        }
        table
    }

    fn passed_on(&self, cell: Cell, sides: CountsBySide<i64>, axis: Axis) -> i64 {
        match self.rule_at(cell) {
            Tile::StraightOnly => sides.along(axis),
            _ => (sides.horizontal + sides.vertical) % i64::from(self.modulus),
        }
    }
}
