//! The comments of a hand-written file, which the RON parser drops. Each is tied to the field, row or
//! jump that it stands by, and is written there again.

use std::collections::HashMap;

use super::scanner::{Piece, Pieces};
use super::tokens::RonTokens;
use crate::model::{Comment, CommentAnchor, CommentSide};

/// A bracket that is open.
struct OpenBracket {
    is_list: bool,
    /// The length of the path of the value that it belongs to.
    path_length: usize,
    line: usize,
    items: usize,
    is_item_next: bool,
}

/// Follows the tokens of a file, and knows the path of each.
#[derive(Default)]
struct PathTracker {
    path: String,
    open: Vec<OpenBracket>,
}

impl PathTracker {
    /// The anchor that this token is, if it is one, and the line on which its value began.
    fn step(&mut self, token: &str, line: usize) -> Option<(CommentAnchor, usize)> {
        let mut anchor = None;
        match (self.open.last_mut(), token) {
            (Some(bracket), ")" | "]" | "}") => {
                self.path.truncate(bracket.path_length);
                let first_line = bracket.line;
                self.open.pop();
                return Some((self.anchor(true), first_line));
            }
            (Some(bracket), ",") => bracket.is_item_next = true,
            (Some(bracket), _) if bracket.is_item_next => {
                self.path.truncate(bracket.path_length);
                self.path.push('/');
                if bracket.is_list {
                    self.path += &bracket.items.to_string();
                } else {
                    self.path += token;
                }
                bracket.items += 1;
                bracket.is_item_next = false;
                anchor = Some((self.anchor(false), line));
            }
            (None, "(" | "[") => anchor = Some((self.anchor(false), line)),
            _ => {}
        }
        if matches!(token, "(" | "[" | "{") {
            self.open.push(OpenBracket {
                is_list: token == "[",
                path_length: self.path.len(),
                line,
                items: 0,
                is_item_next: true,
            });
        }
        anchor
    }

    fn anchor(&self, is_end: bool) -> CommentAnchor {
        CommentAnchor {
            path: self.path.clone(),
            is_end,
        }
    }
}

/// The comments of a file that parses, in order.
pub fn read(text: &str) -> Vec<Comment> {
    let mut comments = Vec::new();
    if !Pieces::of_ron(text).any(|piece| matches!(piece, Piece::Comment(_))) {
        return comments;
    }
    let mut tracker = PathTracker::default();
    let mut last_anchor = None;
    // These have lines of their own, and go above the next anchor.
    let mut waiting = Vec::new();
    let mut gap_start = 0;
    for token in RonTokens::new(text) {
        let at = token.text.as_ptr().addr() - text.as_ptr().addr();
        let gap = &text[gap_start..at];
        sort_gap(gap, last_anchor.as_ref(), &mut comments, &mut waiting);
        gap_start = at + token.text.len();
        if let Some((mut anchor, first_line)) = tracker.step(token.text, token.line) {
            for text in waiting.drain(..) {
                comments.push(Comment::new(text, &anchor, CommentSide::Above));
            }
            // After a list on one line, a comment is about the list and not about its end.
            anchor.is_end &= first_line != token.line;
            last_anchor = Some(anchor);
        }
    }
    let gap = &text[gap_start..];
    sort_gap(gap, last_anchor.as_ref(), &mut comments, &mut waiting);
    let end = tracker.anchor(true);
    for text in waiting {
        comments.push(Comment::new(text, &end, CommentSide::Below));
    }
    comments
}

/// Of the comments between two tokens, those on the line of the first are beside it.
fn sort_gap<'a>(
    gap: &'a str,
    last_anchor: Option<&CommentAnchor>,
    comments: &mut Vec<Comment>,
    waiting: &mut Vec<&'a str>,
) {
    let mut beside = last_anchor.filter(|_| waiting.is_empty());
    for piece in Pieces::of_ron(gap) {
        match (piece, beside) {
            (Piece::Comment(text), Some(anchor)) => {
                comments.push(Comment::new(text, anchor, CommentSide::Beside))
            }
            (Piece::Comment(text), None) => waiting.push(text),
            (Piece::Code(space), _) if space.contains('\n') => beside = None,
            _ => {}
        }
    }
}

/// Puts comments into a file as Pathboard writes it, with a field, a row or a jump on each line.
pub fn write(text: String, comments: &[Comment]) -> String {
    if comments.is_empty() {
        return text;
    }
    let lines: Vec<&str> = text.lines().collect();
    let line_of = anchor_lines(&text);
    let mut above: Vec<Vec<&str>> = vec![Vec::new(); lines.len() + 1];
    let mut beside: Vec<Option<&str>> = vec![None; lines.len()];
    // The line above which a comment would follow the last one.
    let mut next = 0;
    for comment in comments {
        let line = line_of.get(&comment.anchor).copied();
        next = match (line, comment.side) {
            (Some(line), CommentSide::Above) => line,
            (Some(line), CommentSide::Beside | CommentSide::Below) => line + 1,
            (None, _) => place_of_stray(&comment.anchor, next, &line_of),
        };
        match line {
            Some(line) if comment.side == CommentSide::Beside && beside[line].is_none() => {
                beside[line] = Some(&comment.text)
            }
            _ => above[next].push(&comment.text),
        }
    }

    let mut written = String::new();
    for (index, comments) in above.iter().enumerate() {
        let line = lines.get(index).copied().unwrap_or_default();
        let code = line.trim_start();
        let is_closing = code.starts_with([')', ']', '}']);
        let indent = line.len() - code.len() + if is_closing { 4 } else { 0 };
        for comment in comments {
            written += &format!("{:indent$}{comment}\n", "");
        }
        match beside.get(index) {
            Some(Some(comment)) => written += &format!("{line} {comment}\n"),
            Some(None) => written += &format!("{line}\n"),
            None => {}
        }
    }
    written
}

/// The line of each anchor, from 0.
fn anchor_lines(text: &str) -> HashMap<CommentAnchor, usize> {
    let mut lines = HashMap::new();
    let mut tracker = PathTracker::default();
    for token in RonTokens::new(text) {
        if let Some((anchor, _)) = tracker.step(token.text, token.line) {
            lines.entry(anchor).or_insert(token.line - 1);
        }
    }
    lines
}

/// A comment whose field is gone stays in the brackets that held it, after the comment before it.
fn place_of_stray(
    anchor: &CommentAnchor,
    after_last: usize,
    line_of: &HashMap<CommentAnchor, usize>,
) -> usize {
    let mut path = anchor.path.as_str();
    while let Some((outer, _)) = path.rsplit_once('/') {
        path = outer;
        let [start, end] = [false, true].map(|is_end| {
            let path = path.to_owned();
            line_of.get(&CommentAnchor { path, is_end })
        });
        if let (Some(&start), Some(&end)) = (start, end) {
            return after_last.max(start + 1).min(end);
        }
    }
    after_last
}
