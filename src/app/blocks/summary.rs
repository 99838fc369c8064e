//! The answer or the score at the top of a panel. Its room is fixed, so nothing moves when it changes.

use std::sync::Arc;

use egui::{Align2, FontId, Galley, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::app::style::{self, ANSWER_TEXT, BODY_TEXT, bold};
use crate::app::widgets::{paint_picture, truncated_galley};
use crate::scene::width_in_ems;
use crate::text::typeset;
use crate::views::PanelBlock;

const MIN_TEXT: f32 = 10.0;
const BETWEEN_BLOCKS: f32 = 4.0;

/// The answer in large type, in a band of this height, with a few words on its right.
pub fn headline_row(ui: &mut Ui, headline: &str, aside: &str, height: f32) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let mut room = rect.width();
    if !aside.is_empty() {
        let ink = style::accent(ui);
        let text = truncated_galley(
            ui,
            aside.to_owned(),
            bold(style::SMALL_TEXT),
            ink,
            rect.width() / 2.0,
        );
        let place = Align2::RIGHT_CENTER.align_size_within_rect(text.size(), rect);
        name(ui, id.with("aside"), place, aside);
        room -= place.width() + style::GAP;
        ui.painter().galley(place.min, text, ink);
    }
    let size =
        (room / width_in_ems(headline) as f32).clamp(MIN_TEXT, ANSWER_TEXT.min(0.8 * height));
    let ink = ui.visuals().text_color();
    let place = ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        headline,
        bold(size.floor()),
        ink,
    );
    name(ui, id, place, headline);
}

/// How many of the first blocks are of a sort that `fitted` shows.
pub fn short_blocks(blocks: &[PanelBlock]) -> usize {
    let is_short = |block: &&PanelBlock| match block {
        PanelBlock::Picture { height, .. } => *height <= 4.0,
        PanelBlock::Heading(_)
        | PanelBlock::Sentence(_)
        | PanelBlock::Note(_)
        | PanelBlock::Warning(_) => true,
        _ => false,
    };
    blocks.iter().take_while(is_short).count()
}

/// Sentences and small pictures. They shrink from type of this size until they fit the height.
pub fn fitted(ui: &mut Ui, blocks: &[PanelBlock], mut size: f32, height: f32) {
    let (id, room) = ui.allocate_space(vec2(ui.available_width(), height));
    let height_at = |size| {
        blocks
            .iter()
            .map(|block| block_height(ui, block, size, room.width()) + BETWEEN_BLOCKS)
            .sum::<f32>()
    };
    while size > MIN_TEXT && height_at(size) > height + BETWEEN_BLOCKS {
        size -= 0.5;
    }
    let mut corner = room.min;
    for (index, block) in blocks.iter().enumerate() {
        let rect = Rect::from_min_size(
            corner,
            vec2(room.width(), block_height(ui, block, size, room.width())),
        );
        if let PanelBlock::Picture {
            picture, meaning, ..
        } = block
        {
            let aspect = picture.bounds.size().aspect_ratio_width() as f32;
            paint_picture(
                ui,
                rect.with_max_x(rect.left() + aspect * rect.height()),
                picture,
            );
            let response = ui.interact(rect, id.with(index), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, meaning));
        } else {
            ui.painter().galley(
                corner,
                text_of(ui, block, size, room.width()),
                ui.visuals().text_color(),
            );
            name(ui, id.with(index), rect, &block.plain().unwrap_or_default());
        }
        corner.y += rect.height() + BETWEEN_BLOCKS;
    }
}

fn block_height(ui: &Ui, block: &PanelBlock, size: f32, width: f32) -> f32 {
    match block {
        PanelBlock::Picture { picture, .. } => {
            let whole = width / picture.bounds.size().aspect_ratio_width() as f32;
            whole * (size / BODY_TEXT).min(1.0)
        }
        _ => text_of(ui, block, size, width).size().y,
    }
}

fn text_of(ui: &Ui, block: &PanelBlock, size: f32, width: f32) -> Arc<Galley> {
    let visuals = ui.visuals();
    let (font, ink) = match block {
        PanelBlock::Heading(_) => (bold(size), visuals.text_color()),
        PanelBlock::Note(_) => (FontId::proportional(size), visuals.weak_text_color()),
        PanelBlock::Warning(_) => (FontId::proportional(size), visuals.warn_fg_color),
        _ => (FontId::proportional(size), visuals.text_color()),
    };
    ui.painter().layout(
        typeset(&block.plain().unwrap_or_default()),
        font,
        ink,
        width,
    )
}

/// Tells a screen reader what is painted there.
fn name(ui: &Ui, id: egui::Id, rect: Rect, text: &str) {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}
