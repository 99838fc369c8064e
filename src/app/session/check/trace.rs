//! Watching one's own code: the panel with its fault and its variables, and the bar with the clock.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::blocks;
use crate::app::session::{clock, sentence};
use crate::app::widgets::{self, card, labelled_button, note};
use crate::editor::TracePlayback;
use crate::text::t;

/// Says whether it is to be closed.
pub fn panel(ui: &mut Ui, watching: &mut TracePlayback) -> bool {
    ui.spacing_mut().item_spacing.y = 6.0;
    if let Some(fraction) = watching.progress() {
        return widgets::progress(ui, fraction);
    }
    let is_closed = labelled_button(ui, Icon::ArrowLeft, &t!("trace-close")).clicked();
    let trace = match watching.trace() {
        Some(Ok(trace)) => trace.clone(),
        Some(Err(error)) => {
            blocks::error_card(ui, error);
            return is_closed;
        }
        None => return is_closed,
    };
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        blocks::show(ui, &trace.blocks());
        if trace.fault().is_some()
            && labelled_button(ui, Icon::Bug, &t!("compare-go-to-fault")).clicked()
        {
            watching.go_to_fault();
        }
    });
    let names = trace.table_names().into_iter().map(str::to_owned);
    let tables: Vec<(usize, String)> = names.enumerate().collect();
    if tables.is_empty() {
        note(ui, t!("trace-no-table"));
    } else {
        ui.horizontal(|ui| {
            let (name, mut table) = (t!("trace-table"), watching.table());
            note(ui, &name);
            if widgets::choice(ui, &name, ui.available_width(), &mut table, &tables) {
                watching.draw_table(table);
            }
        });
    }
    if let Some(moment) = watching.moment() {
        blocks::show(ui, &moment.displayed.panel());
    }
    is_closed
}

pub fn bar(ui: &mut Ui, watching: &mut TracePlayback) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let text = watching.moment().map_or("", |moment| &moment.sentence);
    sentence::show(ui, text, 18.0, 38.0);
    clock::show(ui, &mut watching.clock);
}
