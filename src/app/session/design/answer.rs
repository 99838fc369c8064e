//! The part of Design's panel that solves the board and shows the answer.

use egui::{PopupAnchor, RichText, Tooltip, Ui};

use crate::app::command::{Command, tip};
use crate::app::widgets::{self, algorithm_choice, caption, note, primary_button, warning};
use crate::app::{blocks, canvas, style};
use crate::editor::TabShared;
use crate::text::t;
use crate::views::PanelBlock;

/// The list of algorithms and the Solve button. Says whether to solve.
pub fn solve_row(ui: &mut Ui, shared: &mut TabShared) -> bool {
    let kind = shared.document.board().id();
    let answer = &mut shared.answer;
    caption(ui, &t!("algorithm"));
    let row = ui.horizontal(|ui| {
        let width = ui.available_width() - 84.0;
        let is_changed = algorithm_choice(ui, &t!("algorithm"), width, kind, &mut answer.algorithm);
        let label = Command::Solve.label();
        let button = primary_button(ui, &label).on_hover_text(tip(ui, &label, Command::Solve));
        button.clicked() || is_changed && answer.latest().is_some()
    });
    row.inner
}

/// Live, and the overlays unless an analysis hides them. Returns what Live was switched to, if it
/// was.
pub fn switches(ui: &mut Ui, shared: &mut TabShared, has_analysis: bool) -> Option<bool> {
    let mut is_live = shared.answer.is_live;
    let overlays = &mut shared.answer.overlays;
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        let live = ui
            .checkbox(&mut is_live, t!("live"))
            .on_hover_text(t!("live-tip"));
        let offered = if has_analysis {
            &[]
        } else {
            shared.document.board().id().overlays()
        };
        for overlay in offered {
            let mut is_shown = overlays.shows(overlay);
            if ui.checkbox(&mut is_shown, overlay.name()).changed() {
                overlays.set(overlay, is_shown);
            }
        }
        live.changed()
    });
    if row.inner { Some(is_live) } else { None }
}

pub fn card(ui: &mut Ui, shared: &mut TabShared) {
    let answer = &mut shared.answer;
    let is_stale = answer.fresh(&shared.document).is_none();
    let words = answer.latest().map_or(Vec::new(), |solved| solved.panel());

    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if words.is_empty() && answer.progress().is_none() {
            note(ui, t!("unsolved"));
        }
        dimmed_if_stale(ui, &words, is_stale);
        if is_stale && !words.is_empty() {
            warning(ui, &t!("out-of-date"));
        } else if let Some(change) = answer.change() {
            let text = RichText::new(change).font(style::bold(14.0));
            ui.label(text.color(style::accent(ui)));
        }
        if let Some(fraction) = answer.progress()
            && widgets::progress(ui, fraction)
        {
            answer.cancel(&shared.document);
        }
    });
}

pub fn dimmed_if_stale(ui: &mut Ui, words: &[PanelBlock], is_stale: bool) {
    ui.scope(|ui| {
        if is_stale {
            ui.multiply_opacity(0.45);
        }
        blocks::show(ui, words);
    });
}

/// The whole of a number that the cell under the pointer has no room for.
pub fn hovered_number(ui: &Ui, shared: &TabShared) {
    let Some(text) = shared.answer.hovered_number() else {
        return;
    };
    let size = if text.len() > 900 { 10.0 } else { 13.0 };
    let (context, layer) = (ui.ctx().clone(), ui.layer_id());
    Tooltip::always_open(context, layer, canvas::id(), PopupAnchor::Pointer)
        .gap(16.0)
        .show(|ui| ui.add(egui::Label::new(RichText::new(text).size(size)).wrap()));
}
