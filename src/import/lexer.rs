//! Cuts source code of any usual language, or the prose around it, into tokens.

use std::collections::HashMap;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// Anything that starts like a number.
    Number(&'a str),
    Word(&'a str),
    /// Without its quotes.
    Text(&'a str),
    /// Without its marks.
    Comment(&'a str),
    Open(u8),
    /// Holds the bracket that it closes.
    Close(u8),
    Comma,
    /// What joins a key to its value, such as `:` or `=>`.
    Link,
    Other(&'a str),
}

pub struct Lexeme<'a> {
    pub token: Token<'a>,
    pub bytes: Range<usize>,
    /// Past the marks that open a string or a comment.
    pub content_start: usize,
    /// Whether it follows the token before with no space between.
    pub is_attached: bool,
}

pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// Where each closing mark was last found. Searching again each time would be quadratic.
    next_marks: HashMap<&'static str, usize>,
    /// The end of the last piece of Markdown's inline code.
    inline_code_end: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            next_marks: HashMap::new(),
            inline_code_end: 0,
        }
    }

    /// Where the first unescaped `mark` from `from` on stands, or else the length of the text.
    fn find(&mut self, mark: &'static str, from: usize) -> usize {
        if let Some(&known) = self.next_marks.get(mark)
            && known >= from
        {
            return known;
        }
        let mut found = self.text.len();
        for (offset, _) in self.text[from..].match_indices(mark) {
            if mark == "\n" || !self.text[..from + offset].ends_with('\\') {
                found = from + offset;
                break;
            }
        }
        self.next_marks.insert(mark, found);
        found
    }

    /// What stands between an opening of this length and the closing mark, if that comes.
    fn enclosed(&mut self, opening: usize, closing: &'static str) -> Option<Lexeme<'a>> {
        let start = self.at + opening;
        let end = self.find(closing, start);
        let content = &self.text[start..end];
        let token = if closing == "*/" {
            Token::Comment(content)
        } else {
            Token::Text(content)
        };
        (end < self.text.len()).then(|| Lexeme {
            content_start: start,
            ..self.lexeme(token, end + closing.len() - self.at)
        })
    }

    /// A quote opens a string of several lines only where code would have a value.
    fn string(&mut self, quote: &'static str) -> Option<Lexeme<'a>> {
        let before = &self.text[..self.at];
        let is_apostrophe = quote == "'" && before.ends_with(char::is_alphanumeric);
        if is_apostrophe || self.at < self.inline_code_end {
            return None;
        }
        let string = self.enclosed(1, quote)?;
        if string.bytes.end <= self.find("\n", self.at) {
            if quote == "`" {
                self.inline_code_end = string.bytes.end;
                return None;
            }
            return Some(string);
        }
        let before = before.trim_end_matches([' ', '\t']);
        let starts_value = before.is_empty()
            || before.ends_with(['=', '(', '[', '{', ',', ':', '+', '#', '@', 'r', '\n'])
            || before.ends_with("return");
        let after = self.text[string.bytes.end..].trim_start_matches(' ');
        let ends_value = after.is_empty()
            || after.starts_with([';', ')', ']', '}', ',', '.', '+', '#', '\t', '\n']);
        let is_string = quote == "`" || (quote == "\"" && starts_value && ends_value);
        is_string.then_some(string)
    }

    fn line_comment(&mut self, mark: char) -> Option<Lexeme<'a>> {
        let rest = &self.text[self.at..];
        let after_marks = rest.trim_start_matches(mark);
        let mark_count = rest.len() - after_marks.len();
        let is_walls = mark == '#'
            && after_marks
                .starts_with(|next: char| next.is_ascii_digit() || ",].*+\n".contains(next));
        if is_walls || self.text[..self.at].ends_with(':') {
            return Some(self.lexeme(Token::Other(&rest[..mark_count]), mark_count));
        }
        let length = self.find("\n", self.at) - self.at;
        let comment = self.lexeme(Token::Comment(&rest[mark_count..length]), length);
        Some(Lexeme {
            content_start: self.at + mark_count,
            ..comment
        })
    }

    fn lexeme(&self, token: Token<'a>, length: usize) -> Lexeme<'a> {
        Lexeme {
            token,
            bytes: self.at..self.at + length,
            content_start: self.at,
            is_attached: false,
        }
    }

    /// `None` for a mark that means nothing special.
    fn read(&mut self) -> Option<Lexeme<'a>> {
        let rest = &self.text[self.at..];
        let (token, length) = match *rest.as_bytes() {
            [b',', ..] => (Token::Comma, 1),
            [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => {
                let tail = rest[1..].trim_start_matches(|letter: char| {
                    letter.is_ascii_alphanumeric() || letter == '.' || letter == '_'
                });
                let number = &rest[..rest.len() - tail.len()];
                (Token::Number(number), number.len())
            }
            [bracket @ (b'[' | b'{' | b'('), ..] => (Token::Open(bracket), 1),
            [b']', ..] => (Token::Close(b'['), 1),
            [b'}', ..] => (Token::Close(b'{'), 1),
            [b')', ..] => (Token::Close(b'('), 1),
            [b'`', b'`', b'`', ..] => (Token::Other("```"), 3),
            [b'R', b'"', b'(', ..] => return self.enclosed(3, ")\""),
            [b'"', b'"', b'"', ..] => return self.enclosed(3, "\"\"\""),
            [b'\'', b'\'', b'\'', ..] => return self.enclosed(3, "'''"),
            [b'"', ..] => return self.string("\""),
            [b'\'', ..] => return self.string("'"),
            [b'`', ..] => return self.string("`"),
            [b'/', b'*', ..] => return self.enclosed(2, "*/"),
            [b'/', b'/', ..] => return self.line_comment('/'),
            [b'r', b'#', b'"', ..] => return self.enclosed(3, "\"#"),
            [b'#', ..] => return self.line_comment('#'),
            [b':', b':', ..] => (Token::Other("::"), 2),
            [b'=' | b'-', b'>', ..] => (Token::Link, 2),
            [b':' | b'=', ..] => (Token::Link, 1),
            _ if rest.starts_with('→') => (Token::Link, '→'.len_utf8()),
            _ => {
                let tail = rest
                    .trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
                let word = &rest[..rest.len() - tail.len()];
                (Token::Word(word), word.len())
            }
        };
        (length > 0).then(|| self.lexeme(token, length))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        // A backslash outside a string continues a line, or is Markdown's escape for a bracket.
        let rest = self.text[self.at..].trim_start_matches([' ', '\t', '\n', '\\']);
        let is_attached = self.at == self.text.len() - rest.len();
        self.at = self.text.len() - rest.len();
        let first = &rest[..rest.chars().next()?.len_utf8()];
        let lexeme = self
            .read()
            .unwrap_or_else(|| self.lexeme(Token::Other(first), first.len()));
        self.at = lexeme.bytes.end;
        Some(Lexeme {
            is_attached,
            ..lexeme
        })
    }
}
