//! Runs a class's code, asking first if it cannot be confined, and saves the table of verdicts.

use std::path::PathBuf;

use crate::check;
use crate::editor::dialogs::{PickerPurpose, Prompt, PromptChoice};
use crate::editor::workspace::Workspace;
use crate::file::folders::has_extension;
use crate::host::FileTask;
use crate::text::t;

pub fn run(workspace: &mut Workspace) {
    if workspace.check.runs_unconfined() {
        workspace
            .dialogs
            .ask(Prompt::run_unconfined(workspace.check.class.rows.len()));
    } else {
        workspace.check.class.run(false);
    }
}

pub fn ask_where_to_save(workspace: &mut Workspace) {
    let path = workspace
        .folder_for_saving()
        .join(t!("check-table-file"))
        .with_extension("csv");
    workspace.ask_path(PickerPurpose::Verdicts, path);
}

/// With `force`, it replaces a file at that very path unasked.
pub fn save(workspace: &mut Workspace, mut path: PathBuf, mut force: bool) {
    if !has_extension(&path, "csv") {
        path.add_extension("csv");
        force = false;
    }
    if workspace.host.look_up(&path).is_file && !force {
        let choice = PromptChoice::SaveVerdicts(path.clone());
        workspace.dialogs.ask(Prompt::replace(&[path], choice));
        return;
    }
    match check::class_csv(&workspace.check.class.outcomes()) {
        Ok(bytes) => workspace.host.send(FileTask::Export { path, bytes }),
        Err(error) => workspace.notices.warn(error.to_string()),
    }
}
