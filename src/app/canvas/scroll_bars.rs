//! The scroll bars of a board that does not fit in the canvas.

use egui::{Rangef, Rect, Role, Sense, Ui, WidgetInfo};

use crate::editor::Camera;
use crate::grid::Size;
use crate::scene::Vec2;
use crate::text::t;

/// The strip that the canvas keeps free for them, on the right and below.
pub const WIDTH: f32 = 8.0;
const MIN_THUMB: f32 = 28.0;

/// `canvas` is without that strip.
pub fn show(ui: &Ui, id: egui::Id, canvas: Rect, camera: &mut Camera, size: Size) {
    if camera.is_fitted {
        return;
    }
    let seen = camera.seen();
    let below = Rect::from_x_y_ranges(canvas.x_range(), canvas.bottom()..=canvas.bottom() + WIDTH);
    let beside = Rect::from_x_y_ranges(canvas.right()..=canvas.right() + WIDTH, canvas.y_range());
    let right = bar(
        ui,
        id.with("across"),
        below,
        0,
        [seen.x0, seen.x1],
        size.cols,
    );
    let down = bar(
        ui,
        id.with("down"),
        beside,
        1,
        [seen.y0, seen.y1],
        size.rows,
    );
    camera.scroll(Vec2::new(right, down));
}

/// Returns by how many cells it was moved. `axis` is 0 for across and 1 for down.
fn bar(ui: &Ui, id: egui::Id, track: Rect, axis: usize, [from, to]: [f64; 2], count: usize) -> f64 {
    let before = from.max(0.0);
    let hidden = before + (count as f64 - to).max(0.0);
    if hidden < 0.01 {
        return 0.0;
    }
    let length = (track.size()[axis] * (1.0 - (hidden / count as f64) as f32)).max(MIN_THUMB);
    let travel = (track.size()[axis] - length).max(1.0);
    let start = track.min[axis] + travel * (before / hidden) as f32;
    let span = Rangef::new(start, start + length);
    let mut thumb = track;
    (thumb.min[axis], thumb.max[axis]) = (span.min, span.max);

    let response = ui.interact(track, id, Sense::CLICK | Sense::DRAG);
    let name = if axis == 0 {
        t!("scroll-across")
    } else {
        t!("scroll-down")
    };
    response.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, &name));
    let opacity = if response.hovered() || response.dragged() {
        0.8
    } else {
        0.45
    };
    ui.painter().rect_filled(
        thumb.shrink(1.0),
        3.0,
        ui.visuals().weak_text_color().gamma_multiply(opacity),
    );

    // A press beside the thumb brings its middle there.
    let moved = match response.interact_pointer_pos() {
        Some(pointer) if !span.contains(pointer[axis]) => pointer[axis] - span.center(),
        _ => response.drag_delta()[axis],
    };
    f64::from(moved / travel) * hidden
}
