//! A solved board: its answer, and the way there, by which two algorithms are compared.

use std::sync::Arc;

use serde_json::{Value, json};

use super::algorithm_info::AlgorithmInfo;
use super::block::Block;
use super::info::KindInfo;
use super::overlay::Overlays;
use super::progress::{Progress, Stop};
use super::view::View;
use crate::grid::{Cell, Size};
use crate::text::t;

/// How much of a solution is wanted. The answer is cheap; the picture is extra.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Answer,
    Picture,
}

/// A cell, and the value that an algorithm has there, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub cell: Cell,
    pub value: Option<i64>,
}

pub trait Solution: View + 'static {
    /// `None` is "no route", or an algorithm that gave up.
    fn answer(&self) -> Option<i64>;

    fn headline(&self) -> String;

    /// The keys of `solve --json` that belong to the kind.
    fn json(&self) -> Value;

    /// How many steps the algorithm took.
    fn work(&self) -> u64;

    /// Works out whatever is too slow to keep the answer waiting for.
    fn complete(&self, _: &Progress) -> Result<(), Stop> {
        Ok(())
    }

    /// The way to the answer, in an order that is the same for every algorithm of the kind.
    fn waypoints(&self) -> Box<dyn Iterator<Item = Waypoint> + '_>;

    fn explain(&self, waypoint: Waypoint) -> String;
}

/// A solution that knows its algorithm. A mistake always travels with the right answer.
#[derive(Clone)]
pub struct Solved {
    pub kind: &'static KindInfo,
    pub size: Size,
    pub algorithm: &'static AlgorithmInfo,
    pub solution: Arc<dyn Solution>,
    /// Only for a mistake.
    pub right: Option<Arc<dyn Solution>>,
}

impl Solved {
    pub fn is_wrong(&self) -> bool {
        match &self.right {
            Some(right) => right.answer() != self.solution.answer(),
            None => false,
        }
    }

    /// For a mistake: that it is one, and the right answer.
    pub fn verdict(&self) -> Option<String> {
        let answer = self.right.as_ref()?.headline();
        let name = self.algorithm.name();
        if self.is_wrong() {
            Some(t!("mistake-is-wrong", name = name, answer = answer))
        } else {
            Some(t!("mistake-is-lucky", name = name, answer = answer))
        }
    }

    pub fn panel(&self, overlays: &Overlays) -> Vec<Block> {
        let mut blocks = vec![Block::Headline(self.solution.headline())];
        if let Some(verdict) = self.verdict() {
            blocks.push(Block::Warning(verdict));
        }
        blocks.extend(self.solution.panel(overlays));
        blocks
    }

    pub fn json(&self) -> Value {
        let mut json = self.solution.json();
        json["kind"] = json!(self.kind.id);
        json["algorithm"] = json!(self.algorithm.id);
        json["answer"] = json!(self.solution.answer());
        if let Some(right) = &self.right {
            json["mistake"] = json!(true);
            json["right_answer"] = json!(right.answer());
        }
        json
    }
}

/// Two solutions of one board.
#[derive(Clone)]
pub struct Comparison {
    pub sides: [Solved; 2],
    /// Where they first differ, if they ever do. A side that has ended by then has no waypoint.
    pub parting: Option<[Option<Waypoint>; 2]>,
}

impl Comparison {
    pub fn new(left: Solved, right: Solved) -> Self {
        let parting = first_parting(&*left.solution, &*right.solution);
        Self {
            sides: [left, right],
            parting,
        }
    }
}

fn first_parting(left: &dyn Solution, right: &dyn Solution) -> Option<[Option<Waypoint>; 2]> {
    let mut left_waypoints = left.waypoints();
    let mut right_waypoints = right.waypoints();
    loop {
        let pair = [left_waypoints.next(), right_waypoints.next()];
        if pair == [None, None] {
            return None;
        }
        // A cell that one of them never looked at is no disagreement.
        let is_unknown = pair
            .iter()
            .flatten()
            .any(|waypoint| waypoint.value.is_none());
        if pair[0] != pair[1] && !is_unknown {
            return Some(pair);
        }
    }
}
