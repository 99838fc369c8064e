//! Cuts a puzzle file or a program into code, strings and comments.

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
    pub fn as_str(self) -> &'a str {
        match self {
            Self::Code(text) | Self::Text(text) | Self::Comment(text) => text,
        }
    }
}

/// The pieces of a text, in order. Joined, they are the whole text again.
pub struct Pieces<'a> {
    rest: &'a str,
    syntax: Syntax,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    Ron,
    /// C++, Java, JavaScript, TypeScript or Go.
    Braces,
    Python,
}

impl<'a> Pieces<'a> {
    pub fn of_ron(text: &'a str) -> Self {
        Self {
            rest: text,
            syntax: Syntax::Ron,
        }
    }

    #[cfg(feature = "gui")]
    pub fn of_python(text: &'a str) -> Self {
        Self {
            rest: text,
            syntax: Syntax::Python,
        }
    }

    pub fn of_program(text: &'a str) -> Self {
        Self {
            rest: text,
            syntax: Syntax::Braces,
        }
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let piece = first_piece(self.rest, self.syntax);
        self.rest = &self.rest[piece.as_str().len()..];
        Some(piece)
    }
}

/// A comment that is never closed runs to the end.
fn first_piece(text: &str, syntax: Syntax) -> Piece<'_> {
    let string_length = match syntax {
        Syntax::Ron => ron_string_length(text),
        Syntax::Braces | Syntax::Python => program_string_length(text),
    };
    if let Some(length) = string_length {
        Piece::Text(&text[..length])
    } else if text.starts_with(if syntax == Syntax::Python { "#" } else { "//" }) {
        Piece::Comment(&text[..text.find('\n').unwrap_or(text.len())])
    } else if text.starts_with("/*") && syntax != Syntax::Python {
        let length = match syntax {
            Syntax::Ron => nested_comment_length(text),
            Syntax::Braces | Syntax::Python => end_of_next("*/", text, 2),
        };
        Piece::Comment(&text[..length])
    } else {
        Piece::Code(&text[..code_length(text, syntax)])
    }
}

/// One that is never closed runs to the end.
fn ron_string_length(text: &str) -> Option<usize> {
    if text.starts_with('"') {
        Some(quoted_length(text, true).unwrap_or(text.len()))
    } else if text.starts_with('“') {
        Some(end_of_next("”", text, 0))
    } else {
        raw_string_length(text)
    }
}

/// A mark that nothing closes, such as the one in `1'000`, opens no string.
fn program_string_length(text: &str) -> Option<usize> {
    if let Some(inside) = text.strip_prefix("\"\"\"") {
        Some(inside.find("\"\"\"")? + 6)
    } else if text.starts_with(['"', '\'', '`']) {
        quoted_length(text, text.starts_with('`'))
    } else {
        None
    }
}

/// Code runs up to the next thing that may open a string or a comment.
fn code_length(text: &str, syntax: Syntax) -> usize {
    for (at, letter) in text.char_indices().skip(1) {
        let may_open = match letter {
            '"' | '“' | '/' => true,
            '\'' | '`' => syntax != Syntax::Ron,
            '#' => syntax == Syntax::Python,
            'r' => text[at + 1..].starts_with(['"', '#']),
            _ => false,
        };
        if may_open {
            return at;
        }
    }
    text.len()
}

fn nested_comment_length(text: &str) -> usize {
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

/// The length of the `r"…"` or `r#"…"#` that opens the text, if one does.
fn raw_string_length(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r')?;
    let opening = after_r.bytes().take(MAX_HASHES);
    let hash_count = opening.take_while(|&byte| byte == b'#').count();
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

/// Up to the next mark like the first that has no backslash of its own.
fn quoted_length(text: &str, may_span_lines: bool) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() {
        match bytes[at] {
            b'\\' => at += 1,
            b'\n' if !may_span_lines => break,
            byte if byte == bytes[0] => return Some(at + 1),
            _ => {}
        }
        at += 1;
    }
    None
}
