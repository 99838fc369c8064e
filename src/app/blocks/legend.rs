//! Legends: what the marks and the tints on the board mean.

use egui::accesskit::Role;
use egui::{Align, FontId, Label, Layout, Rect, RichText, Sense, Ui, WidgetInfo, vec2};

use crate::app::paint::strip;
use crate::app::style::{self, LINE, colour};
use crate::app::widgets::paint_picture;
use crate::puzzle::{Block, Key};

const TEXT_SIZE: f32 = 12.5;

/// The legends among the blocks, with all of their keys in one flow.
pub fn legends(ui: &mut Ui, mut keys: Vec<Key>, blocks: &[Block]) {
    for block in blocks {
        match block {
            Block::Legend(more) => keys.extend(more.iter().cloned()),
            Block::Ramp { meaning, low, high } => ramp(ui, meaning, low, high),
            _ => {}
        }
    }
    legend(ui, &keys);
}

pub fn legend(ui: &mut Ui, keys: &[Key]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(14.0, 4.0);
        ui.spacing_mut().interact_size.y = LINE;
        for key in keys {
            show_key(ui, key);
        }
    });
}

/// The swatch and its meaning are one widget, so that a line never breaks between them.
fn show_key(ui: &mut Ui, key: &Key) {
    const GAP: f32 = 6.0;
    let aspect = (key.swatch.bounds.width() / key.swatch.bounds.height()) as f32;
    let swatch = vec2(LINE * aspect, LINE);
    let font = FontId::proportional(TEXT_SIZE);
    let ink = ui.visuals().weak_text_color();
    let room = ui.max_rect().width() - swatch.x - GAP;
    let text = ui.painter().layout(key.meaning.clone(), font, ink, room);

    let size = vec2(swatch.x + GAP + text.size().x, text.size().y.max(LINE));
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &key.meaning));
    paint_picture(ui, Rect::from_min_size(rect.min, swatch), &key.swatch);
    ui.painter()
        .galley(rect.min + vec2(swatch.x + GAP, 1.0), text, ink);
}

/// The theme's ramp, between its lowest value and its highest.
pub fn ramp(ui: &mut Ui, meaning: &str, low: &str, high: &str) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = LINE;
        ui.add(Label::new(small(meaning)).wrap());
        ui.horizontal(|ui| {
            ui.label(small(low));
            // From the right, so that the bar gets what the two labels leave.
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(small(high));
                ramp_bar(ui);
            });
        });
    });
}

fn ramp_bar(ui: &mut Ui) {
    const PIECES: u8 = 16;
    let size = vec2(ui.available_width().max(0.0), 10.0);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let mut corners = Vec::new();
    for piece in 0..=PIECES {
        let share = f32::from(piece) / f32::from(PIECES);
        let tint = colour(style::theme(ui).ramp(share.into()));
        corners.push((rect.lerp_inside(vec2(share, 0.0)), tint));
        corners.push((rect.lerp_inside(vec2(share, 1.0)), tint));
    }
    ui.painter().add(strip(corners));
}

fn small(text: &str) -> RichText {
    RichText::new(text).size(TEXT_SIZE).weak()
}
