//! The status line: what is under the pointer, the board's size, the zoom, and whether it is saved.

use egui::{Align, Layout, RichText, Ui};

use crate::app::widgets::truncated;
use crate::editor::{NATURAL_ZOOM, Tab, Workspace};
use crate::text::t;

pub fn show(ui: &mut Ui, workspace: &Workspace) {
    ui.spacing_mut().interact_size.y = 20.0;
    let Some(tab) = workspace.tabs.active() else {
        // The line keeps its height.
        ui.label("");
        return;
    };
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            for text in [
                saved_state(tab, workspace.check.is_unsaved()),
                zoom(tab),
                tab.document().size().to_string(),
            ] {
                ui.label(RichText::new(text).size(13.0).weak());
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let pointed = RichText::new(tab.describe().unwrap_or_default()).size(13.0);
                truncated(ui, pointed);
            });
        });
    });
}

fn saved_state(tab: &Tab, is_code_unsaved: bool) -> String {
    if tab.design.drawing.is_busy() {
        t!("working")
    } else if tab.document().is_modified() {
        t!("status-unsaved")
    } else if tab.marks.is_unsaved() {
        t!("status-unsaved-hand-ins")
    } else if tab.has_pending_annotations() {
        t!("status-unsaved-pen")
    } else if is_code_unsaved {
        t!("status-unsaved-code")
    } else if tab.document().path().is_some() {
        t!("status-saved")
    } else {
        t!("status-no-file")
    }
}

fn zoom(tab: &Tab) -> String {
    let percent = tab.shared.viewport.camera.zoom / NATURAL_ZOOM * 100.0;
    if percent < 10.0 {
        format!("{percent:.1}%")
    } else {
        format!("{percent:.0}%")
    }
}
