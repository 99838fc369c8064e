//! A puzzle file cut into code, strings and comments, for what the RON parser cannot tell.

use std::borrow::Cow;

use super::decode::plain;

/// A raw string opens with no more `#` signs than this. With no limit, a long run of them would be
/// slow to search for.
const MAX_HASHES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Code(&'a str),
    /// A string, with its quotes.
    Text(&'a str),
    Comment(&'a str),
}

impl<'a> Piece<'a> {
    fn as_str(self) -> &'a str {
        match self {
            Self::Code(text) | Self::Text(text) | Self::Comment(text) => text,
        }
    }
}

/// The pieces of a text, in order. Joined, they are the whole text again.
pub struct Pieces<'a> {
    rest: &'a str,
}

impl<'a> Pieces<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let piece = first_piece(self.rest);
        self.rest = &self.rest[piece.as_str().len()..];
        Some(piece)
    }
}

/// Makes the code plain, and leaves titles and notes as they were typed.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut tidied = String::new();
    for piece in Pieces::new(text) {
        match piece {
            Piece::Code(code) => tidied += &plain(code),
            Piece::Text(string) => match inside_curly_quotes(string) {
                Some(inside) => tidied += &format!("\"{inside}\""),
                None => tidied += string,
            },
            Piece::Comment(comment) => tidied += comment,
        }
    }
    tidied.into()
}

fn inside_curly_quotes(string: &str) -> Option<&str> {
    string.strip_prefix('“')?.strip_suffix('”')
}

/// A string or a comment that is never closed runs to the end.
fn first_piece(text: &str) -> Piece<'_> {
    if text.starts_with("//") {
        let line_length = text.find('\n').unwrap_or(text.len());
        Piece::Comment(&text[..line_length])
    } else if text.starts_with("/*") {
        Piece::Comment(&text[..block_comment_length(text)])
    } else if text.starts_with('"') {
        Piece::Text(&text[..string_length(text)])
    } else if text.starts_with('“') {
        Piece::Text(&text[..end_of_next("”", text, 0)])
    } else if let Some(length) = raw_string_length(text) {
        Piece::Text(&text[..length])
    } else {
        Piece::Code(&text[..code_length(text)])
    }
}

/// Code runs up to the next thing that may open a string or a comment.
fn code_length(text: &str) -> usize {
    for (at, letter) in text.char_indices().skip(1) {
        let may_open = match letter {
            '"' | '“' | '/' => true,
            'r' => text[at + 1..].starts_with(['"', '#']),
            _ => false,
        };
        if may_open {
            return at;
        }
    }
    text.len()
}

/// RON's block comments nest.
fn block_comment_length(text: &str) -> usize {
    let mut depth = 0;
    let mut at = 0;
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        if pair == b"/*" {
            depth += 1;
            at += 2;
        } else if pair == b"*/" {
            depth -= 1;
            at += 2;
        } else {
            at += 1;
        }
        if depth == 0 {
            return at;
        }
    }
    text.len()
}

fn string_length(text: &str) -> usize {
    let mut end = end_of_next("\"", text, 1);
    while end < text.len() && ends_in_escape(&text[..end - 1]) {
        end = end_of_next("\"", text, end);
    }
    end
}

/// Backslashes escape each other in pairs, so only an odd one escapes what follows.
fn ends_in_escape(text: &str) -> bool {
    let backslashes = text.len() - text.trim_end_matches('\\').len();
    backslashes % 2 == 1
}

/// The length of the `r"…"` or `r#"…"#` that opens the text, if one does.
fn raw_string_length(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r')?;
    let hash_count = after_r
        .bytes()
        .take(MAX_HASHES)
        .take_while(|&byte| byte == b'#')
        .count();
    let (hashes, after_hashes) = after_r.split_at(hash_count);
    let inside = after_hashes.strip_prefix('"')?;
    let opening_length = text.len() - inside.len();
    Some(end_of_next(&format!("\"{hashes}"), text, opening_length))
}

/// Where the first `mark` at or after `from` ends. With none, the end of the text.
fn end_of_next(mark: &str, text: &str, from: usize) -> usize {
    match text[from..].find(mark) {
        Some(offset) => from + offset + mark.len(),
        None => text.len(),
    }
}
