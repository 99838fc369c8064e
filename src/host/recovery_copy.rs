//! What is kept of unsaved work, so that it comes back after a crash or a reload.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::file::LinkMode;
use crate::kind::GameMove;
use crate::model::{DocumentId, Workbook};

/// The code in Check belongs to no document. Its copy has this ID, which no document has.
pub const CODE_ID: DocumentId = DocumentId(0);

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "all but one are tabs")]
pub enum RecoveryCopy {
    Tab(Workbook, TabState),
    Code(String),
}

/// What a tab holds besides its workbook. It is stored as JSON, so keys may be added but never renamed.
/// A page is a line of RON, and a board is its place in the workbook.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TabState {
    /// The workbook itself needs no saving.
    pub is_saved: bool,
    pub is_link: bool,
    /// What was on show, as a page.
    pub view: String,
    pub opens: LinkMode,
    /// Those that were pasted, each with the name of its paste.
    pub hand_ins: Vec<(PathBuf, String)>,
    /// Each is the number of a slide, and a page with one annotation.
    #[serde(rename = "pen_marks")]
    pub pending_annotations: Vec<(usize, String)>,
    /// The moves that were made on each board.
    pub games: Vec<(usize, Vec<GameMove>)>,
}
