//! Saves each sort of unsaved work in its own way.

use std::path::Path;

use super::{code_file, saving};
use crate::editor::dialogs::MarksFile;
use crate::editor::inbox;
use crate::editor::unsaved::{PendingWrite, UnsavedWork};
use crate::editor::workspace::{Mode, Workspace};

pub fn save(workspace: &mut Workspace, work: UnsavedWork) {
    match work {
        UnsavedWork::HandIns(id) => inbox::ask_where_to_save(workspace, id, MarksFile::HandIns),
        UnsavedWork::PenMarks(id) => saving::save_with_pending_annotations(workspace, id),
        UnsavedWork::Document(id) => saving::save(workspace, id),
        UnsavedWork::Code => code_file::ask_where_to_save(workspace),
    }
}

/// The code or the hand-ins where they are on show, or else the document.
pub fn save_what_is_on_show(workspace: &mut Workspace) {
    let Some(tab) = workspace.tabs.active() else {
        return;
    };
    let work = match tab.mode() {
        Mode::Check if workspace.check.is_unsaved() => UnsavedWork::Code,
        Mode::Marks if tab.marks.is_unsaved() && !tab.document().is_modified() => {
            UnsavedWork::HandIns(tab.id)
        }
        _ => UnsavedWork::Document(tab.id),
    };
    save(workspace, work);
}

/// Takes the host's word that a file is written. Says whether it held such work.
pub fn finish_writing(workspace: &mut Workspace, path: &Path) -> bool {
    let Some(index) = workspace.writing.iter().position(|(own, _)| own == path) else {
        return false;
    };
    match workspace.writing.remove(index) {
        (_, PendingWrite::HandIns(id, revision)) => {
            if let Some(tab) = workspace.tabs.get_mut(id) {
                tab.marks.mark_saved(revision);
            }
        }
        (path, PendingWrite::Code(source)) => workspace.check.mark_saved(path, source),
    }
    true
}
