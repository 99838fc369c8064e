//! Reads array literals, dictionaries and lists of objects, whatever the language.

use super::bracket_group::{BracketGroup, BracketRole, has_cells};
use crate::error::{Error, Result};
use crate::import::candidate::{
    Candidate, CandidateWeight, MAX_ROW_LENGTH, check_count, too_large,
};
use crate::import::lexer::{Lexeme, Lexer, Token};
use crate::import::source::{SourceRegion, check_line_count};
use crate::import::words::{JumpHalf, half_named, value_of};
use crate::kind::{RawRow, RawShape, RawValue};
use crate::text::t;

const MAX_DEPTH: usize = 64;
/// Both squares of a jump from every square of the largest board.
const MAX_KEYS_AND_VALUES: usize = 2_000_002;
/// A name holds for the brackets that open within this many tokens of it.
const MAX_NAME_DISTANCE: usize = 24;

pub fn read(region: &SourceRegion) -> Result<Vec<Candidate>> {
    let mut reader = BracketReader {
        region,
        open: Vec::new(),
        found: Vec::new(),
        loose: BracketGroup::default(),
        name: None,
        before: [Token::Link; 2],
        closed_role: BracketRole::List,
        just_closed: None,
        tokens_since_board: 2,
    };
    if region.text.contains(['[', '{', '(']) {
        for lexeme in Lexer::new(&region.text) {
            if !matches!(lexeme.token, Token::Comment(_)) {
                reader.take(&lexeme)?;
                reader.before = [reader.before[1], lexeme.token];
            }
        }
    }
    reader.abandon(0, region.text.len());
    reader.end_loose_rows();
    Ok(reader.found)
}

struct BracketReader<'a> {
    region: &'a SourceRegion<'a>,
    open: Vec<BracketGroup<'a>>,
    found: Vec<Candidate>,
    /// Rows that follow each other with no brackets round them all.
    loose: BracketGroup<'a>,
    /// The last name of a sort of jump, and for how many more tokens it holds.
    name: Option<(JumpHalf, usize)>,
    /// The last two tokens, in order.
    before: [Token<'a>; 2],
    closed_role: BracketRole,
    /// The bracket of the last board, while only rows and commas have followed it.
    just_closed: Option<u8>,
    tokens_since_board: usize,
}

impl<'a> BracketReader<'a> {
    fn take(&mut self, lexeme: &Lexeme<'a>) -> Result<()> {
        self.look_past_board(lexeme.token);
        self.follow_names(lexeme.token);
        match lexeme.token {
            Token::Open(bracket) => return self.open(bracket, lexeme),
            Token::Close(bracket) => {
                if let Some(depth) = self.open.iter().rposition(|group| group.bracket == bracket) {
                    self.abandon(depth + 1, lexeme.bytes.end);
                    self.close(lexeme.bytes.end)?;
                }
                return Ok(());
            }
            _ => {}
        }
        let [two_before, before] = self.before;
        let Some(group) = self.open.last_mut() else {
            return Ok(());
        };
        let (value, text) = match (before, lexeme.token) {
            (_, Token::Link) | (Token::Number(_), Token::Word("to")) => {
                group.links += 1;
                return Ok(());
            }
            (Token::Comma, Token::Comma) if group.rows.is_empty() => (RawValue::Strange, ""),
            (_, Token::Other(";")) if group.bracket == b'{' => {
                group.holds_statements = true;
                return Ok(());
            }
            // Go writes a row's type as `[]int`.
            (Token::Close(b'['), Token::Word(word)) if lexeme.is_attached => {
                group.rows.pop_if(|row| row.values.is_empty());
                (RawValue::Strange, word)
            }
            (Token::Close(_), Token::Other(text @ "*"))
            | (Token::Other("."), Token::Other(text @ ".")) => {
                group.is_elided = true;
                (RawValue::Strange, text)
            }
            // A dot is an open cell only where it stands alone.
            (Token::Open(_) | Token::Comma, Token::Other(text)) => (value_of(text), text),
            (_, Token::Other(text) | Token::Text(text @ "")) => (RawValue::Strange, text),
            (_, Token::Number(text) | Token::Word(text) | Token::Text(text)) => {
                (value_of(text), text)
            }
            _ => {
                group.end_element();
                return Ok(());
            }
        };

        if value == RawValue::Strange {
            group.note_other(text);
        } else if let (Token::Word(key) | Token::Text(key), Token::Link) = (two_before, before)
            && value_of(key) == RawValue::Strange
            && group.keyed.len() < 8
        {
            group.keyed.push((key, value));
        }
        let max_values = if group.links > 0 {
            MAX_KEYS_AND_VALUES
        } else {
            MAX_ROW_LENGTH
        };
        if group.own.values.len() < max_values {
            group.own.push(value, text);
            group.places.push((lexeme.bytes.start, lexeme.bytes.end));
        } else if value.is_cell()
            && !group.is_block()
            && group.own.strange.is_empty()
            && !matches!(lexeme.token, Token::Text(_))
        {
            return Err(too_large(self.region.line_at(group.start)));
        }
        Ok(())
    }

    fn follow_names(&mut self, token: Token) {
        if let Token::Word(word) | Token::Text(word) = token
            && word.len() > 2
            && let Some(half) = half_named(word)
        {
            self.name = Some((half, MAX_NAME_DISTANCE));
        } else if let Some((half, reach)) = self.name {
            self.name = reach.checked_sub(1).map(|left| (half, left));
        }
    }

    /// What follows a board can show that it was not the whole of one.
    fn look_past_board(&mut self, token: Token) {
        self.tokens_since_board += 1;
        if let Some(board) = self.found.last_mut() {
            let is_repeated = self.tokens_since_board == 2
                && self.before[1] == Token::Other("*")
                && matches!(token, Token::Number(_));
            let has_more_rows = self.open.is_empty() && !self.loose.rows.is_empty();
            if is_repeated {
                board.spoil(t!("error-rows-left-out"), board.first_line);
            } else if has_more_rows && self.just_closed.map(Token::Close) == Some(token) {
                board.spoil(t!("error-closed-early"), board.first_line);
                self.loose.rows.clear();
            }
        }
        if self.open.is_empty() && !matches!(token, Token::Comma | Token::Open(_)) {
            self.just_closed = None;
            self.end_loose_rows();
        }
    }

    fn open(&mut self, bracket: u8, lexeme: &Lexeme) -> Result<()> {
        let start = lexeme.bytes.start;
        if self.open.len() == MAX_DEPTH {
            return Err(Error::new(t!("error-too-deep")).on_line(self.region.line_at(start)));
        }
        let name = match self.before[1] {
            Token::Word(word) => word,
            _ => "",
        };
        let builds_a_list = name.ends_with("Of")
            || ["of", "asList", "Array", "List", "Vector", "Seq"].contains(&name);
        let role = match (bracket, self.before[1], lexeme.is_attached) {
            (b'[', Token::Word(word), true) if word != "return" => BracketRole::Index,
            (b'[', Token::Close(_), true) if self.closed_role == BracketRole::Index => {
                BracketRole::Index
            }
            (b'(', Token::Word(_), true) if builds_a_list => BracketRole::List,
            (b'(', Token::Word(_) | Token::Other("!" | ">"), true) => BracketRole::Call,
            (b'(', ..) => BracketRole::Tuple,
            _ => BracketRole::List,
        };
        let parent = self.open.last().filter(|parent| !parent.is_block());
        let inherited = parent.and_then(|parent| parent.half);
        let mut group = BracketGroup::default();
        group.half = self.name.map(|(half, _)| half).or(inherited);
        group.bracket = bracket;
        group.role = role;
        group.start = start;
        group.name = name;
        self.open.push(group);
        Ok(())
    }

    fn close(&mut self, end: usize) -> Result<()> {
        let Some(mut group) = self.open.pop() else {
            return Ok(());
        };
        group.end_element();
        self.closed_role = group.role;
        self.region.place(&mut group.own, group.start..end);
        if let Some(parent) = self.open.last_mut() {
            check_line_count(parent.rows.len())?;
            if let Some(values) = group.as_jump()
                && !group.is_block()
            {
                parent.holds_jumps = true;
                let strange = if group.keyed.is_empty() {
                    group.own.strange
                } else {
                    Vec::new()
                };
                parent.add_row(RawRow {
                    values,
                    strange,
                    ..group.own
                });
                return Ok(());
            }
            if group.only_wraps_a_row()
                && parent.bracket == b'{'
                && parent.own.values.is_empty()
                && !parent.is_block()
            {
                parent.add_row(group.rows.remove(0));
                return Ok(());
            }
        }

        if let Some(mut board) = self.board_in(&mut group) {
            self.end_loose_rows();
            board.first_line = group.own.line;
            board.last_line = self.region.line_at(end - 1);
            if board.weight == CandidateWeight::Board {
                self.name = None;
            }
            self.found.push(board);
            self.just_closed = Some(group.bracket);
            self.tokens_since_board = 0;
            group.holds_board = true;
        } else if group.holds_board
            && group.own.values.is_empty()
            && let Some(board) = self.found.last_mut()
            && let Some(row) = group
                .rows
                .iter()
                .find(|row| has_cells(row) && row.values.len() == board.raw.width())
        {
            board.spoil(t!("error-row-apart"), row.line);
        }

        let word = group.own.strange.first().map(|(_, word)| word.clone());
        let holds_board = group.holds_board;
        match (self.open.last_mut(), group.into_row()) {
            (Some(parent), _) if holds_board => parent.holds_board = true,
            (Some(parent), Some(row)) => parent.add_row(row),
            (Some(parent), None) => {
                if let Some(word) = word {
                    parent.note_other(&word);
                }
            }
            (None, Some(row)) if has_cells(&row) => self.loose.add_row(row),
            (None, _) => {}
        }
        check_line_count(self.loose.rows.len())?;
        check_count(&self.found)
    }

    fn board_in(&self, group: &mut BracketGroup) -> Option<Candidate> {
        if group.is_dictionary() {
            let mut list = Candidate::new(RawShape::Pairs, self.split(group, 2));
            list.half = group.half;
            list.weight = CandidateWeight::Board;
            if group.links > 0 && group.own.values.len() != 2 * group.links {
                list.spoil(t!("error-not-pairs"), group.own.line);
            }
            return Some(list);
        }
        // C lets a matrix be one flat list, with a row on each line.
        let (region, places) = (self.region, &group.places);
        let first_line = region.line_at(places.first().map_or(0, |place| place.0));
        let width = places.partition_point(|place| region.line_at(place.0) == first_line);
        let count = group.own.values.len();
        let is_flat = group.role == BracketRole::List
            && group.links == 0
            && group.rows.is_empty()
            && group.own.strange.is_empty()
            && !group.is_block();
        if is_flat
            && width > 1
            && count > width
            && self.open.is_empty()
            && !region.text[places[0].0..].starts_with(['"', '\''])
        {
            let rows = self.split(group, width);
            if rows.windows(2).all(|pair| pair[0].line + 1 == pair[1].line) {
                return Some(Candidate::new(RawShape::Matrix, rows));
            }
        }
        group.take_matrix()
    }

    /// The group's own values, so many to a row.
    fn split(&self, group: &BracketGroup, width: usize) -> Vec<RawRow> {
        let mut rows = Vec::new();
        for (index, places) in group.places.chunks(width).enumerate() {
            let mut row = self.region.row_at(places[0].0..places[places.len() - 1].1);
            for (col, &(start, end)) in places.iter().enumerate() {
                let value = group.own.values[index * width + col];
                row.push(value, &self.region.text[start..end]);
            }
            rows.push(row);
        }
        rows
    }

    fn end_loose_rows(&mut self) {
        if self.loose.rows.len() > 1 {
            self.loose.half = self.name.map(|(half, _)| half);
            self.found.push(self.loose.candidate_of_rows());
        }
        self.loose.rows.clear();
    }

    /// Gives up on every group from this depth in. If they were building a board, it was cut off.
    fn abandon(&mut self, depth: usize, end: usize) {
        let mut holds_a_row = false;
        for group in self.open.split_off(depth).into_iter().rev() {
            let is_list = group.role == BracketRole::List && !group.is_block();
            let is_row = is_list && has_cells(&group.own);
            let is_dictionary = is_row && group.links > 0 && group.own.strange.is_empty();
            let is_matrix =
                is_list && group.links == 0 && (holds_a_row || group.rows.iter().any(has_cells));
            if is_dictionary || is_matrix {
                let shape = if group.half.is_some() {
                    RawShape::Pairs
                } else {
                    RawShape::Matrix
                };
                let mut board = Candidate::new(shape, vec![self.region.row_at(group.start..end)]);
                board.weight = CandidateWeight::Board;
                board.half = group.half;
                board.last_line = self.region.line_at(end);
                let bracket = char::from(group.bracket).to_string();
                board.spoil(t!("error-unclosed", bracket = bracket), board.first_line);
                self.found.push(board);
                return;
            }
            holds_a_row = is_row;
        }
    }
}
