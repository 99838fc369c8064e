//! Shows a count at one step: the table so far, the cell in hand, and the stack if there is one.

use std::sync::Arc;

use super::cell_view::{CellView, senders, sum_table};
use crate::grid::Cell;
use crate::kinds::city_map::count::Count;
use crate::kinds::city_map::draw::count_map::CountMap;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::step::Step;
use crate::puzzle::{Block, Moment, Progress, Tile, View};
use crate::scene::Trail;
use crate::text::t;

/// How many cells from the top of the stack are listed.
const STACK_SHOWN: usize = 6;

/// `as_read` is the map as the algorithm takes it to be.
pub fn step_view(map: &CityMap, as_read: &CityMap, moment: Moment<Step>) -> Arc<dyn View> {
    let Moment {
        step,
        state: stack,
        trace: table,
        top,
    } = moment;
    let cell = match step {
        Step::Fill { cell, .. }
        | Step::Enter { cell, .. }
        | Step::Retreat { cell }
        | Step::Ask { cell, .. }
        | Step::Remember { cell, .. }
        | Step::Recall { cell, .. } => cell,
        Step::Done { .. } => map.cells.goal,
    };
    let senders = match step {
        Step::Fill { tile, sides, .. } if tile != Tile::Wall => senders(map, cell, sides),
        _ => Vec::new(),
    };
    let counts =
        Progress::unattended(|progress| CountMap::of_algorithm(map, as_read, table, progress));
    let counts = counts.up_to(Count(top as i64));

    let mut blocks = Vec::new();
    if !stack.is_empty() {
        blocks.push(Block::Heading(t!("city-stack", depth = stack.len())));
        blocks.push(top_of_stack(&stack));
    } else if let Step::Fill { .. } = step {
        blocks.push(sum_table(&counts.table, &senders, cell));
    }

    Arc::new(CellView {
        counts,
        cell,
        senders,
        cell_meaning: t!("legend-current"),
        road: if stack.len() > 1 {
            Some((Trail::new(&stack), t!("city-legend-stack")))
        } else {
            None
        },
        blocks,
    })
}

fn top_of_stack(stack: &[Cell]) -> Block {
    let mut rows = Vec::new();
    for &cell in stack.iter().rev().take(STACK_SHOWN) {
        rows.push((Some(cell), vec![cell.to_string()]));
    }
    Block::Table {
        header: Vec::new(),
        rows,
    }
}
