//! A puzzle file cut into code, strings and comments, for what the RON parser cannot tell.

use std::borrow::Cow;

use super::decode::plain;
use crate::error::Culprit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Code(&'a str),
    /// With its quotes.
    Text(&'a str),
    Comment(&'a str),
}

pub fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, length): (fn(&str) -> Piece, usize) = if rest.is_empty() {
            return None;
        } else if rest.starts_with("//") {
            (
                |text| Piece::Comment(text),
                rest.find('\n').unwrap_or(rest.len()),
            )
        } else if rest.starts_with("/*") {
            (|text| Piece::Comment(text), block_comment_length(rest))
        } else if let Some(length) = string_length(rest) {
            (|text| Piece::Text(text), length)
        } else {
            let next = rest
                .char_indices()
                .skip(1)
                .find(|&(at, letter)| match letter {
                    '"' | '“' | '/' => true,
                    'r' => rest[at + 1..].starts_with(['"', '#']),
                    _ => false,
                });
            (
                |text| Piece::Code(text),
                next.map_or(rest.len(), |(at, _)| at),
            )
        };
        let (text, after) = rest.split_at(length);
        rest = after;
        Some(piece(text))
    })
}

/// RON's block comments nest.
fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        depth += i32::from(pair == b"/*") - i32::from(pair == b"*/");
        at += if pair == b"/*" || pair == b"*/" { 2 } else { 1 };
        if depth == 0 {
            return at;
        }
    }
    text.len()
}

/// A string that is never closed runs to the end.
fn string_length(text: &str) -> Option<usize> {
    let until = |from: usize, end: &str| {
        text[from..]
            .find(end)
            .map_or(text.len(), |at| from + at + end.len())
    };
    if let Some(raw) = text.strip_prefix('r') {
        let hashes = raw
            .bytes()
            .take(256)
            .take_while(|&byte| byte == b'#')
            .count();
        return raw[hashes..]
            .starts_with('"')
            .then(|| until(hashes + 2, &format!("\"{}", &raw[..hashes])));
    }
    if text.starts_with('“') {
        return Some(until(0, "”"));
    }
    let mut end = text.starts_with('"').then(|| until(1, "\""))?;
    while end < text.len()
        && text[..end - 1]
            .bytes()
            .rev()
            .take_while(|&byte| byte == b'\\')
            .count()
            % 2
            == 1
    {
        end = until(end, "\"");
    }
    Some(end)
}

pub fn has_comments(text: &str) -> bool {
    pieces(text).any(|piece| matches!(piece, Piece::Comment(_)))
}

/// Makes the code plain, and leaves titles and notes as they were typed.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let tidied = |piece| match piece {
        Piece::Code(code) => plain(code),
        Piece::Text(text) => match text
            .strip_prefix('“')
            .and_then(|text| text.strip_suffix('”'))
        {
            Some(inside) => format!("\"{inside}\"").into(),
            None => text.into(),
        },
        Piece::Comment(comment) => comment.into(),
    };
    pieces(text).map(tidied).collect::<String>().into()
}

/// Words, strings and single marks, each with its line. Comments and spaces are left out.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut pieces = pieces(text);
    let (mut code, mut line) = ("", 1);
    std::iter::from_fn(move || {
        loop {
            let (token, is_kept) = match code.chars().next() {
                Some(first) => {
                    let word = code
                        .find(|letter| !is_in_word(letter))
                        .unwrap_or(code.len());
                    let (token, rest) = code.split_at(word.max(first.len_utf8()));
                    code = rest;
                    (token, !first.is_whitespace())
                }
                None => match pieces.next()? {
                    Piece::Code(next) => (std::mem::replace(&mut code, next), false),
                    Piece::Text(text) => (text, true),
                    Piece::Comment(comment) => (comment, false),
                },
            };
            let first_line = line;
            line += token.bytes().filter(|&byte| byte == b'\n').count();
            if is_kept {
                return Some((first_line, token));
            }
        }
    })
}

/// The line of a field, or of one of its rows or jumps.
pub fn line_of(text: &str, culprit: Culprit) -> Option<usize> {
    let mut tokens = tokens(text).skip_while(|&(_, token)| token != culprit.field);
    let (line, _) = tokens.next()?;
    let Some(item) = culprit.item else {
        return Some(line);
    };
    let mut inside = tokens
        .skip_while(|&(_, token)| token != "[" && token != "{")
        .skip(1);
    for _ in 0..item {
        inside.find(|&(_, token)| token == ",")?;
    }
    inside.next().map(|(line, _)| line)
}
