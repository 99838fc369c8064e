//! Finds lists of jumps that have several to a line, or words between them: `Ladders: 4-14, 9-31`.

use super::lexer::{Lexeme, Lexer, Token};
use super::sketch::{MOST_ROWS, Row, Shape, Sketch, Value};

/// A longer line is no list that someone typed, and its tokens would take much memory.
const LONGEST_LINE: usize = 100_000;

/// Whether a word says that jumps follow. `snakesAndLadders` names a whole board.
pub fn names_jumps(word: &str) -> bool {
    let lower = word
        .get(..word.len().min(40))
        .unwrap_or(word)
        .to_lowercase();
    ["ladder", "snake", "chute", "사다리", "뱀"]
        .iter()
        .any(|name| lower.contains(name))
        && !lower.contains("and")
}

/// The pairs on a line, unless it holds anything else but their names and punctuation.
fn pairs(line: &str) -> Option<Vec<[&str; 2]>> {
    use Token::{Close, Comma, Link, Number, Open, Other, Word};
    if line.len() > LONGEST_LINE {
        return None;
    }
    let tokens: Vec<Token> = Lexer::new(line).map(|Lexeme { token, .. }| token).collect();
    let (mut pairs, mut rest) = (Vec::new(), &tokens[..]);
    loop {
        rest = match rest {
            [] => return Some(pairs),
            [Number(_), Comma, Number(_), Comma, ..] => return None,
            [Number(from), Link | Comma, Number(to), rest @ ..] => {
                pairs.push([*from, *to]);
                rest
            }
            [Number(from), Number(to), rest @ ..] => {
                pairs.push([*from, to.strip_prefix('-')?]);
                rest
            }
            [Word(word), rest @ ..] if names_jumps(word) || ["from", "and"].contains(word) => rest,
            [
                Open(b'(') | Close(b'(') | Comma | Link | Other(";" | "."),
                rest @ ..,
            ] => rest,
            _ => return None,
        };
    }
}

/// The whole text must be such a list, with counts and headings between its lines.
pub fn find(text: &str) -> Option<Sketch> {
    let (mut rows, mut is_plain) = (Vec::new(), true);
    for (number, line) in (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty())
    {
        let has_words = line.starts_with(char::is_alphabetic);
        if has_words && !line.contains(|letter: char| letter.is_ascii_digit()) {
            continue;
        }
        let found: Vec<Vec<&str>> = match line.parse::<u32>() {
            Ok(_) => vec![vec![line]],
            Err(_) => pairs(line)
                .filter(|pairs| !pairs.is_empty())?
                .into_iter()
                .map(Vec::from)
                .collect(),
        };
        is_plain &= found.len() == 1 && !has_words;
        for texts in found {
            let mut row = Row::new(number);
            texts
                .into_iter()
                .for_each(|text| row.push(Value::read(text), text));
            rows.push(row);
        }
        if rows.len() > MOST_ROWS {
            return None;
        }
    }
    // A row of a snakes board, such as `2 -1 4 -1`, has the look of pairs too.
    let is_matrix = text.contains(" -1") || text.contains("\t-1");
    Some(Sketch {
        shape: Shape::Pairs,
        ..Sketch::new(rows)
    })
    .filter(|list| !is_plain && !is_matrix && list.could_be_pairs())
}
