//! Design mode: the toolbar, and the panel with the answer and the rules.

use egui::{Align, Button, Layout, RichText, TextEdit, Ui, vec2};

use super::command::Command;
use super::widgets::{
    self, algorithm_choice, card, form, note, number, primary_button, section, warning,
};
use super::{App, analysis, blocks, number_list, style};
use crate::editor::{Tab, Tool};
use crate::format::{LONGEST_NOTES, LONGEST_TITLE};
use crate::grid::{Cell, Size};
use crate::kinds::KindId;
use crate::puzzle::{Block, Field, Tile, Value};
use crate::scene::Picture;
use crate::text::{named, t};

impl App {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        let Some(tab) = self.editor.tab() else { return };
        let (kind, in_hand) = (
            tab.puzzle().board.id(),
            self.editor.hand.tile_among(tab.board().info().tiles),
        );
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            self.command_icon(ui, Command::Undo, false);
            self.command_icon(ui, Command::Redo, false);
            self.command_icon(ui, Command::Generate, false);
            ui.add(egui::Separator::default().spacing(12.0));
            if let Some(hint) = kind.info().tool_hint {
                ui.add(egui::Label::new(RichText::new(hint()).size(13.0).weak()).truncate());
                return;
            }
            for tool in Tool::ALL {
                self.command_icon(ui, Command::Tool(tool), self.editor.hand.tool == tool);
            }
            ui.add(egui::Separator::default().spacing(12.0));
            for &tile in kind.info().tiles {
                self.queued.extend(
                    tile_button(ui, kind, tile, tile == in_hand).then_some(Command::Tile(tile)),
                );
            }
        });
    }

    pub(super) fn design_panel(&mut self, ui: &mut Ui) {
        let Some(tab) = self.editor.tab_mut() else {
            return;
        };
        ui.label(tab.board().statement());
        let (mut wants_solve, mut is_live) = (false, tab.solving.is_live);
        ui.horizontal(|ui| {
            let (kind, width) = (tab.puzzle().board.id(), ui.available_width() - 84.0);
            let is_changed = algorithm_choice(
                ui,
                &t!("algorithm"),
                width,
                kind,
                &mut tab.solving.algorithm,
            );
            let label = Command::Solve.label();
            wants_solve = primary_button(ui, &label)
                .on_hover_text(Self::tip(ui, &label, Command::Solve))
                .clicked();
            wants_solve |= is_changed && tab.solving.latest().is_some();
        });
        let is_live_changed = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            let live = ui
                .checkbox(&mut is_live, t!("live"))
                .on_hover_text(t!("live-tip"));
            for overlay in tab.puzzle().board.id().overlays() {
                let mut is_shown = tab.overlays.shows(overlay);
                if ui.checkbox(&mut is_shown, overlay.name()).changed() {
                    tab.overlays.set(overlay, is_shown);
                }
            }
            live.changed()
        });
        let legends = answer(ui, tab);
        let defeated = tab
            .solving
            .algorithm
            .is_mistake()
            .then_some(tab.solving.algorithm)
            .filter(|&mistake| super::learn::about_mistake(ui, mistake));
        analysis::lens_choice(ui, tab);
        let legends = analysis::findings(ui, tab).unwrap_or(legends);
        tab.solving
            .warnings()
            .iter()
            .for_each(|text| warning(ui, text));
        blocks::legends(ui, tab.board().legend(), &legends);

        let mut outcome = Ok(());
        ui.add_enabled_ui(!tab.is_reworking(), |ui| {
            let edits = tab
                .board()
                .list()
                .map(|list| number_list::show(ui, tab.id, list));
            for edit in edits.unwrap_or_default() {
                let is_new = matches!(edit, crate::puzzle::ListEdit::Add(_));
                match tab.use_tool(crate::puzzle::Input::List(edit), Default::default()) {
                    Ok(_) if is_new => number_list::clear_new_row(ui, tab.id),
                    Ok(_) => {}
                    Err(error) => outcome = Err(error),
                }
            }
            section(ui, "words", t!("section-words"), true, |ui| {
                title_and_notes(ui, tab)
            });
            section(ui, "rules", t!("section-rules"), true, |ui| {
                self.queued
                    .extend(rules(ui, tab).then_some(Command::Resize))
            });
        });
        self.editor.report(outcome);
        self.queued.extend(wants_solve.then_some(Command::Solve));
        if is_live_changed.inner {
            self.editor.set_live(is_live);
        }
        defeated
            .into_iter()
            .for_each(|mistake| self.editor.open_defeating(mistake));
    }
}

/// Says whether it was clicked.
fn tile_button(ui: &mut Ui, kind: KindId, tile: Tile, is_in_hand: bool) -> bool {
    let (name, slot) = (kind.info().tile_name(tile), egui::IdSalt::new("swatch"));
    let button = Button::selectable(
        is_in_hand,
        (egui::Atom::custom(slot, vec2(18.0, 18.0)), name.as_str()),
    )
    .atom_ui(ui);
    let legend = kind.blank(Size::new(1, 1)).kind().legend();
    let open = || crate::puzzle::tint_swatch(|scene| scene.palette.ground);
    let swatch: Picture = legend
        .into_iter()
        .find(|key| key.meaning == name)
        .map_or_else(open, |key| key.swatch);
    button
        .rect(slot)
        .into_iter()
        .for_each(|rect| widgets::paint_picture(ui, rect, &swatch));
    button
        .response
        .on_hover_text(App::tip(ui, &name, Command::Tile(tile)))
        .clicked()
}

/// The answer's card. Returns its legends, which go below it.
fn answer(ui: &mut Ui, tab: &mut Tab) -> Vec<Block> {
    let is_stale = tab.solving.fresh(&tab.history).is_none();
    let panel = tab
        .solving
        .latest()
        .map(|solved| solved.panel(&tab.overlays))
        .unwrap_or_default();
    let (legends, story): (Vec<Block>, Vec<Block>) = panel.into_iter().partition(Block::is_legend);
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if story.is_empty() && tab.solving.progress().is_none() {
            note(ui, t!("unsolved"));
        }
        ui.scope(|ui| {
            ui.multiply_opacity(if is_stale { 0.45 } else { 1.0 });
            blocks::show(ui, &story);
        });
        match tab.solving.change() {
            _ if is_stale && !story.is_empty() => warning(ui, &t!("out-of-date")),
            Some(change) => {
                _ = ui.label(
                    RichText::new(change)
                        .font(style::bold(14.0))
                        .color(style::accent(ui)),
                )
            }
            None => {}
        }
        if tab
            .solving
            .progress()
            .is_some_and(|fraction| widgets::progress(ui, fraction))
        {
            tab.solving.cancel(&tab.history);
        }
    });
    legends
}

/// One stay in a field, or one drag of it, is one step.
fn end_step_after(response: &egui::Response, tab: &mut Tab) {
    if response.lost_focus() || response.drag_stopped() {
        tab.history.end_step();
    }
}

fn title_and_notes(ui: &mut Ui, tab: &mut Tab) {
    let (mut title, mut notes) = (tab.puzzle().title.clone(), tab.puzzle().notes.clone());
    let mut field = |edit: TextEdit, name: String, longest: usize| {
        let id = egui::Id::unique((tab.id, &name));
        ui.add(
            edit.id(id)
                .hint_text(&name)
                .char_limit(longest)
                .desired_width(f32::INFINITY)
                .margin(6),
        )
        .accessible_name(name)
    };
    let title_field = field(
        TextEdit::singleline(&mut title),
        t!("field-title"),
        LONGEST_TITLE,
    );
    let notes_field = field(
        TextEdit::multiline(&mut notes).desired_rows(2),
        t!("field-notes"),
        LONGEST_NOTES,
    );
    if title_field.changed() {
        tab.history.extend("title", |puzzle| puzzle.title = title);
    }
    if notes_field.changed() {
        tab.history.extend("notes", |puzzle| puzzle.notes = notes);
    }
    [title_field, notes_field]
        .iter()
        .for_each(|field| end_step_after(field, tab));
}

/// Says whether a resize was asked for.
fn rules(ui: &mut Ui, tab: &mut Tab) -> bool {
    let mut wants_resize = false;
    form(ui, "rules", |ui| {
        ui.label(t!("size"));
        ui.allocate_ui_with_layout(
            vec2(170.0, style::ROW),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.label(tab.size().to_string());
                wants_resize = ui.button(Command::Resize.label()).clicked();
            },
        );
        ui.end_row();
        for old in tab.board().fields() {
            let mut field = old.clone();
            ui.label(field.label());
            let responses = ui.horizontal(|ui| control(ui, &mut field)).inner;
            ui.end_row();
            if field != old {
                tab.history
                    .extend(field.name, |puzzle| puzzle.board.kind_mut().set(&field));
            }
            responses
                .iter()
                .for_each(|response| end_step_after(response, tab));
            if responses.is_empty() && field != old {
                tab.history.end_step();
            }
        }
    });
    wants_resize
}

/// Returns the responses of the parts that are typed in or dragged.
fn control(ui: &mut Ui, field: &mut Field) -> Vec<egui::Response> {
    let label = field.label();
    match &mut field.value {
        Value::Number(value, range) => {
            let speed = if *range.end() > 100 { 2.0 } else { 0.1 };
            vec![
                ui.add(
                    number(value, range.clone())
                        .speed(speed)
                        .min_size(vec2(104.0, 0.0)),
                )
                .accessible_name(label),
            ]
        }
        Value::Cell(Cell { row, col }, size) => {
            let parts = [
                (row, size.rows, t!("row-of", field = label.as_str())),
                (col, size.cols, t!("column-of", field = label.as_str())),
            ];
            let part = |(value, count, name): (&mut usize, usize, String)| {
                ui.add(number(value, 0..=count - 1).min_size(vec2(48.0, 0.0)))
                    .accessible_name(&name)
                    .on_hover_text(name)
            };
            parts.map(part).into()
        }
        Value::Choice(chosen, options) => {
            let choices: Vec<(usize, String)> = options
                .iter()
                .map(|option| named("choice", &option.to_lowercase()))
                .enumerate()
                .collect();
            *chosen = widgets::choice(ui, &label, 150.0, *chosen, &choices).unwrap_or(*chosen);
            Vec::new()
        }
    }
}
