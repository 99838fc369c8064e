//! A sentence in room of a fixed height, so that the board does not jump as the sentences change.

use egui::accesskit::Role;
use egui::{FontId, Sense, Ui, WidgetInfo, vec2};

use crate::app::widgets::truncated;
use crate::text::typeset;

const MIN_TEXT_SIZE: f32 = 10.0;

/// It shrinks from `size` if it needs more room than `height`.
pub fn show(ui: &mut Ui, text: &str, mut size: f32, height: f32) {
    let room = vec2(ui.available_width(), height);
    let ink = ui.visuals().text_color();
    let galley = loop {
        let font = FontId::proportional(size);
        let galley = ui.painter().layout(typeset(text), font, ink, room.x);
        if galley.size().y <= room.y + 1.0 || size <= MIN_TEXT_SIZE {
            break galley;
        }
        size -= 1.0;
    };
    let (rect, response) = ui.allocate_exact_size(room, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    let corner = rect.left_center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter_at(rect.expand(2.0)).galley(corner, galley, ink);
}

/// A page's warnings, on one line.
pub fn warnings(ui: &mut Ui, warnings: &[String]) {
    let text = egui::RichText::new(warnings.join(" ")).size(13.0);
    truncated(ui, text.color(ui.visuals().warn_fg_color));
}
