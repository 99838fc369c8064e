//! Four well-known ways to get the city map wrong.
//!
//! - **Ignoring straight-only cells** counts routes that turn on them.
//! - **Straight-only as a wall** loses the routes that cross them.
//! - **A memo without the direction** keeps one count for a straight-only cell, which has two.
//! - **A late modulus** lets a 32-bit sum overflow, from an empty 18 x 18 map on.
//!
//! All but the memo are the usual sweep, with a misread tile or the wrong kind of number.

use super::CityMap;
use super::dp::{END, Pass, STRAIGHT, SUM, code};
use super::numbers::Count;
use super::step::Step;
use crate::grid::{Axis, Cell, Heading};
use crate::puzzle::{Algorithm, Stop, Tile, Watch};

pub const IGNORE_STRAIGHT_ONLY: Algorithm = Algorithm {
    id: "ignore-straight-only",
    is_mistake: true,
    code: &code([SUM, "  # no case for straight-only!", END]),
};

pub const STRAIGHT_ONLY_AS_WALL: Algorithm = Algorithm {
    id: "straight-only-as-wall",
    is_mistake: true,
    code: &code([SUM, "  # straight-only counts as blocked!", END]),
};

pub const LATE_MODULUS: Algorithm = Algorithm {
    id: "late-modulus",
    is_mistake: true,
    code: &code(["  else: send L + A  # 32 bits, no MOD!", STRAIGHT, END]),
};

pub const MEMO_WITHOUT_DIRECTION: Algorithm = Algorithm {
    id: "memo-without-direction",
    is_mistake: true,
    code: &[
        ("ask recall", "def ways(cell, dir):"),
        ("recall", "  if cell in memo:  # no dir!"),
        ("recall", "    return memo[cell]"),
        ("ask", "  if straight: n = ways(behind, dir)"),
        ("ask", "  else: n = ways(left, right)"),
        ("ask", "          + ways(above, down)"),
        ("remember", "  memo[cell] = n % MOD; return it"),
        ("done", "return ways(goal)"),
    ],
};

/// What an algorithm takes a straight-only cell for.
pub fn reading(algorithm: &Algorithm) -> Tile {
    match algorithm.id {
        "ignore-straight-only" => Tile::Open,
        "straight-only-as-wall" => Tile::Wall,
        _ => Tile::StraightOnly,
    }
}

/// One call of the recursion. The stack is explicit so that playback can show it.
struct Call {
    cell: Cell,
    leaving: Axis,
    sum: u32,
    unasked: &'static [Heading],
}

/// `order` is that in which a cell asks its two neighbours.
pub fn memo_without_direction(
    map: &CityMap,
    order: &'static [Heading; 2],
    watch: &mut impl Watch<Step>,
) -> Result<i64, Stop> {
    let (size, start) = (map.cells.size(), map.cells.start);
    let area = Pass::to(map, map.cells.goal).area();
    let is_free = |cell: &Cell| area.contains(*cell) && !map.cells.is_wall(*cell);
    let cells = |calls: &[Call]| calls.iter().map(|call| call.cell).collect();

    // The mistake: the axis is noted here only to tell the viewer. It is not part of the key.
    let mut memo: Vec<Option<(u32, Axis)>> = vec![None; size.count()];
    let mut calls: Vec<Call> = Vec::new();
    let mut asked = Some(map.cells.goal)
        .filter(is_free)
        .map(|goal| (goal, Axis::Horizontal));
    let mut returned = 0;
    loop {
        if let Some((cell, leaving)) = asked.take() {
            if let Some((count, first_leaving)) = memo[size.index(cell)] {
                returned = count;
                let is_stale = map.rule_at(cell) == Tile::StraightOnly && first_leaving != leaving;
                watch.see(
                    Step::Recall {
                        cell,
                        count: Count(count.into()),
                        is_stale,
                    },
                    || cells(&calls),
                )?;
            } else {
                calls.push(Call {
                    cell,
                    leaving,
                    sum: u32::from(cell == start),
                    unasked: order,
                });
                watch.see(Step::Ask { cell, leaving }, || cells(&calls))?;
            }
        }
        let Some(call) = calls.last_mut() else {
            return Ok(returned.into());
        };
        call.sum = (call.sum + std::mem::take(&mut returned)) % map.modulus;
        let cell = call.cell;
        match call.unasked.split_off_first() {
            Some(back)
                if map.rule_at(cell) == Tile::StraightOnly && back.axis() != call.leaving => {}
            Some(&back) => {
                asked = size
                    .step(cell, back)
                    .filter(is_free)
                    .map(|behind| (behind, back.axis()))
            }
            None => {
                returned = call.sum;
                memo[size.index(cell)] = Some((returned, call.leaving));
                calls.pop();
                watch.see(
                    Step::Remember {
                        cell,
                        count: Count(returned.into()),
                    },
                    || cells(&calls),
                )?;
            }
        }
    }
}
