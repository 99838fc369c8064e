//! Takes off what a spreadsheet or a printed table puts around a board: titles, a header, labels
//! and margins.

use super::line::{LineCut, SourceLine};
use crate::import::candidate::{Candidate, CandidateWeight};
use crate::import::words::{has_word, is_look_alike};
use crate::kind::{RawRow, RawShape, RawValue};
use crate::text::t;
use crate::tiles::Tile;

/// Headings under which 0, 1, 2 are the numbers of rows.
const ROW_HEADINGS: &[&str] = &[
    "row", "index", "idx", "no", "line", "id", "행", "번호", "줄",
];

/// `above` is the line of words before these, which may be their header.
pub fn read(lines: &[SourceLine], above: Option<&SourceLine>) -> Vec<Candidate> {
    let has_labels = lines
        .iter()
        .filter(|line| line.is_row() && !is_numbered_header(line))
        .all(|line| line.label().is_some());
    let is_title = |line: &SourceLine| {
        let is_words = line.label().is_some_and(|label| label.chars().count() > 1);
        !has_labels
            && (line.is_bare_label()
                || (is_words
                    && line.row.values.last() == Some(&RawValue::Blank)
                    && !is_numbered_header(line)))
    };
    let mut boards = Vec::new();
    let mut above = above;
    for part in lines.split_inclusive(is_title) {
        let title = part.last().filter(|&last| is_title(last));
        let mut body = part;
        if title.is_some() {
            body = &part[..part.len() - 1];
        }
        // One empty row sets a title off.
        if above.is_some_and(|above| is_title(above) || above.is_bare_label())
            && body.first().is_some_and(SourceLine::is_empty)
        {
            body = &body[1..];
        }
        if body.iter().any(SourceLine::is_row) || (body.len() > 1 && part.len() == lines.len()) {
            boards.extend(readings(body, above));
        }
        above = title;
    }
    boards
}

/// Words over the columns of a sheet.
pub fn is_header(line: &SourceLine, row: &SourceLine) -> bool {
    let names = line.row.count(|value| value != RawValue::Blank);
    let is_as_wide = line.width() == row.width() || line.width() + 1 == row.width();
    // Between spaces, longer words are more likely a sentence.
    let is_letters =
        line.cut == LineCut::Spaced && line.text.split_whitespace().all(|name| name.len() == 1);
    (line.cut == LineCut::Delimited || is_letters)
        && line.cut == row.cut
        && is_as_wide
        && names > 1
        && !line.is_row()
}

/// Column numbers, with a corner before them or too high to be tiles.
pub fn is_numbered_header(line: &SourceLine) -> bool {
    let values = &line.row.values;
    let Some(first) = values.first() else {
        return false;
    };
    if line.cut == LineCut::Packed || first.is_cell() {
        return counts_up_to(values) > Some(2);
    }
    let last = counts_up_to(&values[1..]);
    last > Some(2) || (last.is_some() && line.label().is_none_or(is_row_heading))
}

/// `row` is one, but `row 1` is a label.
fn is_row_heading(corner: &str) -> bool {
    (has_word(corner, ROW_HEADINGS) || corner.contains(['\\', '/']))
        && !corner.contains(char::is_numeric)
}

/// Whether the first heading stands over labels: it is blank, says so, or is no part of the series
/// that the others make, as in `name,A,B`.
fn has_corner(header: &SourceLine) -> bool {
    let names: Vec<&str> = header
        .text
        .trim_matches('|')
        .split([',', ';', '\t', '|'])
        .map(|name| name.trim_matches([' ', '"']))
        .collect();
    let is_odd_one =
        names.len() > 2 && is_series(names[1], names[2]) && !is_series(names[0], names[1]);
    is_odd_one
        || header.row.values[0] == RawValue::Blank
        || header.label().is_some_and(is_row_heading)
}

/// As `A` and `B` are, or `c1` and `c2`.
fn is_series(first: &str, second: &str) -> bool {
    match (first.as_bytes(), second.as_bytes()) {
        ([first], [second]) => first + 1 == *second,
        _ => first.replace(char::is_numeric, "") == second.replace(char::is_numeric, ""),
    }
}

/// Whether the values count up from 0 or 1, and if so how far.
fn counts_up_to(values: &[RawValue]) -> Option<i32> {
    let first = values.first()?.number()?;
    for (number, value) in (first..).zip(values) {
        if !(0..=1).contains(&first) || *value != RawValue::Number(number) {
            return None;
        }
    }
    // One value alone is no count.
    values[1..].last()?.number()
}

fn first_column(lines: &[SourceLine]) -> Vec<RawValue> {
    let mut column = Vec::new();
    for line in lines {
        if !line.is_empty() {
            column.push(line.row.values.first().copied().unwrap_or(RawValue::Blank));
        }
    }
    column
}

/// Letters that repeat, or that all look like cells, are mistyped cells and no labels.
fn has_word_labels(lines: &[SourceLine]) -> bool {
    let is_word = |value: &RawValue| matches!(value, RawValue::Strange | RawValue::End(_));
    let labels: Vec<&str> = lines.iter().filter_map(SourceLine::label).collect();
    // Between spaces, a word that repeats is only half of a label, as in `row 1`.
    let may_repeat = |label: &str| label.chars().count() > 1 && lines[0].cut == LineCut::Delimited;
    let repeats = labels
        .windows(2)
        .any(|pair| pair[0] == pair[1] && !may_repeat(pair[0]));
    first_column(lines).iter().all(is_word)
        && !repeats
        && !labels.iter().all(|label| is_look_alike(label))
}

/// One board, or two where it is unclear whether the blank edges belong to it.
fn readings(lines: &[SourceLine], above: Option<&SourceLine>) -> Vec<Candidate> {
    let mut header = above.filter(|above| is_header(above, &lines[0]));
    let mut body = lines;
    let top = lines.iter().position(|line| !line.is_empty()).unwrap_or(0);
    if let [first, below @ ..] = &lines[top..]
        && !below.is_empty()
        && header.is_none()
    {
        let lacks_corner =
            first.width() + 1 == below[0].width() && counts_up_to(&first.row.values).is_some();
        let is_labelled = has_word_labels(below) || counts_up_to(&first_column(below)).is_some();
        let is_beyond_tiles = first.row.values.last().and_then(|value| value.number()) > Some(2);
        let is_framed = (lacks_corner || is_numbered_header(first)) && is_labelled;
        if is_framed
            || (is_numbered_header(first)
                && is_beyond_tiles
                && first.row.values[0] != RawValue::Blank)
        {
            header = Some(first);
            body = below;
        }
    }

    let has_corner =
        header.is_some_and(|header| header.width() < body[0].width() || has_corner(header));
    let last_label = counts_up_to(&first_column(body));
    let is_wide = body
        .iter()
        .all(|line| line.width() > 1 && line.cut != LineCut::Packed);
    let is_numbered =
        last_label.is_some() && (has_corner || (last_label > Some(2) && body[0].width() > 2));
    let has_labels =
        is_wide && (is_numbered || (has_word_labels(body) && (body.len() > 1 || header.is_some())));

    let mut rows = Vec::new();
    for line in body {
        let mut row = line.row.clone();
        if has_labels {
            row.keep_columns(1..usize::MAX);
            row.bytes.start = (row.bytes.start + line.label_length).min(row.bytes.end);
        }
        rows.push(row);
    }
    let named_columns = header
        .filter(|header| header.width() == body[0].width())
        .map(|header| &header.row.values[if has_labels { 1 } else { 0 }..]);
    let mut boards = with_or_without_margins(rows, body, named_columns.unwrap_or_default());
    for board in &mut boards {
        check_ellipsis(board, body);
        board.first_line = header.unwrap_or(&lines[0]).row.line.min(lines[0].row.line);
        board.last_line = lines[lines.len() - 1].row.line;
        if header.is_some() {
            board.weight = CandidateWeight::Board;
        }
        if has_labels {
            board.remarks.push(t!("remark-labels"));
        }
        if board.raw.count(|value| value == RawValue::Blank) > 0 {
            board.remarks.push(t!("remark-blanks"));
        }
    }
    boards
}

/// Where open cells are written out, an empty row or column is only space. Where they are left
/// blank, it is open. A sheet that does both can be read either way.
fn with_or_without_margins(
    rows: Vec<RawRow>,
    lines: &[SourceLine],
    header: &[RawValue],
) -> Vec<Candidate> {
    let whole = Candidate::new(RawShape::Matrix, rows);
    let rows = &whole.raw.rows;
    let is_filled = |value: &RawValue| *value != RawValue::Blank;
    let (mut start, mut end) = (usize::MAX, 0);
    for values in rows.iter().map(|row| &row.values[..]).chain([header]) {
        let last = values.iter().rposition(is_filled);
        start = start.min(values.iter().position(is_filled).unwrap_or(usize::MAX));
        end = end.max(last.map_or(0, |last| last + 1));
    }
    let blanks = whole.raw.count(|value| value == RawValue::Blank);
    if blanks == 0 || !rows.iter().any(|row| row.values.iter().any(is_filled)) {
        return vec![whole];
    }

    let mut kept = Vec::new();
    let mut has_odd_label = false;
    for (index, row) in rows.iter().enumerate() {
        let is_odd_label = is_odd_label(lines, index);
        has_odd_label |= is_odd_label;
        if !lines[index].is_empty() && !is_odd_label {
            let mut row = row.clone();
            row.keep_columns(start..end);
            kept.push(row);
        }
    }
    let is_open = |value| matches!(value, RawValue::Number(0 | -1) | RawValue::Art(Tile::Open));
    let writes_open_cells = whole.raw.count(is_open) > 0;
    if kept.is_empty() || (!writes_open_cells && !has_odd_label) {
        return vec![whole];
    }
    let mut trimmed = Candidate::new(RawShape::Matrix, kept);
    let blanks_left = trimmed.raw.count(|value| value == RawValue::Blank);
    if blanks_left == blanks {
        return vec![whole];
    }
    trimmed.remarks.push(t!("remark-margins"));
    if blanks_left == 0 || (!header.is_empty() && trimmed.raw.rows.len() == rows.len()) {
        return vec![trimmed];
    }
    let mut both = vec![trimmed, whole];
    for board in &mut both {
        board.doubt = Some(t!("doubt-margins"));
    }
    both
}

/// A first or last line with only a label, unlike the one beside it: perhaps a title or a footer.
fn is_odd_label(lines: &[SourceLine], index: usize) -> bool {
    let neighbour = match index {
        _ if lines.len() < 2 || !lines[index].is_bare_label() => return false,
        0 => &lines[1],
        _ if index + 1 == lines.len() => &lines[index - 1],
        _ => return false,
    };
    let stem = |line: &SourceLine| {
        let label = line.label().unwrap_or_default();
        if label.chars().count() == 1 {
            String::new()
        } else {
            label.replace(char::is_numeric, "")
        }
    };
    neighbour.is_empty() || stem(&lines[index]) != stem(neighbour)
}

/// Among numbers, a line of dots stands for rows that were left out.
pub fn check_ellipsis(board: &mut Candidate, lines: &[SourceLine]) {
    let is_numbers = |line: &SourceLine| {
        line.row.values.iter().any(|value| value.number().is_some())
            && !line.row.values.contains(&RawValue::Art(Tile::Open))
    };
    if let Some(dots) = lines.iter().find(|line| line.is_ellipsis())
        && lines.iter().any(is_numbers)
    {
        board.spoil(t!("error-rows-left-out"), dots.row.line);
    }
}
