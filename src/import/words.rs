//! What single words mean to the readers: values, the names of jumps, and the names of their ends.

use crate::kind::{RawRow, RawValue};
use crate::tiles::{Endpoint, Tile};

const NUMBER_SUFFIXES: [&str; 14] = [
    "", "L", "LL", "ll", "u", "f", "i8", "u8", "i16", "i32", "u32", "i64", "u64", "usize",
];

/// A quoted `"2"`, `2.0`, `2E+00` and `2L` are all 2. `2l` is more likely a mistyped 21.
pub fn value_of(text: &str) -> RawValue {
    if let &[symbol] = text.as_bytes()
        && symbol.is_ascii_digit()
    {
        return RawValue::Number((symbol - b'0').into());
    }
    let text = text.trim().trim_matches(['"', '\'']).trim();
    match text {
        "" => return RawValue::Blank,
        "." => return RawValue::Art(Tile::Open),
        "#" | "*" => return RawValue::Art(Tile::Wall),
        "+" => return RawValue::Art(Tile::StraightOnly),
        "S" => return RawValue::End(Endpoint::Start),
        "E" | "G" => return RawValue::End(Endpoint::Goal),
        _ => {}
    }
    let tail =
        text.trim_start_matches(|letter: char| letter.is_ascii_digit() || "+-".contains(letter));
    let suffix = match tail.strip_prefix(['.', ',']) {
        // Three zeros after a comma are thousands.
        Some(fraction) if !tail.starts_with(",000") && tail != "," => {
            fraction.trim_start_matches('0')
        }
        _ => tail,
    };
    if let Ok(number) = text[..text.len() - tail.len()].parse()
        && NUMBER_SUFFIXES.contains(&suffix.trim_start_matches('_'))
    {
        return RawValue::Number(number);
    }
    match text.parse::<f64>() {
        Ok(number) if f64::from(number as i32) == number => RawValue::Number(number as i32),
        _ => RawValue::Strange,
    }
}

/// Whether the row has a number too high to be a tile, which is 0, 1 or 2.
pub fn has_high_number(row: &RawRow) -> bool {
    row.values.iter().any(|value| value.number() > Some(2))
}

/// Letters that get typed for a cell.
pub fn is_look_alike(text: &str) -> bool {
    ["O", "o", "l", "I", "x", "X"].contains(&text.trim())
}

/// A list that is named for one sort of jump is half of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpHalf {
    Ladders,
    Chutes,
}

/// `None` if the text names neither, or both.
pub fn half_named(text: &str) -> Option<JumpHalf> {
    match (has_word(text, LADDERS), has_word(text, CHUTES)) {
        (true, false) => Some(JumpHalf::Ladders),
        (false, true) => Some(JumpHalf::Chutes),
        _ => None,
    }
}

pub const LADDERS: &[&str] = &["ladder", "up", "사다리"];
pub const CHUTES: &[&str] = &["snake", "chute", "down", "뱀"];
pub const FROM: &[&str] = &[
    "from", "start", "begin", "source", "src", "origin", "head", "출발", "시작", "머리",
];
pub const TO: &[&str] = &[
    "to",
    "end",
    "finish",
    "destination",
    "dest",
    "dst",
    "target",
    "tail",
    "도착",
    "끝",
    "꼬리",
];
pub const ANSWER: &[&str] = &[
    "output",
    "answer",
    "result",
    "expected",
    "cost",
    "출력",
    "정답",
    "답",
    "기댓값",
    "기대값",
    "결과",
];

pub fn has_word(text: &str, known: &[&str]) -> bool {
    position_of(text, known).is_some()
}

/// Which word of the text is the first of those known.
pub fn position_of(text: &str, known: &[&str]) -> Option<usize> {
    words_of(text).iter().position(|word| {
        known.iter().any(|known| match word.strip_prefix(known) {
            // Korean joins endings to a word.
            Some(ending) => ending.is_empty() || ending == "s" || !known.is_ascii(),
            None => false,
        })
    })
}

/// The first words of a text, in lower case. `addLadders` is `add` and `ladders`.
pub fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for letter in text.chars().take(200) {
        if !letter.is_alphabetic() || (letter.is_uppercase() && follows_lower_case) {
            spaced.push(' ');
        }
        if letter.is_alphabetic() {
            spaced.push(letter.to_ascii_lowercase());
        }
        follows_lower_case = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Whether it names where a jump ends before where it starts, as `end,start` does.
pub fn is_backwards(text: &str) -> bool {
    match (position_of(text, TO), position_of(text, FROM)) {
        (Some(to), Some(from)) => to < from,
        _ => false,
    }
}

/// A lone letter may be a mistyped cell.
pub fn has_long_word(text: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic())
        .any(|word| word.len() > 1)
}
