//! Lists every route, one at a time, by backtracking.
//!
//! **State:** the route so far. **Why it is right:** each route is one sequence of choices between right and
//! down, and each sequence is tried once. There can be astronomically many, so it gives up at a budget.

use super::CityMap;
use super::dp::Pass;
use super::step::Step;
use crate::grid::{Axis, Cell, Heading};
use crate::puzzle::{Algorithm, Stop, Tile, Watch};

pub const ENUMERATE: Algorithm = Algorithm {
    id: "enumerate",
    is_mistake: false,
    code: &[
        ("enter found", "def walk(cell, dir):"),
        ("found", "  if cell is goal: found += 1"),
        ("", "  for d in right, down:"),
        ("", "    if straight and d != dir: skip"),
        ("enter", "    if next is free: walk(next, d)"),
        ("retreat", "  step back"),
        ("done", "walk(start); return found % MOD"),
    ],
};

/// It gives up after so many moves forward.
pub const MOST_MOVES: u64 = 20_000_000;

struct Visit {
    cell: Cell,
    came_along: Axis,
    untried: &'static [Heading],
}

/// The count modulo the modulus, or `None` past the budget.
pub fn list(map: &CityMap, watch: &mut impl Watch<Step>) -> Result<Option<i64>, Stop> {
    let (size, goal) = (map.cells.size(), map.cells.goal);
    let area = Pass::to(map, goal).area();
    let is_free = |cell: &Cell| area.contains(*cell) && !map.cells.is_wall(*cell);
    let cells = |route: &[Visit]| route.iter().map(|visit| visit.cell).collect();

    let (mut route, mut found, mut moves) = (Vec::new(), 0, 0);
    let mut next = Some(map.cells.start)
        .filter(is_free)
        .map(|start| (start, Axis::Horizontal));
    loop {
        if let Some((cell, along)) = next.take() {
            moves += 1;
            if moves > MOST_MOVES {
                return Ok(None);
            }
            found += u64::from(cell == goal);
            route.push(Visit {
                cell,
                came_along: along,
                untried: &[Heading::Right, Heading::Down],
            });
            watch.see(
                Step::Enter {
                    cell,
                    along,
                    is_goal: cell == goal,
                    found,
                },
                || cells(&route),
            )?;
        }
        let Some(visit) = route.last_mut() else { break };
        let cell = visit.cell;
        match visit.untried.split_off_first() {
            Some(heading)
                if map.rule_at(cell) == Tile::StraightOnly
                    && heading.axis() != visit.came_along => {}
            Some(&heading) => {
                next = size
                    .step(cell, heading)
                    .filter(is_free)
                    .map(|next| (next, heading.axis()))
            }
            None => {
                route.pop();
                watch.see(Step::Retreat { cell }, || cells(&route))?;
            }
        }
    }
    Ok(Some((found % u64::from(map.modulus)) as i64))
}
