//! Decides which of all the candidates are the text's boards. Only here do readers meet.

use std::collections::BTreeSet;

use super::candidate::{Candidate, CandidateWeight};
use crate::error::Error;
use crate::kind::{RawBoard, RawShape, RawValue};
use crate::kinds::KindId;
use crate::text::t;

/// Who offered a candidate. Of two that do equally well, the later one here wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReaderId {
    Rows,
    Table(u8),
    Jumps,
    MovingAi,
    Brackets,
}

pub struct CandidateOffer {
    pub candidate: Candidate,
    pub reader: ReaderId,
    /// It was found inside a string or a comment.
    pub is_quoted: bool,
    /// The kinds that accept it and are the most like it. If none accepts it, the one most like it.
    pub kinds: Vec<KindId>,
    /// Why no kind accepts it.
    pub refusal: Option<Error>,
}

impl CandidateOffer {
    pub fn new(candidate: Candidate, reader: ReaderId, is_quoted: bool) -> Self {
        let mut offer = Self {
            candidate,
            reader,
            is_quoted,
            kinds: Vec::new(),
            refusal: None,
        };
        offer.ask_kinds();
        // The reader of jumps passes over a line that starts with a word, so a slip there ends up here.
        if offer.refusal.is_some() && has_two_columns_of_squares(&offer.candidate.raw) {
            offer.candidate.raw.shape = RawShape::Pairs;
            offer.ask_kinds();
        }
        offer
    }

    fn ask_kinds(&mut self) {
        let raw = &self.candidate.raw;
        let mut kinds: Vec<(usize, KindId)> = KindId::ALL
            .iter()
            .map(|&kind| (kind.likeness(raw), kind))
            .collect();
        kinds.sort_by_key(|&(likeness, _)| std::cmp::Reverse(likeness));

        self.kinds.clear();
        self.refusal = self.candidate.fault.clone();
        let mut best = 0;
        for &(likeness, kind) in &kinds {
            if likeness < best || self.candidate.fault.is_some() {
                break;
            }
            match kind.import(raw, None, &mut Vec::new()) {
                Ok(_) => {
                    self.kinds.push(kind);
                    best = likeness;
                }
                Err(error) => self.refusal = self.refusal.take().or(Some(error)),
            }
        }
        if self.kinds.is_empty() {
            self.kinds.push(kinds[0].1);
        } else {
            self.refusal = None;
        }
    }

    /// A board with a slip in it is still a board. An array of other data, such as moves, is not.
    pub fn is_board(&self) -> bool {
        let raw = &self.candidate.raw;
        let is_mostly_cells = 5 * self.kinds[0].likeness(raw) > 4 * raw.count(|_| true);
        let is_broken_literal = self.reader == ReaderId::Brackets && self.candidate.fault.is_some();
        self.candidate.weight == CandidateWeight::Board
            && (self.refusal.is_none() || is_mostly_cells || is_broken_literal)
    }
}

/// With a slip in it, and with numbers that are too high for cells.
fn has_two_columns_of_squares(raw: &RawBoard) -> bool {
    let high_numbers = raw.count(|value| value.number() > Some(2));
    raw.rows.iter().all(|row| row.values.len() == 2)
        && raw.count(|value| value == RawValue::Strange) > 0
        && high_numbers > raw.rows.len()
}

/// In the order of the text, with no line read in two ways unless both are fair.
pub fn rank(mut offers: Vec<CandidateOffer>) -> Vec<CandidateOffer> {
    offers.sort_by_key(|offer| offer.candidate.first_line);
    let mut ranked = Vec::new();
    let mut rivals = Vec::new();
    let mut last_line = 0;
    for offer in offers {
        if offer.candidate.first_line > last_line {
            ranked.extend(best_of(std::mem::take(&mut rivals)));
        }
        last_line = last_line.max(offer.candidate.last_line);
        rivals.push(offer);
    }
    ranked.extend(best_of(rivals));

    let mut ranked = join_halves(ranked);
    refuse_where_a_row_is_apart(&mut ranked);
    ranked
}

/// Two columns of squares are jumps, unless a size line makes a matrix of them.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
enum ShapePreference {
    JumpsUnderASizeLine,
    #[default]
    Matrix,
    Jumps,
}

/// How well one reader does on some lines. Each field counts for more than all that follow it.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct ReaderScore {
    /// Of the lines in which any reader saw a row, how many it accounts for.
    lines: usize,
    has_board: bool,
    is_in_the_open: bool,
    /// Brackets or a header say where the board is, so a fault in it is not read round.
    is_explicit: bool,
    is_accepted: bool,
    shape: ShapePreference,
    /// Two for a cell and one for a blank.
    values: usize,
}

/// Of readers that claim the same lines, the one that accounts for most keeps all that it found.
fn best_of(mut rivals: Vec<CandidateOffer>) -> Vec<CandidateOffer> {
    let mut row_lines = Vec::new();
    let mut readers = BTreeSet::new();
    for offer in &rivals {
        for row in &offer.candidate.raw.rows {
            let is_filled = row.values.iter().any(|&value| value != RawValue::Blank);
            if is_filled && offer.candidate.weight != CandidateWeight::Number {
                row_lines.push(row.line);
            }
        }
        readers.insert((offer.reader, offer.is_quoted));
    }
    row_lines.sort_unstable();
    row_lines.dedup();
    if readers.len() > 1 {
        let best = readers
            .into_iter()
            .max_by_key(|&reader| score(reader, &rivals, &row_lines));
        rivals.retain(|offer| Some((offer.reader, offer.is_quoted)) == best);
    }
    rivals
}

fn score(
    (reader, is_quoted): (ReaderId, bool),
    rivals: &[CandidateOffer],
    row_lines: &[usize],
) -> ReaderScore {
    let is_sized = |offer: &CandidateOffer| {
        offer.reader != ReaderId::Jumps && offer.candidate.is_counted && offer.refusal.is_none()
    };
    let shape = match reader {
        ReaderId::Jumps if rivals.iter().any(is_sized) => ShapePreference::JumpsUnderASizeLine,
        ReaderId::Jumps => ShapePreference::Jumps,
        _ => ShapePreference::Matrix,
    };
    let mut score = ReaderScore {
        is_in_the_open: !is_quoted,
        is_explicit: matches!(reader, ReaderId::Brackets | ReaderId::MovingAi),
        shape,
        is_accepted: true,
        ..ReaderScore::default()
    };
    let mut counted = 0;
    for offer in rivals {
        if (offer.reader, offer.is_quoted) != (reader, is_quoted) {
            continue;
        }
        let candidate = &offer.candidate;
        let first = row_lines
            .partition_point(|&line| line < candidate.first_line)
            .max(counted);
        counted = row_lines
            .partition_point(|&line| line <= candidate.last_line)
            .max(first);
        score.lines += counted - first;
        score.has_board |= candidate.weight == CandidateWeight::Board;
        score.is_accepted &= offer.refusal.is_none() || candidate.weight == CandidateWeight::Number;

        score.values += candidate.raw.count(|value| value != RawValue::Strange)
            + candidate.raw.count(RawValue::is_cell);
    }
    score
}

/// A list of ladders and the list of the other jumps beside it are one board.
fn join_halves(offers: Vec<CandidateOffer>) -> Vec<CandidateOffer> {
    let mut joined: Vec<CandidateOffer> = Vec::new();
    let mut waiting: Option<usize> = None;
    for offer in offers {
        let second = &offer.candidate;
        if second.half.is_some()
            && let Some(index) = waiting
            && joined[index].candidate.half != second.half
        {
            let first = &mut joined[index].candidate;
            first.raw.rows.extend(offer.candidate.raw.rows);
            first.last_line = offer.candidate.last_line;
            first.fault = first.fault.take().or(offer.candidate.fault);
            first.weight = CandidateWeight::Board;
            first.remarks.push(t!("remark-merged-lists"));
            joined[index].ask_kinds();
            waiting = None;
            continue;
        }
        if second.half.is_some() {
            waiting = Some(joined.len());
        }
        joined.push(offer);
    }
    joined
}

/// A board that leaves out something which looks like a part of it is no reading.
fn refuse_where_a_row_is_apart(offers: &mut [CandidateOffer]) {
    for index in 1..offers.len() {
        for (board, stray) in [(index - 1, index), (index, index - 1)] {
            // Outside the brackets that hold all of a board, one number is its answer.
            let is_answer = offers[board].reader == ReaderId::Brackets
                && offers[stray].reader != ReaderId::Brackets
                && offers[stray].candidate.raw.count(RawValue::is_cell) == 1;
            if offers[board].candidate.weight == CandidateWeight::Board
                && !is_answer
                && belongs_to(&offers[stray], &offers[board].candidate)
            {
                let line = offers[stray].candidate.raw.rows[0].line;
                offers[board].candidate.spoil(t!("error-row-apart"), line);
                offers[board].refusal = offers[board].candidate.fault.clone();
            }
        }
    }
}

fn belongs_to(offer: &CandidateOffer, board: &Candidate) -> bool {
    let stray = &offer.candidate;
    let touches =
        stray.last_line + 1 == board.first_line || board.last_line + 1 == stray.first_line;
    if offer.refusal.is_some() || stray.raw.shape != board.raw.shape || offer.is_quoted {
        return false;
    }
    match (stray.weight, stray.raw.shape) {
        (CandidateWeight::Board, _) => false,
        (CandidateWeight::Number, _) => {
            touches
                && !board.is_counted
                && stray.raw.width() == board.raw.width()
                && stray.raw.width() > 2
        }
        (CandidateWeight::Lone, RawShape::Pairs) => !board.is_counted,
        (CandidateWeight::Lone, RawShape::Matrix) => {
            stray.raw.width() == board.raw.width() || (touches && !board.is_counted)
        }
    }
}
