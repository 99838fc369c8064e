//! Legends: what the marks and the tints on the board mean.

use std::sync::Arc;

use egui::{Align, Align2, FontId, Galley, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::paint::strip;
use crate::app::style::{LINE, SMALL_TEXT, colour};
use crate::app::widgets::{paint_key, truncated_galley};
use crate::scene::{Colour, Legend, LegendKey, LegendScale};

const BETWEEN_ITEMS: f32 = 14.0;
const INSIDE_ITEM: f32 = 5.0;
const CHIP_WIDTH: f32 = 21.0;
const BAR_WIDTH: f32 = 90.0;

/// A line never breaks inside an item.
struct LegendItem<'a> {
    meaning: &'a str,
    parts: Vec<LegendPart<'a>>,
}

enum LegendPart<'a> {
    Text(Arc<Galley>),
    Key(&'a LegendKey),
    Bar(&'a [Colour]),
    Chips(&'a [Colour]),
}

impl LegendPart<'_> {
    fn width(&self) -> f32 {
        match self {
            Self::Text(text) => text.size().x,
            Self::Key(key) => (LINE - 1.0) * key.bounds.width() as f32,
            Self::Bar(_) => BAR_WIDTH,
            Self::Chips(tints) => CHIP_WIDTH * tints.len() as f32,
        }
    }

    fn paint(self, ui: &Ui, rect: Rect) {
        match self {
            Self::Text(text) => {
                let corner = rect.left_center() - vec2(0.0, text.size().y / 2.0);
                ui.painter()
                    .galley(corner, text, ui.visuals().weak_text_color());
            }
            Self::Key(key) => paint_key(ui, rect, key),
            Self::Bar(tints) => paint_bar(ui, rect.shrink2(vec2(0.0, 3.0)), tints),
            Self::Chips(tints) => paint_chips(ui, rect, tints),
        }
    }
}

impl LegendItem<'_> {
    fn width(&self) -> f32 {
        self.parts
            .iter()
            .map(|part| part.width() + INSIDE_ITEM)
            .sum::<f32>()
            - INSIDE_ITEM
    }
}

/// Lines of items, each to the left or in the middle. They lie in the middle of `min_height`.
pub fn legend(ui: &mut Ui, legend: &Legend, align: Align, min_height: f32) {
    let room = ui.available_width();
    let items = items(ui, legend, room);
    // Two lines are about equally long, and not a full one over a stray item.
    let total: f32 = items.iter().map(|item| item.width() + BETWEEN_ITEMS).sum();
    let is_even = align == Align::Center && (room..1.6 * room).contains(&(total - BETWEEN_ITEMS));
    let mut lines: Vec<(f32, Vec<LegendItem>)> = Vec::new();
    for item in items {
        let is_half_full =
            is_even && lines.len() == 1 && lines[0].0 + item.width() / 2.0 > total / 2.0;
        match lines.last_mut() {
            Some((width, line))
                if *width + BETWEEN_ITEMS + item.width() <= room && !is_half_full =>
            {
                *width += BETWEEN_ITEMS + item.width();
                line.push(item);
            }
            _ => lines.push((item.width(), vec![item])),
        }
    }

    let height = (LINE + 1.0) * lines.len() as f32;
    let (id, all) = ui.allocate_space(vec2(room, height.max(min_height)));
    let mut top = all.center().y - height / 2.0;
    for (width, line) in lines {
        let mut left = all.left() + (room - width).max(0.0) * align.to_factor();
        for item in line {
            let rect = Rect::from_min_size(pos2(left, top), vec2(item.width(), LINE));
            let response = ui.interact(rect, id.with(item.meaning), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, item.meaning));
            for part in item.parts {
                let size = vec2(part.width(), LINE);
                part.paint(ui, Rect::from_min_size(pos2(left, top), size));
                left += size.x + INSIDE_ITEM;
            }
            left += BETWEEN_ITEMS - INSIDE_ITEM;
        }
        top += LINE + 1.0;
    }
}

fn items<'a>(ui: &Ui, legend: &'a Legend, room: f32) -> Vec<LegendItem<'a>> {
    let text = |words: &str| {
        let (font, ink) = (
            FontId::proportional(SMALL_TEXT),
            ui.visuals().weak_text_color(),
        );
        LegendPart::Text(truncated_galley(
            ui,
            words.to_owned(),
            font,
            ink,
            room - 30.0,
        ))
    };
    let mut items = Vec::new();
    for LegendScale {
        meaning,
        tints,
        low,
        high,
        is_numbered,
    } in &legend.scales
    {
        let parts = if *is_numbered {
            vec![text(meaning), LegendPart::Chips(tints)]
        } else {
            vec![
                text(&format!("{meaning}:")),
                text(low),
                LegendPart::Bar(tints),
                text(high),
            ]
        };
        let mut item = LegendItem { meaning, parts };
        // In a narrow place the tints go on a line of their own.
        if item.width() > room {
            let parts = item.parts.split_off(1);
            items.push(item);
            item = LegendItem {
                meaning: high,
                parts,
            };
        }
        items.push(item);
    }
    for key in &legend.keys {
        let parts = vec![LegendPart::Key(key), text(&key.meaning)];
        items.push(LegendItem {
            meaning: &key.meaning,
            parts,
        });
    }
    items
}

fn paint_bar(ui: &Ui, rect: Rect, tints: &[Colour]) {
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

fn paint_chips(ui: &Ui, rect: Rect, tints: &[Colour]) {
    for (number, &tint) in tints.iter().enumerate() {
        let corner = rect.min + vec2(CHIP_WIDTH * number as f32, 0.0);
        let chip = Rect::from_min_size(corner, vec2(CHIP_WIDTH - 2.0, rect.height()));
        ui.painter().rect_filled(chip, 4.0, colour(tint));
        let font = FontId::proportional(SMALL_TEXT);
        ui.painter().text(
            chip.center(),
            Align2::CENTER_CENTER,
            number,
            font,
            colour(tint.ink()),
        );
    }
}
