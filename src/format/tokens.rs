//! A puzzle file as words, strings and marks, each with its line, to find where a field stands.

use super::pieces::{Piece, Pieces};
use crate::error::Culprit;

/// A word, a string with its quotes, or a single mark.
pub struct Token<'a> {
    pub text: &'a str,
    /// The line on which it starts, from 1.
    line: usize,
}

/// The tokens of a text, in order. Comments and spaces are left out.
pub struct Tokens<'a> {
    pieces: Pieces<'a>,
    /// What is left of the piece of code that is being read.
    code: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            pieces: Pieces::new(text),
            code: "",
            line: 1,
        }
    }

    /// The next word or mark of this piece of code, if it has one.
    fn next_in_code(&mut self) -> Option<Token<'a>> {
        while let Some(first) = self.code.chars().next() {
            let length = if is_in_word(first) {
                word_length(self.code)
            } else {
                first.len_utf8()
            };
            let (text, rest) = self.code.split_at(length);
            self.code = rest;
            if !first.is_whitespace() {
                let line = self.line;
                return Some(Token { text, line });
            }
            self.count_lines(text);
        }
        None
    }

    fn count_lines(&mut self, passed: &str) {
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            if let Some(token) = self.next_in_code() {
                return Some(token);
            }
            match self.pieces.next()? {
                Piece::Code(code) => self.code = code,
                Piece::Comment(comment) => self.count_lines(comment),
                Piece::Text(text) => {
                    let line = self.line;
                    self.count_lines(text);
                    return Some(Token { text, line });
                }
            }
        }
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn word_length(code: &str) -> usize {
    code.find(|letter| !is_in_word(letter))
        .unwrap_or(code.len())
}

/// The line of a field, or of one of its rows or jumps.
pub fn line_of(text: &str, culprit: Culprit) -> Option<usize> {
    let mut tokens = Tokens::new(text);
    let field = tokens.find(|token| token.text == culprit.field)?;
    let Some(item) = culprit.item else {
        return Some(field.line);
    };
    // Past the opening bracket, and one comma for each item before this one.
    tokens.find(|token| token.text == "[" || token.text == "{")?;
    for _ in 0..item {
        tokens.find(|token| token.text == ",")?;
    }
    Some(tokens.next()?.line)
}
