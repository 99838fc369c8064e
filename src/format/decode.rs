//! From the bytes that people really save and paste to plain text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result};
use crate::text::t;

pub const MOST_BYTES: usize = 128 << 20;

pub fn too_many_bytes() -> Error {
    Error::new(t!("error-too-many-bytes", mebibytes = MOST_BYTES >> 20))
}

/// The text with `\n` at the end of each line, and a remark if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<String>)> {
    if bytes.len() > MOST_BYTES {
        return Err(too_many_bytes());
    }
    let certain = Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| unmarked_utf16(bytes));
    // A file that was cut short may end in half a character.
    let is_utf8 = || {
        std::str::from_utf8(bytes)
            .err()
            .is_none_or(|error| error.error_len().is_none())
    };
    let certain = certain.or_else(|| is_utf8().then_some(UTF_8));
    // `encoding_rs` calls CP949 by its older name.
    let (mut text, _, is_damaged) = certain.unwrap_or(EUC_KR).decode(bytes);
    let remark = match (certain, is_damaged) {
        (Some(_), false) => None,
        (Some(_), true) => Some(t!("remark-damaged-text")),
        (None, false) => Some(t!("remark-encoding", encoding = "CP949")),
        (None, true) => {
            text = WINDOWS_1252.decode(bytes).0;
            Some(t!("remark-encoding", encoding = WINDOWS_1252.name()))
        }
    };
    // Some programs leave a second mark at the start, or padding or a DOS end-of-file at the end.
    let trimmed = text
        .trim_start_matches('\u{FEFF}')
        .trim_end_matches(['\0', '\u{1A}']);
    if trimmed.contains('\0') {
        return Err(Error::new(t!("error-not-text")));
    }
    if trimmed.contains('\r') {
        text = trimmed
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .into();
    } else if trimmed.len() != text.len() {
        text = trimmed.to_owned().into();
    }
    Ok((text, remark))
}

/// In UTF-16, every second byte of ASCII text is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |offset: usize| {
        sample
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let is_lopsided =
        |offset: usize| zeros(offset) > sample.len() / 6 && zeros(offset) > 4 * zeros(1 - offset);
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(offset, _)| is_lopsided(offset))
        .map(|found| found.1)
}

/// Replaces the look-alikes that word processors, web pages and input methods put in code.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |letter: char| match letter {
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' => {
            None
        }
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE63}' => Some('-'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(letter) - 0xFEE0),
        _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect()
}
