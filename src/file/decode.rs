//! From the bytes that people really save and paste to plain text.

use std::borrow::Cow;
use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::other_formats::refuse_binary;
use crate::error::{Error, Result};
use crate::limits::{BrowserLimits, MAX_FILE_BYTES, too_many_bytes};
use crate::text::t;

/// The detector is slow, so it sees only this much past the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;

/// The text with `\n` at the end of each line, and a remark if its encoding had to be guessed.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<String>)> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_many_bytes());
    }
    BrowserLimits::check_bytes(bytes.len())?;
    refuse_binary(bytes)?;
    // A byte order mark overrules the guess.
    let (mut text, encoding, is_damaged) = guess_encoding(bytes).decode(bytes);
    let mut remark = None;
    if is_damaged {
        remark = Some(t!("remark-damaged-text"));
    } else if encoding.output_encoding() != UTF_8 {
        remark = Some(t!("remark-encoding", encoding = encoding.name()));
    }
    // Some programs leave a second mark at the start, or padding or a DOS end-of-file at the end.
    let trimmed = text
        .trim_start_matches('\u{FEFF}')
        .trim_end_matches(['\0', '\u{1A}']);
    if trimmed.contains('\0') {
        return Err(Error::new(t!("error-zero-bytes")));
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

/// A few syllables of CP949 are told only with a hint. The hint would turn Japanese into Hangul, so
/// it is given only on a Korean system, whose programs save in CP949.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    static IS_KOREAN: LazyLock<bool> =
        LazyLock::new(|| sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ko")));
    let sample_end = Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not as the last part, since a file that was cut short may end in half a character.
    detector.feed(&bytes[..sample_end.min(bytes.len())], false);
    detector.guess(IS_KOREAN.then_some(b"kr"), Utf8Detection::Allow)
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
