//! The questions that the editor has to ask, as data. The window shows them one at a time.

use std::path::{Path, PathBuf};

use super::store::Orphan;
use super::tab::{Origin, Tab, TabId};
use crate::error::Error;
use crate::format::Reading;
use crate::text::t;

/// What a button does.
#[derive(Clone, Debug)]
pub enum Answer {
    Cancel,
    Save(TabId),
    SaveAs(TabId),
    Write {
        tab: TabId,
        path: PathBuf,
        force: bool,
    },
    /// Closes the tab without saving.
    Discard(TabId),
    /// Exports over the file that is there.
    Export(PathBuf),
    Reload(TabId),
    Restore(Vec<Orphan>),
    Forget(Vec<Orphan>),
    Import(Box<Reading>, Origin),
}

#[derive(Clone, Debug)]
pub struct Prompt {
    pub title: String,
    pub text: String,
    /// The tab that it is about, if any.
    pub tab: Option<TabId>,
    /// The first is the default, and the last is what Esc gives.
    pub answers: Vec<(String, Answer)>,
}

fn cancel() -> (String, Answer) {
    (t!("cancel"), Answer::Cancel)
}

impl Prompt {
    fn about(
        tab: TabId,
        title: String,
        text: String,
        answers: impl Into<Vec<(String, Answer)>>,
    ) -> Self {
        Self {
            title,
            text,
            tab: Some(tab),
            answers: answers.into(),
        }
    }

    pub fn error(title: String, error: &Error) -> Self {
        Self {
            title,
            text: error.to_string(),
            tab: None,
            answers: vec![(t!("ok"), Answer::Cancel)],
        }
    }

    pub fn unsaved(tab: &Tab) -> Self {
        let answers = [
            (t!("action-save"), Answer::Save(tab.id)),
            (t!("discard"), Answer::Discard(tab.id)),
            cancel(),
        ];
        Self::about(
            tab.id,
            t!("unsaved-title"),
            t!("unsaved-text", name = tab.name()),
            answers,
        )
    }

    pub fn drops_comments(tab: TabId, path: &Path) -> Self {
        let write = Answer::Write {
            tab,
            path: path.to_owned(),
            force: false,
        };
        let answers = [
            (t!("action-save-as"), Answer::SaveAs(tab)),
            (t!("save-anyway"), write),
            cancel(),
        ];
        Self::about(
            tab,
            t!("comments-title"),
            t!("comments-text", file = path.display().to_string()),
            answers,
        )
    }

    pub fn refused(tab: TabId, path: PathBuf, is_own_file: bool) -> Self {
        let file = path.display().to_string();
        let (title, text) = match is_own_file {
            true => (
                t!("changed-title"),
                t!("overwrite-change-text", file = file),
            ),
            false => (t!("replace-title"), t!("replace-text", file = file)),
        };
        let write = Answer::Write {
            tab,
            path,
            force: true,
        };
        Self::about(
            tab,
            title,
            text,
            [
                (t!("action-save-as"), Answer::SaveAs(tab)),
                (t!("replace"), write),
                cancel(),
            ],
        )
    }

    pub fn replace_export(path: PathBuf) -> Self {
        let text = t!("replace-text", file = path.display().to_string());
        Self {
            title: t!("replace-title"),
            text,
            tab: None,
            answers: vec![(t!("replace"), Answer::Export(path)), cancel()],
        }
    }

    pub fn save_failed(tab: TabId, error: &Error) -> Self {
        let text = t!("save-failed-text", cause = error.to_string());
        Self::about(
            tab,
            t!("save-failed-title"),
            text,
            [(t!("action-save-as"), Answer::SaveAs(tab)), cancel()],
        )
    }

    pub fn changed(tab: TabId, path: &Path, is_gone: bool) -> Self {
        let (file, keep) = (
            path.display().to_string(),
            (t!("keep-mine"), Answer::Cancel),
        );
        match is_gone {
            true => Self::about(
                tab,
                t!("deleted-title"),
                t!("deleted-text", file = file),
                [(t!("action-save"), Answer::Save(tab)), keep],
            ),
            false => Self::about(
                tab,
                t!("changed-title"),
                t!("changed-text", file = file),
                [(t!("reload"), Answer::Reload(tab)), keep],
            ),
        }
    }

    pub fn recovered(orphans: Vec<Orphan>) -> Self {
        let name = |orphan: &Orphan| {
            let origin = orphan
                .link
                .as_ref()
                .map_or(Origin::New, |link| Origin::Imported(link.path.clone()));
            format!("• {}", origin.name_of(&orphan.puzzle))
        };
        let text = t!(
            "recovered-text",
            names = orphans
                .iter()
                .take(8)
                .map(name)
                .collect::<Vec<_>>()
                .join("\n")
        );
        let answers = vec![
            (t!("restore"), Answer::Restore(orphans.clone())),
            (t!("discard"), Answer::Forget(orphans)),
            (t!("later"), Answer::Cancel),
        ];
        Self {
            title: t!("recovered-title"),
            text,
            tab: None,
            answers,
        }
    }

    /// The window shows each answer as a picture of its board.
    pub fn which_board(readings: Vec<Reading>, origin: &Origin) -> Self {
        let is_one_board = readings
            .iter()
            .all(|reading| reading.number == readings[0].number);
        let choice = |reading: Reading| {
            let board = reading.puzzle.board.kind();
            let (kind, size) = (board.info().name(), board.size().to_string());
            let label = if is_one_board {
                kind
            } else {
                t!(
                    "which-board-choice",
                    number = reading.number,
                    kind = kind,
                    size = size
                )
            };
            (label, Answer::Import(Box::new(reading), origin.clone()))
        };
        let text = if is_one_board {
            t!("which-kind-text")
        } else {
            t!("which-board-text")
        };
        let answers = readings.into_iter().map(choice).chain([cancel()]).collect();
        Self {
            title: t!("which-board-title"),
            text,
            tab: None,
            answers,
        }
    }
}
