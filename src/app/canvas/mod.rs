//! The board on the screen: zoom and pan, the rulers, and the pointer in board units.

mod input;
mod rulers;

use egui::accesskit::Role;
use egui::{EventFilter, Response, Sense, StrokeKind, Ui, WidgetInfo};

use self::input::{PointerInput, board_from_screen, hover_position};
use self::rulers::draw_rulers;
use super::paint::{Placement, Textures, paint};
use super::style;
use crate::editor::Camera;
use crate::grid::{Cell, Size};
use crate::puzzle::Pointer;
use crate::scene::{Scene, Vec2, cell_at};
use crate::text::t;

/// Room around a fitted board, which the rulers use. A low canvas has less above and below.
const MARGIN: f32 = 32.0;

/// The keys that go to a focused canvas, where they would otherwise move the focus.
const KEYS_KEPT: EventFilter = EventFilter {
    horizontal_arrows: true,
    vertical_arrows: true,
    escape: true,
    tab: false,
};

#[derive(Default)]
pub struct Canvas {
    textures: Textures,
    input: PointerInput,
    /// Where the board was last drawn.
    pub placement: Option<Placement>,
}

/// What the pointer did over the canvas in one frame.
pub struct Pointing {
    pub response: Response,
    pub events: Vec<Pointer>,
    pub hovered: Option<Cell>,
}

/// The canvas takes the arrow keys while it, or nothing, has the focus.
pub fn id() -> egui::Id {
    egui::Id::unique("canvas")
}

impl Canvas {
    /// Takes up the rest of `ui`, moves the camera, and reports what is left for the mode.
    pub fn interact(
        &mut self,
        ui: &mut Ui,
        id: egui::Id,
        camera: &mut Camera,
        size: Size,
    ) -> Pointing {
        let rect = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(rect);
        let response = ui.interact(rect, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("canvas")));
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, KEYS_KEPT));
        camera.frame(size, room_for_board(rect));

        let events = self.input.read(ui, rect, camera);
        let hovered = match hover_position(ui, rect) {
            Some(position) => cell_at(board_from_screen(camera, rect, position), size),
            None => None,
        };
        Pointing {
            response,
            events,
            hovered,
        }
    }

    pub fn draw(
        &mut self,
        ui: &Ui,
        pointing: &Pointing,
        camera: &Camera,
        size: Size,
        draw: impl FnOnce(&mut Scene),
    ) {
        let rect = pointing.response.rect;
        let placement = Placement {
            board_anchor: camera.centre,
            screen_anchor: rect.center().round(),
            zoom: camera.zoom,
        };
        // A larger text size must not take numbers off a board that is drawn no smaller.
        let detail = camera.zoom * f64::from(ui.ctx().zoom_factor());
        let mut scene = Scene::new(style::theme(ui), placement.board_rect(rect), detail);
        draw(&mut scene);

        let painter = ui.painter_at(rect);
        paint(&painter, placement, scene, Some(&mut self.textures));
        self.textures.end_frame();
        self.placement = Some(placement);

        draw_rulers(ui, rect, placement, size, pointing.hovered);
        if pointing.response.has_focus() {
            let ring = egui::Stroke::new(2.0, style::accent(ui));
            ui.painter()
                .rect_stroke(rect, 0.0, ring, StrokeKind::Inside);
        }
    }
}

fn room_for_board(canvas: egui::Rect) -> Vec2 {
    let vertical_margin = MARGIN.min(canvas.height() / 10.0).max(19.0);
    let width = canvas.width() - 2.0 * MARGIN;
    let height = canvas.height() - 2.0 * vertical_margin;
    Vec2::new(width.into(), height.into())
}
