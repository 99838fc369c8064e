//! The part of Design's panel in which a board is analysed.

use egui::Ui;
use lucide_icons::Icon;

use super::answer::dimmed_if_stale;
use crate::app::widgets::{self, card, labelled_button, note, warning};
use crate::editor::Tab;
use crate::text::t;

pub fn choice(ui: &mut Ui, tab: &mut Tab) {
    let mut choices = vec![(None, t!("analysis-off"))];
    for analysis in tab.board().id().analyses() {
        choices.push((Some(analysis), analysis.name()));
    }
    let mut chosen = tab.design.analysis.chosen();
    ui.horizontal(|ui| {
        note(ui, t!("analysis"));
        let width = ui.available_width();
        if widgets::choice(ui, &t!("analysis"), width, &mut chosen, &choices) {
            tab.design.analysis.choose(chosen);
        }
    });
}

/// The card of the chosen analysis, if there is one.
pub fn findings(ui: &mut Ui, tab: &mut Tab) {
    let analysis = &mut tab.design.analysis;
    let document = &tab.shared.document;
    let Some(chosen) = analysis.chosen() else {
        return;
    };
    let displayed = analysis.displayed(document);
    let words = displayed.panel();
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        dimmed_if_stale(ui, &words, displayed.is_stale);
        if let Some(fraction) = analysis.progress() {
            if widgets::progress(ui, fraction) {
                analysis.cancel(document);
            }
            return;
        }
        if displayed.is_stale && !words.is_empty() {
            warning(ui, &t!("out-of-date"));
        }
        if displayed.is_stale || chosen.is_random {
            let label = if displayed.is_stale {
                t!("analysis-again")
            } else {
                t!("another")
            };
            if labelled_button(ui, Icon::RefreshCw, &label).clicked() {
                analysis.run_again();
            }
        }
    });
}
