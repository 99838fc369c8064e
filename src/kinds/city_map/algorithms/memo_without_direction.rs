//! A mistake: a recursion from the goal, with a memo that is keyed by the cell alone.
//!
//! **Where it fails:** a straight-only cell has two counts, one for each way of leaving it. The
//! memo gives the first that was asked for as the answer to both.
//!
//! The calls are a stack of our own, which playback can show.

use crate::grid::{Axis, Cell, Heading, Turn};
use crate::kind::{Kind, PseudocodeLine, Variations};
use crate::kinds::city_map::counts::RouteCount;
use crate::kinds::city_map::rules::CityMap;
use crate::kinds::city_map::step::CityStep;
use crate::playback::Watch;
use crate::progress::Stopped;
use crate::tiles::Tile;

pub const PSEUDOCODE: &[PseudocodeLine] = &[
    ("ask recall", "def ways(cell, d):"),
    ("recall", "  if cell in memo:  # no heading!"),
    ("recall", "    return memo[cell]"),
    ("ask", "  n = 1 if cell == start else 0"),
    ("", "  for e in (LEFT, UP):"),
    ("ask", "    if can_step(cell, d, e):"),
    ("ask", "      n += ways(step(cell, e), e)"),
    ("remember", "  memo[cell] = n % MOD"),
    ("remember", "  return memo[cell]"),
    ("done", "return ways(goal, LEFT)"),
];

const LEFT_FIRST: [Heading; 2] = [Heading::Left, Heading::Up];
const ABOVE_FIRST: [Heading; 2] = [Heading::Up, Heading::Left];

pub fn count(map: &CityMap, watch: &mut Watch<CityStep>) -> Result<Option<i64>, Stopped> {
    count_in_order(map, LEFT_FIRST, watch)
}

/// `order` is that in which a cell asks its two neighbours.
fn count_in_order(
    map: &CityMap,
    order: [Heading; 2],
    watch: &mut Watch<CityStep>,
) -> Result<Option<i64>, Stopped> {
    let mut recursion = MemoRecursion {
        map,
        memo: vec![None; map.size().count()],
        calls: Vec::new(),
        answer: 0,
    };
    if map.is_free(map.cells.goal) {
        recursion.ask(map.cells.goal, Axis::Horizontal, watch)?;
    }

    while let Some(call) = recursion.calls.last_mut() {
        if call.neighbours_asked == order.len() {
            recursion.finish_call(watch)?;
            continue;
        }
        let back = order[call.neighbours_asked];
        call.neighbours_asked += 1;
        if let Some(behind) = map.step_from(call.cell, call.leaving, back) {
            recursion.ask(behind, back.axis(), watch)?;
        }
    }

    let answer = recursion.answer.into();
    watch.see(CityStep::Done { answer }, Vec::new)?;
    Ok(Some(answer))
}

/// A call of `ways` that has not yet returned.
struct RecursiveCall {
    cell: Cell,
    leaving: Axis,
    sum: u32,
    neighbours_asked: usize,
}

#[derive(Clone, Copy)]
struct MemoEntry {
    count: u32,
    /// Noted only to tell the viewer. The mistake is that it is no part of the key.
    leaving: Axis,
}

struct MemoRecursion<'a> {
    map: &'a CityMap,
    memo: Vec<Option<MemoEntry>>,
    calls: Vec<RecursiveCall>,
    answer: u32,
}

impl MemoRecursion<'_> {
    /// Calls `ways(cell, leaving)`.
    fn ask(
        &mut self,
        cell: Cell,
        leaving: Axis,
        watch: &mut Watch<CityStep>,
    ) -> Result<(), Stopped> {
        if let Some(remembered) = self.memo[self.map.size().index(cell)] {
            self.give_back(remembered.count);
            let is_stale =
                self.map.rule_at(cell) == Tile::StraightOnly && remembered.leaving != leaving;
            let count = RouteCount(remembered.count.into());
            let step = CityStep::Recall {
                cell,
                count,
                is_stale,
            };
            return watch.see(step, || self.cells());
        }
        let sum = if cell == self.map.cells.start { 1 } else { 0 };
        self.calls.push(RecursiveCall {
            cell,
            leaving,
            sum,
            neighbours_asked: 0,
        });
        watch.see(CityStep::Ask { cell, leaving }, || self.cells())
    }

    fn finish_call(&mut self, watch: &mut Watch<CityStep>) -> Result<(), Stopped> {
        let call = self.calls.pop().expect("a call is in progress");
        let (cell, count, leaving) = (call.cell, call.sum, call.leaving);
        self.memo[self.map.size().index(cell)] = Some(MemoEntry { count, leaving });
        self.give_back(count);
        let count = RouteCount(count.into());
        watch.see(CityStep::Remember { cell, count }, || self.cells())
    }

    /// Returns a count to whoever asked for it.
    fn give_back(&mut self, count: u32) {
        match self.calls.last_mut() {
            Some(caller) => caller.sum = (caller.sum + count) % self.map.modulus,
            None => self.answer = count,
        }
    }

    fn cells(&self) -> Vec<Cell> {
        self.calls.iter().map(|call| call.cell).collect()
    }
}

/// Either neighbour may be asked first, and the recursion may run from the goal or from the start.
pub const VARIATIONS: Variations<CityMap> = Variations {
    count: 3,
    answer: |map, form| {
        let order = if form.is_multiple_of(2) {
            LEFT_FIRST
        } else {
            ABOVE_FIRST
        };
        let mut map = map.clone();
        if form >= 2 {
            // A recursion from the start is one from the goal on the map turned half way round.
            map.turn(Turn::Clockwise);
            map.turn(Turn::Clockwise);
        }
        Watch::nothing(|watch| count_in_order(&map, order, watch))
    },
};
