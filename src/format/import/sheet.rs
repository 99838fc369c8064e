//! Takes off what a spreadsheet or a printed table puts around a board: title, header, labels and margins.

use super::line::Line;
use super::sketch::{Row, Shape, Sketch, Value};
use crate::text::t;

fn is_empty(row: &Row) -> bool {
    row.values.iter().all(|&value| value == Value::Blank)
}

/// Whether the values count up from 0 or 1, and if so how far.
fn counts_up_to(mut values: impl Iterator<Item = Value>) -> Option<i32> {
    let first = values
        .next()?
        .number()
        .filter(|first| (0..=1).contains(first))?;
    values
        .try_fold(first, |last, value| {
            (value == Value::Number(last + 1)).then_some(last + 1)
        })
        .filter(|&last| last > first)
}

/// `A, B, C` is a header, though `E` and `G` would pass for goals.
fn is_wordy(line: &Line) -> bool {
    !line.is_data() && line.row.count(|value| value == Value::Strange) > 0
}

pub fn tidy(block: &[Line]) -> Sketch {
    let mut remarks = Vec::new();
    let mut rows = without_titles(block);
    if rows.len() < block.len() {
        remarks.push(t!("remark-title"));
    }
    let header = block
        .iter()
        .take_while(|line| line.row.line < rows[0].line)
        .last()
        .map(|line| &line.row);
    let has_corner = header.is_some_and(|header| {
        let is_corner = header
            .strange
            .first()
            .is_some_and(|(col, text)| *col == 1 || text.chars().count() > 1);
        is_corner && header.count(|value| value != Value::Blank) > 1
    });
    // Where open cells are written out, an empty row or column is only space. Where they are not, it is open.
    let is_open = |value| {
        matches!(
            value,
            Value::Number(0 | -1) | Value::Art(crate::puzzle::Tile::Open)
        )
    };
    let writes_open_cells = |rows: &[Row]| rows.iter().any(|row| row.count(is_open) > 0);
    let mut trimmed = rows.clone();
    trim_space(&mut trimmed);
    let mut had_headers = drop_headers(&mut trimmed, has_corner);
    if let Some(jumps) = as_jumps(&trimmed, header) {
        remarks.extend((had_headers || trimmed[0].values.len() > 2).then(|| t!("remark-headers")));
        return Sketch { remarks, ..jumps };
    }
    if writes_open_cells(&trimmed) {
        if trimmed.len() + usize::from(had_headers) < rows.len() {
            remarks.push(t!("remark-empty-rows"));
        }
        trim_space(&mut trimmed);
        rows = trimmed;
    } else {
        had_headers = drop_headers(&mut rows, has_corner);
    }
    if had_headers {
        remarks.push(t!("remark-headers"));
    }
    if rows.iter().any(|row| row.values.contains(&Value::Blank)) {
        remarks.push(t!("remark-blanks"));
    }
    Sketch {
        remarks,
        is_lone_row: rows.len() == 1,
        ..Sketch::new(rows)
    }
}

/// Two columns of squares, too high for a matrix of that size, with any words beside them left out.
fn as_jumps(rows: &[Row], header: Option<&Row>) -> Option<Sketch> {
    let is_to_first = header
        .and_then(|header| header.strange.first())
        .is_some_and(|(_, name)| name.eq_ignore_ascii_case("to"));
    let pair = |row: &Row| {
        let (&[first, second], beside) = row.values.split_first_chunk()?;
        let values = if is_to_first {
            vec![second, first]
        } else {
            vec![first, second]
        };
        let is_pair = first.number().and(second.number()).is_some()
            && !beside.iter().any(|value| value.is_cell());
        is_pair.then(|| Row {
            values,
            ..Row::new(row.line)
        })
    };
    let jumps = Sketch {
        shape: Shape::Pairs,
        ..Sketch::new(rows.iter().map(pair).collect::<Option<_>>()?)
    };
    let is_beyond = |value: Value| {
        value
            .number()
            .is_some_and(|square| square as usize > rows.len() * rows[0].values.len())
    };
    (jumps.could_be_pairs() && rows.iter().skip(1).any(|row| row.count(is_beyond) > 0))
        .then_some(jumps)
}

/// Drops the lines of words above and below the rows, and the one empty row that sets a title off.
fn without_titles(block: &[Line]) -> Vec<Row> {
    let data = || block.iter().filter(|line| line.is_data());
    let has_labels = data().count() > 0 && data().all(Line::has_label);
    let is_bare_label =
        |line: &Line| line.has_label() && line.row.count(|value| value != Value::Blank) == 1;
    let is_title = |line: &Line| {
        is_wordy(line) || !has_labels && line.has_label() && line.row.values.contains(&Value::Blank)
    };
    let first_data = block
        .iter()
        .position(|line| line.is_data() && !is_title(line))
        .unwrap_or(0);
    let header = block[..first_data]
        .iter()
        .rposition(|line| is_title(line) && !is_bare_label(line));
    // Under a header, a label with nothing beside it is a row of open cells.
    let title = header
        .filter(|_| has_labels)
        .or_else(|| block[..first_data].iter().rposition(is_title));
    let spacer = title
        .filter(|&at| Some(at) != header && is_empty(&block[at + 1].row))
        .map(|at| at + 1);
    let first = spacer.or(title).map_or(0, |at| at + 1);
    let is_footer = |line: &Line| {
        is_wordy(line)
            && line.row.count(Value::is_cell) == 0
            && !(has_labels && is_bare_label(line))
    };
    let last_data = block
        .iter()
        .rposition(Line::is_data)
        .unwrap_or(block.len() - 1);
    let end = (last_data + 1..block.len())
        .find(|&at| is_footer(&block[at]))
        .unwrap_or(block.len());
    block[first..end]
        .iter()
        .map(|line| line.row.clone())
        .collect()
}

/// Drops empty rows, and empty columns at the sides.
fn trim_space(rows: &mut Vec<Row>) {
    if rows.iter().all(is_empty) {
        return;
    }
    rows.retain(|row| !is_empty(row));
    let is_filled = |value: &Value| *value != Value::Blank;
    let margin = rows
        .iter()
        .filter_map(|row| row.values.iter().position(is_filled))
        .min()
        .unwrap_or_default();
    let last = rows
        .iter()
        .filter_map(|row| row.values.iter().rposition(is_filled))
        .max()
        .unwrap_or_default();
    for row in rows {
        row.values.truncate(last + 1);
        row.values.drain(..margin);
        row.strange.iter_mut().for_each(|(col, _)| *col -= margin);
    }
}

/// Drops a first row and a first column that only name the others. Numbers that could be cells, such as
/// 0, 1, 2, count as names only with a corner between the two.
fn drop_headers(rows: &mut Vec<Row>, is_under_corner: bool) -> bool {
    let first_column = |rows: &[Row]| {
        rows.iter()
            .map(|row| row.values.first().copied().unwrap_or(Value::Blank))
            .collect::<Vec<_>>()
    };
    let is_words = |column: &[Value]| {
        column.contains(&Value::Strange)
            && column
                .iter()
                .all(|value| matches!(value, Value::Strange | Value::End(_)))
    };
    let [top, below @ ..] = &rows[..] else {
        return false;
    };
    let Some(second) = below.first() else {
        return false;
    };

    let corner = usize::from(top.values.first().is_some_and(|value| !value.is_cell()));
    let has_corner = corner == 1 || top.values.len() + 1 == second.values.len();
    let labels_below = first_column(below);
    let has_labels_below =
        is_words(&labels_below) || counts_up_to(labels_below.into_iter()).is_some();
    let header = counts_up_to(top.values.iter().skip(corner).copied());
    let is_framed = header.is_some() && has_corner && has_labels_below;
    let has_header = is_framed || header.is_some_and(|last| last > 2);
    if has_header {
        rows.remove(0);
    }
    let labels = first_column(rows);
    let is_wide = rows.iter().all(|row| row.values.len() > 1)
        && rows[0].values.len() > 2 - usize::from(is_words(&labels));
    let has_labels = is_framed
        || is_wide
            && (is_words(&labels)
                || counts_up_to(labels.into_iter())
                    .is_some_and(|last| last > 2 - i32::from(is_under_corner)));
    if has_labels {
        rows.iter_mut().for_each(Row::drop_first);
    }
    has_header || has_labels
}
