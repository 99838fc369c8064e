//! Saves the code that was typed or pasted in Check.

use std::path::PathBuf;

use crate::check::CodeLanguage;
use crate::editor::dialogs::{PickerPurpose, Prompt, PromptChoice};
use crate::editor::unsaved::PendingWrite;
use crate::editor::workspace::Workspace;
use crate::file::folders::has_extension;
use crate::host::FileTask;

/// It always asks, since the file that the code came from may be a student's.
pub fn ask_where_to_save(workspace: &mut Workspace) {
    let check = &workspace.check;
    let ending = CodeLanguage::of_source(&check.source).map_or("txt", CodeLanguage::extension);
    let path = match check.file() {
        // The pane has only the code of a notebook.
        Some(file) if has_extension(file, "ipynb") => file.with_extension(ending),
        Some(file) if workspace.host.look_up(file).is_file => file.to_owned(),
        _ => workspace
            .folder_for_saving()
            .join("solution")
            .with_extension(ending),
    };
    workspace.ask_path(PickerPurpose::Code, path);
}

/// With `force`, it replaces a file unasked.
pub fn save(workspace: &mut Workspace, path: PathBuf, force: bool) {
    if workspace.host.look_up(&path).is_file && !force {
        let choice = PromptChoice::SaveCode(path.clone());
        workspace.dialogs.ask(Prompt::replace(&[path], choice));
        return;
    }
    let source = workspace.check.source.clone();
    let bytes = source.clone().into_bytes();
    workspace
        .writing
        .push((path.clone(), PendingWrite::Code(source)));
    workspace.host.send(FileTask::Export { path, bytes });
}
