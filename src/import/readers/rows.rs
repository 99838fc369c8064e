//! Cuts lines at spaces, or into single characters: rows of numbers, art, and Moving AI maps.

use super::line::{LineCut, LineText, SourceLine, is_code};
use crate::error::Result;
use crate::import::candidate::{Candidate, CandidateWeight, MAX_ROW_LENGTH, too_large};
use crate::import::source::SourceRegion;
use crate::import::words::value_of;
use crate::kind::{RawShape, RawValue};
use crate::text::t;
use crate::tiles::Tile;

/// Art is filled up to no more than this many cells for each character that was typed.
const MAX_PADDING: usize = 16;

pub fn lines<'a>(region: &SourceRegion, texts: &[LineText<'a>]) -> Result<Vec<SourceLine<'a>>> {
    let mut lines = Vec::new();
    let is_art = |text: &LineText| {
        !text.text.is_empty() && text.text.chars().all(|letter| "#*+.SEG ".contains(letter))
    };
    for run in texts.chunk_by(|above, below| is_art(above) && is_art(below)) {
        if is_art(&run[0]) && has_spaces_for_open(run) {
            lines.extend(spaced_art(region, run)?);
            continue;
        }
        for &text in run {
            lines.push(plain_line(region, text)?);
        }
    }
    Ok(lines)
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

fn plain_line<'a>(region: &SourceRegion, text: LineText<'a>) -> Result<SourceLine<'a>> {
    let bare = text.text.trim();
    let is_one_number =
        bare.starts_with(['-', '"']) || (bare.contains('.') && value_of(bare).number().is_some());
    // Its label may hold spaces, at which it must not be cut.
    let is_labelled_record = bare.starts_with(char::is_alphabetic)
        && bare.contains(' ')
        && bare.contains(['\t', ',', ';', '|']);
    if is_code(bare) || is_labelled_record {
        SourceLine::whole(region, text)
    } else if bare.contains(char::is_whitespace)
        || is_one_number
        || bare.trim_end_matches([',', ';']).contains([',', ';', '|'])
    {
        SourceLine::new(region, text, LineCut::Spaced, bare.split_whitespace())
    } else {
        SourceLine::new(region, text, LineCut::Packed, characters(bare))
    }
}

fn indent(text: &str) -> usize {
    text.len() - text.trim_start().len()
}

/// Not where the spaces only part the cells, as in `. . #`, or only indent them.
fn has_spaces_for_open(run: &[LineText]) -> bool {
    let any = |test: &dyn Fn(&str) -> bool| run.iter().any(|text| test(text.text));
    let has_inner_space = any(&|text| text.trim().contains(' '));
    if !any(&|text| text.contains(['#', '*', '+'])) {
        return false;
    }
    if any(&|text| text.contains('.')) {
        return has_inner_space && any(&|text| text.split(' ').any(|word| word.len() > 1));
    }
    let first = run[0].text.trim_end();
    has_inner_space
        || any(&|text| {
            text.trim_end().len() != first.len()
                || indent(text) != indent(first)
                || text.ends_with(' ')
        })
}

/// Editors cut the spaces off the ends of lines, so short rows are filled up.
fn spaced_art<'a>(region: &SourceRegion, run: &[LineText<'a>]) -> Result<Vec<SourceLine<'a>>> {
    let mut drawn: Vec<&str> = run.iter().map(|line| line.text).collect();
    drawn.retain(|text| !text.trim().is_empty());
    let first = drawn[0];
    // A wall down the whole left side shows that the spaces before it only indent.
    let is_as_wide = |text: &&str| text.trim().len() == first.trim().len();
    let is_walled = drawn.len() > 1 && first.trim().len() > 2 && drawn.iter().all(is_as_wide);
    let is_rectangle = drawn.iter().all(|text| text.len() == first.len());
    let share_indent = |rows: &[&str]| rows.iter().all(|text| indent(text) == indent(rows[0]));
    let is_aligned = share_indent(&drawn[1..]) && (!is_rectangle || share_indent(&drawn));
    let is_indented = is_walled && is_aligned && first.trim().bytes().all(|byte| byte != b' ');
    let row_of = |text: &'a str| if is_indented { text.trim() } else { text };
    let widths = drawn.iter().map(|text| row_of(text).len());
    let width = widths.max().unwrap_or(0);

    // One long line must not fill the memory with the padding of many short ones.
    let byte_count: usize = run.iter().map(|text| text.text.len()).sum();
    let may_pad = width * run.len() <= MAX_PADDING * byte_count;

    let mut lines = Vec::new();
    for (index, &text) in run.iter().enumerate() {
        let is_edge = index == 0 || index + 1 == run.len();
        if text.text.trim().is_empty() && (is_indented || (is_edge && text.text.len() != width)) {
            lines.push(SourceLine::whole(region, text)?);
            continue;
        }
        let row = row_of(text.text);
        let width = if may_pad { width } else { row.len() };
        let cells = characters(row).chain(std::iter::repeat(" ")).take(width);
        let fields = cells.map(|cell| if cell == " " { "." } else { cell });
        lines.push(SourceLine::new(region, text, LineCut::Packed, fields)?);
    }
    Ok(lines)
}

/// A map from the Moving AI benchmarks, which has a header and letters of its own.
pub fn moving_ai(region: &SourceRegion, texts: &[LineText]) -> Result<Vec<Candidate>> {
    let mut texts = texts.iter().filter(|text| !text.text.trim().is_empty());
    let header: Vec<&str> = texts.by_ref().take(4).map(|one| one.text.trim()).collect();
    let side = |name: &str| -> Option<usize> {
        header
            .iter()
            .find_map(|line| line.strip_prefix(name)?.trim().parse().ok())
    };
    let (Some(height), Some(width), Some(&"map")) = (side("height"), side("width"), header.get(3))
    else {
        return Ok(Vec::new());
    };
    let mut rows = Vec::new();
    for text in texts {
        let mut row = region.row_at(text.start..text.start + text.text.len());
        if rows.len() > MAX_ROW_LENGTH || text.text.len() > MAX_ROW_LENGTH {
            return Err(too_large(row.line));
        }
        for symbol in characters(text.text.trim()) {
            let value = match symbol {
                "." | "G" | "S" => RawValue::Art(Tile::Open),
                "@" | "O" | "T" | "W" => RawValue::Art(Tile::Wall),
                _ => RawValue::Strange,
            };
            row.push(value, symbol);
        }
        rows.push(row);
    }
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let mut map = Candidate::new(RawShape::Matrix, rows);
    let rows = map.raw.rows.len();
    let cols = map.raw.width();
    if (rows, cols) != (height, width) {
        let stated = format!("height {height}, width {width}");
        let cause = t!("error-size-line", text = stated, rows = rows, cols = cols);
        map.spoil(cause, map.first_line);
    }
    map.weight = CandidateWeight::Board;
    map.is_counted = true;
    map.remarks.push(t!("remark-moving-ai"));
    Ok(vec![map])
}
