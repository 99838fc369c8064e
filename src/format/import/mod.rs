//! Finds boards in any text: source code, a problem statement, a spreadsheet, character art.
//!
//! The readers here yield plain sketches (rows of values, or pairs), which a kind then accepts or refuses.
//! They are tried in turn, and the first that finds anything wins: array literals, lines of jumps, rows
//! of text, then the same inside comments and strings.

mod jump_lines;
mod lexer;
mod line;
mod lines;
mod literals;
mod sheet;
mod sketch;

use self::lexer::{Lexer, Token};
use self::sketch::Sketch;
use super::puzzle::Puzzle;
use super::reading::{Hints, Reading};
use crate::error::{Error, Result};
use crate::kinds::KindId;
use crate::text::t;

pub struct Import {
    /// At least one.
    sketches: Vec<Sketch>,
    remarks: Vec<String>,
}

impl Import {
    pub fn find(text: &str, mut remarks: Vec<String>) -> Result<Self> {
        let mut text = super::decode::plain(text);
        // A word processor makes one character of three dots, and Python's prompt puts three before a line.
        if text.contains('…') {
            text = text.replace('…', "...").into();
        }
        if text.contains(">>> ") {
            text = text.replace("\n... ", "\n").into();
        }
        let mut sketches = search(&text)?;
        if sketches.iter().all(Sketch::is_slight) {
            let hidden = search_hidden(&text)?;
            if !hidden.is_empty() {
                sketches = hidden;
                remarks.push(t!("remark-hidden"));
            }
        }
        sketch::merge_jump_lists(&mut sketches);

        // Beside a real board, an array that no kind could take is some other data, such as a list of moves.
        if sketches.len() > 1 {
            let strays: Vec<Option<Error>> = sketches.iter().map(Sketch::reason_to_skip).collect();
            if strays.iter().any(Option::is_none) {
                remarks.extend(
                    strays
                        .iter()
                        .flatten()
                        .take(5)
                        .map(|why| t!("remark-skipped-array", why = why.to_string())),
                );
                let mut strays = strays.into_iter();
                sketches.retain(|_| strays.next().flatten().is_none());
            } else {
                sketches.truncate(1);
            }
        }
        if sketches.is_empty() {
            Err(Error::new(t!("error-no-board")))
        } else {
            Ok(Self { sketches, remarks })
        }
    }

    pub fn read(&self, hints: &Hints) -> Result<Reading> {
        let index = choose(hints.board, self.sketches.len())?;
        let kinds = hints
            .kind
            .map_or_else(|| self.sketches[index].likely_kinds(), |kind| vec![kind]);
        // A fault is worth more than the question which kind was meant.
        let reading = self.reading(index, kinds[0], Some(&hints.settings))?;
        if kinds.len() == 1 {
            Ok(reading)
        } else {
            Err(Error::new(t!("error-which-kind")))
        }
    }

    pub fn readings(&self) -> Result<Vec<Reading>> {
        let of_board = |index: usize| {
            self.sketches[index]
                .likely_kinds()
                .into_iter()
                .map(move |kind| (index, kind))
        };
        let all = (0..self.sketches.len())
            .flat_map(of_board)
            .map(|(index, kind)| self.reading(index, kind, None));
        let (good, bad): (Vec<_>, Vec<_>) = all.partition(Result::is_ok);
        let fault = bad.into_iter().find_map(Result::err);
        let mut good: Vec<Reading> = good.into_iter().flatten().collect();
        for reading in &mut good {
            reading.remarks.extend(
                fault
                    .iter()
                    .map(|why| t!("remark-skipped-array", why = why.to_string())),
            );
        }
        fault.filter(|_| good.is_empty()).map_or(Ok(good), Err)
    }

    fn reading(
        &self,
        index: usize,
        kind: KindId,
        settings: Option<&[(String, String)]>,
    ) -> Result<Reading> {
        let sketch = &self.sketches[index];
        let mut remarks = [self.remarks.clone(), sketch.remarks.clone()].concat();
        let puzzle = Puzzle::new(sketch.accept(kind, settings, &mut remarks)?);
        Ok(Reading {
            puzzle,
            remarks,
            number: index + 1,
            is_puzzle_file: false,
            has_comments: false,
        })
    }
}

/// The index of the board that is wanted.
pub fn choose(number: Option<usize>, count: usize) -> Result<usize> {
    match number {
        None if count == 1 => Ok(0),
        None => Err(Error::new(t!("error-which-board", count = count))),
        Some(number) if (1..=count).contains(&number) => Ok(number - 1),
        Some(number) => Err(Error::new(t!(
            "error-no-such-board",
            number = number.to_string(),
            count = count
        ))),
    }
}

fn search(text: &str) -> Result<Vec<Sketch>> {
    let literals = literals::find(text)?;
    if !literals.is_empty() {
        return Ok(literals);
    }
    jump_lines::find(text).map_or_else(|| lines::find(text), |list| Ok(vec![list]))
}

/// Searches what the strings hold, then what the comments hold, each as a text of its own.
fn search_hidden(text: &str) -> Result<Vec<Sketch>> {
    for wants_strings in [true, false] {
        // For each line of the inner text, the line of the outer one that it came from.
        let (mut inner, mut origins) = (String::new(), Vec::new());
        let mut is_apart = false;
        for lexeme in Lexer::new(text) {
            let content = match lexeme.token {
                Token::Text(content) if wants_strings => content
                    .replace("\\n", "\n")
                    .replace("\\r", "")
                    .replace("\\t", "\t")
                    .replace("\\\"", "\""),
                Token::Comment(content) if !wants_strings => content.to_owned(),
                Token::Close(_) => {
                    is_apart = true;
                    continue;
                }
                _ => continue,
            };
            let gap = std::mem::take(&mut is_apart).then_some("");
            for (index, line) in gap
                .into_iter()
                .map(|gap| (0, gap))
                .chain(content.lines().enumerate())
            {
                // The rows of a block comment often start with a star.
                let starred = line
                    .trim_start()
                    .strip_prefix("* ")
                    .filter(|_| index > 0 && !wants_strings);
                inner.extend([starred.unwrap_or(line), "\n"]);
                origins.push(lexeme.line + if wants_strings { 0 } else { index });
            }
        }
        let outer_line = |line: usize| origins.get(line - 1).copied().unwrap_or(line);
        let mut found = search(&inner)?;
        found.retain(|sketch| !sketch.is_slight());
        found
            .iter_mut()
            .flat_map(|sketch| &mut sketch.rows)
            .for_each(|row| row.line = outer_line(row.line));
        if !found.is_empty() {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}
