//! The small bar beside a selection: its size, and what can be done with it.

use egui::{Align2, RichText, Ui, pos2};

use crate::app::command::Command;
use crate::app::state::AppState;
use crate::app::widgets;
use crate::grid::Turn;
use crate::scene::area_rect;

const ACTIONS: [Command; 6] = [
    Command::Copy,
    Command::Cut,
    Command::Turn(Turn::FlipLeftRight),
    Command::Turn(Turn::FlipUpDown),
    Command::Turn(Turn::Clockwise),
    Command::Delete,
];
/// The bar's height, and its distance from the selection.
const ROOM: f32 = 44.0;

pub fn show(ui: &Ui, state: &mut AppState) {
    let canvas = &state.canvases[0];
    let (Some(tab), Some(placement), Some(room)) = (state.tab(), canvas.placement, canvas.rect)
    else {
        return;
    };
    let Some(area) = tab.design.drawing.selection(&tab.shared) else {
        return;
    };
    let is_dragging = tab.design.drawing.is_dragging(&tab.shared);
    let selection = placement.screen_rect(area_rect(&area));
    let (pivot, at) = if selection.top() - ROOM >= room.top() {
        (
            Align2::CENTER_BOTTOM,
            pos2(selection.center().x, selection.top() - 8.0),
        )
    } else {
        (
            Align2::CENTER_TOP,
            pos2(selection.center().x, selection.bottom() + 8.0),
        )
    };

    let bar = egui::Area::new(egui::Id::unique(("selection", is_dragging)))
        .pivot(pivot)
        .fixed_pos(at)
        .constrain_to(room)
        .interactable(!is_dragging);
    bar.show(ui.ctx(), |ui| {
        widgets::floating_bar(ui, |ui| {
            ui.add_space(8.0);
            ui.add(egui::Label::new(RichText::new(area.size().to_string()).small()).extend());
            ui.add_space(8.0);
            if !is_dragging {
                for command in ACTIONS {
                    state.command_icon(ui, command);
                }
            }
        });
    });
}
