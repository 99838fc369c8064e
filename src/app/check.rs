//! Check mode: the user's code beside the board, and the verdict in the panel.

use egui::{Button, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::picker::Purpose;
use super::widgets::{self, card, labelled_button, note, primary_button, warning};
use super::{App, blocks};
use crate::editor::MOST_SOURCE_BYTES;
use crate::judge::Report;
use crate::puzzle::Block;
use crate::text::t;

const MARGIN: i8 = 8;

/// In a narrower window the code goes in the panel.
pub fn has_room_for_code(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= 960.0
}

impl App {
    pub(super) fn code(&mut self, ui: &mut Ui, height: f32) {
        let (source, font) = (
            &mut self.editor.checking.source,
            egui::TextStyle::Monospace.resolve(ui.style()),
        );
        let ink = ui.visuals().text_color();
        // Lines are not wrapped, so that indentation can be read.
        let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
            ui.painter()
                .layout_no_wrap(text.as_str().to_owned(), font.clone(), ink)
        };
        let size = egui::vec2(ui.available_width(), height);
        ScrollArea::both()
            .id_salt("code")
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    let numbers: Vec<String> = (1..=source.split('\n').count())
                        .map(|line| format!("{line:>3}"))
                        .collect();
                    let gutter = ui.painter().layout_no_wrap(
                        numbers.join("\n"),
                        font.clone(),
                        ui.visuals().weak_text_color(),
                    );
                    let (rect, _) = ui.allocate_exact_size(gutter.size(), egui::Sense::hover());
                    ui.painter()
                        .galley(rect.min + egui::vec2(0.0, MARGIN.into()), gutter, ink);
                    let size =
                        egui::vec2(size.x - rect.width() - ui.spacing().item_spacing.x, height);
                    let edit = TextEdit::multiline(source)
                        .code_editor()
                        .char_limit(MOST_SOURCE_BYTES)
                        .hint_text(t!("check-code"));
                    ui.add(
                        edit.layouter(&mut unwrapped)
                            .desired_width(size.x)
                            .min_size(size)
                            .margin(MARGIN),
                    )
                    .accessible_name(t!("check-code"));
                });
            });
    }

    pub(super) fn check_panel(&mut self, ui: &mut Ui) {
        ui.label(t!("check-how"));
        if !has_room_for_code(ui) {
            self.code(ui, ui.ctx().content_rect().height() / 5.0);
        }
        ui.horizontal_wrapped(|ui| {
            if labelled_button(ui, Icon::FolderOpen, &t!("check-open")).clicked() {
                self.picker
                    .ask(ui.ctx(), Purpose::Source, self.editor.folder());
            }
            if let Some((language, kind)) = self.editor.checking.detected() {
                note(
                    ui,
                    t!(
                        "check-detected",
                        language = language.name(),
                        kind = kind.info().name()
                    ),
                );
            }
        });
        self.check_buttons(ui);
        let checking = &mut self.editor.checking;
        if checking.is_stale() && checking.report().is_some() {
            warning(ui, &t!("check-is-stale"));
        }
        match (checking.progress(), checking.report().cloned()) {
            (Some(fraction), _) => _ = widgets::progress(ui, fraction).then(|| checking.cancel()),
            (_, Some(Ok(report))) => self.verdict(ui, &report),
            (_, Some(Err(error))) => {
                let text = error.to_string();
                let (sentence, messages) = text.split_once('\n').unwrap_or((&text, ""));
                card(ui, |ui| {
                    blocks::show(
                        ui,
                        &[
                            Block::Warning(sentence.into()),
                            Block::Verbatim(messages.into()),
                        ],
                    )
                });
            }
            _ if checking.detected().is_none() && !checking.source.trim().is_empty() => {
                warning(ui, &t!("check-not-detected"))
            }
            _ => {}
        }
        note(ui, t!("check-unsandboxed"));
    }

    fn check_buttons(&mut self, ui: &mut Ui) {
        let editor = &mut self.editor;
        let can_run = editor.checking.detected().is_some() && editor.checking.progress().is_none();
        ui.add_enabled_ui(can_run, |ui| {
            ui.horizontal_wrapped(|ui| {
                let label = if editor.checking.report().is_some() {
                    t!("check-again")
                } else {
                    t!("check-run")
                };
                if primary_button(ui, &label).clicked() {
                    editor.checking.check();
                }
                let on_board = ui.add_enabled(
                    editor.can_check_board(),
                    Button::new(t!("check-this-board")),
                );
                if on_board
                    .on_disabled_hover_text(t!("check-needs-plain-board"))
                    .clicked()
                {
                    editor.check_board();
                }
            });
        });
    }

    fn verdict(&mut self, ui: &mut Ui, report: &Report) {
        let Some(tab) = self.editor.tab() else { return };
        let failure = report.failure.as_ref();
        let is_elsewhere = failure.is_some_and(|failure| failure.board != tab.puzzle().board);
        let (keys, legends) = (tab.board().legend(), tab.overlaid().panel());
        card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            blocks::show(ui, &report.blocks());
            report.warning().iter().for_each(|text| warning(ui, text));
            if failure.is_some() && !is_elsewhere {
                note(ui, t!("check-shows-right"));
            }
            if is_elsewhere && labelled_button(ui, Icon::Eye, &t!("check-counterexample")).clicked()
            {
                self.editor.show_counterexample();
            }
            if let Some(mistake) = failure.and_then(|failure| failure.resembles.first())
                && labelled_button(ui, Icon::Bug, &t!("check-watch")).clicked()
            {
                self.editor.watch_mistake(mistake);
            }
        });
        blocks::legends(ui, keys, &legends);
    }
}
