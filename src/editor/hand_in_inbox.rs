//! Takes hand-ins to the tab on show, from files, folders or a paste.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::dialogs::Prompt;
use super::jobs::{Job, Workers};
use super::session::MarksSession;
use super::workspace::{Mode, Workspace};
use crate::file::{self, MAX_HAND_INS};
use crate::grid::Revision;
use crate::homework::ReceivedHandIn;
use crate::host::{Host, files_in};
use crate::model::DocumentId;
use crate::progress::{Progress, Stopped};

/// Files that are being read, one batch at a time.
#[derive(Default)]
pub struct HandInInbox {
    waiting: VecDeque<HandInBatch>,
    reading: Job<Revision, (HandInBatch, Option<Vec<ReceivedHandIn>>)>,
}

pub struct HandInBatch {
    pub tab: DocumentId,
    pub paths: Vec<PathBuf>,
    /// They were dropped on the window, and may as well be boards to open.
    pub may_be_boards: bool,
}

impl HandInInbox {
    pub fn add(&mut self, batch: HandInBatch) {
        self.waiting.push_back(batch);
    }

    /// Returns the files that turned out to be no hand-ins, for opening.
    pub fn update(&mut self, workspace: &mut Workspace, workers: &mut Workers) -> Vec<PathBuf> {
        if self.reading.progress().is_none()
            && let Some(batch) = self.waiting.pop_front()
        {
            let host = workers.host.clone();
            self.reading.want(Revision::fresh(), move |progress| {
                let received = read(&*host, &batch, progress)?;
                Ok((batch, received))
            });
        }
        self.reading.poll(workers);
        let Some((_, Ok((batch, received)))) = self.reading.take() else {
            return Vec::new();
        };
        workers.is_busy |= !self.waiting.is_empty();
        let Some(received) = received else {
            return batch.paths;
        };
        if let Some(tab) = workspace.tabs.get_mut(batch.tab) {
            tab.marks.receive(received);
            tab.show_marks();
        }
        Vec::new()
    }
}

/// `None` if they may be boards, and none of them is a folder or looks like a hand-in.
fn read(
    host: &dyn Host,
    batch: &HandInBatch,
    progress: &Progress,
) -> Result<Option<Vec<ReceivedHandIn>>, Stopped> {
    let holds_hand_ins = |path: &PathBuf| {
        host.look_up(path).is_folder
            || matches!(host.read(path), Ok(bytes) if file::looks_like_hand_in(&bytes))
    };
    if batch.may_be_boards && !batch.paths.iter().any(holds_hand_ins) {
        return Ok(None);
    }

    let mut received = Vec::new();
    for path in &batch.paths {
        for file in files_in(host, path) {
            progress.check()?;
            // One more than the limit is enough to be refused.
            if received.len() > MAX_HAND_INS {
                break;
            }
            let about = host.look_up(&file);
            if about.is_folder {
                received.push(ReceivedHandIn::folder(&file));
            } else {
                let bytes = host.read(&file);
                received.extend(ReceivedHandIn::from_bytes(&file, bytes, about.modified));
            }
        }
    }
    Ok(Some(received))
}

/// Says whether the text was taken as hand-ins. In Marks mode any text is.
pub fn paste(workspace: &mut Workspace, text: &str) -> bool {
    let Some(tab) = workspace.tabs.active_mut() else {
        return false;
    };
    if tab.mode() != Mode::Marks && !file::looks_like_hand_in(text.as_bytes()) {
        return false;
    }
    tab.marks.paste(text);
    tab.show_marks();
    true
}

/// Asks first if some were pasted, and are in no file.
pub fn put_away(workspace: &mut Workspace, id: DocumentId) {
    match workspace.tabs.get_mut(id) {
        Some(tab) if tab.marks.is_unsaved() => workspace.dialogs.ask(Prompt::put_away(id)),
        Some(tab) => tab.marks = MarksSession::default(),
        None => {}
    }
}
