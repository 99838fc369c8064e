//! Finds array literals and dictionaries, whatever the language.
//!
//! A list that holds values is a row. A list that holds rows is a matrix. Words between the rows are taken
//! for the language's wrapping (`vec!`, `new int[]`), and whatever stands around a matrix is skipped.

use super::jump_lines::names_jumps;
use super::lexer::{Lexeme, Lexer, Token};
use super::sketch::{LONGEST_ROW, MOST_ROWS, Row, Shape, Sketch, Value, check_count, too_large};
use crate::error::{Error, Result};
use crate::text::{excerpt, t};

const DEEPEST: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    List,
    /// Round brackets after no name: a tuple, or an aside in prose.
    Tuple,
    /// The arguments of a function that does not build a list.
    Call,
    /// The brackets of `a[3]` or `int[]`.
    Index,
}

/// A bracket that is still open.
struct Group {
    bracket: u8,
    role: Role,
    /// Whether it is assigned to a name such as `ladders`.
    names_jumps: bool,
    own: Row,
    rows: Vec<Row>,
    links: usize,
    /// Whether it holds statements or matrices, and so is neither a row nor a matrix itself.
    is_block: bool,
    /// Whether `...` or `* 3` stands for some of its rows.
    is_elided: bool,
    /// What stands since the last comma, and the first such thing that was no row.
    element: Element,
    stranger: Option<String>,
}

#[derive(Default)]
enum Element {
    #[default]
    Nothing,
    Row,
    Other(String),
}

impl Group {
    fn has_cells(row: &Row) -> bool {
        row.count(|value| matches!(value, Value::Number(_) | Value::Art(_))) > 0
    }

    fn note_other(&mut self, text: &str) {
        if matches!(self.element, Element::Nothing) {
            self.element = Element::Other(excerpt(text));
        }
    }

    fn end_element(&mut self) {
        if let Element::Other(text) = std::mem::take(&mut self.element) {
            self.stranger.get_or_insert(text);
        }
    }

    fn adopt(&mut self, child: Self) {
        let word = child.own.strange.first().map(|(_, word)| word.clone());
        match child.into_row() {
            Some(row) => {
                self.rows.push(row);
                self.element = Element::Row;
            }
            None => word.iter().for_each(|word| self.note_other(word)),
        }
    }

    fn push(&mut self, value: Value, text: &str, line: usize) -> Result<()> {
        if value == Value::Strange {
            self.note_other(text);
        }
        let most = if self.links > 0 {
            2 * MOST_ROWS
        } else {
            LONGEST_ROW
        };
        if self.own.values.len() < most {
            self.own.push(value, text);
        } else if value.is_cell() && !self.is_block && self.own.strange.is_empty() {
            return Err(too_large(line));
        }
        Ok(())
    }

    /// The board that it holds, if it holds one.
    fn sketch(&mut self) -> Option<Sketch> {
        let numbers = self.own.count(|value| value.number().is_some());
        if self.links > 0 {
            let is_dictionary = self.role == Role::List
                && !self.is_block
                && self.rows.is_empty()
                && numbers > self.links;
            let is_paired = self.own.values.len() == 2 * self.links;
            let fault = (!is_paired).then(|| t!("error-not-pairs"));
            return (is_dictionary && (is_paired || numbers == self.own.values.len())).then(|| {
                Sketch {
                    fault,
                    ..self.dictionary()
                }
            });
        }
        let is_mixed = self.role == Role::Tuple && !self.own.values.is_empty()
            || self.bracket == b'(' && numbers > 0;
        if self.is_block
            || self.role == Role::Call
            || is_mixed
            || !self.rows.iter().any(Self::has_cells)
        {
            return None;
        }
        let mut sketch = Sketch::new(std::mem::take(&mut self.rows));
        if let Some(stray) = self.own.values.iter().find_map(|value| value.number()) {
            sketch.fault = Some(t!("error-outside-rows", value = stray.to_string()));
        } else if self.is_elided {
            sketch.fault = Some(t!("error-rows-left-out"));
        } else if let Some(stranger) = self.stranger.take().filter(|_| self.role == Role::List) {
            sketch.fault = Some(t!("error-outside-rows", value = stranger));
        } else if self.names_jumps && sketch.could_be_pairs() {
            sketch.shape = Shape::NamedPairs;
        }
        // Such as the type `[[u8; 3]; 3]`, or `[[0] * n for ...]`.
        sketch.is_lone_row = sketch.fault.is_some() && sketch.rows.len() == 1;
        Some(sketch)
    }

    fn dictionary(&self) -> Sketch {
        let row = |(index, pair): (usize, &[Value])| {
            let strange = self
                .own
                .strange
                .iter()
                .filter(|(at, _)| at / 2 == index)
                .map(|(at, text)| (at % 2, text.clone()))
                .collect();
            Row {
                values: pair.to_vec(),
                strange,
                line: self.own.line,
            }
        };
        let rows = self.own.values.chunks(2).enumerate().map(row).collect();
        Sketch {
            shape: if self.names_jumps {
                Shape::NamedPairs
            } else {
                Shape::Pairs
            },
            ..Sketch::new(rows)
        }
    }

    /// The row that it is to the group around it. A call passes on the one row that it wraps.
    fn into_row(mut self) -> Option<Row> {
        match self.role {
            _ if self.is_block || self.links > 0 => None,
            Role::Call if self.rows.len() == 1 && !Self::has_cells(&self.own) => self.rows.pop(),
            Role::List | Role::Tuple
                if self.rows.is_empty() && (self.bracket != b'(' || Self::has_cells(&self.own)) =>
            {
                Some(self.own)
            }
            _ => None,
        }
    }
}

#[derive(Default)]
struct Finder {
    open: Vec<Group>,
    found: Vec<Sketch>,
    names_jumps: bool,
    has_words: bool,
    /// How many tokens have come since a board was closed.
    since_board: Option<usize>,
    /// The bracket of the last board, while only rows and commas have followed it, and whether any row has.
    top_board: Option<u8>,
    has_loose_row: bool,
}

impl Finder {
    fn open(&mut self, bracket: u8, role: Role, line: usize) -> Result<()> {
        if self.open.len() == DEEPEST {
            return Err(Error::new(t!("error-too-deep")).on_line(line));
        }
        let (names_jumps, own) = (self.names_jumps, Row::new(line));
        self.open.push(Group {
            bracket,
            role,
            names_jumps,
            own,
            rows: Vec::new(),
            links: 0,
            is_block: false,
            is_elided: false,
            element: Element::Nothing,
            stranger: None,
        });
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let Some(mut group) = self.open.pop() else {
            return Ok(());
        };
        group.end_element();
        let (sketch, line) = (group.sketch(), group.own.line);
        if sketch.is_some() {
            (self.since_board, self.has_loose_row) = (Some(0), false);
            self.top_board = self.open.is_empty().then_some(group.bracket);
        }
        let holds_board = sketch.is_some() || group.is_block && group.rows.is_empty();
        self.names_jumps &= sketch.is_none();
        self.found.extend(sketch);
        match self.open.last_mut() {
            Some(parent) if holds_board => parent.is_block = true,
            Some(parent) if parent.rows.len() == MOST_ROWS => return Err(too_large(line)),
            Some(parent) => parent.adopt(group),
            None => {
                self.has_loose_row |= self.top_board.is_some() && Group::has_cells(&group.own);
            }
        }
        check_count(&self.found)
    }

    /// Gives up on every group from this depth in. If they were building a board, it was cut off.
    fn abandon(&mut self, depth: usize) {
        let mut groups = self.open.split_off(depth);
        let is_row = |group: &Group| group.role == Role::List && Group::has_cells(&group.own);
        let begun = (0..groups.len()).rev().find(|&index| {
            let group = &groups[index];
            let is_dictionary = group.links > 0 && is_row(group) && group.own.strange.is_empty();
            let is_matrix = group.links == 0
                && (group.rows.iter().any(Group::has_cells)
                    || groups.get(index + 1).is_some_and(is_row));
            group.role == Role::List && !group.is_block && (is_dictionary || is_matrix)
        });
        if let Some(group) = begun.map(|index| groups.swap_remove(index)) {
            let fault = t!(
                "error-unclosed",
                bracket = char::from(group.bracket).to_string()
            );
            let shape = if group.names_jumps {
                Shape::NamedPairs
            } else {
                Shape::Matrix
            };
            self.found.push(Sketch {
                fault: Some(fault),
                shape,
                ..Sketch::new(vec![group.own])
            });
        }
    }

    /// What follows a board can show that it was not the whole of one.
    fn look_past_board(&mut self, token: Token, before: Token) {
        self.since_board = self.since_board.map(|tokens| tokens + 1);
        let fault = match token {
            Token::Number(_) if before == Token::Other("*") && self.since_board == Some(2) => {
                t!("error-rows-left-out")
            }
            _ if !self.open.is_empty() => return,
            Token::Close(bracket) if self.has_loose_row && self.top_board == Some(bracket) => {
                t!("error-closed-early")
            }
            Token::Comma | Token::Open(_) => return,
            _ => return self.top_board = None,
        };
        self.found
            .last_mut()
            .into_iter()
            .for_each(|board| board.fault = Some(fault.clone()));
    }

    fn take(
        &mut self,
        Lexeme {
            token,
            line,
            is_attached,
        }: Lexeme,
        before: Token,
        closed_index: bool,
    ) -> Result<()> {
        self.look_past_board(token, before);
        self.names_jumps |= matches!(token, Token::Text(key) if key.len() < 12 && names_jumps(key));
        match (token, self.open.last_mut()) {
            (Token::Open(bracket), _) => {
                let role = match (bracket, before) {
                    (b'[', Token::Word(word)) if is_attached && word != "return" => Role::Index,
                    (b'[', Token::Close(_)) if is_attached && closed_index => Role::Index,
                    (b'(', Token::Word(word)) if is_attached && !builds_a_list(word) => Role::Call,
                    (b'(', Token::Other("!" | ">")) if is_attached => Role::Call,
                    (b'(', _) if !is_attached || !matches!(before, Token::Word(_)) => Role::Tuple,
                    _ => Role::List,
                };
                self.open(bracket, role, line)?;
            }
            (Token::Close(bracket), _) => {
                if let Some(depth) = self.open.iter().rposition(|group| group.bracket == bracket) {
                    self.abandon(depth + 1);
                    self.close()?;
                }
            }
            (Token::Word(word), mut group) => {
                self.has_words |= group.is_none();
                self.names_jumps |= names_jumps(word);
                // Go writes a row's type as `[]int`.
                if let Some(group) = group
                    .as_mut()
                    .filter(|_| is_attached && before == Token::Close(b'['))
                {
                    group.rows.pop_if(|row| row.values.is_empty());
                }
                group.map_or(Ok(()), |group| group.push(Value::read(word), word, line))?;
            }
            (Token::Other(";"), Some(group)) if group.bracket == b'{' => group.is_block = true,
            (Token::Number(text) | Token::Text(text) | Token::Other(text), Some(group)) => {
                let is_continued = matches!(
                    (before, text),
                    (Token::Close(_), "*") | (Token::Other("."), ".")
                );
                group.is_elided |= is_continued;
                // A dot is an open cell only where it stands alone.
                let is_alone = !matches!(token, Token::Other(_))
                    || matches!(before, Token::Open(_) | Token::Comma);
                let value =
                    Some(Value::read(text)).filter(|&value| value != Value::Blank && is_alone);
                group.push(value.unwrap_or(Value::Strange), text, line)?;
            }
            (Token::Comma, Some(group)) if before == Token::Comma && group.rows.is_empty() => {
                group.push(Value::Strange, "", line)?
            }
            (Token::Comma, Some(group)) => group.end_element(),
            (Token::Link, Some(group)) => group.links += 1,
            _ => {}
        }
        Ok(())
    }
}

/// `arrayOf`, `intArrayOf`, `Arrays.asList`, `List.of`, `mapOf` and their like.
fn builds_a_list(function: &str) -> bool {
    function.ends_with("Of")
        || ["of", "asList", "Array", "List", "Vector", "Seq"].contains(&function)
}

pub fn find(text: &str) -> Result<Vec<Sketch>> {
    if !text.contains(['[', '{', '(']) {
        return Ok(Vec::new());
    }
    let mut finder = Finder::default();
    let (mut before, mut closed_index) = (Token::Link, false);
    for lexeme in Lexer::new(text).filter(|lexeme| !matches!(lexeme.token, Token::Comment(_))) {
        let closes_index = finder
            .open
            .last()
            .is_some_and(|group| group.role == Role::Index);
        finder.take(lexeme, before, closed_index)?;
        (before, closed_index) = (lexeme.token, closes_index);
    }
    finder.abandon(0);
    if finder.has_words {
        for sketch in &mut finder.found {
            sketch.remarks.push(t!("remark-text-around"));
        }
    }
    Ok(finder.found)
}
