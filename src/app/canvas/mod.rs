//! The board on the screen: zoom and pan, the rulers, the lens, and the pointer in board units.

use egui::accesskit::Role;
use egui::{EventFilter, Pos2, Response, Sense, StrokeKind, Ui, WidgetInfo};

use self::input::{PointerInput, board_from_screen, hover_position};
use self::lens::Lens;
use self::rulers::draw_rulers;
use super::paint::{ScreenPlacement, TextureCache, paint};
use super::style;
use crate::editor::Camera;
use crate::grid::{Cell, Size};
use crate::kind::{Kind, KindInfo, PointerEvent};
use crate::model::DisplayedView;
use crate::scene::{Legend, Point, Rect, Scene, cell_at};
use crate::text::t;

mod input;
mod lens;
mod rulers;
mod scroll_bars;

/// Room above a fitted board and on its left. The scroll bars have the other sides.
const MARGIN: f32 = 6.0;
/// The keys that go to a focused canvas, where they would otherwise move the focus.
const KEYS_KEPT: EventFilter = EventFilter {
    horizontal_arrows: true,
    vertical_arrows: true,
    escape: true,
    tab: false,
};

#[derive(Default)]
pub struct Canvas {
    textures: TextureCache,
    input: PointerInput,
    /// Where the board was last drawn.
    pub placement: Option<ScreenPlacement>,
    /// The part of the screen that it last took.
    pub rect: Option<egui::Rect>,
    /// Of what was last drawn.
    pub legend: Legend,
    /// Where the lens was last drawn, if there was one.
    pub lens: Option<egui::Rect>,
}

/// What the canvas must know of a board to lay it out.
#[derive(Clone, Copy)]
pub struct CanvasBoard {
    pub size: Size,
    pub kind: &'static KindInfo,
    /// The cell that the lens is to show, if cells are too small to read.
    pub focus: Option<Cell>,
}

impl CanvasBoard {
    pub fn new(board: &dyn Kind, displayed: &DisplayedView) -> Self {
        Self {
            size: board.size(),
            kind: board.info(),
            focus: displayed.focus_cell(),
        }
    }
}

/// What the pointer did over the canvas in one frame.
pub struct CanvasResponse {
    pub response: Response,
    pub events: Vec<PointerEvent>,
    pub hovered: Option<Cell>,
    /// The room that was kept for the lens, beside the board.
    room_for_lens: Option<egui::Rect>,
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
        subject: CanvasBoard,
    ) -> CanvasResponse {
        let mut rect = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(rect);
        rect.max -= egui::Vec2::splat(scroll_bars::WIDTH);
        let response = ui.interact(rect, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("canvas")));
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, KEYS_KEPT));

        let mut room = room_for_board(rect, subject);
        let mut room_for_lens = None;
        if subject.focus.is_some() {
            room_for_lens = lens::take_room(ui, &mut room, subject.size, subject.kind);
        }
        let in_view = room.translate(-rect.center().to_vec2());
        let corner = |at: Pos2| Point::new(at.x.into(), at.y.into());
        let in_view = Rect::from_points(corner(in_view.min), corner(in_view.max));
        camera.frame(subject.size, in_view);

        scroll_bars::show(ui, id, rect, camera, subject.size);
        let mut events = self.input.read(ui, rect, camera);
        let mut hovered = None;
        if let Some(position) = hover_position(ui, rect) {
            if self.lens.is_some_and(|lens| lens.contains(position)) {
                events.clear();
            } else {
                hovered = cell_at(board_from_screen(camera, rect, position), subject.size);
            }
        }
        CanvasResponse {
            response,
            events,
            hovered,
            room_for_lens,
        }
    }

    /// `draw` is called again for the lens.
    pub fn draw(
        &mut self,
        ui: &Ui,
        pointing: &CanvasResponse,
        camera: &Camera,
        subject: CanvasBoard,
        draw: impl Fn(&mut Scene),
    ) {
        let rect = pointing.response.rect;
        let placement = ScreenPlacement::on_whole_pixels(camera.centre, rect.center(), camera.zoom);
        let mut scene = placement.scene(ui, rect);
        draw(&mut scene);
        let mut legend = scene.legend.clone();
        let is_too_small = scene.zoom < subject.kind.smallest_read;
        // With no scroll bars, a flag that outgrows its cell may reach into their strip.
        let spare = if camera.is_fitted {
            scroll_bars::WIDTH
        } else {
            0.0
        };
        let painter = ui.painter_at(
            rect.with_max_x(rect.right() + spare)
                .with_max_y(rect.bottom() + spare),
        );
        paint(&painter, placement, scene, Some(&mut self.textures));
        self.textures.end_frame();
        self.placement = Some(placement);
        self.rect = Some(rect);
        if subject.kind.has_rulers {
            draw_rulers(ui, rect, placement, subject.size, pointing.hovered);
        }

        self.lens = None;
        if is_too_small && let Some(focus) = subject.focus {
            let CanvasBoard { size, kind, .. } = subject;
            let room = pointing.room_for_lens;
            let lens = Lens::new(ui, rect, room, placement, size, kind, focus);
            for key in lens.show(ui, rect, placement, draw).keys {
                legend.add_key(key);
            }
            self.lens = Some(lens.rect);
        }
        // The panel has been laid out already, with the last frame's legend.
        if legend.words() != self.legend.words() {
            ui.ctx().request_repaint();
        }
        self.legend = legend;

        if pointing.response.has_focus() {
            let ring = egui::Stroke::new(2.0, style::accent(ui));
            ui.painter()
                .rect_stroke(rect, 0.0, ring, StrokeKind::Inside);
        }
    }
}

fn room_for_board(canvas: egui::Rect, subject: CanvasBoard) -> egui::Rect {
    let mut room = canvas;
    room.min += egui::Vec2::splat(MARGIN);
    if subject.kind.has_rulers {
        room.min = canvas.min + rulers::room(subject.size);
    }
    // A canvas with room to spare gives the board some air. A large board needs every pixel.
    let max_side = subject.size.rows.max(subject.size.cols) as f32;
    if room.size().min_elem() / max_side > 64.0 {
        room = room.shrink(12.0);
    }
    room
}
