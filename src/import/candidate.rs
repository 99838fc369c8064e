//! What a reader offers: a raw board, and all that the ranking needs to know of it.

use super::words::JumpHalf;
use crate::error::{Error, Result};
use crate::kind::{RawBoard, RawRow, RawShape};
use crate::text::t;
use crate::tiles::TileBoard;

/// Readers keep no more of a row than this: the longest legal one, and room for a label.
pub const MAX_ROW_LENGTH: usize = TileBoard::MAX_SIDE as usize + 8;
pub const MAX_BOARDS: usize = 1000;
/// Scraps that are no boards count towards this.
const MAX_CANDIDATES: usize = 100 * MAX_BOARDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CandidateWeight {
    /// Digits that may well be a number, such as a sample's answer.
    Number,
    /// One row or one pair, with nothing to show that it is meant as a board.
    Lone,
    Board,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub raw: RawBoard,
    /// The lines that it accounts for: its rows, with their headers, counts and brackets.
    pub first_line: usize,
    pub last_line: usize,
    pub weight: CandidateWeight,
    /// A size line or a count shows that nothing is missing.
    pub is_counted: bool,
    pub half: Option<JumpHalf>,
    /// What is wrong with the text around the rows.
    pub fault: Option<Error>,
    /// Why the same lines are offered in another reading too.
    pub doubt: Option<String>,
    pub remarks: Vec<String>,
}

impl Candidate {
    /// There must be a row.
    pub fn new(shape: RawShape, rows: Vec<RawRow>) -> Self {
        Self {
            first_line: rows[0].line,
            last_line: rows[rows.len() - 1].line,
            weight: if rows.len() > 1 {
                CandidateWeight::Board
            } else {
                CandidateWeight::Lone
            },
            raw: RawBoard {
                shape,
                rows,
                stated_size: Ok(None),
            },
            is_counted: false,
            half: None,
            fault: None,
            doubt: None,
            remarks: Vec::new(),
        }
    }

    /// Marks it as faulty. Only the first fault is reported.
    pub fn spoil(&mut self, cause: String, line: usize) {
        self.fault.get_or_insert(Error::new(cause).on_line(line));
    }
}

pub fn check_count(found: &[Candidate]) -> Result<()> {
    if found.len() > MAX_CANDIDATES {
        return Err(too_many_boards());
    }
    Ok(())
}

pub fn too_many_boards() -> Error {
    Error::new(t!("error-too-many-boards", most = MAX_BOARDS))
}

pub fn too_large(line: usize) -> Error {
    Error::new(t!("error-too-large", most = TileBoard::MAX_SIDE)).on_line(line)
}
