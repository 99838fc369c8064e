//! A solved board, and where a mistake went wrong on it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::algorithm_info::AlgorithmInfo;
use super::block::Block;
use super::info::KindInfo;
use super::marks::Mark;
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

pub trait Solution: View + 'static {
    /// `None` is "no route", or an algorithm that gave up.
    fn answer(&self) -> Option<i64>;

    fn headline(&self) -> String;

    /// The keys of `solve --json` that belong to the kind.
    fn json(&self) -> Value;

    /// For the key `route`, which is apart from the others because it can have millions of cells.
    fn route(&self) -> Option<&[Cell]> {
        None
    }

    /// Frees its table of every cell, and is drawn without that from then on.
    fn forget_table(&self) {}

    /// How many steps the algorithm took.
    fn work(&self) -> u64;

    /// Works out whatever is too slow to keep the answer waiting for.
    fn complete(&self, _: &Progress) -> Result<(), Stop> {
        Ok(())
    }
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

    pub fn panel(&self) -> Vec<Block> {
        let mut blocks = vec![Block::Headline(self.solution.headline())];
        if let Some(verdict) = self.verdict() {
            blocks.push(Block::Warning(verdict));
        }
        blocks.extend(self.solution.panel());
        blocks
    }

    pub fn json(&self) -> Value {
        let mut json = self.json_but_for_the_route();
        if let Some(cells) = self.solution.route() {
            json["route"] = cells
                .iter()
                .map(|cell| json!([cell.row, cell.col]))
                .collect();
        }
        json
    }

    pub fn json_but_for_the_route(&self) -> Value {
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

/// Where a mistake threw the right answer away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cell: Cell,
    pub sentence: String,
    /// The step of its playback at which it did, where one step is to blame.
    pub step: Option<u64>,
}

/// Two solutions of one board.
#[derive(Clone)]
pub struct Comparison {
    pub sides: [Solved; 2],
    /// For each side whose answer is wrong.
    pub faults: [Option<Fault>; 2],
}

impl Comparison {
    /// The fault that a side's board marks: its own, or else the other side's.
    pub fn ring_for(&self, side: usize) -> Option<Mark> {
        let fault = self.faults[side]
            .as_ref()
            .or(self.faults[1 - side].as_ref())?;
        Some(Mark::Ring(fault.cell))
    }
}
