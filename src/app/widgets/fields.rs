//! Controls that hold one of a few choices.

use egui::accesskit::Role;
use egui::{
    Color32, ComboBox, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2,
    vec2,
};
use lucide_icons::Icon;

use super::buttons::focus_ring;
use super::pictures::{paint_icon, truncated_galley};
use crate::app::style::{self, BODY_TEXT, RADIUS, ROW, bold};
use crate::kind::Algorithm;

/// A row of choices that fills the width. Returns the one that was clicked.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let labels: Vec<&str> = choices.iter().map(|(_, label)| label.as_str()).collect();
    let chosen = choices.iter().position(|(choice, _)| *choice == current);
    let clicked = segment_row(ui, &labels, chosen, false)
        .iter()
        .position(Response::clicked)?;
    Some(choices[clicked].0)
}

/// With `ends_in_menu`, the last one gets the arrow of a list.
pub fn segment_row(
    ui: &mut Ui,
    labels: &[&str],
    chosen: Option<usize>,
    ends_in_menu: bool,
) -> Vec<Response> {
    let (id, track) = ui.allocate_space(vec2(ui.available_width(), ROW + 4.0));
    ui.painter()
        .rect_filled(track, RADIUS + 2, ui.visuals().extreme_bg_color);
    let inner = track.shrink(3.0);
    let size = vec2(inner.width() / labels.len() as f32, inner.height());
    let mut responses = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        let rect = Rect::from_min_size(inner.min + vec2(size.x * index as f32, 0.0), size);
        let response = ui.interact(rect, id.with(index), Sense::click());
        let has_arrow = ends_in_menu && index + 1 == labels.len();
        paint_segment(ui, &response, label, chosen == Some(index), has_arrow);
        responses.push(response);
    }
    responses
}

fn paint_segment(ui: &Ui, response: &Response, label: &str, is_current: bool, has_arrow: bool) {
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, label));
    let (rect, visuals) = (response.rect, ui.visuals());
    if is_current || response.hovered() {
        let raised = if visuals.dark_mode {
            visuals.widgets.active.bg_fill
        } else {
            Color32::WHITE
        };
        let opacity = if is_current { 1.0 } else { 0.45 };
        let edge = if is_current {
            style::hairline(ui)
        } else {
            Stroke::NONE
        };
        ui.painter().rect(
            rect,
            RADIUS,
            raised.gamma_multiply(opacity),
            edge,
            StrokeKind::Outside,
        );
    }
    let (font, ink) = if is_current {
        (bold(BODY_TEXT), visuals.text_color())
    } else {
        (FontId::proportional(BODY_TEXT), visuals.weak_text_color())
    };
    let arrow = if has_arrow { 15.0 } else { 0.0 };
    let text = truncated_galley(ui, label.to_owned(), font, ink, rect.width() - arrow - 2.0);
    let corner = rect.center() - (text.size() + vec2(arrow, 0.0)) / 2.0;
    if has_arrow {
        paint_icon(
            ui,
            pos2(corner.x + text.size().x + 9.0, rect.center().y),
            Icon::ChevronDown,
            13.0,
            ink,
        );
    }
    ui.painter().galley(corner, text, ink);
    focus_ring(ui, response);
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
        .icon(|ui, rect, _, _| {
            paint_icon(
                ui,
                rect.center(),
                Icon::ChevronDown,
                14.0,
                ui.visuals().weak_text_color(),
            )
        })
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

/// A drop-down list of algorithms. Says whether one was chosen.
pub fn algorithm_choice(
    ui: &mut Ui,
    name: &str,
    width: f32,
    algorithms: &[&'static Algorithm],
    current: &mut &'static Algorithm,
) -> bool {
    let mut choices = Vec::new();
    for &algorithm in algorithms {
        choices.push((algorithm, algorithm.label()));
    }
    choice(ui, name, width, current, &choices)
}
