//! Enough of the shape of code with braces to tell where a function lies. It is no parser: what it
//! gets wrong, the compiler then reports.

use std::ops::Range;

use crate::file::{Piece, Pieces};

/// A pair of braces, with what stands before it.
pub struct BraceBlock {
    /// From the end of the last statement or block up to the opening brace.
    pub header: Range<usize>,
    /// Just past the closing brace.
    pub end: usize,
    /// The blocks round it, outermost first, by their places in the list.
    pub inside: Vec<usize>,
}

/// The source with spaces for its comments and its strings. Every byte and every line stays in its place.
pub fn masked(source: &str) -> String {
    let mut code = source.to_owned();
    let mut at = 0;
    for piece in Pieces::of_program(source) {
        let end = at + piece.as_str().len();
        if !matches!(piece, Piece::Code(_)) {
            blank(&mut code, at..end);
        }
        at = end;
    }
    code
}

/// Keeps the lines and the length.
pub fn blank(text: &mut String, bytes: Range<usize>) {
    let spaces: String = text[bytes.clone()]
        .bytes()
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
        .collect();
    text.replace_range(bytes, &spaces);
}

/// The blocks of masked code, in the order in which they open. Braces inside brackets are no blocks.
pub fn blocks(code: &str) -> Vec<BraceBlock> {
    /// Nothing that is looked for lies deeper.
    const MAX_DEPTH: usize = 8;
    let mut blocks: Vec<BraceBlock> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let mut brackets = 0_usize;
    let mut start = 0;
    for (at, byte) in code.bytes().enumerate() {
        match byte {
            b'(' => brackets += 1,
            b')' => brackets = brackets.saturating_sub(1),
            _ if brackets > 0 => {}
            b'{' => {
                blocks.push(BraceBlock {
                    header: start..at,
                    end: code.len(),
                    inside: open[..open.len().min(MAX_DEPTH)].to_vec(),
                });
                open.push(blocks.len() - 1);
                start = at + 1;
            }
            b'}' => {
                if let Some(index) = open.pop() {
                    blocks[index].end = at + 1;
                }
                start = at + 1;
            }
            b';' => start = at + 1,
            _ => {}
        }
    }
    blocks
}

/// Each with the byte at which it begins.
pub fn words(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces =
        code.split(|letter: char| !letter.is_alphanumeric() && letter != '_' && letter != '$');
    pieces
        .filter(|word| !word.is_empty())
        .map(move |word| (word.as_ptr().addr() - code.as_ptr().addr(), word))
}

pub fn mentions(code: &str, name: &str) -> bool {
    words(code).any(|(_, word)| word == name)
}

/// A class or a namespace.
pub struct CodeScope<'a> {
    pub keyword: &'a str,
    pub name: &'a str,
}

/// The scopes round the function's definition, outermost first. Of several, the one in a class
/// named `Solution` is taken. `None` if it is not defined.
pub fn scopes_of<'a>(code: &'a str, function: &str) -> Option<Vec<CodeScope<'a>>> {
    let all = blocks(code);
    let mut found = Vec::new();
    for block in &all {
        let header = &code[block.header.clone()];
        let is_defined = words(header).any(|(at, word)| {
            word == function && header[at + word.len()..].trim_start().starts_with('(')
        });
        // A block inside a function, as after `if (solution(..))`, has no scope.
        let scopes: Option<Vec<CodeScope>> = block
            .inside
            .iter()
            .map(|&outer| scope_in(&code[all[outer].header.clone()]))
            .collect();
        if is_defined {
            found.extend(scopes);
        }
    }
    found
        .into_iter()
        .min_by_key(|scopes| scopes.last().is_some_and(|scope| scope.name != "Solution"))
}

pub fn scope_in(header: &str) -> Option<CodeScope<'_>> {
    let all: Vec<(usize, &str)> = words(header).collect();
    let declaration = all
        .windows(2)
        .rfind(|pair| ["class", "struct", "namespace", "interface", "enum"].contains(&pair[0].1))?;
    Some(CodeScope {
        keyword: declaration[0].1,
        name: declaration[1].1,
    })
}
