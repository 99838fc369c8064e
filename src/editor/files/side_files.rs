//! Saves the work that is not a document: code, pasted hand-ins, and tables of marks or verdicts.

use std::path::{Path, PathBuf};

use super::saving;
use crate::check::{self, CodeLanguage};
use crate::editor::dialogs::{PickerPurpose, Prompt, PromptChoice, SideFile};
use crate::editor::session::MarksSession;
use crate::editor::unsaved::{PendingWrite, UnsavedWork};
use crate::editor::workspace::{Mode, Workspace};
use crate::file::folders::has_extension;
use crate::homework;
use crate::host::FileTask;
use crate::text::t;

pub fn save_unsaved(workspace: &mut Workspace, work: UnsavedWork) {
    match work {
        UnsavedWork::HandIns(id) => ask_where(workspace, SideFile::HandIns(id)),
        UnsavedWork::Annotations(id) => saving::save_with_pending_annotations(workspace, id),
        UnsavedWork::Document(id) => saving::save(workspace, id),
        UnsavedWork::Code => ask_where(workspace, SideFile::Code),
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
    save_unsaved(workspace, work);
}

/// Called when the host has written a file. Says whether it held hand-ins or code.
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

/// It always asks, since the file that code came from may be a student's.
pub fn ask_where(workspace: &mut Workspace, file: SideFile) {
    let path = match file {
        SideFile::Marks(id) | SideFile::HandIns(id) => {
            let Some(tab) = workspace.tabs.get(id) else {
                return;
            };
            let mut path = saving::suggested_path(workspace, tab.document()).with_extension("");
            if file == SideFile::HandIns(id) {
                // A text file of the workbook's own name is likely to be a board.
                let name = path.file_name().unwrap_or_default().display().to_string();
                path.set_file_name(t!("marks-hand-ins-file", name = name));
            }
            path
        }
        SideFile::Verdicts => workspace.folder_for_saving().join(t!("check-table-file")),
        SideFile::Code => path_for_code(workspace),
    };
    let path = path.with_added_extension(file.extension().unwrap_or_default());
    workspace.ask_path(PickerPurpose::SideFile(file), path);
}

fn path_for_code(workspace: &Workspace) -> PathBuf {
    let ending =
        CodeLanguage::of_source(&workspace.check.source).map_or("txt", CodeLanguage::extension);
    match workspace.check.file() {
        // The pane has only the code of a notebook.
        Some(file) if has_extension(file, "ipynb") => file.with_extension(ending),
        Some(file) if workspace.host.look_up(file).is_file => file.to_owned(),
        _ => workspace
            .folder_for_saving()
            .join("solution")
            .with_extension(ending),
    }
}

/// With `force`, it replaces a file at that very path unasked.
pub fn write(workspace: &mut Workspace, file: SideFile, mut path: PathBuf, mut force: bool) {
    if let Some(extension) = file.extension()
        && !has_extension(&path, extension)
    {
        path.add_extension(extension);
        force = false;
    }
    if workspace.host.look_up(&path).is_file && !force {
        let choice = PromptChoice::Replace(file, path.clone());
        workspace.dialogs.ask(Prompt::replace(&[path], choice));
        return;
    }
    let marks_of = |id| Some(&workspace.tabs.get(id)?.marks);
    let bytes = match file {
        SideFile::Marks(id) => match marks_of(id).and_then(MarksSession::class) {
            Some(Ok(class)) => homework::csv(class),
            _ => return,
        },
        SideFile::HandIns(id) => {
            let Some(marks) = marks_of(id) else {
                return;
            };
            let write = PendingWrite::HandIns(id, marks.revision());
            workspace.writing.push((path.clone(), write));
            Ok(marks.hand_ins_text().into_bytes())
        }
        SideFile::Verdicts => check::class_csv(&workspace.check.class.outcomes()),
        SideFile::Code => {
            let source = &workspace.check.source;
            let write = PendingWrite::Code(source.clone());
            workspace.writing.push((path.clone(), write));
            Ok(source.clone().into_bytes())
        }
    };
    match bytes {
        Ok(bytes) => workspace.host.send(FileTask::Export { path, bytes }),
        Err(error) => workspace.notices.warn(error.to_string()),
    }
}
