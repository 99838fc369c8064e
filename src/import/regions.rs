//! Cuts the source in three: what its strings hold, what its comments hold, and the open text.

use super::lexer::{Lexer, Token};
use super::source::{SourceRegion, SourceText};

/// Stands in the open text for each end of a string of several lines, and parts such a string
/// from its neighbours among the strings.
const WORD: &str = "text";

pub struct SourceRegions<'a> {
    /// All but the strings of several lines.
    pub open: SourceRegion<'a>,
    pub strings: SourceRegion<'a>,
    pub comments: SourceRegion<'a>,
}

pub fn cut<'a>(source: &'a SourceText<'a>) -> SourceRegions<'a> {
    let mut open = SourceRegion::new(source);
    let mut strings = SourceRegion::new(source);
    let mut comments = SourceRegion::new(source);
    let mut copied = 0;
    for lexeme in Lexer::new(source.text) {
        let start = lexeme.bytes.start;
        let end = lexeme.bytes.end;
        match lexeme.token {
            Token::Text(content) if content.contains('\n') => {
                open.push(&source.text[copied..start], copied);
                open.push(&format!("{WORD}\n"), start);
                open.push(WORD, end);
                copied = end;
                strings.push(&format!("{WORD}\n"), start);
                push_string(&mut strings, content, lexeme.content_start);
                strings.push(&format!("{WORD}\n"), end);
            }
            // A string of one letter is a cell, and is read where it stands.
            Token::Text(content) if content.len() > 1 => {
                push_string(&mut strings, content, lexeme.content_start)
            }
            Token::Comment(content) => push_comment(&mut comments, content, lexeme.content_start),
            // Two lists of strings are two boards.
            Token::Close(_) if !strings.text.is_empty() && !strings.text.ends_with("\n\n") => {
                strings.push("\n", start)
            }
            _ => {}
        }
    }
    open.push(&source.text[copied..], copied);
    SourceRegions {
        open,
        strings,
        comments,
    }
}

/// With its escapes worked out, and on lines of its own.
fn push_string(region: &mut SourceRegion, content: &str, start: usize) {
    let mut done = 0;
    while let Some(length) = content[done..].find('\\') {
        region.push(&content[done..done + length], start + done);
        done += length + 1;
        let meaning = match content.as_bytes().get(done) {
            Some(b'n') => "\n",
            Some(b't') => "\t",
            Some(b'r' | b'\n') => "",
            _ => continue,
        };
        region.push(meaning, start + done - 1);
        done += 1;
    }
    region.push(&content[done..], start + done);
    if !region.text.ends_with('\n') {
        region.push("\n", start + content.len());
    }
}

fn push_comment(region: &mut SourceRegion, content: &str, mut start: usize) {
    for (index, line) in content.split('\n').enumerate() {
        // The lines of a block comment often start with a star.
        let bare = match line.trim_start().strip_prefix("* ") {
            Some(rest) if index > 0 => rest,
            _ => line,
        };
        region.push(bare, start + line.len() - bare.len());
        region.push("\n", start + line.len());
        start += line.len() + 1;
    }
}
