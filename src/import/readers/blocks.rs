//! Gathers lines into blocks of rows, and splits a block into boards by its size lines.

use super::line::{LineCut, SourceLine};
use super::sheet;
use crate::error::Result;
use crate::import::candidate::{Candidate, CandidateWeight, check_count};
use crate::import::words::{ANSWER, has_high_number, has_word, value_of};
use crate::kind::{RawShape, RawValue};
use crate::text::{excerpt, t};

/// Lines that follow each other, with the lines of words that touch them.
#[derive(Default)]
struct LineBlock<'a> {
    above: Option<SourceLine<'a>>,
    lines: Vec<SourceLine<'a>>,
    below: Option<SourceLine<'a>>,
}

pub fn read(lines: Vec<SourceLine>) -> Result<Vec<Candidate>> {
    let mut found = Vec::new();
    for block in gather(lines) {
        let first_new = found.len();
        let mut rest = &block.lines[..];
        let above = block.above.as_ref();
        // Under a header, the first line is a row whatever it holds.
        if above.is_some_and(|above| sheet::is_header(above, &rest[0]))
            && rest.len() > 1
            && rest[0].width() == rest[1].width()
            && rest[0].sizes().is_some()
        {
            found.extend(sheet::read(std::mem::take(&mut rest), above));
        }
        while !rest.is_empty() {
            let whole = rest;
            if let Some(board) = take_sized(&mut rest) {
                let could_be_a_cell = board.raw.width() == 1
                    && whole[0].width() == 1
                    && whole.len() == block.lines.len();
                found.push(board);
                if could_be_a_cell {
                    for mut column in sheet::read(whole, None) {
                        column.doubt = Some(t!("doubt-size", line = column.first_line.to_string()));
                        found.push(column);
                    }
                }
            } else {
                let above = above.filter(|_| rest.len() == block.lines.len());
                found.extend(without_size(std::mem::take(&mut rest), above));
            }
            check_count(&found)?;
        }
        for board in &mut found[first_new..] {
            check_neighbour(board, above, &block.lines[0]);
            check_neighbour(board, block.below.as_ref(), &block.lines[0]);
        }
    }
    Ok(found)
}

fn gather(lines: Vec<SourceLine>) -> Vec<LineBlock> {
    let mut belongs = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let neighbours = &lines[index.saturating_sub(1)..lines.len().min(index + 2)];
        let is_cells =
            line.is_row() || line.is_empty() || line.is_bare_label() || line.is_ellipsis();
        belongs.push(
            is_cells
                || line.sizes().is_some()
                || neighbours.iter().any(|row| line.could_continue(row)),
        );
    }

    // How many lines belong together from each one on.
    let mut run_lengths = vec![0; lines.len() + 1];
    for index in (0..lines.len()).rev() {
        if belongs[index] {
            run_lengths[index] = run_lengths[index + 1] + 1;
        }
    }

    let mut blocks = Vec::new();
    let mut block = LineBlock::default();
    let mut follows_blank = false;
    let mut last_run = 0;
    for (index, mut line) in lines.into_iter().enumerate() {
        if line.is_blank() {
            follows_blank = true;
            continue;
        }
        line.follows_blank = std::mem::take(&mut follows_blank);
        if !belongs[index] {
            block.below = Some(line.clone());
            push_block(&mut blocks, std::mem::take(&mut block));
            block.above = Some(line);
            continue;
        }
        if line.follows_blank
            && !block.lines.is_empty()
            && !goes_on(&block, &line, last_run.min(run_lengths[index]))
        {
            push_block(&mut blocks, std::mem::take(&mut block));
        }
        if line.follows_blank || block.lines.is_empty() {
            last_run = run_lengths[index];
        }
        block.lines.push(line);
    }
    push_block(&mut blocks, block);
    blocks
}

/// A sheet whose cells are all blank is still a board. Prose with commas is not.
fn push_block<'a>(blocks: &mut Vec<LineBlock<'a>>, block: LineBlock<'a>) {
    let is_empty_sheet = block.lines.len() > 1 && block.lines.iter().all(SourceLine::is_empty);
    if is_empty_sheet || block.lines.iter().any(SourceLine::is_row) {
        blocks.push(block);
    }
}

/// A blank line parts two boards. It does not part a board from its size line or from a single row
/// like its own, nor the rows under one header.
fn goes_on(block: &LineBlock, next: &SourceLine, shorter_run: usize) -> bool {
    let first = &block.lines[0];
    let last = &block.lines[block.lines.len() - 1];
    if block.lines.len() <= 2
        && block.lines.iter().all(|line| line.sizes().is_some())
        && first.width() != next.width()
    {
        return true;
    }
    let above = block.above.as_ref();
    let has_header = above.is_some_and(|above| sheet::is_header(above, last))
        || sheet::is_numbered_header(first);
    let is_double_spaced =
        shorter_run == 1 && (last.follows_blank || block.lines.len() == 1) && !next.is_number();
    let is_alike = last.cut == next.cut && last.width() == next.width();
    is_double_spaced
        || (is_alike && (shorter_run == 1 || (has_header && !sheet::is_numbered_header(next))))
}

/// Takes a board off the front, if a size line there fits it.
fn take_sized(lines: &mut &[SourceLine]) -> Option<Candidate> {
    // The size may follow a count of boards, or be split over two lines.
    let first = lines[0].sizes()?;
    let mut stated = vec![(1, first[0], first[first.len() - 1])];
    let next = lines.get(1).and_then(SourceLine::sizes);
    match (first.len(), next.as_deref()) {
        (1, Some(&[second])) => stated.extend([(2, first[0], second), (2, second, second)]),
        (1, Some(&[rows, cols])) => stated.push((2, rows, cols)),
        _ => {}
    }
    for (skip, a, b) in stated {
        for (count, width) in [(a, b), (b, a)] {
            let Some(mut board) = board_of_size(&lines[skip..], count, width) else {
                continue;
            };
            let text = excerpt(lines[skip - 1].text.trim());
            let remark = t!("remark-size-line", text = text, rows = count, cols = width);
            board.remarks.push(remark);
            board.first_line = lines[0].row.line;
            *lines = &lines[skip + count..];
            return Some(board);
        }
    }
    None
}

/// The first `count` lines, if they are `width` wide and no such row follows them.
fn board_of_size(lines: &[SourceLine], count: usize, width: usize) -> Option<Candidate> {
    let is_as_wide = |line: &SourceLine| line.width() == width || (width == 1 && line.is_number());
    if !lines.get(..count)?.iter().all(is_as_wide) {
        return None;
    }
    if let Some(next) = lines.get(count)
        && is_as_wide(next)
    {
        let next_width = lines.get(count + 1).map_or(0, SourceLine::width);
        let sizes = next.sizes().unwrap_or_default();
        let begins_another = next_width != width && sizes.contains(&next_width);
        let is_answer = next.follows_blank && next.is_number();
        if !begins_another && !is_answer {
            return None;
        }
    }
    let mut rows = Vec::new();
    for line in &lines[..count] {
        let mut row = line.row.clone();
        if width == 1 && line.is_number() {
            row.values = vec![value_of(line.text)];
        }
        rows.push(row);
    }
    let mut board = Candidate::new(RawShape::Matrix, rows);
    sheet::check_ellipsis(&mut board, &lines[..count]);
    board.weight = CandidateWeight::Board;
    board.is_counted = true;
    Some(board)
}

/// For lines that have no size line, or one that fits only once the labels are off, if at all.
fn without_size(lines: &[SourceLine], above: Option<&SourceLine>) -> Vec<Candidate> {
    let is_beyond_tiles = |line: &SourceLine| has_high_number(&line.row);
    if lines.iter().all(SourceLine::is_number)
        && (lines.len() == 1 || lines[1..].iter().any(is_beyond_tiles))
    {
        let rows = lines.iter().map(|line| line.row.clone()).collect();
        return vec![Candidate {
            weight: CandidateWeight::Number,
            ..Candidate::new(RawShape::Matrix, rows)
        }];
    }
    if let [rows @ .., before, last] = lines
        && last.is_number()
        && last.follows_blank
        && !before.follows_blank
        && !rows.is_empty()
    {
        let mut boards = without_size(&lines[..lines.len() - 1], above);
        if !is_beyond_tiles(last) {
            boards.extend(sheet::read(lines, above));
            for board in &mut boards {
                board.doubt = Some(t!("doubt-answer", line = last.row.line.to_string()));
            }
        }
        return boards;
    }

    // As wide as the rest, a size line is a row like them, unless it holds what none of them does.
    let first = &lines[0];
    let (Some(sizes), Some(second)) = (first.sizes(), lines.get(1)) else {
        return sheet::read(lines, above);
    };
    let is_unlike = is_beyond_tiles(first)
        && !lines[1..]
            .iter()
            .any(|line| is_beyond_tiles(line) || line.row.values.contains(&RawValue::Number(-1)));
    let is_row = (first.width() == second.width()
        || first.width() + 1 == second.width() && sheet::is_numbered_header(first))
        && !is_unlike;
    if is_row
        || (first.cut == LineCut::Packed && first.width() > 2 && second.cut == LineCut::Packed)
    {
        return sheet::read(lines, above);
    }
    let mut boards = sheet::read(&lines[1..], None);
    for board in &mut boards {
        let text = excerpt(first.text.trim());
        let rows = board.raw.rows.len();
        let cols = board.raw.width();
        let stated = (sizes[0], sizes[sizes.len() - 1]);
        if stated == (rows, cols) || stated == (cols, rows) {
            let remark = t!("remark-size-line", text = text, rows = rows, cols = cols);
            board.remarks.push(remark);
        } else if board.raw.rows.iter().all(|row| row.values.len() == cols) {
            let cause = t!("error-size-line", text = text, rows = rows, cols = cols);
            board.spoil(cause, first.row.line);
        }
        board.first_line = first.row.line;
        board.weight = CandidateWeight::Board;
    }
    boards
}

/// A row can hide among the words that touch a board, as in `Map: ..#`.
fn check_neighbour(board: &mut Candidate, words: Option<&SourceLine>, first: &SourceLine) {
    let Some(words) = words else {
        return;
    };
    let line = words.row.line;
    let touches = line + 1 == board.first_line || line == board.last_line + 1;
    if !touches || board.is_counted || first.cut != LineCut::Packed || board.raw.width() < 3 {
        return;
    }
    let symbols = if first.text.contains(['0', '1', '2']) {
        "012"
    } else {
        ".#*+"
    };
    let mut runs = words
        .text
        .split(|letter: char| !symbols.contains(letter) && !letter.is_ascii_digit());
    let has_row = runs.any(|run| {
        run.len() == board.raw.width() && run.chars().all(|letter| symbols.contains(letter))
    });
    if has_row && !has_word(words.text, ANSWER) {
        board.spoil(t!("error-row-apart"), line);
    }
}
