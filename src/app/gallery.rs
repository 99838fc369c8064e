//! The left panel: new boards, the examples, the user's own puzzles and recent files.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use egui::{Button, RichText, Ui, Vec2, vec2};
use lucide_icons::Icon;

use super::App;
use super::command::Command;
use super::dialogs::kind_picture;
use super::widgets::{self, Thumbnail, note, section, thumbnail, warning};
use crate::built_in::{example_puzzle, examples};
use crate::editor::{MOST_FILES, Origin, Shelved};
use crate::format::Puzzle;
use crate::kinds::KindId;
use crate::scene::Picture;
use crate::text::t;

pub const WIDTH: f32 = 232.0;
const THUMBNAIL: Vec2 = vec2(100.0, 76.0);

static PICTURES: LazyLock<Vec<(&crate::puzzle::Example, Picture)>> = LazyLock::new(|| {
    examples()
        .map(|example| (example, example_puzzle(example).board.picture()))
        .collect()
});

impl App {
    pub(super) fn gallery(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for command in [Command::Open, Command::Save] {
                let label = command.label();
                let button = ui.add_enabled_ui(command.is_enabled(&self.editor), |ui| {
                    widgets::labelled_button(ui, command.icon(), label.trim_end_matches('…'))
                });
                self.queued.extend(
                    button
                        .inner
                        .on_hover_text(Self::tip(ui, &label, command))
                        .clicked()
                        .then_some(command),
                );
            }
            self.command_icon(ui, Command::SaveAs, false);
        });
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
                section(ui, "new", t!("gallery-new"), true, |ui| {
                    self.kind_cards(ui, vec2(64.0, 56.0))
                });
                let (has_own, has_recent) = (
                    matches!(self.editor.shelf(), Some(Ok(files)) if !files.is_empty()),
                    !self.editor.settings.recent.is_empty(),
                );
                section(ui, "own", t!("gallery-own"), false, |ui| {
                    self.own_puzzles(ui, has_own)
                });
                section(ui, "recent", t!("gallery-recent"), false, |ui| {
                    self.recent_files(ui, has_recent)
                });
                section(ui, "examples", t!("gallery-examples"), true, |ui| {
                    self.examples(ui)
                });
            });
    }

    /// One click makes an empty board of the usual size.
    pub(super) fn kind_cards(&mut self, ui: &mut Ui, size: Vec2) {
        ui.horizontal(|ui| {
            for &kind in KindId::ALL {
                let card = thumbnail(
                    ui,
                    size,
                    Thumbnail::Picture(&kind_picture(kind)),
                    &kind.info().name(),
                    false,
                );
                if card.on_hover_text(kind.info().pitch()).clicked() {
                    self.editor
                        .add(Puzzle::new(kind.blank(kind.info().usual_size)), Origin::New);
                }
            }
        });
    }

    fn examples(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for (example, picture) in PICTURES.iter() {
                let id = example.id;
                let is_shown = self
                    .editor
                    .tab()
                    .is_some_and(|tab| tab.origin == Origin::Example(id));
                let card = thumbnail(
                    ui,
                    THUMBNAIL,
                    Thumbnail::Picture(picture),
                    &(example.title)(),
                    is_shown,
                );
                if card
                    .on_hover_ui(|ui| _ = ui.label((example.notes)()))
                    .clicked()
                {
                    self.editor.open_example(id);
                }
            }
        });
    }

    fn own_puzzles(&mut self, ui: &mut Ui, has_any: bool) {
        let (folder, mut clicked): (PathBuf, Option<PathBuf>) = (self.editor.folder(), None);
        match self.editor.shelf() {
            Some(Err(error)) => warning(ui, &error.to_string()),
            Some(Ok(files)) if has_any => {
                ui.horizontal_wrapped(|ui| {
                    for file in files {
                        let is_shown = self
                            .editor
                            .tab()
                            .is_some_and(|tab| tab.path() == Some(&file.path));
                        clicked = clicked
                            .take()
                            .or(shelved(ui, file, is_shown).then(|| file.path.clone()));
                    }
                });
                if files.len() == MOST_FILES {
                    note(ui, t!("gallery-is-cut", most = MOST_FILES));
                }
            }
            _ => {
                _ = note(
                    ui,
                    t!("gallery-own-empty", folder = folder.display().to_string()),
                )
            }
        }
        let change = widgets::labelled_button(ui, Icon::Folder, &t!("gallery-change-folder"))
            .on_hover_text(folder.display().to_string());
        self.queued
            .extend(change.clicked().then_some(Command::ChooseFolder));
        clicked.into_iter().for_each(|path| self.editor.open(&path));
    }

    fn recent_files(&mut self, ui: &mut Ui, has_any: bool) {
        if !has_any {
            note(ui, t!("gallery-recent-empty"));
        }
        for path in self.editor.settings.recent.clone() {
            let button = Button::new(RichText::new(file_name(&path)).size(13.0))
                .frame_when_inactive(false)
                .truncate();
            if ui
                .add(button)
                .on_hover_text(path.display().to_string())
                .clicked()
            {
                self.editor.open(&path);
            }
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Says whether it was clicked.
fn shelved(ui: &mut Ui, file: &Shelved, is_shown: bool) -> bool {
    let name = file_name(&file.path);
    let picture;
    let (content, caption, tip) = match &file.puzzle {
        Some(Ok(puzzle)) => {
            picture = puzzle.board.picture();
            let caption = Origin::Imported(file.path.clone()).name_of(puzzle);
            (Thumbnail::Picture(&picture), caption, name)
        }
        Some(Err(error)) => (
            Thumbnail::Icon(Icon::TriangleAlert),
            t!("gallery-broken", name = name),
            error.to_string(),
        ),
        None => (
            Thumbnail::Icon(Icon::Grid3x3),
            name,
            t!("gallery-too-large"),
        ),
    };
    thumbnail(ui, THUMBNAIL, content, &caption, is_shown)
        .on_hover_text(tip)
        .clicked()
}
