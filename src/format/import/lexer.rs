//! Cuts source code of any usual language, or prose around it, into tokens.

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
    /// What joins a key to its value: `:`, `=`, `=>`, `->` or `to`.
    Link,
    Other(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'a> {
    pub token: Token<'a>,
    pub line: usize,
    /// Whether it follows the token before with no space between.
    pub is_attached: bool,
}

pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    /// For `"`, `'` and `/*`: up to where a search for the end has failed. Searching again would be quadratic.
    unclosed_until: [usize; 3],
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            line: 1,
            unclosed_until: [0; 3],
        }
    }

    /// A quote with no partner on its line is only a mark.
    fn string(&mut self, rest: &'a str, quote: u8) -> Option<(Token<'a>, usize)> {
        let unclosed_until = &mut self.unclosed_until[usize::from(quote == b'\'')];
        let is_apostrophe = quote == b'\'' && self.text[..self.at].ends_with(char::is_alphanumeric);
        if is_apostrophe || self.at < *unclosed_until {
            return None;
        }
        let mut end = 1;
        while let Some(&byte) = rest.as_bytes().get(end).filter(|&&byte| byte != b'\n') {
            if byte == quote {
                return Some((Token::Text(&rest[1..end]), end + 1));
            }
            end += if byte == b'\\' { 2 } else { 1 };
        }
        *unclosed_until = self.at + end;
        None
    }

    fn block_comment(&mut self, rest: &'a str) -> Option<(Token<'a>, usize)> {
        let length = (self.at >= self.unclosed_until[2])
            .then(|| rest[2..].find("*/"))
            .flatten();
        self.unclosed_until[2] = if length.is_some() { 0 } else { usize::MAX };
        length.map(|length| (Token::Comment(&rest[2..2 + length]), length + 4))
    }

    fn token(&mut self, rest: &'a str) -> Option<(Token<'a>, usize)> {
        let run = |skip: usize, is_part: fn(char) -> bool| {
            rest[skip..]
                .find(|letter| !is_part(letter))
                .map_or(rest.len(), |at| skip + at)
        };
        match *rest.as_bytes() {
            [b',', ..] => Some((Token::Comma, 1)),
            [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => {
                let length = run(1, |letter| {
                    letter.is_ascii_alphanumeric() || letter == '.' || letter == '_'
                });
                Some((Token::Number(&rest[..length]), length))
            }
            [bracket @ (b'[' | b'{' | b'('), ..] => Some((Token::Open(bracket), 1)),
            [b']', ..] => Some((Token::Close(b'['), 1)),
            [b'}', ..] => Some((Token::Close(b'{'), 1)),
            [b')', ..] => Some((Token::Close(b'('), 1)),
            [quote @ (b'"' | b'\''), ..] => self.string(rest, quote),
            [b'/', b'*', ..] => self.block_comment(rest),
            [b'#', b'0'..=b'9' | b',' | b']', ..] => None,
            // The slashes of a web address.
            [b'/', b'/', ..] if self.text[..self.at].ends_with(':') => None,
            [b'/', b'/', ..] | [b'#', ..] => {
                let length = run(0, |letter| letter != '\n');
                let marks = if rest.starts_with('/') {
                    rest[..length].len() - rest[..length].trim_start_matches('/').len()
                } else {
                    1
                };
                Some((Token::Comment(&rest[marks..length]), length))
            }
            [b':', b':', ..] => Some((Token::Other("::"), 2)),
            [b'=' | b'-', b'>', ..] => Some((Token::Link, 2)),
            [b':' | b'=', ..] => Some((Token::Link, 1)),
            _ => match &rest[..run(0, |letter| letter.is_alphanumeric() || letter == '_')] {
                "" => rest
                    .starts_with('→')
                    .then_some((Token::Link, '→'.len_utf8())),
                "to" => Some((Token::Link, 2)),
                word => Some((Token::Word(word), word.len())),
            },
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        let before = self.at;
        // A backslash outside a string continues a line, or is Markdown's escape for a bracket.
        while let Some(&byte) = self
            .text
            .as_bytes()
            .get(self.at)
            .filter(|byte| byte.is_ascii_whitespace() || **byte == b'\\')
        {
            self.line += usize::from(byte == b'\n');
            self.at += 1;
        }
        let rest = &self.text[self.at..];
        let first = &rest[..rest.chars().next()?.len_utf8()];
        let (token, length) = self
            .token(rest)
            .unwrap_or((Token::Other(first), first.len()));
        let lexeme = Lexeme {
            token,
            line: self.line,
            is_attached: self.at == before,
        };
        if let Token::Comment(_) | Token::Text(_) = token {
            self.line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        }
        self.at += length;
        Some(lexeme)
    }
}
