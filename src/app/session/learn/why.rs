//! The card that says why a cell has its value.

use egui::{Align, Button, Layout, Ui};
use lucide_icons::Icon;

use crate::app::blocks;
use crate::app::widgets::{bold_label, icon_button, note, stepper};
use crate::editor::Tab;
use crate::grid::Cell;
use crate::text::t;

/// Returns the cell of the table row under the pointer.
pub fn panel(ui: &mut Ui, tab: &mut Tab, cell: Cell) -> Option<Cell> {
    let mut is_done = false;
    let title = t!("why-title", cell = tab.board().kind().cell_name(cell));
    ui.horizontal(|ui| {
        bold_label(ui, title, 16.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            is_done = icon_button(ui, Icon::X, &t!("why-close")).clicked();
        });
    });

    let learn = &mut tab.learn;
    let answer = learn.why.answer().cloned();
    ui.horizontal(|ui| {
        let can_run = learn.playback.clock.timeline().is_some();
        let button = Button::new(t!("run-to-here"));
        if ui.add_enabled(can_run, button).clicked() {
            learn.playback.run_to(cell);
            is_done = true;
        }
        if let Some(answer) = &answer
            && answer.routes > 1
        {
            let names = [t!("previous-route"), t!("next-route")];
            stepper(ui, &mut learn.why.choice, answer.routes, names);
            note(ui, t!("route-number", number = learn.why.choice + 1));
        }
    });

    if is_done {
        learn.why.close();
    }
    blocks::show(ui, &answer?.view.panel())
}
