//! Checks each list of jumps against the words around it: the size that they state, and the names
//! "ladder" and "snake".

use super::candidate::Candidate;
use super::source::SourceText;
use super::stated_size::{JumpSummary, size_from, statements_in};
use super::words::{JumpHalf, has_word};
use crate::kind::{RawRow, RawShape, RawValue};
use crate::text::t;

/// A name is looked for this far before a jump, in bytes.
const MAX_NAME_DISTANCE: usize = 200;

/// `boards` are all those of the text, in order.
pub fn check(source: &SourceText, boards: &mut [&mut Candidate]) {
    let mut start = 0;
    let mut earlier = Vec::new();
    let count = boards.len();
    for (index, board) in boards.iter_mut().enumerate() {
        let rows = &board.raw.rows;
        if board.raw.shape == RawShape::Pairs {
            let squares = rows
                .iter()
                .flat_map(|row| &row.values)
                .filter_map(|value| value.number());
            let jumps = JumpSummary {
                count: rows.len(),
                highest_square: squares.max().unwrap_or(0).max(0) as usize,
            };
            // What stands between two lists is about the second.
            let mut statements = Vec::new();
            for row in rows {
                let gap = source.text.get(start..row.bytes.start).unwrap_or_default();
                statements.extend(statements_in(gap, jumps));
                start = start.max(row.bytes.end);
            }
            if index + 1 == count && (statements.is_empty() || count == 1) {
                let rest = source.text.get(start..).unwrap_or_default();
                statements.extend(statements_in(rest, jumps));
            }
            if !statements.is_empty() {
                earlier = statements;
            }
            board.raw.stated_size = size_from(&earlier);
            check_directions(source, board);
        } else {
            start = start.max(rows[rows.len() - 1].bytes.end);
        }
    }
}

/// A ladder that goes down shows that the numbers mean something else, such as lengths.
fn check_directions(source: &SourceText, board: &mut Candidate) {
    let rows = &board.raw.rows;
    let mut halves = Vec::new();
    let mut half = None;
    let mut start = source.bytes_of(board.first_line).start;
    for (index, row) in rows.iter().enumerate() {
        let shares_line =
            |other: Option<&RawRow>| other.is_some_and(|other| other.line == row.line);
        let is_alone = !shares_line(rows.get(index + 1)) && !shares_line(rows[..index].last());
        // A jump on a line of its own may have its name after it.
        let end = if is_alone {
            source.bytes_of(row.line).end.max(row.bytes.end)
        } else {
            row.bytes.end
        };
        let near = start
            .max(row.bytes.start.saturating_sub(MAX_NAME_DISTANCE))
            .min(end);
        let between = |from: usize, to: usize| {
            &source.text[source.text.floor_char_boundary(from)..source.text.floor_char_boundary(to)]
        };
        // A name before a jump holds for those that follow. One inside it or after it is its own.
        let own_start = row.bytes.start.clamp(near, end);
        half = last_name_in(between(near, own_start)).unwrap_or(half);
        halves.push(last_name_in(between(own_start, end)).unwrap_or(half));
        start = end;
    }
    // "Snakes" alone is also a short name for the game.
    if !halves.contains(&Some(JumpHalf::Ladders)) {
        return;
    }
    for (row, half) in rows.iter().zip(halves) {
        if let [RawValue::Number(from), RawValue::Number(to)] = row.values[..] {
            let cause = match half {
                Some(JumpHalf::Ladders) if to < from => {
                    t!("error-ladder-goes-down", from = from, to = to)
                }
                Some(JumpHalf::Chutes) if to > from => {
                    t!("error-snake-goes-up", from = from, to = to)
                }
                _ => continue,
            };
            let line = row.line;
            board.spoil(cause, line);
            return;
        }
    }
}

/// What the last line that names any sort of jump names: one, or both and so neither. A comment after
/// a jump may mention any.
fn last_name_in(text: &str) -> Option<Option<JumpHalf>> {
    for line in text.lines().rev() {
        let code = line.split(['#', '/']).next().unwrap_or_default();
        let words = if code.trim().is_empty() { line } else { code };
        let names_ladder = has_word(words, &["ladder", "사다리"]);
        match (names_ladder, has_word(words, &["snake", "chute", "뱀"])) {
            (true, false) => return Some(Some(JumpHalf::Ladders)),
            (false, true) => return Some(Some(JumpHalf::Chutes)),
            (true, true) => return Some(None),
            (false, false) => {}
        }
    }
    None
}
