//! Files that people take for boards, and that Pathboard does not read. Each is refused as what it is.

use crate::error::{Error, Result};
use crate::text::t;

/// By the bytes with which each sort of file begins.
pub fn refuse_binary(bytes: &[u8]) -> Result<()> {
    let begins_with = |signatures: &[&[u8]]| signatures.iter().any(|one| bytes.starts_with(one));
    let is_webp_or_heic = bytes.get(8..12) == Some(b"WEBP") || bytes.get(4..8) == Some(b"ftyp");
    let is_bmp = bytes.starts_with(b"BM") && bytes.get(6..10) == Some(&[0; 4]);
    let cause = if begins_with(&[b"PK\x03\x04", b"PK\x05\x06"]) {
        t!("error-is-zip")
    } else if begins_with(&[b"\x1F\x8B", b"7z\xBC\xAF", b"Rar!\x1A"]) {
        t!("error-is-archive")
    } else if begins_with(&[b"\xD0\xCF\x11\xE0", b"%PDF-", b"{\\rtf"]) {
        t!("error-is-document")
    } else if begins_with(&[
        b"\x89PNG",
        b"\xFF\xD8\xFF",
        b"GIF87a",
        b"GIF89a",
        b"II*\0",
        b"MM\0*",
    ]) || is_webp_or_heic
        || is_bmp
    {
        t!("error-is-picture")
    } else {
        return Ok(());
    };
    Err(Error::new(cause))
}

/// These hold rows of numbers that are no cells.
pub fn refuse_drawing(text: &str) -> Result<()> {
    let text = text.trim_start();
    let is_xml = text.starts_with('<');
    let is_tiled = (is_xml || text.starts_with('{') || text.starts_with("return {"))
        && text.contains("tilewidth")
        && text.contains("orientation");
    let opening = &text[..text.floor_char_boundary(1000)];
    if is_tiled {
        Err(Error::new(t!("error-is-tiled")))
    } else if is_xml && opening.contains("<svg") && text.trim_end().ends_with("</svg>") {
        Err(Error::new(t!("error-is-picture")))
    } else {
        Ok(())
    }
}
