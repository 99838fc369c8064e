//! The manual, in a window: its pages on the left, and the one that is open on the right.

use egui::{Context, Ui};

use super::markdown;
use super::parts::{ConfirmAnswer, buttons, modal};
use crate::app::widgets::{self, list_row};
use crate::built_in::MANUAL;
use crate::editor::dialogs::ManualDialog;
use crate::text::t;

const WIDTH: f32 = 1000.0;
const LIST_WIDTH: f32 = 200.0;

pub fn show(context: &Context, dialog: &mut ManualDialog) -> Option<ConfirmAnswer> {
    modal(context, "manual", &t!("action-manual"), WIDTH, |ui| {
        let mut height = context.content_rect().height() - 160.0;
        let has_list = ui.available_width() > 3.0 * LIST_WIDTH;
        if !has_list {
            let pages: Vec<(usize, String)> =
                MANUAL.iter().map(|page| page.title()).enumerate().collect();
            widgets::choice(
                ui,
                &t!("action-manual"),
                ui.available_width(),
                &mut dialog.page,
                &pages,
            );
            height -= 36.0;
        }
        ui.horizontal_top(|ui| {
            if has_list {
                ui.vertical(|ui| list(ui, dialog, height));
                ui.add_space(12.0);
            }
            ui.vertical(|ui| page(ui, dialog, height));
        });
        buttons(ui, &[(ConfirmAnswer::Cancel, t!("close"))]).copied()
    })
}

fn list(ui: &mut Ui, dialog: &mut ManualDialog, height: f32) {
    ui.set_width(LIST_WIDTH);
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::fixed_scroll("pages", height).show(ui, |ui| {
        for (index, page) in MANUAL.iter().enumerate() {
            if list_row(ui, &page.title(), "", index == dialog.page).clicked() {
                dialog.page = index;
            }
        }
    });
}

fn page(ui: &mut Ui, dialog: &mut ManualDialog, height: f32) {
    let area = widgets::fixed_scroll(MANUAL[dialog.page].file, height).auto_shrink(false);
    let heading = dialog.heading.take();
    let leads_somewhere = |link: &str| target_of(link, 0).is_some();
    let clicked = area
        .show(ui, |ui| {
            markdown::show(
                ui,
                MANUAL[dialog.page].text(),
                heading.as_deref(),
                &leads_somewhere,
            )
        })
        .inner;
    if let Some(target) = clicked.and_then(|link| target_of(&link, dialog.page)) {
        *dialog = target;
    }
}

/// `None` for a link that leads out of the manual.
fn target_of(link: &str, from: usize) -> Option<ManualDialog> {
    let (file, heading) = match link.split_once('#') {
        Some((file, heading)) => (file, Some(heading.to_owned())),
        None => (link, None),
    };
    let page = if file.is_empty() {
        from
    } else {
        MANUAL.iter().position(|page| page.file == file)?
    };
    Some(ManualDialog { page, heading })
}
