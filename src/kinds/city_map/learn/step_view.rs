//! Shows a count at one step: the table so far, the cell in hand, and the stack if there is one.

use std::sync::Arc;

use super::cell_view::{CellView, senders, sum_table};
use crate::grid::Cell;
use crate::kinds::city_map::draw::count_map::CountMap;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::step::Step;
use crate::kinds::city_map::table::Table;
use crate::puzzle::{Block, Tile, View, frame_key};
use crate::scene::Trail;
use crate::text::t;

/// How many cells from the top of the stack are listed.
const STACK_SHOWN: usize = 6;

pub fn step_view(map: &CityMap, step: Step, stack: Vec<Cell>, table: Table) -> Arc<dyn View> {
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
    let mut counts = CountMap::new(map, table);
    counts.is_under_a_road = !stack.is_empty();

    let mut blocks = Vec::new();
    if !stack.is_empty() {
        blocks.push(Block::Heading(t!("city-stack", depth = stack.len())));
        blocks.push(top_of_stack(&stack));
    } else if let Step::Fill { .. } = step {
        blocks.push(sum_table(&counts.table, &senders, cell));
    }
    blocks.extend(counts.legend());
    let current = frame_key(|scene| scene.palette.accent, t!("legend-current"));
    blocks.push(Block::Legend(vec![current]));

    Arc::new(CellView {
        counts,
        cell,
        senders,
        road: Trail::new(&stack),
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
