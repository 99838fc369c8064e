//! What one line is to a list of jumps.

use std::ops::Range;

use super::line::LineText;
use crate::import::candidate::MAX_ROW_LENGTH;
use crate::import::source::SourceRegion;
use crate::import::words::{
    CHUTES, FROM, JumpHalf, LADDERS, TO, half_named, has_long_word, has_word, is_backwards,
    value_of,
};
use crate::kind::{RawRow, RawValue};

/// Functions and tables that take a jump, whatever they are called on.
const INSERTS: &[&str] = &[
    "put", "set", "insert", "add", "emplace", "entry", "pair", "move",
];

pub enum JumpLine {
    Blank,
    /// A lone number.
    Count(usize, usize),
    /// A row that is not two numbers is a slip, which the kind will name. `is_plain` says that the
    /// line holds only numbers, and so could hold counts.
    Jumps {
        rows: Vec<RawRow>,
        is_plain: bool,
        half: Option<JumpHalf>,
    },
    /// Names a sort of jump, or the columns.
    Heading,
    Other,
}

/// Which columns of a sheet hold the two squares, where it has others too.
#[derive(Clone, Copy)]
pub struct JumpColumns {
    delimiter: char,
    count: usize,
    squares: [usize; 2],
}

impl JumpColumns {
    /// `None` unless just one column is named for each end.
    pub fn of(header: &str) -> Option<Self> {
        let delimiter = ['|', '\t', ';', ',']
            .into_iter()
            .find(|&mark| header.contains(mark))?;
        let names: Vec<&str> = header.split(delimiter).collect();
        let mut squares: Vec<usize> = (0..names.len()).collect();
        squares.retain(|&index| has_word(names[index], FROM) || has_word(names[index], TO));
        Some(Self {
            delimiter,
            count: names.len(),
            squares: squares.try_into().ok()?,
        })
    }

    /// Of a line's numbers, those of the two squares.
    fn pick(self, text: &str, numbers: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
        if numbers.len() > self.count || text.split(self.delimiter).count() != self.count {
            return None;
        }
        let column_of =
            |number: &Range<usize>| text[..number.start].matches(self.delimiter).count();
        let mut picked = numbers.to_vec();
        picked.retain(|number| self.squares.contains(&column_of(number)));
        let has_both = picked.iter().map(column_of).eq(self.squares);
        has_both.then_some(picked)
    }
}

pub fn read(
    region: &SourceRegion,
    LineText { text, start }: LineText,
    is_under_header: bool,
    columns: Option<JumpColumns>,
) -> JumpLine {
    let numbers = numbers_in(text);
    let names_jumps =
        has_word(text, LADDERS) || has_word(text, CHUTES) || has_word(text, &["jump", "점프"]);
    // Braces and nested lists are left to the reader of brackets.
    if text.contains('{') || text.contains("[[") || text.trim_start().starts_with('[') {
        return JumpLine::Other;
    }
    if numbers.is_empty() {
        let names_columns = has_word(text, FROM) && has_word(text, TO);
        return match text.trim_matches([' ', '\t', ',', ';']) {
            "" => JumpLine::Blank,
            _ if names_jumps || names_columns => JumpLine::Heading,
            _ => JumpLine::Other,
        };
    }

    let before = &text[..numbers[0].start];
    let after = &text[numbers[numbers.len() - 1].end..];
    let joints: Vec<&str> = numbers
        .windows(2)
        .map(|pair| &text[pair[0].end..pair[1].start])
        .collect();
    let has_words = [before, after]
        .iter()
        .chain(&joints)
        .any(|part| has_long_word(part));
    let is_call =
        before.trim_end().ends_with(['(', '[']) && (names_jumps || has_word(before, INSERTS));
    // Prose has arrows too, so amid other words only one jump is believed.
    let has_arrow = text.contains(['→', '>']) && numbers.len() == 2;
    let is_plain = !has_words && !text.contains(['→', '>', ':', '-', '(']);
    let row_of = |numbers: &[Range<usize>]| {
        let mut row =
            region.row_at(start + numbers[0].start..start + numbers[numbers.len() - 1].end);
        for number in numbers {
            row.push(value_of(&text[number.clone()]), &text[number.clone()]);
        }
        row
    };
    let half = half_named(text);
    let jumps = |rows| JumpLine::Jumps {
        rows,
        is_plain,
        half,
    };

    if let Some(squares) = columns.and_then(|columns| columns.pick(text, &numbers)) {
        return jumps(vec![row_of(&squares)]);
    }
    if let [number] = &numbers[..] {
        let rest = after
            .trim_start_matches(|letter| " ,:=->→]".contains(letter))
            .trim_end_matches([')', ';', ',', ' ', '\t']);
        let digits = &text[number.clone()];
        if is_plain
            && rest.is_empty()
            && let Ok(count) = digits.parse()
        {
            let is_row_of_digits = digits.len() > 1 && digits.starts_with('0');
            return if is_row_of_digits {
                JumpLine::Other
            } else {
                JumpLine::Count(count, region.line_at(start))
            };
        }
        let lacks_a_square = !has_words
            || text.contains("->")
            || text.contains('→')
            || (is_call && after.starts_with([',', ']']) && !rest.is_empty());
        if !lacks_a_square {
            return if names_jumps {
                JumpLine::Heading
            } else {
                JumpLine::Other
            };
        }
        let mut row = row_of(&numbers);
        let in_its_place = if rest.is_empty() { before } else { rest };
        row.push(RawValue::Strange, in_its_place);
        return jumps(vec![row]);
    }

    // "Snakes and ladders, 1 to 100" is a title.
    let is_title = half.is_none() && has_word(text, LADDERS) && numbers.len() == 2;
    let is_record = !has_long_word(before) && joints[0].contains([',', ';', '\t', '|']);
    let is_about_jumps =
        !has_words || names_jumps || is_call || has_arrow || is_record || is_under_header;
    let is_paired = numbers.len().is_multiple_of(2)
        && joints.iter().step_by(2).all(|joint| is_link(joint))
        && (joints.len() == 1
            || joints[0].trim() != joints[1].trim()
            || joints[0].len() != joints[1].len());
    let mut rows = Vec::new();
    if is_title || !is_about_jumps {
        return JumpLine::Other;
    } else if is_paired {
        rows.extend(numbers.chunks(2).map(row_of));
    } else if numbers.len() == 3 && is_link(joints[1])
        || (names_jumps && joints.iter().all(|joint| !has_long_word(joint)))
    {
        rows.push(row_of(&numbers));
    } else {
        return JumpLine::Other;
    }
    if is_backwards(text) && has_word(before, TO) {
        for row in &mut rows {
            row.values.reverse();
        }
    }
    jumps(rows)
}

/// Whether this can stand between the two squares of a jump.
fn is_link(joint: &str) -> bool {
    let is_known = |word: &str| {
        word.is_empty()
            || has_word(word, TO)
            || has_word(word, FROM)
            || ["square", "에서", "번"].contains(&word)
    };
    !joint.contains(['×', '/', '*'])
        && joint
            .split(|letter: char| !letter.is_alphabetic())
            .all(is_known)
}

/// Each run of letters and digits that has a digit in it and is no name, such as `40` or `3l`.
/// There are none on a line that is plainly a row of a large matrix.
fn numbers_in(text: &str) -> Vec<Range<usize>> {
    let bytes = text.as_bytes();
    let is_inside = |at: usize| match bytes.get(at) {
        Some(b'.') => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        Some(b'+') => bytes[at - 1] == b'E',
        Some(byte) => byte.is_ascii_alphanumeric(),
        None => false,
    };
    let mut numbers: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        let mut start = at;
        at += 1;
        if !bytes[start].is_ascii_alphanumeric() {
            continue;
        }
        while is_inside(at) {
            at += 1;
        }
        if !bytes[start].is_ascii_digit()
            && !matches!(
                bytes[start..at],
                [b'l' | b'I' | b'O' | b'o', b'0'..=b'9', ..]
            )
        {
            continue;
        }
        // A dash joins two numbers, unless it is apart from the first and touches the second.
        if text[..start].strip_suffix('-').is_some_and(|before| {
            before.is_empty() || before.ends_with([' ', '\t', ',', ';', '|', '(', '[', '"'])
        }) {
            start -= 1;
        }
        if numbers.len() > 8 && matches!(&text[start..at], "0" | "-1")
            || numbers.len() > 500 * MAX_ROW_LENGTH
        {
            return Vec::new();
        }
        numbers.push(start..at);
    }
    numbers
}
