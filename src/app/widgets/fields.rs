//! Controls that hold one of a few choices.

use egui::accesskit::Role;
use egui::{Align2, Color32, ComboBox, FontId, Id, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use super::buttons::focus_ring;
use super::containers::full_width;
use crate::app::style::{ROW, bold};
use crate::kind::Algorithm;
use crate::kinds::KindId;

/// A row of choices that fills the width. Returns the one that was clicked.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let (track, _) = full_width(ui, ROW + 4.0);
    ui.painter()
        .rect_filled(track, 8.0, ui.visuals().extreme_bg_color);
    let inner = track.shrink(3.0);
    let size = vec2(inner.width() / choices.len() as f32, inner.height());
    let mut clicked = None;
    for (index, (choice, label)) in choices.iter().enumerate() {
        let rect = Rect::from_min_size(inner.min + vec2(size.x * index as f32, 0.0), size);
        if segment(ui, rect, label, *choice == current).clicked() && clicked.is_none() {
            clicked = Some(*choice);
        }
    }
    clicked
}

fn segment(ui: &Ui, rect: Rect, label: &str, is_current: bool) -> Response {
    let response = ui.interact(rect, Id::unique(("segment", label)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, label));
    if is_current || response.hovered() {
        let raised = if ui.visuals().dark_mode {
            ui.visuals().widgets.active.weak_bg_fill
        } else {
            Color32::WHITE
        };
        let opacity = if is_current { 1.0 } else { 0.45 };
        ui.painter()
            .rect_filled(rect, 6.0, raised.gamma_multiply(opacity));
    }
    let font = if is_current {
        bold(14.0)
    } else {
        FontId::proportional(14.0)
    };
    let ink = ui.visuals().text_color();
    ui.painter()
        .text(rect.center(), Align2::CENTER_CENTER, label, font, ink);
    focus_ring(ui, &response);
    response
}

/// A drop-down list. Says whether a choice was clicked, even the current one.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    choices: &[(T, String)],
) -> bool {
    let current = *value;
    let shown = choices.iter().find(|(choice, _)| *choice == current);
    let mut is_clicked = false;
    let list = ComboBox::from_id_salt(name)
        .selected_text(shown.map_or("", |(_, label)| label.as_str()))
        .width(width)
        .truncate();
    ui.allocate_ui(vec2(width, ROW), |ui| {
        let parent = ui.layer_id();
        let list = list.show_ui(ui, |ui| {
            // In a dialog that has been reopened, the list would otherwise stay behind it.
            if parent.order == ui.layer_id().order {
                ui.ctx().set_sublayer(parent, ui.layer_id());
            }
            ui.spacing_mut().item_spacing.y = 2.0;
            for (choice, label) in choices {
                if ui.selectable_label(*choice == current, label).clicked() {
                    // A list closes by itself for the pointer, but not for the keyboard.
                    ui.close();
                    *value = *choice;
                    is_clicked = true;
                }
            }
        });
        list.response.accessible_name(name);
    });
    is_clicked
}

/// A drop-down list of a kind's algorithms. Says whether one was chosen.
pub fn algorithm_choice(
    ui: &mut Ui,
    name: &str,
    width: f32,
    kind: KindId,
    current: &mut &'static Algorithm,
) -> bool {
    let mut choices = Vec::new();
    for &algorithm in kind.algorithms() {
        choices.push((algorithm, algorithm.label()));
    }
    choice(ui, name, width, current, &choices)
}
