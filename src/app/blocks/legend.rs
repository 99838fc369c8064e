//! Legends: what the marks and the tints on the board mean.

use egui::accesskit::Role;
use egui::{Align, FontId, Label, Layout, Rect, RichText, Sense, Ui, WidgetInfo, vec2};

use crate::app::paint::strip;
use crate::app::style::{LINE, colour};
use crate::app::widgets::paint_key;
use crate::scene::{Colour, Legend, LegendKey, LegendScale};

const TEXT_SIZE: f32 = 12.5;

pub fn legend(ui: &mut Ui, legend: &Legend) {
    for scale in &legend.scales {
        show_scale(ui, scale);
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(12.0, 3.0);
        ui.spacing_mut().interact_size.y = LINE;
        ui.horizontal_wrapped(|ui| {
            for key in &legend.keys {
                show_key(ui, key);
            }
        });
    });
}

/// The swatch and its meaning are one widget, so that a line never breaks between them.
fn show_key(ui: &mut Ui, key: &LegendKey) {
    const GAP: f32 = 6.0;
    let aspect = key.bounds.width() as f32;
    let swatch = vec2(LINE * aspect, LINE);
    let font = FontId::proportional(TEXT_SIZE);
    let ink = ui.visuals().text_color();
    let room = ui.max_rect().width() - swatch.x - GAP;
    let text = ui.painter().layout(key.meaning.clone(), font, ink, room);

    let size = vec2(swatch.x + GAP + text.size().x, text.size().y.max(LINE));
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &key.meaning));
    paint_key(ui, Rect::from_min_size(rect.min, swatch), key);
    ui.painter()
        .galley(rect.min + vec2(swatch.x + GAP, 1.0), text, ink);
}

fn show_scale(ui: &mut Ui, scale: &LegendScale) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = LINE;
        ui.add(Label::new(small(&scale.meaning)).wrap());
        ui.horizontal(|ui| {
            ui.label(small(&scale.low));
            // From the right, so that the bar gets what the two labels leave.
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(small(&scale.high));
                tint_bar(ui, &scale.tints);
            });
        });
    });
}

fn tint_bar(ui: &mut Ui, tints: &[Colour]) {
    let size = vec2(ui.available_width().max(0.0), 11.0);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let mut corners = Vec::new();
    for (index, &tint) in tints.iter().enumerate() {
        for edge in [index, index + 1] {
            let share = edge as f32 / tints.len() as f32;
            corners.push((rect.lerp_inside(vec2(share, 0.0)), colour(tint)));
            corners.push((rect.lerp_inside(vec2(share, 1.0)), colour(tint)));
        }
    }
    ui.painter().add(strip(corners));
}

fn small(text: &str) -> RichText {
    RichText::new(text).size(TEXT_SIZE)
}
