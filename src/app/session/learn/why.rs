//! The card that says why a cell has its value.

use egui::{Align, Button, Layout, RichText, Ui};
use lucide_icons::Icon;

use crate::app::widgets::{arrow_button, icon_button, note};
use crate::app::{blocks, style};
use crate::editor::Tab;
use crate::grid::Cell;
use crate::text::t;

/// Returns the cell of the table row under the pointer.
pub fn panel(ui: &mut Ui, tab: &mut Tab, cell: Cell) -> Option<Cell> {
    let mut is_done = false;
    let title = t!("why-title", cell = tab.board().kind().cell_name(cell));
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).font(style::bold(16.0)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            is_done = icon_button(ui, Icon::X, false, &t!("why-close"), &t!("why-close")).clicked();
        });
    });

    let learn = &mut tab.learn;
    let answer = learn.why.answer().cloned();
    ui.horizontal(|ui| {
        let can_run = learn.playback.clock.timeline().is_some();
        if ui
            .add_enabled(can_run, Button::new(t!("run-to-here")))
            .clicked()
        {
            learn.playback.run_to(cell);
            is_done = true;
        }
        if let Some(answer) = &answer
            && answer.routes > 1
        {
            route_buttons(ui, &mut learn.why.choice, answer.routes);
        }
    });

    if is_done {
        learn.why.close();
    }
    blocks::show(ui, &answer?.view.panel())
}

fn route_buttons(ui: &mut Ui, choice: &mut u64, routes: u64) {
    if arrow_button(ui, Icon::ChevronLeft, &t!("previous-route"), *choice > 0) {
        *choice -= 1;
    }
    if arrow_button(
        ui,
        Icon::ChevronRight,
        &t!("next-route"),
        *choice + 1 < routes,
    ) {
        *choice += 1;
    }
    note(ui, t!("route-number", number = *choice + 1));
}
