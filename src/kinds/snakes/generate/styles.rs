//! The styles in which a snakes board is filled with random jumps.

use std::collections::BTreeSet;

use super::squares::{inner_square, square_near};
use crate::kind::{GeneratorOptions, GeneratorStyle, Kind, downcast_mut};
use crate::kinds::snakes::markov::chain::MarkovChain;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::random::{SeededRng, pick};
use crate::text::t;

pub const FAMILY: GeneratorStyle = GeneratorStyle {
    id: "family",
    name: || t!("style-family"),
    default_density: 30,
    fill: |board, density, random| fill_family(downcast_mut(board), density, random),
};

pub const SCATTERED: GeneratorStyle = GeneratorStyle {
    id: "scattered",
    name: || t!("style-scattered"),
    default_density: 30,
    fill: |board, density, random| fill_scattered(downcast_mut(board), density, random),
};

/// As many snakes as ladders, of modest length, and no square with two ends on it.
fn fill_family(board: &mut SnakesAndLadders, density: u32, random: &mut SeededRng) {
    if board.size.rows == 1 {
        fill_scattered(board, density, random);
        return;
    }
    let mut used = BTreeSet::new();
    fill(board, density, random, |board, from, random| {
        let is_up = board.jumps.len().is_multiple_of(2);
        let to = square_near(board, from, is_up, random)?;
        if used.contains(&from) || used.contains(&to) {
            return None;
        }
        used.extend([from, to]);
        Some(to)
    });
}

fn fill_scattered(board: &mut SnakesAndLadders, density: u32, random: &mut SeededRng) {
    fill(board, density, random, |board, from, random| {
        let to = inner_square(board, random)?;
        if to == from { None } else { Some(to) }
    });
}

/// The density is the share of squares that are an end of some jump. `end_for` is offered random
/// squares, and says where a jump from each should lead, if anywhere.
fn fill(
    board: &mut SnakesAndLadders,
    density: u32,
    random: &mut SeededRng,
    mut end_for: impl FnMut(&SnakesAndLadders, u32, &mut SeededRng) -> Option<u32>,
) {
    board.clear();
    let wanted = board.last() as usize * density as usize / 200;
    for _ in 0..20 * wanted {
        let Some(from) = inner_square(board, random) else {
            break;
        };
        if board.jumps.len() >= wanted {
            break;
        }
        if let Some(to) = end_for(board, from, random) {
            board.set_jump(from, Some(to));
        }
    }
    remove_traps(board, random);
}

/// Removes snakes until the game can always be finished.
fn remove_traps(board: &mut SnakesAndLadders, random: &mut SeededRng) {
    while !MarkovChain::new(board).traps.is_empty() {
        let mut heads = Vec::new();
        for (from, to) in board.jumps() {
            if to < from {
                heads.push(from);
            }
        }
        for _ in 0..1 + heads.len() / 8 {
            board.set_jump(heads[pick(random, heads.len())], None);
        }
    }
}

/// A family game of a given length has no long jump, and no square with two ends on it.
pub fn flaws(board: &SnakesAndLadders, options: &GeneratorOptions) -> usize {
    let Some(mean_rolls) = options.constraints.statistic else {
        return 0;
    };
    // A very short game cannot do without long ladders.
    let is_long_enough = mean_rolls * f64::from(board.die) >= f64::from(board.last());
    if *options.style != FAMILY || !is_long_enough {
        return 0;
    }

    let mut long_jumps = 0;
    let mut ends = BTreeSet::new();
    for (from, to) in board.jumps() {
        if board.cell_of(from).distance(board.cell_of(to)) > 6 || to == board.last() {
            long_jumps += 1;
        }
        ends.insert(from);
        ends.insert(to);
    }
    let shared_ends = 2 * board.jumps.len() - ends.len();
    long_jumps + shared_ends
}
