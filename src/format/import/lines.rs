//! Finds boards written a row a line: numbers, character art, spreadsheets, Moving AI maps and lists of jumps.

use super::line::{Line, jump, without_comment};
use super::sheet;
use super::sketch::{LONGEST_ROW, MOST_ROWS, Row, Shape, Sketch, Value, check_count, too_large};
use crate::error::Result;
use crate::puzzle::Tile;
use crate::text::{excerpt, t};

/// Runs of lines that belong together, and how many other lines there were.
fn blocks(text: &str) -> Result<(Vec<Vec<Line<'_>>>, usize)> {
    let (mut blocks, mut block): (_, Vec<Line>) = (Vec::new(), Vec::new());
    let (mut read, mut skipped, mut is_in_comment, mut follows_a_row) = (0, 0, false, false);
    for (number, raw) in (1..).zip(text.lines()) {
        is_in_comment |= raw.trim_start().starts_with("/*");
        let is_comment =
            is_in_comment || without_comment(raw).trim().is_empty() && !raw.trim().is_empty();
        is_in_comment &= !raw.contains("*/");
        // Markdown rules off a table's header.
        if is_comment || raw.contains("--") && raw.chars().all(|letter| "|-: ".contains(letter)) {
            skipped += 1;
            continue;
        }
        let line = (!raw.trim_matches(' ').is_empty())
            .then(|| Line::read_among(number, raw, block.last()))
            .transpose()?;
        read += usize::from(line.is_some());
        if read > MOST_ROWS {
            return Err(too_large(number));
        }
        // A row with too many faults to pass for one still is one if it is as wide as the row above.
        let continues = |line: &Line| {
            let is_alike = |above: &Line| {
                above.is_data()
                    && above.is_packed == line.is_packed
                    && above.row.values.len() == line.row.values.len()
            };
            block.last().is_some_and(is_alike)
                && line.row.count(Value::is_cell) > 0
                && !line.text.contains(':')
        };
        match line {
            Some(line)
                if line.is_data()
                    || line.is_delimited
                    || jump(line.text).is_some()
                    || continues(&line)
                    || line.sizes().is_some() =>
            {
                block.push(Line {
                    follows_a_row,
                    ..line
                });
                follows_a_row = true;
            }
            other => {
                skipped += usize::from(other.is_some());
                follows_a_row &= other.is_none();
                blocks.extend(Some(std::mem::take(&mut block)).filter(|block| !block.is_empty()));
            }
        }
    }
    blocks.push(block);
    // A sheet whose cells are all blank is still a board; prose with commas is not.
    let is_empty_sheet = |block: &[Line]| {
        block.len() > 1
            && block
                .iter()
                .all(|line| line.row.count(|value| value != Value::Blank) == 0)
    };
    let (kept, prose): (Vec<_>, Vec<_>) = blocks
        .into_iter()
        .partition(|block| block.iter().any(Line::is_data) || is_empty_sheet(block));
    Ok((kept, skipped + prose.iter().map(Vec::len).sum::<usize>()))
}

/// A blank line parts two boards, but does not part a board from a single row like its own, or a sheet of
/// jumps in two. A run of digits is left apart, since it may be the answer.
fn rejoin_stray_rows(blocks: Vec<Vec<Line>>) -> Vec<Vec<Line>> {
    let is_alike = |above: &Line, below: &Line| {
        let look = |line: &Line| {
            (
                line.is_data(),
                line.is_delimited,
                line.is_packed,
                line.row.values.len(),
            )
        };
        let is_digits = below.is_packed && below.row.numbers().is_some();
        below.follows_a_row
            && look(above) == look(below)
            && below.sizes().is_none()
            && above.sizes().is_none()
            && !is_digits
    };
    let is_jump = |line: &Line| {
        line.is_delimited
            && matches!(line.row.numbers().as_deref(), Some(&[from, to]) if from.min(to) > 0 && from.max(to) > 2)
    };
    let (mut joined, mut was_lone): (Vec<Vec<Line>>, bool) = (Vec::new(), false);
    for block in blocks {
        let has_lone = std::mem::replace(&mut was_lone, block.len() == 1) || block.len() == 1;
        let joins = |above: &Line| {
            has_lone && is_alike(above, &block[0])
                || block[0].follows_a_row && is_jump(above) && is_jump(&block[0])
        };
        match joined
            .last_mut()
            .filter(|above| joins(&above[above.len() - 1]))
        {
            Some(above) => above.extend(block),
            None => joined.push(block),
        }
    }
    joined
}

pub fn find(text: &str) -> Result<Vec<Sketch>> {
    if let Some(map) = moving_ai(text) {
        return map.map(|map| vec![map]);
    }
    let (mut blocks, mut skipped) = blocks(text)?;
    let is_lone = |block: &Vec<Line>| block.len() == 1;
    let as_list = Sketch::new(
        blocks
            .iter()
            .flatten()
            .take_while(|line| line.row.values.len() < 8)
            .map(Line::unpacked)
            .collect(),
    );
    let is_list = as_list.rows.len() == blocks.iter().map(Vec::len).sum::<usize>()
        && (as_list.could_be_pairs() || as_list.is_nearly_pairs())
        && !blocks
            .iter()
            .flatten()
            .any(|line| line.text.len() > 1 && line.is_packed && line.text.starts_with('0'));
    // Blank lines part boards, but not the rows of double-spaced text or the halves of a list of jumps.
    if blocks.len() > 1 && (is_list || blocks.iter().all(is_lone)) {
        blocks = vec![blocks.concat()];
    }
    let mut sketches = Vec::new();
    let mut blocks = rejoin_stray_rows(blocks).into_iter();
    while let Some(mut block) = blocks.next() {
        if is_lone(&block) && block[0].sizes().is_some_and(|sizes| sizes.len() == 2) {
            block.extend(blocks.next().into_iter().flatten());
        }
        let mut rest = &block[..];
        while !rest.is_empty() {
            sketches.push(next_board(&mut rest));
            check_count(&sketches)?;
        }
    }
    if is_list
        && !matches!(&sketches[..], [sized] if as_list.could_be_pairs() && sized.rows.len() < as_list.rows.len() && sized.reason_to_skip().is_none() && sized.fault.is_none())
    {
        let is_tiles = |sketch: &Sketch| {
            sketch
                .rows
                .iter()
                .all(|row| row.count(|value| value.number().is_some_and(|number| number > 2)) == 0)
        };
        if !sketches
            .iter()
            .all(|sketch| is_tiles(sketch) && (sketch.fault.is_none() || sketch.rows.len() > 1))
        {
            sketches = vec![Sketch {
                shape: Shape::Pairs,
                ..as_list
            }];
        }
    }
    if !sketches.iter().all(Sketch::is_slight) {
        skipped += sketches.iter().filter(|sketch| sketch.is_slight()).count();
        sketches.retain(|sketch| !sketch.is_slight());
    } else if skipped > 0 {
        // One row of digits or dots amid prose is part of the prose.
        sketches
            .retain(|sketch| sketch.rows[0].values.len() > 3 && sketch.reason_to_skip().is_none());
    }
    for sketch in sketches.iter_mut().filter(|_| skipped > 0) {
        sketch
            .remarks
            .push(t!("remark-lines-skipped", count = skipped));
    }
    Ok(sketches)
}

/// The first `count` lines as rows, if they are `width` wide and no such row follows them.
fn rows_of_size(lines: &[Line], count: usize, width: usize) -> Option<Vec<Row>> {
    let row = |line: &Line| {
        if width == 1 {
            line.unpacked()
        } else {
            line.row.clone()
        }
    };
    let is_as_wide = |line: &Line| {
        if width == 1 {
            line.unpacked().values.len() == 1
        } else {
            line.row.values.len() == width
        }
    };
    let is_lone_digits = |line: &Line| {
        width == 1 && line.is_packed && line.text.len() > 1 && line.text.starts_with('0')
    };
    let fits = lines
        .get(..count)?
        .iter()
        .all(|line| is_as_wide(line) && !is_lone_digits(line));
    let begins_another = |line: &Line| {
        let next = lines.get(count + 1).map(|next| next.row.values.len());
        line.sizes()
            .zip(next)
            .is_some_and(|(sizes, next)| sizes.contains(&next) && next != width)
    };
    (fits
        && lines
            .get(count)
            .is_none_or(|line| !is_as_wide(line) || begins_another(line)))
    .then(|| lines[..count].iter().map(row).collect())
}

/// Takes one board off the front of a block: as many rows as its size line says, or all of them.
fn next_board(lines: &mut &[Line]) -> Sketch {
    // The size may follow a count of boards, or be split over two lines.
    let numbers: Vec<Vec<usize>> = lines.iter().take(2).map_while(Line::sizes).collect();
    let stated = match &numbers[..] {
        [first, second] if first.len() == 1 && second.len() == 1 => {
            vec![
                (1, first[0], first[0]),
                (2, first[0], second[0]),
                (2, second[0], second[0]),
            ]
        }
        [first, second] if first.len() == 1 => {
            vec![(1, first[0], first[0]), (2, second[0], second[1])]
        }
        [first, ..] => vec![(1, first[0], first[first.len() - 1])],
        [] => Vec::new(),
    };
    for (skip, count, width) in stated
        .iter()
        .flat_map(|&(skip, a, b)| [(skip, a, b), (skip, b, a)])
    {
        if let Some(rows) = rows_of_size(&lines[skip..], count, width) {
            let remark = t!(
                "remark-size-line",
                text = excerpt(lines[skip - 1].text.trim()),
                rows = count,
                cols = width
            );
            *lines = &lines[skip + count..];
            return Sketch {
                remarks: vec![remark],
                ..Sketch::new(rows)
            };
        }
    }

    let block = std::mem::take(lines);
    let whole = sheet::tidy(block);
    let first_is_size =
        !stated.is_empty() && block.len() > 1 && whole.rows[0].line == block[0].row.line;
    if !first_is_size {
        return whole;
    }
    // As wide as the rest, it is a row like them, unless it holds what no cell of theirs can.
    let mut rest = sheet::tidy(&block[1..]);
    let (rows, cols) = (rest.rows.len(), rest.rows[0].values.len());
    let is_row = whole.rows[0].values.len() == cols
        && (whole.reason_to_skip().is_none() || rest.reason_to_skip().is_some());
    if is_row {
        return whole;
    }
    let (_, a, b) = stated[0];
    if [(a, b), (b, a)].contains(&(rows, cols)) {
        rest.remarks.push(t!(
            "remark-size-line",
            text = excerpt(block[0].text.trim()),
            rows = rows,
            cols = cols
        ));
    } else if rest.rows.iter().all(|row| row.values.len() == cols) {
        rest.fault = Some(t!(
            "error-size-line",
            text = excerpt(block[0].text.trim()),
            rows = rows,
            cols = cols
        ));
        rest.rows[0].line = block[0].row.line;
    }
    Sketch {
        is_lone_row: false,
        ..rest
    }
}

/// A map from the Moving AI benchmarks, which has a header and letters of its own.
fn moving_ai(text: &str) -> Option<Result<Sketch>> {
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty());
    let header: Vec<&str> = lines.by_ref().take(4).map(|(_, line)| line).collect();
    let side = |name: &str| {
        header
            .iter()
            .find_map(|line| line.strip_prefix(name)?.trim().parse::<usize>().ok())
    };
    let (height, width) = (
        side("height")?,
        side("width").filter(|_| header.get(3) == Some(&"map"))?,
    );
    let mut rows = Vec::new();
    for (number, line) in lines {
        if rows.len() > LONGEST_ROW || line.len() > LONGEST_ROW {
            return Some(Err(too_large(number)));
        }
        let mut row = Row::new(number);
        for symbol in line.split_inclusive(|_| true) {
            let value = match symbol {
                "." | "G" | "S" => Value::Art(Tile::Open),
                "@" | "O" | "T" | "W" => Value::Art(Tile::Wall),
                _ => Value::Strange,
            };
            row.push(value, symbol);
        }
        rows.push(row);
    }
    let (found, cols) = (rows.len(), rows.first()?.values.len());
    let stated = format!("height {height}, width {width}");
    let fault = ((found, cols) != (height, width))
        .then(|| t!("error-size-line", text = stated, rows = found, cols = cols));
    Some(Ok(Sketch {
        fault,
        remarks: vec![t!("remark-moving-ai")],
        ..Sketch::new(rows)
    }))
}
