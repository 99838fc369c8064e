//! The small controls from which the panels are built.

use egui::accesskit::Role;
use egui::{Align2, Button, Frame, Margin, Response, RichText, Sense, Ui, Vec2, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::paint::{Placement, paint};
use super::style::{self, ROW, bold, colour};
use crate::puzzle::AlgorithmInfo;
use crate::scene::Picture;
use crate::text::t;

pub fn icon(icon: Icon) -> RichText {
    RichText::new(char::from(icon)).font(style::icons(16.0))
}

/// `name` is for screen readers, and `tip` for the pointer.
pub fn icon_button(
    ui: &mut Ui,
    symbol: Icon,
    is_selected: bool,
    name: &str,
    tip: &str,
) -> Response {
    ui.scope(|ui| {
        ui.spacing_mut().button_padding = vec2(7.0, 4.0);
        let button = Button::selectable(is_selected, icon(symbol)).min_size(vec2(ROW + 2.0, ROW));
        ui.add(button)
            .accessible_name(name)
            .on_hover_text(tip)
            .on_disabled_hover_text(tip)
    })
    .inner
}

/// One of a pair that steps through a list. Says whether it was clicked.
pub fn arrow_button(ui: &mut Ui, symbol: Icon, name: &str, is_enabled: bool) -> bool {
    ui.add_enabled_ui(is_enabled, |ui| icon_button(ui, symbol, false, name, name))
        .inner
        .clicked()
}

pub fn labelled_button(ui: &mut Ui, symbol: Icon, label: &str) -> Response {
    ui.add(Button::new((icon(symbol), label)))
        .accessible_name(label)
}

/// The one button on a panel that does the main thing.
pub fn primary_button(ui: &mut Ui, label: &str) -> Response {
    let accent = style::palette(ui).accent;
    let text = RichText::new(label)
        .font(bold(14.0))
        .color(colour(accent.ink()));
    let response = ui.add(
        Button::new((egui::Atom::grow(), text, egui::Atom::grow()))
            .fill(colour(accent))
            .min_size(vec2(76.0, ROW)),
    );
    focus_ring(ui, &response);
    response
}

fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            7.0,
            (1.5, ui.visuals().text_color()),
            egui::StrokeKind::Outside,
        );
    }
}

/// A row of choices that fills the width. Returns the one that was clicked.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW + 4.0), Sense::hover());
    ui.painter()
        .rect_filled(track, 8.0, ui.visuals().extreme_bg_color);
    let (inner, mut clicked) = (track.shrink(3.0), None);
    let size = vec2(inner.width() / choices.len() as f32, inner.height());
    for (index, (choice, label)) in choices.iter().enumerate() {
        let rect = egui::Rect::from_min_size(inner.min + vec2(size.x * index as f32, 0.0), size);
        let (response, is_current) = (
            ui.interact(rect, egui::Id::unique(("segment", label)), Sense::click()),
            *choice == current,
        );
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, label));
        if is_current || response.hovered() {
            let raised = if ui.visuals().dark_mode {
                ui.visuals().widgets.active.weak_bg_fill
            } else {
                egui::Color32::WHITE
            };
            ui.painter().rect_filled(
                rect,
                6.0,
                raised.gamma_multiply(if is_current { 1.0 } else { 0.45 }),
            );
        }
        let font = if is_current {
            bold(14.0)
        } else {
            egui::FontId::proportional(14.0)
        };
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            label,
            font,
            ui.visuals().text_color(),
        );
        focus_ring(ui, &response);
        clicked = clicked.or(response.clicked().then_some(*choice));
    }
    clicked
}

/// A drop-down list. Returns the choice that was clicked.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let shown = choices
        .iter()
        .find(|(choice, _)| *choice == current)
        .map_or("", |(_, label)| label);
    let mut clicked = None;
    let list = egui::ComboBox::from_id_salt(name)
        .selected_text(shown)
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
                    clicked = Some(*choice);
                }
            }
        });
        list.response.accessible_name(name);
    });
    clicked
}

pub fn algorithm_choice(
    ui: &mut Ui,
    name: &str,
    width: f32,
    kind: crate::kinds::KindId,
    current: &mut &'static AlgorithmInfo,
) -> bool {
    let choices: Vec<_> = kind
        .algorithms()
        .into_iter()
        .map(|algorithm| (algorithm, algorithm.label()))
        .collect();
    choice(ui, name, width, *current, &choices)
        .map(|chosen| *current = chosen)
        .is_some()
}

/// A whole number that can be typed or dragged.
pub fn number<'a, N: egui::emath::Numeric>(
    value: &'a mut N,
    range: std::ops::RangeInclusive<N>,
) -> egui::DragValue<'a> {
    let grouped = |value: f64, _| crate::text::grouped(value as i64);
    let read = |text: &str| {
        text.replace([',', ' ', '_'], "")
            .parse::<i64>()
            .ok()
            .map(|number| number as f64)
    };
    egui::DragValue::new(value)
        .range(range)
        .speed(0.1)
        .custom_formatter(grouped)
        .custom_parser(read)
}

/// Two columns: labels, and their controls.
pub fn form(ui: &mut Ui, id: &str, rows: impl FnOnce(&mut Ui)) {
    egui::Grid::new(id)
        .num_columns(2)
        .min_col_width(96.0)
        .spacing(vec2(10.0, 6.0))
        .show(ui, rows);
}

/// A part of a panel that folds away.
pub fn section(
    ui: &mut Ui,
    id: &str,
    title: String,
    is_open_at_first: bool,
    body: impl FnOnce(&mut Ui),
) {
    ui.add(egui::Separator::default().spacing(2.0));
    let header = egui::CollapsingHeader::new(RichText::new(title).font(bold(14.0)))
        .id_salt(id)
        .default_open(is_open_at_first);
    header.show_unindented(ui, body);
}

pub fn card<R>(ui: &mut Ui, body: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new()
        .fill(ui.visuals().faint_bg_color)
        .corner_radius(8)
        .inner_margin(Margin::symmetric(12, 10));
    frame
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            body(ui)
        })
        .inner
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).size(13.0).weak()).wrap())
}

pub fn warning(ui: &mut Ui, text: &str) {
    let tint = ui.visuals().warn_fg_color;
    ui.horizontal_top(|ui| {
        ui.label(icon(Icon::TriangleAlert).color(tint));
        ui.add(egui::Label::new(RichText::new(text).color(tint)).wrap());
    });
}

/// Says whether Cancel was clicked.
pub fn progress(ui: &mut Ui, fraction: f32) -> bool {
    ui.horizontal(|ui| {
        let bar = egui::ProgressBar::new(fraction)
            .desired_width(ui.available_width() - 84.0)
            .desired_height(8.0);
        ui.add(bar.fill(style::accent(ui)))
            .accessible_name(t!("working"));
        ui.button(t!("cancel")).clicked()
    })
    .inner
}

/// Draws a picture as large as fits, in the middle of `rect`.
pub fn paint_picture(ui: &Ui, rect: egui::Rect, picture: &Picture) {
    let zoom = (f64::from(rect.width()) / picture.bounds.width())
        .min(f64::from(rect.height()) / picture.bounds.height());
    if ui.is_rect_visible(rect) && zoom > 0.0 {
        let placement = Placement {
            anchor: (picture.bounds.center(), rect.center()),
            zoom,
        };
        paint(
            &ui.painter().with_clip_rect(rect.expand(3.0)),
            placement,
            picture.scene(style::theme(ui), zoom),
            None,
        );
    }
}

/// A picture at this height, or smaller if it would be too wide.
pub fn picture(ui: &mut Ui, picture: &Picture, height: f32) -> Response {
    let aspect = (picture.bounds.width() / picture.bounds.height()) as f32;
    let width = (height * aspect).min(ui.max_rect().width());
    let (rect, response) = ui.allocate_exact_size(vec2(width, width / aspect), Sense::hover());
    paint_picture(ui, rect, picture);
    response
}

/// A button that is a picture over a caption of two lines. With no picture, it shows `stand_in`.
pub fn thumbnail(
    ui: &mut Ui,
    size: Vec2,
    picture: Result<&Picture, Icon>,
    caption: &str,
    is_selected: bool,
) -> Response {
    const CAPTION: f32 = 36.0;
    let (rect, response) = ui.allocate_exact_size(size + vec2(0.0, CAPTION), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, caption));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (frame, visuals) = (egui::Rect::from_min_size(rect.min, size), ui.visuals());
    let edge = match (is_selected, response.hovered() || response.has_focus()) {
        (true, _) => egui::Stroke::new(2.0, style::accent(ui)),
        (_, true) => egui::Stroke::new(1.5, style::accent(ui)),
        _ => egui::Stroke::NONE,
    };
    ui.painter().rect(
        frame,
        8.0,
        visuals.widgets.noninteractive.weak_bg_fill,
        edge,
        egui::StrokeKind::Inside,
    );
    match picture {
        Ok(picture) => paint_picture(ui, frame.shrink(7.0), picture),
        Err(symbol) => {
            _ = ui.painter().text(
                frame.center(),
                Align2::CENTER_CENTER,
                char::from(symbol),
                style::icons(26.0),
                visuals.weak_text_color(),
            )
        }
    }
    let font = egui::FontId::proportional((size.x / 8.5).round().clamp(11.0, 14.0));
    let mut job =
        egui::text::LayoutJob::simple(caption.to_owned(), font, visuals.text_color(), size.x + 4.0);
    (job.wrap.max_rows, job.halign) = (2, egui::Align::Center);
    ui.painter().galley(
        frame.center_bottom() + vec2(0.0, 4.0),
        ui.painter().layout_job(job),
        visuals.text_color(),
    );
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
