//! The left panel: new boards, the user's own puzzles, recent files and the examples.

use std::sync::LazyLock;

use egui::{Button, RichText, ScrollArea, Ui, Vec2, vec2};

use super::{gallery_menus, my_puzzles};
use crate::app::command::{Command, tip};
use crate::app::kind_picture;
use crate::app::state::AppState;
use crate::app::widgets::{Thumbnail, labelled_button, note, section, section_header, thumbnail};
use crate::built_in::{self, example_puzzle};
use crate::editor::{Editor, Workspace};
use crate::kind::Example;
use crate::kinds::KindId;
use crate::model::{Origin, Puzzle};
use crate::scene::Picture;
use crate::text::{named, t, typeset};

pub const WIDTH: f32 = 232.0;
const THUMBNAIL: Vec2 = vec2(100.0, 76.0);

static EXAMPLES: LazyLock<Vec<(&Example, Picture)>> = LazyLock::new(|| {
    let mut pictured = Vec::new();
    for example in built_in::examples() {
        pictured.push((example, example_puzzle(example).board.picture()));
    }
    pictured
});

pub fn show(ui: &mut Ui, state: &mut AppState) {
    ui.horizontal(|ui| file_buttons(ui, state));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        section(ui, "new", t!("gallery-new"), true, |ui| {
            kind_cards(ui, state.workspace(), vec2(64.0, 56.0))
        });
        let is_open = state.workspace().settings.shows_own_puzzles;
        let header = section_header(ui, "own", t!("gallery-own")).open(Some(is_open));
        let shown = header.show_unindented(ui, |ui| my_puzzles::show(ui, state, THUMBNAIL));
        if shown.header_response.clicked() {
            state.workspace().settings.shows_own_puzzles = !is_open;
        }
        section(ui, "recent", t!("gallery-recent"), false, |ui| {
            recent_files(ui, &mut state.editor)
        });
        section(ui, "examples", t!("gallery-examples"), true, |ui| {
            examples(ui, state.workspace())
        });
    });
}

/// One click makes an empty board of the usual size.
pub fn kind_cards(ui: &mut Ui, workspace: &mut Workspace, size: Vec2) {
    ui.horizontal_wrapped(|ui| {
        for &kind in KindId::ALL {
            let info = kind.info();
            let picture = Thumbnail::Picture(kind_picture::of(kind));
            let card = thumbnail(ui, size, picture, &info.name(), false);
            card.context_menu(|ui| gallery_menus::for_kind(ui, workspace, kind));
            if card.on_hover_text(info.pitch()).clicked() {
                let puzzle = Puzzle::new(kind.blank(info.default_size));
                workspace.tabs.add(puzzle, Origin::New);
            }
        }
    });
}

fn file_buttons(ui: &mut Ui, state: &mut AppState) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for command in [Command::Open, Command::Save] {
        let label = command.label();
        let button = ui.add_enabled_ui(command.is_enabled(state.workspace()), |ui| {
            labelled_button(ui, command.icon(), label.trim_end_matches('…'))
        });
        let tip = tip(ui, &label, command);
        if button.inner.on_hover_text(tip).clicked() {
            state.queued.push(command);
        }
    }
    state.command_icon(ui, Command::SaveAs);
}

fn examples(ui: &mut Ui, workspace: &mut Workspace) {
    ui.horizontal_wrapped(|ui| {
        for (example, picture) in EXAMPLES.iter() {
            let active = workspace.tabs.active();
            let is_shown =
                active.is_some_and(|tab| tab.document().origin == Origin::Example(example.id));
            let title = named("example-title", example.id);
            let card = thumbnail(ui, THUMBNAIL, Thumbnail::Picture(picture), &title, is_shown);
            let card = card.on_hover_ui(|ui| {
                ui.label(named("example-notes", example.id));
            });
            card.context_menu(|ui| gallery_menus::for_example(ui, workspace, example));
            if card.clicked() {
                workspace.open_example(example.id);
            }
        }
    });
}

fn recent_files(ui: &mut Ui, editor: &mut Editor) {
    let recent = editor.workspace.settings.recent.clone();
    if recent.is_empty() {
        note(ui, t!("gallery-recent-empty"));
    }
    for path in recent {
        let button = Button::new(RichText::new(typeset(&my_puzzles::name_of(&path))).size(13.0))
            .frame_when_inactive(false)
            .truncate();
        let button = ui
            .add(button)
            .on_hover_text(typeset(&path.display().to_string()));
        if button.clicked() {
            editor.open(&path);
        }
        button.context_menu(|ui| gallery_menus::for_recent(ui, editor, &path));
    }
}
