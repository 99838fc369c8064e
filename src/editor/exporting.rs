//! Opens the dialogs for generating and exporting, and carries out their answers.

use std::path::PathBuf;

use super::dialogs::{Delivery, Export, ExportAnswer, Generate, GenerateAnswer, Prompt, Purpose};
use super::files::saving;
use super::jobs::Workers;
use super::tab::Mode;
use super::workspace::Workspace;
use crate::document::Document;
use crate::error::Result;
use crate::export::Format;
use crate::format::Puzzle;
use crate::host::{Copied, Task};
use crate::text::t;

pub fn open_generate(workspace: &mut Workspace) {
    if let Some(tab) = workspace.tabs.active() {
        let seed = workspace.host.fresh_seed();
        workspace.dialogs.generate = Some(Generate::new(tab.document(), seed));
    }
}

pub fn answer_generate(workspace: &mut Workspace, answer: GenerateAnswer) {
    let Some(generate) = &workspace.dialogs.generate else {
        return;
    };
    match answer {
        GenerateAnswer::UseBoard => {
            if let Some(Ok(generated)) = generate.result()
                && let Some(tab) = workspace.tabs.active_mut()
            {
                let puzzle = generated.puzzle.clone();
                tab.document_mut().history.edit(|current| *current = puzzle);
                workspace.dialogs.generate = None;
            }
        }
        GenerateAnswer::MakeClassSet => {
            workspace.dialogs.export = Some(Export::class_set(generate.template(), generate.recipe))
        }
        GenerateAnswer::Cancel => workspace.dialogs.generate = None,
    }
}

pub fn open_export(workspace: &mut Workspace) {
    if let Some(tab) = workspace.tabs.active() {
        let all_tabs = workspace
            .tabs
            .all()
            .iter()
            .map(|tab| titled(tab.document()))
            .collect();
        let on_screen = tab.overlaid().unless_stale();
        workspace.dialogs.export = Some(Export::new(titled(tab.document()), all_tabs, on_screen));
    }
}

/// A file with no title goes by its name, as it does on its tab.
fn titled(document: &Document) -> Puzzle {
    let mut puzzle = document.puzzle().clone();
    if document.path().is_some() {
        puzzle.title = document.name();
    }
    puzzle
}

pub fn answer_export(workspace: &mut Workspace, answer: ExportAnswer) {
    let Some(export) = &mut workspace.dialogs.export else {
        return;
    };
    match answer {
        ExportAnswer::Save => {
            let ending = export.options.format.extension();
            if let Some(Ok(_)) = export.pages()
                && let Some(tab) = workspace.tabs.active()
            {
                let path = saving::suggested_path(workspace, tab.document());
                workspace.ask_path(Purpose::Export, path.with_extension(ending));
            }
        }
        ExportAnswer::Copy => export.copy(),
        ExportAnswer::MakeClassSet => {
            workspace.dialogs.export = None;
            if let Some(tab) = workspace.tabs.active_mut() {
                tab.set_mode(Mode::Design);
            }
            open_generate(workspace);
        }
        ExportAnswer::Cancel => workspace.dialogs.export = None,
    }
}

/// Exports to a path that the user gave. With `force`, it replaces a file at that very path unasked.
pub fn export_to(workspace: &mut Workspace, mut path: PathBuf, mut force: bool) {
    let Some(export) = &mut workspace.dialogs.export else {
        return;
    };
    let mut format = export.options.format;
    match Format::of_path(&path) {
        // One picture can be saved in the other format by typing its ending.
        Ok(typed) if (typed == Format::Pdf) == (format == Format::Pdf) => format = typed,
        _ if workspace.host.look_up(&path).is_folder => {}
        _ => {
            path.add_extension(format.extension());
            force = false;
        }
    }
    if workspace.host.look_up(&path).is_file && !force {
        workspace.dialogs.ask(Prompt::replace_export(path));
    } else {
        export.write(path, format);
    }
}

/// Takes the host's word on an export. After a failure the dialog stays open.
pub fn finish(workspace: &mut Workspace, outcome: Result<PathBuf>) {
    match outcome {
        Ok(path) => {
            workspace
                .notices
                .tell(t!("export-done", file = path.display().to_string()));
            workspace.dialogs.export = None;
        }
        Err(error) => workspace
            .dialogs
            .ask(Prompt::error(t!("export-failed-title"), &error)),
    }
}

pub fn update(workspace: &mut Workspace, workers: &mut Workers) {
    let Some(export) = &mut workspace.dialogs.export else {
        return;
    };
    match export.update(workers) {
        Some(Ok(Delivery::File(path, bytes))) => workspace.host.send(Task::Export { path, bytes }),
        Some(Ok(Delivery::Clipboard(pixels))) => {
            workspace.host.copy(Copied::Picture(pixels));
            workspace.notices.tell(t!("copied"));
            workspace.dialogs.export = None;
        }
        Some(Err(error)) => finish(workspace, Err(error)),
        None => {}
    }
}
