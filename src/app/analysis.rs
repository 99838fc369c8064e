//! The part of Design's panel in which a board is analysed.

use egui::Ui;
use lucide_icons::Icon;

use super::blocks;
use super::widgets::{self, card, labelled_button, warning};
use crate::editor::Tab;
use crate::puzzle::Block;
use crate::text::t;

pub fn lens_choice(ui: &mut Ui, tab: &mut Tab) {
    let lenses = tab
        .puzzle()
        .board
        .id()
        .analyses()
        .into_iter()
        .map(|lens| (Some(lens), lens.name()));
    let choices: Vec<_> = [(None, t!("analysis-off"))]
        .into_iter()
        .chain(lenses)
        .collect();
    if let Some(lens) = widgets::choice(
        ui,
        &t!("analysis"),
        ui.available_width(),
        tab.analysing.lens(),
        &choices,
    ) {
        tab.analysing.choose(lens);
    }
}

/// The card of the chosen lens. Returns its legends, which go below it, or `None` if no lens is chosen.
pub fn findings(ui: &mut Ui, tab: &mut Tab) -> Option<Vec<Block>> {
    let (lens, overlaid) = (tab.analysing.lens()?, tab.analysing.overlaid(&tab.history));
    let (legends, story): (Vec<Block>, Vec<Block>) =
        overlaid.panel().into_iter().partition(Block::is_legend);
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.scope(|ui| {
            ui.multiply_opacity(if overlaid.is_stale { 0.45 } else { 1.0 });
            blocks::show(ui, &story);
        });
        if let Some(fraction) = tab.analysing.progress() {
            if widgets::progress(ui, fraction) {
                tab.analysing.cancel(&tab.history);
            }
            return;
        }
        if overlaid.is_stale && !story.is_empty() {
            warning(ui, &t!("out-of-date"));
        }
        let again = if overlaid.is_stale {
            Some(t!("analysis-again"))
        } else {
            lens.is_random.then(|| t!("another"))
        };
        if again.is_some_and(|label| labelled_button(ui, Icon::RefreshCw, &label).clicked()) {
            tab.analysing.run_again();
        }
    });
    Some(legends)
}
