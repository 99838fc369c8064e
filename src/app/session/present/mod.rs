//! Presenting: the window holds only the title, the board, one thing to say and a row of controls.

mod controls;
mod words;

pub use self::controls::key;

use egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, RichText, ScrollArea, Ui};

use super::board::backdrop;
use super::view_player;
use crate::app::state::AppState;
use crate::app::style;
use crate::app::widgets::truncated;
use crate::editor::actions::present;
use crate::model::Document;
use crate::scene::width_in_ems;
use crate::text::{t, typeset};

/// The whole interface is scaled so that a slide is this many points high, whatever the screen.
pub const HEIGHT: f32 = 560.0;

pub fn show(ui: &mut Ui, state: &mut AppState) {
    Panel::bottom("slide-controls")
        .frame(frame(ui, 20, 2))
        .show_separator_line(false)
        .show(ui, |ui| controls::show(ui, state.workspace()));
    // A button may have turned to another slide.
    state.editor.update_active();
    let workspace = &mut state.editor.workspace;
    let (Some(present), Some(tab)) = (&workspace.present, workspace.tabs.active_mut()) else {
        return;
    };
    Panel::top("slide-title")
        .frame(frame(ui, 28, 14))
        .show_separator_line(false)
        .show(ui, |ui| title(ui, tab.document()));
    if present.player.compare().is_some() {
        Panel::bottom("slide-foot")
            .frame(frame(ui, 28, 2))
            .show_separator_line(false)
            .show(ui, |ui| words::under_two_boards(ui, present));
    } else {
        Panel::right("slide-text")
            .exact_size(ui.available_width() * 0.42)
            .resizable(false)
            .frame(frame(ui, 0, 14))
            .show_separator_line(false)
            .show(ui, |ui| {
                let area = ScrollArea::vertical()
                    .id_salt(present.index())
                    .auto_shrink(false);
                area.show(ui, |ui| {
                    words::beside_the_board(ui, present, tab.board(), &state.canvases[0].legend)
                });
            });
    }
    let middle = CentralPanel::default().frame(backdrop(ui)).show(ui, |ui| {
        let annotations = present.all_annotations(&tab.shared);
        let (canvases, shared) = (&mut state.canvases, &mut tab.shared);
        view_player::boards(ui, canvases, shared, &present.player, &annotations)
    });
    if present.annotator.tool.is_some() && middle.response.contains_pointer() {
        ui.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
    }
    for pointer in middle.inner {
        present::point(workspace, pointer);
    }
}

fn frame(ui: &Ui, left: i8, top: i8) -> Frame {
    backdrop(ui).inner_margin(Margin {
        left,
        right: 28,
        top,
        bottom: 2,
    })
}

/// The board's own title if it has one, and else the document's name.
fn title(ui: &mut Ui, document: &Document) {
    let name = if document.puzzle().title.is_empty() {
        document.name()
    } else {
        document.puzzle().name()
    };
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(t!("present-keys")).small().weak());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let size = (ui.available_width() / width_in_ems(&name) as f32).clamp(18.0, 30.0);
                let font = style::bold(size.floor());
                truncated(ui, RichText::new(typeset(&name)).font(font));
            });
        });
    });
}
