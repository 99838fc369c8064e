//! What an algorithm gave on a board, alone or beside another.

use std::sync::Arc;

use serde_json::Value;
use serde_json::json;

use super::algorithm::Algorithm;
use super::info::KindInfo;
use super::solution::{Fault, Solution};
use crate::grid::Size;
use crate::text::t;
use crate::views::{Annotation, PanelBlock};

/// A solution that knows its algorithm. A mistake always travels with the right answer.
#[derive(Clone)]
pub struct SolveResult {
    pub kind: &'static KindInfo,
    pub size: Size,
    pub algorithm: &'static Algorithm,
    pub solution: Arc<dyn Solution>,
    /// Only for a mistake.
    pub right: Option<Arc<dyn Solution>>,
}

impl SolveResult {
    pub fn is_wrong(&self) -> bool {
        let right = self.right.as_ref();
        right.is_some_and(|right| right.answer() != self.solution.answer())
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

    pub fn panel(&self) -> Vec<PanelBlock> {
        let mut blocks = vec![PanelBlock::Headline(self.solution.headline())];
        if let Some(verdict) = self.verdict() {
            blocks.push(PanelBlock::Warning(verdict));
        }
        blocks.extend(self.solution.panel());
        blocks
    }

    pub fn json(&self) -> Value {
        let mut json = self.json_but_for_the_route();
        if let Some(cells) = self.solution.route() {
            let pairs = cells.iter().map(|cell| json!([cell.row, cell.col]));
            json["route"] = pairs.collect();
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

/// Two solutions of one board.
#[derive(Clone)]
pub struct Comparison {
    pub sides: [SolveResult; 2],
    /// For each side whose answer is wrong.
    pub faults: [Option<Fault>; 2],
}

impl Comparison {
    /// The fault that a side's board marks: its own, or else the other side's.
    pub fn ring_for(&self, side: usize) -> Option<Annotation> {
        let own = self.faults[side].as_ref();
        let fault = own.or(self.faults[1 - side].as_ref())?;
        Some(Annotation::Ring(fault.cell))
    }
}
