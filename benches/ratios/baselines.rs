//! What a good programmer would write first, under the judges' own rules.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::boards::Rows;

const MOVES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn open_neighbour(rows: &Rows, row: usize, col: usize, heading: usize) -> Option<(usize, usize)> {
    let (row, col) = (
        row.checked_add_signed(MOVES[heading].0)?,
        col.checked_add_signed(MOVES[heading].1)?,
    );
    (*rows.get(row)?.as_bytes().get(col)? != b'#').then_some((row, col))
}

/// Ahead, left and right, each with its price. Turning back never helps.
fn moves(facing: usize) -> [(usize, u32); 3] {
    [
        (facing, 100),
        ((facing + 1) % 4, 600),
        ((facing + 3) % 4, 600),
    ]
}

pub fn heap_dijkstra(rows: &Rows) -> Option<u64> {
    let side = rows.len();
    let mut best = vec![u32::MAX; 4 * side * side];
    best[..4].fill(0);
    let mut heap: BinaryHeap<Reverse<(u32, u32)>> =
        (0..4).map(|facing| Reverse((0, facing))).collect();
    while let Some(Reverse((cost, state))) = heap.pop() {
        let (cell, facing) = (state as usize / 4, state as usize % 4);
        if cell == side * side - 1 {
            return Some(cost.into());
        }
        if cost > best[state as usize] {
            continue;
        }
        for (heading, price) in moves(facing) {
            let Some((row, col)) = open_neighbour(rows, cell / side, cell % side, heading) else {
                continue;
            };
            let next = 4 * (row * side + col) + heading;
            if cost + price < best[next] {
                best[next] = cost + price;
                heap.push(Reverse((cost + price, next as u32)));
            }
        }
    }
    None
}

pub fn crate_dijkstra(rows: &Rows) -> Option<u64> {
    // Heading 4 is the car at the start, which faces no way yet.
    let successors = |&(row, col, facing): &(u16, u16, u8)| {
        (0..4u8)
            .filter(move |heading| facing == 4 || (heading + 2) % 4 != facing)
            .filter_map(move |heading| {
                let (row, col) = open_neighbour(rows, row.into(), col.into(), heading.into())?;
                Some((
                    (row as u16, col as u16, heading),
                    if facing == 4 || facing == heading {
                        100
                    } else {
                        600
                    },
                ))
            })
    };
    let last = rows.len() as u16 - 1;
    pathfinding::prelude::dijkstra(&(0, 0, 4), successors, |&(row, col, _)| {
        (row, col) == (last, last)
    })
    .map(|found| found.1)
}

pub fn full_table(rows: &Rows) -> u32 {
    const MODULUS: u32 = 20_170_805;
    let (side, width) = (rows.len(), rows.len() + 1);
    // The routes that come into each cell from the left, and from above.
    let mut table = vec![[0; 2]; width * width];
    table[0][0] = 1;
    for (row, symbols) in rows.iter().enumerate() {
        for (col, symbol) in symbols.bytes().enumerate() {
            let (at, [left, above]) = (row * width + col, table[row * width + col]);
            match symbol {
                b'.' => {
                    (table[at + 1][0], table[at + width][1]) =
                        ((left + above) % MODULUS, (left + above) % MODULUS)
                }
                b'+' => (table[at + 1][0], table[at + width][1]) = (left, above),
                _ => {}
            }
        }
    }
    table[(side - 1) * width + side - 1].iter().sum::<u32>() % MODULUS
}

pub fn crate_bfs(jumps: &[u32]) -> Option<usize> {
    let last = jumps.len() as u32 - 1;
    let rest = |landed: u32| {
        if jumps[landed as usize] == 0 {
            landed
        } else {
            jumps[landed as usize]
        }
    };
    let successors = |&square: &u32| (square + 1..=last.min(square + 6)).map(rest);
    pathfinding::prelude::bfs(&1, successors, |&square| square == last).map(|game| game.len() - 1)
}
