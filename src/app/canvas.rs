//! The board on the screen: zoom and pan, the rulers, and the pointer in board units.

use egui::{
    Align2, Event, EventFilter, FontId, Key, MouseWheelUnit, PointerButton, Pos2, Response, Sense,
    Ui, vec2,
};

use super::paint::{Placement, paint};
use super::style::{self, colour};
use super::textures::Textures;
use crate::editor::{Camera, Pointer};
use crate::grid::{Cell, Size};
use crate::scene::{Point, Scene, Vec2, area_in, area_rect, cell_at};
use crate::text::t;

/// Room around a fitted board, which the rulers use. A low canvas has less above and below.
const MARGIN: f32 = 32.0;

#[derive(Clone, Copy)]
enum Held {
    Tool(PointerButton),
    Pan(PointerButton, Pos2),
}

#[derive(Default)]
pub struct Canvas {
    textures: Textures,
    held: Option<Held>,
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

fn view_from_screen(rect: egui::Rect, position: Pos2) -> Vec2 {
    Vec2::new(
        (position.x - rect.center().x).into(),
        (position.y - rect.center().y).into(),
    )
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
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::accesskit::Role::Canvas, true, t!("canvas"))
        });
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            tab: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
        let margin = MARGIN.min(rect.height() / 10.0).max(19.0);
        camera.frame(
            size,
            Vec2::new(
                (rect.width() - 2.0 * MARGIN).into(),
                (rect.height() - 2.0 * margin).into(),
            ),
        );

        let is_free =
            !ui.ctx().any_popup_open() && ui.memory(|memory| memory.top_modal_layer().is_none());
        let is_over = |position: Pos2| {
            is_free
                && rect.contains(position)
                && ui
                    .ctx()
                    .layer_id_at(position)
                    .is_none_or(|layer| layer == ui.layer_id())
        };
        let pointer = ui
            .input(|input| input.pointer.hover_pos())
            .filter(|&position| is_over(position));
        let has_space =
            ui.input(|input| input.key_down(Key::Space)) && !ui.ctx().text_edit_focused();
        let mut events = Vec::new();
        // Raw events, so that a fast drag is followed through every position and not only the frame's last.
        for event in ui.input(|input| input.events.clone()) {
            let on_board =
                |position: Pos2| camera.board_from_view(view_from_screen(rect, position));
            match (event, self.held) {
                (
                    Event::PointerButton {
                        pos,
                        button,
                        pressed: true,
                        ..
                    },
                    None,
                ) if is_over(pos) => {
                    let pans = button == PointerButton::Middle || has_space;
                    self.held = Some(if pans {
                        Held::Pan(button, pos)
                    } else {
                        Held::Tool(button)
                    });
                    events.extend((!pans).then(|| Pointer::Press {
                        at: on_board(pos),
                        erases: button == PointerButton::Secondary,
                    }));
                }
                (Event::PointerMoved(pos), Some(Held::Tool(_))) => {
                    events.push(Pointer::Drag(on_board(pos)))
                }
                (Event::PointerMoved(pos), Some(Held::Pan(button, last))) => {
                    camera.pan(view_from_screen(rect, pos) - view_from_screen(rect, last));
                    self.held = Some(Held::Pan(button, pos));
                }
                (
                    Event::PointerButton {
                        pos,
                        button,
                        pressed: false,
                        ..
                    },
                    Some(Held::Tool(held)),
                ) if button == held => {
                    events.extend([Pointer::Drag(on_board(pos)), Pointer::Release]);
                    self.held = None;
                }
                (event, _) => pointer
                    .into_iter()
                    .for_each(|pointer| scroll(camera, view_from_screen(rect, pointer), &event)),
            }
        }
        // The release is lost if another window takes the pointer.
        let is_up = |held: &mut Held| matches!(*held, Held::Tool(button) | Held::Pan(button, _) if !ui.input(|input| input.pointer.button_down(button)));
        if let Some(Held::Tool(_)) = self.held.take_if(is_up) {
            events.push(Pointer::Release);
        }
        if matches!(self.held, Some(Held::Pan(..))) || has_space && pointer.is_some() {
            ui.ctx().set_cursor_icon(if self.held.is_some() {
                egui::CursorIcon::Grabbing
            } else {
                egui::CursorIcon::Grab
            });
        }
        let hovered = pointer.and_then(|position| {
            cell_at(
                camera.board_from_view(view_from_screen(rect, position)),
                size,
            )
        });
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
            anchor: (camera.centre, rect.center().round()),
            zoom: camera.zoom,
        };
        // A larger text size must not take numbers off a board that is drawn no smaller.
        let detail = camera.zoom * f64::from(ui.ctx().zoom_factor());
        let mut scene = Scene::new(style::theme(ui), placement.board_rect(rect), detail);
        draw(&mut scene);
        paint(
            &ui.painter_at(rect),
            placement,
            scene,
            Some(&mut self.textures),
        );
        self.textures.end_frame();
        self.placement = Some(placement);
        draw_rulers(ui, rect, placement, size, pointing.hovered);
        if pointing.response.has_focus() {
            ui.painter().rect_stroke(
                rect,
                0.0,
                (2.0, style::accent(ui)),
                egui::StrokeKind::Inside,
            );
        }
    }
}

/// A wheel or a pinch zooms about the pointer. A touchpad, or the wheel with Shift, pans.
fn scroll(camera: &mut Camera, pointer: Vec2, event: &Event) {
    match *event {
        Event::Zoom(factor) => camera.zoom_about(pointer, factor.into()),
        Event::MouseWheel {
            unit,
            delta,
            modifiers,
            source,
            ..
        } => {
            let pixels = Vec2::new(delta.x.into(), delta.y.into())
                * if unit == MouseWheelUnit::Point {
                    1.0
                } else {
                    50.0
                };
            let is_touchpad = unit == MouseWheelUnit::Point
                || matches!(
                    source,
                    egui::MouseWheelSource::Trackpad | egui::MouseWheelSource::Momentum
                )
                || delta.x != 0.0;
            if modifiers.command || !is_touchpad && !modifiers.shift {
                camera.zoom_about(pointer, (pixels.y / 250.0).exp());
            } else {
                camera.pan(pixels);
            }
        }
        _ => {}
    }
}

/// Row and column numbers at the board's edge, or at the canvas's where the board runs past it.
fn draw_rulers(ui: &Ui, rect: egui::Rect, placement: Placement, size: Size, hovered: Option<Cell>) {
    let (painter, palette) = (ui.painter_at(rect), style::palette(ui));
    let (board, seen) = (
        placement.screen_rect(area_rect(&size.area())),
        area_in(placement.board_rect(rect), size),
    );
    let width = |count: usize| 7.5 * (count - 1).to_string().len() as f32 + 8.0;
    let corner = board.min.max(rect.min + vec2(width(size.rows), 18.0));
    let backdrop = colour(palette.backdrop);
    if board.top() < corner.y {
        painter.rect_filled(rect.with_max_y(corner.y), 0.0, backdrop);
    }
    if board.left() < corner.x {
        painter.rect_filled(rect.with_max_x(corner.x), 0.0, backdrop);
    }
    let every = |room: f32| {
        [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
            .into_iter()
            .find(|&step| step as f64 * placement.zoom >= room.into())
            .unwrap_or(2000)
    };
    let label = |at: Pos2, align: Align2, index: usize, is_hovered: bool| {
        let (font, ink) = if is_hovered {
            (style::bold(12.0), palette.accent)
        } else {
            (FontId::proportional(12.0), palette.faint_ink)
        };
        painter.text(at, align, index, font, colour(ink));
    };
    let middle = |index: usize| {
        placement.screen_from_board(Point::new(index as f64 + 0.5, index as f64 + 0.5))
    };
    let (across, down) = (every(width(size.cols) + 4.0), every(18.0));
    for col in (seen.cols.start.next_multiple_of(across)..seen.cols.end)
        .step_by(across)
        .filter(|&col| middle(col).x >= corner.x)
    {
        label(
            egui::pos2(middle(col).x, corner.y - 3.0),
            Align2::CENTER_BOTTOM,
            col,
            hovered.is_some_and(|cell| cell.col == col),
        );
    }
    for row in (seen.rows.start.next_multiple_of(down)..seen.rows.end)
        .step_by(down)
        .filter(|&row| middle(row).y >= corner.y)
    {
        label(
            egui::pos2(corner.x - 6.0, middle(row).y),
            Align2::RIGHT_CENTER,
            row,
            hovered.is_some_and(|cell| cell.row == row),
        );
    }
}
