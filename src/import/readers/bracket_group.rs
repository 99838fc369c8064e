//! What stands in one pair of brackets, and whether that is a row, a board or neither.
//!
//! A list that holds values is a row. A list that holds rows is a matrix. Words between the rows
//! are taken for the language's wrapping (`vec!`, `new int[]`).

use crate::import::candidate::{Candidate, CandidateWeight};
use crate::import::words::{FROM, JumpHalf, TO, half_named, has_high_number, has_word};
use crate::kind::{RawRow, RawShape, RawValue};
use crate::text::{excerpt, t};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum BracketRole {
    #[default]
    List,
    /// Round brackets after no name: a tuple, or an aside in prose.
    Tuple,
    /// The arguments of a function that does not build a list.
    Call,
    /// The brackets of `a[3]` or `int[]`.
    Index,
}

/// What stands since the last comma.
#[derive(Default)]
enum BracketElement {
    #[default]
    Nothing,
    Row,
    Other(String),
}

#[derive(Default)]
pub struct BracketGroup<'a> {
    pub bracket: u8,
    pub role: BracketRole,
    pub start: usize,
    /// The word before the bracket.
    pub name: &'a str,
    pub half: Option<JumpHalf>,
    pub own: RawRow,
    /// Where each of its own values stands.
    pub places: Vec<(usize, usize)>,
    pub rows: Vec<RawRow>,
    pub links: usize,
    /// The numbers that follow a key, as in `{start: 4}`.
    pub keyed: Vec<(&'a str, RawValue)>,
    /// Whether its rows were written as jumps.
    pub holds_jumps: bool,
    pub holds_board: bool,
    pub holds_statements: bool,
    /// Whether `...` or `* 3` stands for some of its rows.
    pub is_elided: bool,
    element: BracketElement,
    first_non_row: Option<String>,
}

pub fn has_cells(row: &RawRow) -> bool {
    row.values.iter().any(|value| value.is_cell())
}

/// A 0 beside a high square is no open cell, but a square that is counted from 0.
pub fn has_open_cell(row: &RawRow) -> bool {
    let has_high_square = row.values.len() == 2 && has_high_number(row);
    row.values.contains(&RawValue::Number(-1))
        || (row.values.contains(&RawValue::Number(0)) && !has_high_square)
}

impl BracketGroup<'_> {
    pub fn note_other(&mut self, text: &str) {
        if matches!(self.element, BracketElement::Nothing) {
            self.element = BracketElement::Other(excerpt(text));
        }
    }

    pub fn end_element(&mut self) {
        if let BracketElement::Other(text) = std::mem::take(&mut self.element) {
            self.first_non_row.get_or_insert(text);
        }
    }

    pub fn add_row(&mut self, row: RawRow) {
        self.rows.push(row);
        self.element = BracketElement::Row;
    }

    pub fn is_block(&self) -> bool {
        self.holds_board || self.holds_statements
    }

    /// Braces with only a row in them, as C++ doubles them for `std::array`.
    pub fn only_wraps_a_row(&self) -> bool {
        self.bracket == b'{'
            && self.rows.len() == 1
            && self.own.values.is_empty()
            && !self.is_block()
            && !self.holds_jumps
    }

    /// `{start: 4, end: 60}`, `Ladder(4, 60)` and their like, as the jump's two squares.
    pub fn as_jump(&self) -> Option<Vec<RawValue>> {
        let ordered = |a, b, keeps_order| if keeps_order { vec![a, b] } else { vec![b, a] };
        let keyed_by = |words| self.keyed.iter().find(|(key, _)| has_word(key, words));
        if let (Some(&(from_key, from)), Some(&(_, to))) = (keyed_by(FROM), keyed_by(TO)) {
            // A snake is entered by its head. A ladder's head is its top.
            let is_top_first = self.half == Some(JumpHalf::Ladders)
                && has_word(from_key, &["head", "머리"])
                && from.number() > to.number();
            return Some(ordered(from, to, !is_top_first));
        }
        if let (&[(_, first), (_, second)], Some(half)) = (&self.keyed[..], self.half) {
            // Keys such as `top` mean the start of one sort and the end of the other.
            let is_in_order = (first.number() < second.number()) == (half == JumpHalf::Ladders);
            return Some(ordered(first, second, is_in_order));
        }
        let is_pair =
            self.role == BracketRole::Call && self.own.values.len() == 2 && has_cells(&self.own);
        if is_pair
            && (half_named(self.name).is_some() || has_word(self.name, &["pair", "entry", "jump"]))
        {
            return Some(self.own.values.clone());
        }
        None
    }

    /// The row that it is to the group around it. A call passes on the one row that it wraps.
    pub fn into_row(mut self) -> Option<RawRow> {
        let is_aside = self.bracket == b'(' && !has_cells(&self.own);
        match self.role {
            _ if self.is_block() || self.links > 0 => None,
            BracketRole::Call if self.rows.len() == 1 && !has_cells(&self.own) => self.rows.pop(),
            BracketRole::List | BracketRole::Tuple if self.rows.is_empty() && !is_aside => {
                Some(self.own)
            }
            _ => None,
        }
    }

    /// Whether its own values are the squares of jumps, two by two.
    pub fn is_dictionary(&self) -> bool {
        if self.role != BracketRole::List || self.is_block() || !self.rows.is_empty() {
            return false;
        }
        let count = self.own.values.len();
        let numbers = self.own.count(|value| value.number().is_some());
        if self.links == 0 {
            // Java's `Map.of(4, 60, 62, 97)`.
            return self.name == "of"
                && self.half.is_some()
                && numbers > 2
                && self.own.count(|value| value.number() < Some(1)) == 0;
        }
        numbers > self.links && (count == 2 * self.links || numbers == count)
    }

    pub fn take_matrix(&mut self) -> Option<Candidate> {
        let is_mixed = (self.role == BracketRole::Tuple && !self.own.values.is_empty())
            || (self.bracket == b'(' && has_cells(&self.own));
        if self.is_block()
            || self.links > 0
            || self.role == BracketRole::Call
            || is_mixed
            || !self.rows.iter().any(has_cells)
        {
            return None;
        }
        let mut matrix = self.candidate_of_rows();
        let line = matrix.first_line;
        if let Some(stray) = self.own.values.iter().find_map(|value| value.number()) {
            matrix.spoil(t!("error-outside-rows", value = stray.to_string()), line);
        } else if self.is_elided {
            matrix.spoil(t!("error-rows-left-out"), line);
        } else if let Some(first_non_row) = self.first_non_row.take()
            && self.role == BracketRole::List
        {
            matrix.spoil(t!("error-outside-rows", value = first_non_row), line);
        }
        // One faulty row is more likely the type `[[u8; 3]; 3]`, or `[[0] * n for ...]`.
        if matrix.fault.is_none() {
            matrix.weight = CandidateWeight::Board;
        }
        Some(matrix)
    }

    /// Rows of two are jumps if they are named so, or hold a square that such a matrix lacks.
    pub fn candidate_of_rows(&mut self) -> Candidate {
        let mut candidate = Candidate::new(RawShape::Matrix, std::mem::take(&mut self.rows));
        let raw = &candidate.raw;
        let cell_count = 2 * raw.rows.len() as i32;
        let could_be_jumps = raw.width() == 2
            && raw.count(|value| matches!(value, RawValue::Art(_))) == 0
            && !raw.rows.iter().any(has_open_cell);
        let is_beyond = raw.count(|value| value.number() > Some(cell_count)) > 0;
        if self.holds_jumps || (could_be_jumps && (is_beyond || self.half.is_some())) {
            candidate.raw.shape = RawShape::Pairs;
            candidate.half = self.half;
        }
        candidate
    }
}
