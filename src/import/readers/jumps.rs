//! Reads lists of jumps that are written line by line, with their headings and counts.

use std::ops::Range;

use super::bracket_group::has_open_cell;
use super::jump_line::{self, JumpColumns, JumpLine};
use super::line::LineText;
use crate::error::Result;
use crate::import::candidate::{Candidate, CandidateWeight, check_count};
use crate::import::source::SourceRegion;
use crate::import::words::{
    FROM, JumpHalf, TO, half_named, has_high_number, has_word, is_backwards,
};
use crate::kind::{RawRow, RawShape, RawValue};
use crate::text::t;

/// The lines of one list, not yet split into games.
#[derive(Default)]
struct JumpList {
    rows: Vec<RawRow>,
    counts: Vec<StatedCount>,
    /// The rows that follow a blank line.
    paragraphs: Vec<usize>,
    first_line: usize,
    last_line: usize,
    half: Option<JumpHalf>,
    /// Its lines name both sorts of jump.
    is_mixed: bool,
    has_words_or_links: bool,
    header: Option<JumpHeader>,
    columns: Option<JumpColumns>,
}

#[derive(Clone, Copy, PartialEq)]
enum JumpHeader {
    StartFirst,
    EndFirst,
}

#[derive(Clone, Copy)]
struct StatedCount {
    number: usize,
    line: usize,
    rows_before: usize,
}

pub fn read(region: &SourceRegion, texts: &[LineText]) -> Result<Vec<Candidate>> {
    let mut found = Vec::new();
    let mut list = JumpList::new();
    for &text in texts {
        let line = region.line_at(text.start);
        let kind = jump_line::read(region, text, list.header.is_some(), list.columns);
        let is_heading = matches!(kind, JumpLine::Heading)
            || (matches!(kind, JumpLine::Jumps { half: Some(_), .. }) && opens_section(text.text));
        if is_heading || matches!(kind, JumpLine::Other) {
            let mut next = JumpList::new();
            if is_heading {
                next = list.continued_by(text.text, line);
            }
            found.extend(std::mem::replace(&mut list, next).into_games());
            check_count(&found)?;
        }
        match kind {
            JumpLine::Blank => list.paragraphs.push(list.rows.len()),
            JumpLine::Count(number, line) => {
                list.first_line = list.first_line.min(line);
                list.counts.push(StatedCount {
                    number,
                    line,
                    rows_before: list.rows.len(),
                });
                list.last_line = line;
            }
            JumpLine::Jumps {
                rows,
                is_plain,
                half,
            } => {
                list.first_line = list.first_line.min(line);
                list.is_mixed |= !list.rows.is_empty() && half.is_some() && half != list.half;
                list.half = half.or(list.half);
                list.has_words_or_links |= !is_plain;
                list.rows.extend(rows);
                list.last_line = line;
            }
            JumpLine::Heading | JumpLine::Other => {}
        }
    }
    found.extend(list.into_games());
    Ok(found)
}

/// `Ladders: 4-14` does, and `Ladder: 4-14` is one of many such lines.
fn opens_section(text: &str) -> bool {
    let name = text.split([':', '=']).next().unwrap_or(text).trim_end();
    name.len() < text.len()
        && (name.ends_with(['s', 'S']) || !name.is_ascii())
        && !name.contains(|letter: char| letter.is_ascii_digit())
}

impl JumpList {
    fn new() -> Self {
        Self {
            first_line: usize::MAX,
            ..Self::default()
        }
    }

    /// The list that a heading starts. A header holds for the lists that follow it.
    fn continued_by(&self, heading: &str, line: usize) -> Self {
        let mut next = Self {
            first_line: line,
            half: half_named(heading),
            header: self.header,
            columns: self.columns,
            ..Self::default()
        };
        if self.rows.is_empty() {
            next.half = next.half.or(self.half);
        }
        if has_word(heading, FROM)
            && has_word(heading, TO)
            && !heading.contains(|letter: char| letter.is_ascii_digit())
        {
            next.columns = JumpColumns::of(heading);
            next.header = Some(if is_backwards(heading) {
                JumpHeader::EndFirst
            } else {
                JumpHeader::StartFirst
            });
        }
        next
    }

    fn into_games(mut self) -> Vec<Candidate> {
        self.drop_numbering();
        if !self.looks_like_jumps() {
            return Vec::new();
        }
        if self.header == Some(JumpHeader::EndFirst) {
            for row in &mut self.rows {
                row.values.reverse();
            }
        }
        self.take_size_line();
        let counted = self.games_by_counts();
        let is_counted = counted.is_some();
        let mut games = Vec::new();
        for rows in counted.unwrap_or_else(|| self.games_by_paragraphs()) {
            if rows.is_empty() {
                continue;
            }
            let mut game = Candidate::new(RawShape::Pairs, self.rows[rows].to_vec());
            game.first_line = games
                .last()
                .map_or(self.first_line, |before: &Candidate| before.last_line + 1)
                .min(game.first_line);
            game.half = if self.is_mixed { None } else { self.half };
            game.is_counted = is_counted;
            if is_counted || self.header.is_some() {
                game.weight = CandidateWeight::Board;
            }
            if is_counted {
                game.remarks.push(t!("remark-counts"));
            } else if let Some(count) = self.counts.iter().find(|count| !self.is_harmless(count)) {
                let cause = t!("error-count", count = count.number.to_string());
                game.spoil(cause, count.line);
            }
            games.push(game);
        }
        if let Some(last) = games.last_mut() {
            last.last_line = last.last_line.max(self.last_line);
        }
        games
    }

    /// The size of the usual board before the jumps, or an answer that is set off after them.
    fn is_harmless(&self, count: &StatedCount) -> bool {
        let is_size = count.rows_before == 0 && [10, 100].contains(&count.number);
        let last_line = self.rows[self.rows.len() - 1].line;
        is_size || count.line > last_line + 1
    }

    /// A plain first pair such as `10 10` is no jump. Unless it counts the jumps, it is a size.
    fn take_size_line(&mut self) {
        let first = &self.rows[0];
        if let [RawValue::Number(rows), RawValue::Number(cols)] = first.values[..]
            && rows == cols
            && self.rows.len() > 1
            && self.counts.is_empty()
            && !self.has_words_or_links
            && self.header.is_none()
            && self.games_by_counts().is_none()
        {
            self.counts.push(StatedCount {
                number: rows.unsigned_abs() as usize,
                line: first.line,
                rows_before: 0,
            });
            self.rows.remove(0);
            self.paragraphs.clear();
        }
    }

    /// As in `1. 4 -> 14`, or a first column headed `no`.
    fn drop_numbering(&mut self) {
        let is_numbered = (1..).zip(&self.rows).all(|(number, row)| {
            row.values.len() == 3 && row.values[0] == RawValue::Number(number)
        });
        if is_numbered && (self.has_words_or_links || self.header.is_some()) {
            for row in &mut self.rows {
                row.keep_columns(1..3);
            }
        }
    }

    /// And not like a matrix of two columns, or a size line.
    fn looks_like_jumps(&self) -> bool {
        let mut jumps = 0;
        let mut with_open_cells = 0;
        // Plain 1s and 2s are tiles.
        let mut has_high_square = self.has_words_or_links || self.header.is_some();
        for row in &self.rows {
            if has_open_cell(row) {
                with_open_cells += 1;
            } else if row.values.len() == 2 && row.strange.is_empty() {
                jumps += 1;
                has_high_square |= has_high_number(row);
            }
        }
        let is_counts_and_one_jump = self.rows.len() == 2
            && self.rows[0].values == [RawValue::Number(1), RawValue::Number(0)];
        has_high_square
            && 2 * jumps >= self.rows.len()
            && (with_open_cells < jumps || is_counts_and_one_jump)
            && self.counts.len() <= 2 * jumps + 2
    }

    /// Each game's rows, if counts account for every row. A number of games may stand first.
    fn games_by_counts(&self) -> Option<Vec<Range<usize>>> {
        let total = self.rows.len();
        let mut counts = &self.counts[..];
        while let [rest @ .., last] = counts
            && last.rows_before == total
            && last.number > 0
        {
            counts = rest;
        }
        if let Some(games) = self.games_by_count_pairs() {
            match counts {
                [] => return Some(games),
                [first] if first.rows_before == 0 && first.number == games.len() => {
                    return Some(games);
                }
                _ => {}
            }
        }
        if let [ladders, chutes] = counts
            && chutes.rows_before == 0
            && ladders.number.checked_add(chutes.number) == Some(total)
        {
            return Some(std::iter::once(0..total).collect());
        }
        if let Some(sections) = self.sections(counts)
            && (sections.len() == 1 || sections.len().is_multiple_of(2))
        {
            return Some(joined(&sections, 2));
        }
        let (games, counts) = counts.split_first()?;
        let sections = self.sections(counts)?;
        for per_game in [1, 2] {
            if games.number.checked_mul(per_game) == Some(sections.len()) {
                return Some(joined(&sections, per_game));
            }
        }
        None
    }

    /// Games that each open with a pair which adds up to the number of their jumps.
    fn games_by_count_pairs(&self) -> Option<Vec<Range<usize>>> {
        if self.has_words_or_links || self.header.is_some() {
            return None;
        }
        let mut games = Vec::new();
        let mut at = 0;
        while let Some(row) = self.rows.get(at) {
            let [
                RawValue::Number(ladders @ 0..),
                RawValue::Number(chutes @ 0..),
            ] = row.values[..]
            else {
                return None;
            };
            let end = at + 1 + ladders as usize + chutes as usize;
            games.push(at + 1..end);
            at = end;
        }
        (at == self.rows.len()).then_some(games)
    }

    /// The rows after each count, if each has as many as it says.
    fn sections(&self, counts: &[StatedCount]) -> Option<Vec<Range<usize>>> {
        let mut sections = Vec::new();
        let mut at = 0;
        for count in counts {
            let end = count.number.checked_add(at)?;
            if count.rows_before != at {
                return None;
            }
            sections.push(at..end);
            at = end;
        }
        (at == self.rows.len()).then_some(sections)
    }

    /// A blank line parts two games, unless the jumps on one side all go up and the others down.
    fn games_by_paragraphs(&self) -> Vec<Range<usize>> {
        let goes_up = |row: &RawRow| {
            row.values.first().map(|from| from.number()) < row.values.last().map(|to| to.number())
        };
        let is_one_sort =
            |rows: &[RawRow]| rows.iter().all(|row| goes_up(row) == goes_up(&rows[0]));
        let mut starts = vec![0];
        starts.extend(&self.paragraphs);
        starts.push(self.rows.len());
        starts.dedup();
        let parts: Vec<_> = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
        let is_halves = match &parts[..] {
            [first, second] => {
                let first = &self.rows[first.clone()];
                let second = &self.rows[second.clone()];
                is_one_sort(first)
                    && is_one_sort(second)
                    && goes_up(&first[0]) != goes_up(&second[0])
            }
            _ => false,
        };
        let is_one_game = self.header.is_some()
            || self.half.is_some()
            || is_halves
            || parts.iter().any(|part| part.len() == 1);
        if is_one_game {
            joined(&parts, parts.len())
        } else {
            parts
        }
    }
}

fn joined(parts: &[Range<usize>], count: usize) -> Vec<Range<usize>> {
    parts
        .chunks(count)
        .map(|chunk| chunk[0].start..chunk[chunk.len() - 1].end)
        .collect()
}
