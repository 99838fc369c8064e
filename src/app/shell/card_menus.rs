//! The context menus of the start page's items.

use std::path::Path;

use egui::Ui;

use crate::app::widgets::menu_button;
use crate::built_in::example_puzzle;
use crate::editor::dialogs::Destination;
use crate::editor::{Editor, Mode, Workspace, importer};
use crate::kind::Example;
use crate::text::t;

pub fn for_example(ui: &mut Ui, workspace: &mut Workspace, example: &Example) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for mode in [Mode::Design, Mode::Learn, Mode::Play] {
        if menu_button(ui, t!("gallery-open-in", mode = mode.name()), true) {
            workspace.open_example(example.id);
            if let Some(tab) = workspace.tabs.active_mut() {
                tab.set_mode(mode);
            }
        }
    }
    ui.separator();
    if let Some(tab) = workspace.tabs.behind_start_page()
        && menu_button(
            ui,
            t!("gallery-add", name = tab.document().name()),
            tab.can_arrange(),
        )
    {
        let id = tab.id;
        workspace.tabs.activate(id);
        let puzzles = vec![example_puzzle(example)];
        importer::put_puzzles(workspace, puzzles, Destination::Workbook(id));
    }
    if menu_button(ui, t!("gallery-copy-text"), true) {
        ui.ctx().copy_text(example_puzzle(example).to_ron());
    }
}

pub fn copy_path(ui: &mut Ui, path: &Path) {
    // A browser has no real paths.
    if !cfg!(target_arch = "wasm32") && menu_button(ui, t!("copy-path"), true) {
        ui.ctx().copy_text(path.display().to_string());
    }
}

pub fn for_recent(ui: &mut Ui, editor: &mut Editor, path: &Path) {
    ui.spacing_mut().item_spacing.y = 0.0;
    if menu_button(ui, t!("gallery-open"), true) {
        editor.open(path);
    }
    copy_path(ui, path);
    if menu_button(ui, t!("gallery-forget"), true) {
        let settings = &mut editor.workspace.settings;
        settings.recent.retain(|recent| recent != path);
    }
}
