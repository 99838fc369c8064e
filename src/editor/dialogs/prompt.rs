//! The questions that the editor has to ask, as data. The window shows them one at a time.

use std::path::{Path, PathBuf};

use super::picker::MarksFile;
use crate::document::{DocumentId, Origin};
use crate::editor::destination::Destination;
use crate::error::Error;
use crate::format::{Puzzle, Reading};
use crate::host::{Obstacle, Orphan};
use crate::kinds::KindId;
use crate::text::t;

/// A line of the prompt for recovered work.
#[derive(Clone, Debug)]
pub struct Recovered {
    pub orphan: Orphan,
    pub label: String,
    pub is_ticked: bool,
}

/// What a button does.
#[derive(Clone, Debug)]
pub enum Choice {
    Cancel,
    Save(DocumentId),
    SaveAs(DocumentId),
    Write {
        id: DocumentId,
        path: PathBuf,
        force: bool,
    },
    /// Closes the tab without saving.
    Discard(DocumentId),
    /// Exports over the file that is there.
    Export(PathBuf),
    SaveMarks(DocumentId, MarksFile, PathBuf),
    CopyLink(String),
    Reload(DocumentId),
    /// These two are about the recovered work that is ticked.
    Restore,
    Forget,
    Import(Box<Reading>, Destination),
    /// Every board of a text.
    ImportAll(Vec<Puzzle>, Destination),
}

#[derive(Clone, Debug)]
pub struct Prompt {
    pub title: String,
    pub text: String,
    /// The document that it is about, if any.
    pub document: Option<DocumentId>,
    /// Each with its label. The first is the default, and the last is what Esc gives.
    pub choices: Vec<(Choice, String)>,
    pub recovered: Vec<Recovered>,
}

impl Prompt {
    pub fn error(title: String, error: &Error) -> Self {
        Self::new(title, error.to_string()).offering(Choice::Cancel, t!("ok"))
    }

    pub fn unsaved(id: DocumentId, name: String) -> Self {
        Self::about(id, t!("unsaved-title"), t!("unsaved-text", name = name))
            .offering(Choice::Save(id), t!("action-save"))
            .offering(Choice::Discard(id), t!("discard"))
            .offering(Choice::Cancel, t!("cancel"))
    }

    pub fn drops_comments(id: DocumentId, path: &Path) -> Self {
        let text = t!("comments-text", file = path.display().to_string());
        let write = Choice::Write {
            id,
            path: path.to_owned(),
            force: false,
        };
        Self::about(id, t!("comments-title"), text)
            .offering(Choice::SaveAs(id), t!("action-save-as"))
            .offering(write, t!("save-anyway"))
            .offering(Choice::Cancel, t!("cancel"))
    }

    pub fn save_refused(id: DocumentId, path: PathBuf, obstacle: Obstacle) -> Self {
        let file = path.display().to_string();
        let prompt = match obstacle {
            Obstacle::OutsideChange => Self::about(
                id,
                t!("changed-title"),
                t!("overwrite-change-text", file = file),
            ),
            Obstacle::AnotherFile => {
                Self::about(id, t!("replace-title"), t!("replace-text", file = file))
            }
        };
        prompt
            .offering(Choice::SaveAs(id), t!("action-save-as"))
            .offering(
                Choice::Write {
                    id,
                    path,
                    force: true,
                },
                t!("replace"),
            )
            .offering(Choice::Cancel, t!("cancel"))
    }

    /// Asks before `choice` writes over a file.
    pub fn replace(path: &Path, choice: Choice) -> Self {
        let text = t!("replace-text", file = path.display().to_string());
        Self::new(t!("replace-title"), text)
            .offering(choice, t!("replace"))
            .offering(Choice::Cancel, t!("cancel"))
    }

    pub fn save_failed(id: DocumentId, error: &Error) -> Self {
        let text = t!("save-failed-text", cause = error.to_string());
        Self::about(id, t!("save-failed-title"), text)
            .offering(Choice::SaveAs(id), t!("action-save-as"))
            .offering(Choice::Cancel, t!("cancel"))
    }

    /// With no `link`, it is too long even for a browser.
    pub fn long_link(id: DocumentId, length: usize, most: usize, link: Option<String>) -> Self {
        let mut prompt = Self::about(
            id,
            t!("link-long-title"),
            t!("link-long-text", length = length, most = most),
        )
        .offering(Choice::SaveAs(id), t!("link-save-file"));
        if let Some(link) = link {
            prompt = prompt.offering(Choice::CopyLink(link), t!("link-copy-anyway"));
        }
        prompt.offering(Choice::Cancel, t!("cancel"))
    }

    pub fn changed(id: DocumentId, path: &Path) -> Self {
        let text = t!("changed-text", file = path.display().to_string());
        Self::about(id, t!("changed-title"), text)
            .offering(Choice::Reload(id), t!("reload"))
            .offering(Choice::Cancel, t!("keep-mine"))
    }

    pub fn deleted(id: DocumentId, path: &Path) -> Self {
        let text = t!("deleted-text", file = path.display().to_string());
        Self::about(id, t!("deleted-title"), text)
            .offering(Choice::Save(id), t!("action-save"))
            .offering(Choice::Cancel, t!("keep-mine"))
    }

    pub fn recovered(mut orphans: Vec<Orphan>) -> Self {
        let mut prompt = Self::new(t!("recovered-title"), t!("recovered-text"));
        orphans.sort_by_key(|orphan| orphan.place);
        for orphan in orphans {
            let origin = match &orphan.link {
                Some(link) => Origin::Imported(link.path.clone()),
                None => Origin::New,
            };
            let size = match orphan.workbook.count() {
                1 => orphan.workbook.puzzle(0).board.kind().size().to_string(),
                count => t!("workbook-of", count = count),
            };
            let label = format!("{} · {size}", origin.name_of(&orphan.workbook));
            prompt.recovered.push(Recovered {
                orphan,
                label,
                is_ticked: true,
            });
        }
        prompt
            .offering(Choice::Restore, t!("restore"))
            .offering(Choice::Forget, t!("discard"))
            .offering(Choice::Cancel, t!("later"))
    }

    /// The window shows each reading as a picture of its board, beside the text that it used.
    pub fn which_board(readings: Vec<Reading>, destination: &Destination) -> Self {
        let is_one_board = readings
            .iter()
            .all(|reading| reading.number == readings[0].number);
        let text = match readings.iter().find_map(|reading| reading.doubt.clone()) {
            Some(doubt) => doubt,
            None if is_one_board => t!("which-kind-text"),
            None => t!("which-board-text"),
        };
        let mut prompt = Self::new(t!("which-board-title"), text);
        if !is_one_board {
            for (puzzles, label) in ways_to_take_all(&readings) {
                prompt = prompt.offering(Choice::ImportAll(puzzles, destination.clone()), label);
            }
        }
        for reading in readings {
            let board = reading.puzzle.board.kind();
            let mut label = board.info().name();
            if !is_one_board {
                label = t!(
                    "which-board-choice",
                    number = reading.number,
                    kind = label,
                    size = board.size().to_string()
                );
            }
            prompt = prompt.offering(
                Choice::Import(Box::new(reading), destination.clone()),
                label,
            );
        }
        prompt.offering(Choice::Cancel, t!("cancel"))
    }

    fn new(title: String, text: String) -> Self {
        Self {
            title,
            text,
            document: None,
            choices: Vec::new(),
            recovered: Vec::new(),
        }
    }

    fn about(id: DocumentId, title: String, text: String) -> Self {
        Self {
            document: Some(id),
            ..Self::new(title, text)
        }
    }

    fn offering(mut self, choice: Choice, label: String) -> Self {
        self.choices.push((choice, label));
        self
    }
}

/// Each with its label. Where boards could be of either kind, there is a way for each kind. Where
/// the same lines can be cut into boards in two ways, there is none.
fn ways_to_take_all(readings: &[Reading]) -> Vec<(Vec<Puzzle>, String)> {
    if readings.iter().any(|reading| reading.doubt.is_some()) {
        return Vec::new();
    }
    let boards: Vec<&[Reading]> = readings.chunk_by(|a, b| a.number == b.number).collect();
    let taken_as = |kind: Option<KindId>| {
        let mut puzzles = Vec::new();
        for ways in &boards {
            let of_kind = ways.iter().find(|way| Some(way.puzzle.board.id()) == kind);
            puzzles.push(of_kind.unwrap_or(&ways[0]).puzzle.clone());
        }
        puzzles
    };
    let mut offers = Vec::new();
    for &kind in KindId::ALL {
        let may_be_this = |ways: &&[Reading]| {
            ways.len() > 1 && ways.iter().any(|way| way.puzzle.board.id() == kind)
        };
        if boards.iter().any(may_be_this) {
            offers.push((
                taken_as(Some(kind)),
                t!(
                    "take-all-as",
                    count = boards.len(),
                    kind = kind.info().name()
                ),
            ));
        }
    }
    if offers.is_empty() {
        offers.push((taken_as(None), t!("take-all", count = boards.len())));
    }
    offers
}
