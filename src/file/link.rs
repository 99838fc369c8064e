//! A workbook and a view of it in the fragment of a URL, which a browser sends to no server.
//!
//! Version 1 is `#v1=` and then base64url of a zlib stream. That holds a line that says where the link
//! opens, a line with the view as a lesson's page, and then the workbook's file.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::limits::{BrowserLimits, max_file_bytes, too_many_bytes};
use crate::model::{Page, Workbook};
use crate::text::t;

const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub workbook: Workbook,
    pub view: Page,
    pub opens: LinkMode,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkMode {
    /// In whichever mode shows the view.
    #[default]
    AtTheView,
    InPlay,
    /// From 0.
    AtPage(usize),
}

impl Link {
    /// Whether a text is one of our links, of any version, whole or not.
    pub fn is_one(text: &str) -> bool {
        version_and_data(text).is_some()
    }

    pub fn write(&self, site: &str) -> Result<String> {
        let opens = match self.opens {
            LinkMode::AtTheView => "view".to_owned(),
            LinkMode::InPlay => "play".to_owned(),
            LinkMode::AtPage(index) => format!("page {}", index + 1),
        };
        let view = self.view.to_line(&self.workbook);
        let text = format!("{opens}\n{view}\n{}", self.workbook.to_file()?);
        let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 8));
        let site = site.split('#').next().unwrap_or_default();
        Ok(format!("{site}#v{VERSION}={data}"))
    }

    pub fn read(link: &str) -> Result<Self> {
        let (version, data) = version_and_data(link).ok_or_else(damaged)?;
        if version != VERSION {
            return Err(Error::new(t!("link-too-new")));
        }
        let text = unpack(data)?;
        let (opens, rest) = text.split_once('\n').ok_or_else(damaged)?;
        let (view, file) = rest.split_once('\n').ok_or_else(damaged)?;

        let workbook = Workbook::from_ron(file)?;

        let page = opens
            .strip_prefix("page ")
            .and_then(|number| number.parse::<usize>().ok());
        let opens = match (opens, page) {
            ("view", _) => LinkMode::AtTheView,
            ("play", _) => LinkMode::InPlay,
            (_, Some(number)) if (1..=workbook.pages().len()).contains(&number) => {
                LinkMode::AtPage(number - 1)
            }
            _ => return Err(damaged()),
        };
        Ok(Self {
            view: Page::from_line(view, &workbook).map_err(|_| damaged())?,
            workbook,
            opens,
        })
    }
}

fn version_and_data(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|letter: char| {
        letter.is_whitespace() || "<(\"\u{FEFF}".contains(letter)
    });
    let schemes = ["https://", "http://", "file://"];
    if !schemes.iter().any(|scheme| text.starts_with(scheme)) {
        return None;
    }
    let (address, fragment) = text.split_once("#v")?;
    let (version, data) = fragment.split_once('=')?;
    let is_a_number = version.parse::<u32>().is_ok();
    (is_a_number && !address.contains('\n')).then_some((version, data))
}

fn unpack(data: &str) -> Result<String> {
    // Mail breaks long lines, and a sentence may end after the link.
    let mut letters = String::new();
    for letter in data.chars().filter(|letter| !letter.is_whitespace()) {
        if !letter.is_ascii_alphanumeric() && letter != '-' && letter != '_' {
            break;
        }
        letters.push(letter);
    }
    // Whatever follows the end of the stream is ignored, so long as it is base64.
    while !letters.len().is_multiple_of(4) {
        letters.push('A');
    }
    let packed = URL_SAFE_NO_PAD.decode(letters).map_err(|_| damaged())?;
    let max_bytes = max_file_bytes();
    match decompress_to_vec_zlib_with_limit(&packed, max_bytes) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            BrowserLimits::check_bytes(max_bytes + 1)?;
            Err(too_many_bytes())
        }
        Err(_) => Err(damaged()),
    }
}

fn damaged() -> Error {
    Error::new(t!("link-damaged"))
}

/// What a link holds. Neither has the notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkScope {
    /// The board on show, with the page of the lesson that is open, if one is.
    Board,
    /// Every board and every page.
    Workbook,
}
