//! Finds the first step at which a mistake miscounts routes that would have reached the goal.

use super::sentence::sum_sentence;
use crate::grid::Cell;
use crate::kind::{Fault, Solver};
use crate::kinds::city_map::counts::{CountsBySide, RouteCount, SumRule};
use crate::kinds::city_map::routes::RouteTables;
use crate::kinds::city_map::routes_through::lets_through;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::step::CityStep;
use crate::progress::{Progress, Stopped};
use crate::text::t;
use crate::tiles::Tile;

pub fn fault(
    map: &CityMap,
    mistake: &Solver<CityMap>,
    progress: &Progress,
) -> Result<Option<Fault>, Stopped> {
    let routes = RouteTables::new(map, progress)?;
    let as_read = RouteTables::new(&(mistake.table.reads)(map), progress)?;
    let sum = (mistake.table.sum)(map);
    let mut first = None;
    mistake.each_step(map, progress, |index, step| {
        if first.is_none()
            && let Some((cell, sentence)) = slip_in(&routes, &as_read, sum, step)
        {
            first = Some(Fault {
                cell,
                sentence,
                step: Some(index),
            });
        }
    })?;
    Ok(first)
}

/// The cell at which this step goes wrong, and how, if it does.
fn slip_in(
    routes: &RouteTables,
    as_read: &RouteTables,
    sum: SumRule,
    step: CityStep,
) -> Option<(Cell, String)> {
    match step {
        CityStep::Fill {
            cell, tile, sides, ..
        } => {
            let sentence = match (routes.map.cells.tiles.get(cell), tile) {
                (Tile::StraightOnly, Tile::Wall) => routes_lost(routes, cell),
                (Tile::StraightOnly, Tile::Open) if routes.map.cells.end_at(cell).is_none() => {
                    turns_counted(as_read, cell)
                }
                _ => overflow(routes, cell, sum, sides),
            };
            Some((cell, sentence?))
        }
        CityStep::Recall {
            cell,
            count,
            is_stale: true,
        } => {
            // It was worked out for one way out, and is now given for the other.
            let sides = routes.forward.sides_or_zero(cell);
            if sides.horizontal == sides.vertical {
                return None;
            }
            let sentence = t!(
                "city-fault-memo",
                cell = cell.to_string(),
                count = count.0,
                left = sides.horizontal.in_full(),
                above = sides.vertical.in_full()
            );
            Some((cell, sentence))
        }
        _ => None,
    }
}

fn routes_lost(routes: &RouteTables, sign: Cell) -> Option<String> {
    routes.share_through(sign)?;
    Some(t!("city-fault-blocks", cell = sign.to_string()))
}

/// A sign that is taken for open does harm only if some route of the misread map turns on it.
fn turns_counted(as_read: &RouteTables, sign: Cell) -> Option<String> {
    let before = as_read.forward.sides_or_zero(sign);
    let after = as_read.backward.sides_or_zero(sign);
    // A route that turns leaves along the other axis.
    let turned = CountsBySide::new(after.vertical, after.horizontal);
    if !lets_through(Tile::StraightOnly, before, turned) {
        return None;
    }
    Some(t!("city-fault-turns", cell = sign.to_string()))
}

fn overflow(
    routes: &RouteTables,
    cell: Cell,
    sum: SumRule,
    sides: CountsBySide<RouteCount>,
) -> Option<String> {
    let whole = sides.horizontal.0 + sides.vertical.0;
    let is_added_up = routes.map.rule_at(cell) == Tile::Open;
    if sum != SumRule::Wrapping
        || !is_added_up
        || sum.of(sides).0 == whole
        || routes.share_through(cell).is_none()
    {
        return None;
    }
    Some(sum_sentence(&routes.map, cell, Tile::Open, sides, sum))
}
