//! The left panel: new boards, the user's own puzzles, recent files and the examples.

use std::path::Path;
use std::sync::LazyLock;

use egui::{Button, RichText, ScrollArea, Ui, Vec2, vec2};
use lucide_icons::Icon;

use super::gallery_menus;
use crate::app::command::{Command, tip};
use crate::app::kind_picture;
use crate::app::state::State;
use crate::app::widgets::{Thumbnail, labelled_button, note, section, thumbnail, warning};
use crate::built_in::{self, example_puzzle};
use crate::document::Origin;
use crate::editor::{Editor, GalleryFile, MOST_FILES, Preview, Workspace};
use crate::format::Puzzle;
use crate::kinds::KindId;
use crate::puzzle::Example;
use crate::scene::Picture;
use crate::text::{t, typeset};

pub const WIDTH: f32 = 232.0;
const THUMBNAIL: Vec2 = vec2(100.0, 76.0);

static EXAMPLES: LazyLock<Vec<(&Example, Picture)>> = LazyLock::new(|| {
    let mut pictured = Vec::new();
    for example in built_in::examples() {
        pictured.push((example, example_puzzle(example).board.picture()));
    }
    pictured
});

pub fn show(ui: &mut Ui, state: &mut State) {
    ui.horizontal(|ui| file_buttons(ui, state));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        section(ui, "new", t!("gallery-new"), true, |ui| {
            kind_cards(ui, state.workspace(), vec2(64.0, 56.0))
        });
        section(ui, "own", t!("gallery-own"), false, |ui| {
            own_puzzles(ui, state)
        });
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
                workspace
                    .tabs
                    .add(Puzzle::new(kind.blank(info.usual_size)), Origin::New);
            }
        }
    });
}

fn file_buttons(ui: &mut Ui, state: &mut State) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for command in [Command::Open, Command::Save] {
        let label = command.label();
        let button = ui.add_enabled_ui(command.is_enabled(state.workspace()), |ui| {
            labelled_button(ui, command.icon(), label.trim_end_matches('…'))
        });
        if button
            .inner
            .on_hover_text(tip(ui, &label, command))
            .clicked()
        {
            state.queued.push(command);
        }
    }
    state.command_icon(ui, Command::SaveAs);
}

fn examples(ui: &mut Ui, workspace: &mut Workspace) {
    ui.horizontal_wrapped(|ui| {
        for (example, picture) in EXAMPLES.iter() {
            let is_shown = workspace
                .tabs
                .active()
                .is_some_and(|tab| tab.document().origin == Origin::Example(example.id));
            let card = thumbnail(
                ui,
                THUMBNAIL,
                Thumbnail::Picture(picture),
                &(example.title)(),
                is_shown,
            );
            let card = card.on_hover_ui(|ui| {
                ui.label((example.notes)());
            });
            card.context_menu(|ui| gallery_menus::for_example(ui, workspace, example));
            if card.clicked() {
                workspace.open_example(example.id);
            }
        }
    });
}

fn own_puzzles(ui: &mut Ui, state: &mut State) {
    let folder = state.workspace().folder().display().to_string();
    let mut cards = Vec::new();
    match state.editor.gallery().files() {
        Some(Err(error)) => warning(ui, &error.to_string()),
        Some(Ok(files)) if !files.is_empty() => {
            let shown = state.tab().and_then(|tab| tab.document().path());
            cards = file_cards(ui, files, shown);
        }
        _ => {
            note(ui, t!("gallery-own-empty", folder = folder.as_str()));
        }
    }
    let change = labelled_button(ui, Icon::Folder, &t!("gallery-change-folder"));
    if change.on_hover_text(typeset(&folder)).clicked() {
        state.queued.push(Command::ChooseFolder);
    }
    for (card, file) in cards {
        if card.clicked() {
            state.editor.open(&file.path);
        }
        let puzzle = match &file.preview {
            Preview::Puzzle(puzzle) => Some(puzzle),
            Preview::Broken(_) | Preview::TooLarge => None,
        };
        card.context_menu(|ui| gallery_menus::for_file(ui, &mut state.editor, &file.path, puzzle));
    }
}

/// Returns the cards that were clicked or have their menu open, each with its file.
fn file_cards(
    ui: &mut Ui,
    files: &[GalleryFile],
    shown: Option<&Path>,
) -> Vec<(egui::Response, GalleryFile)> {
    let mut in_use = Vec::new();
    ui.horizontal_wrapped(|ui| {
        for file in files {
            let card = file_card(ui, file, shown == Some(&file.path));
            if card.clicked() || card.secondary_clicked() || card.context_menu_opened() {
                in_use.push((card, file.clone()));
            }
        }
    });
    if files.len() == MOST_FILES {
        note(ui, t!("gallery-is-cut", most = MOST_FILES));
    }
    in_use
}

fn file_card(ui: &mut Ui, file: &GalleryFile, is_shown: bool) -> egui::Response {
    let name = file_name(&file.path);
    match &file.preview {
        Preview::Puzzle(puzzle) => {
            let caption = Origin::Imported(file.path.clone()).name_of(puzzle);
            let picture = puzzle.board.picture();
            thumbnail(
                ui,
                THUMBNAIL,
                Thumbnail::Picture(&picture),
                &caption,
                is_shown,
            )
            .on_hover_text(name)
        }
        Preview::Broken(error) => {
            let caption = t!("gallery-broken", name = name);
            thumbnail(
                ui,
                THUMBNAIL,
                Thumbnail::Icon(Icon::TriangleAlert),
                &caption,
                is_shown,
            )
            .on_hover_text(typeset(&error.to_string()))
        }
        Preview::TooLarge => thumbnail(
            ui,
            THUMBNAIL,
            Thumbnail::Icon(Icon::Grid3x3),
            &name,
            is_shown,
        )
        .on_hover_text(t!("gallery-too-large")),
    }
}

fn recent_files(ui: &mut Ui, editor: &mut Editor) {
    let recent = editor.workspace.settings.recent.clone();
    if recent.is_empty() {
        note(ui, t!("gallery-recent-empty"));
    }
    for path in recent {
        let button = Button::new(RichText::new(file_name(&path)).size(13.0))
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

fn file_name(path: &Path) -> String {
    typeset(&path.file_name().unwrap_or_default().to_string_lossy())
}
