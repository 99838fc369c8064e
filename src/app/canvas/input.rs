//! Sorts what the pointer does over the canvas into moves of the camera and events for the mode.

use egui::{
    CursorIcon, Event, Key, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Rect, Ui,
};

use crate::editor::Camera;
use crate::kind::PointerEvent;
use crate::scene::{Point, Vec2};

/// For a wheel that counts in notches and not in pixels.
const PIXELS_PER_NOTCH: f64 = 50.0;

/// A finger that has moved this far is drawing.
const TOUCH_SLOP: f32 = 10.0;
/// A drag scrolls from this near to the edge, since a full screen leaves no room beyond it.
const EDGE: f32 = 8.0;
/// Pixels a second, for each pixel past the edge.
const EDGE_SPEED: f32 = 15.0;

/// What the button that is held down is doing.
#[derive(Clone, Copy)]
enum CanvasDrag {
    Tool(PointerButton),
    /// With where the pointer last was.
    Pan(PointerButton, Pos2),
    /// A finger that has not moved from here yet, and may be the first of two.
    Touch(Pos2),
    /// Two fingers move the view, until the last of them lifts.
    Pinch,
}

#[derive(Default)]
pub struct PointerInput {
    drag: Option<CanvasDrag>,
}

impl PointerInput {
    /// Pans and zooms the camera, and returns the rest of this frame's events in board units.
    pub fn read(&mut self, ui: &Ui, canvas: Rect, camera: &mut Camera) -> Vec<PointerEvent> {
        let hover = hover_position(ui, canvas);
        let is_space_held =
            ui.input(|input| input.key_down(Key::Space)) && !ui.ctx().text_edit_focused();
        let mut events = Vec::new();
        let is_touch = ui.input(|input| {
            let has_touch = |event: &Event| matches!(event, Event::Touch { .. });
            input.any_touches() || input.events.iter().any(has_touch)
        });
        self.pinch(ui, canvas, camera, &mut events);
        let press = |camera: &Camera, pos, erases| PointerEvent::Press {
            at: board_from_screen(camera, canvas, pos),
            erases,
        };
        // Raw events, so that a fast drag is followed through every position and not only the
        // frame's last.
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos,
                    button,
                    pressed: true,
                    ..
                } => {
                    if self.drag.is_some() || !is_over(ui, canvas, pos) {
                        continue;
                    }
                    if is_touch {
                        self.drag = Some(CanvasDrag::Touch(pos));
                    } else if button == PointerButton::Middle || is_space_held {
                        self.drag = Some(CanvasDrag::Pan(button, pos));
                    } else {
                        self.drag = Some(CanvasDrag::Tool(button));
                        events.push(press(camera, pos, button == PointerButton::Secondary));
                    }
                }
                Event::PointerMoved(pos) => match &mut self.drag {
                    Some(CanvasDrag::Tool(..)) => {
                        events.push(PointerEvent::Drag(board_from_screen(camera, canvas, pos)));
                    }
                    Some(CanvasDrag::Pan(_, last)) => {
                        camera.pan(view_from_screen(canvas, pos) - view_from_screen(canvas, *last));
                        *last = pos;
                    }
                    Some(CanvasDrag::Touch(from))
                        if from.distance(pos) > TOUCH_SLOP
                            && ui.input(|input| input.multi_touch().is_none()) =>
                    {
                        events.push(press(camera, *from, false));
                        events.push(PointerEvent::Drag(board_from_screen(camera, canvas, pos)));
                        self.drag = Some(CanvasDrag::Tool(PointerButton::Primary));
                    }
                    Some(CanvasDrag::Touch(..) | CanvasDrag::Pinch) | None => {}
                },
                Event::PointerButton {
                    pos,
                    button,
                    pressed: false,
                    ..
                } => {
                    if let Some(CanvasDrag::Touch(from)) = self.drag {
                        events.push(press(camera, from, false));
                        events.push(PointerEvent::Release);
                        self.drag = None;
                    } else if let Some(CanvasDrag::Tool(held)) = self.drag
                        && held == button
                    {
                        events.push(PointerEvent::Drag(board_from_screen(camera, canvas, pos)));
                        events.push(PointerEvent::Release);
                        self.drag = None;
                    }
                }
                _ => {
                    if let Some(position) = hover {
                        scroll(camera, view_from_screen(canvas, position), &event);
                    }
                }
            }
        }
        self.end_drag_if_button_is_up(ui, &mut events);
        if let Some(CanvasDrag::Tool(_)) = self.drag {
            events.extend(scroll_at_edge(ui, canvas, camera));
        }
        self.set_cursor(ui, is_space_held && hover.is_some());
        events
    }

    /// Two fingers zoom and pan. A second finger ends whatever the first had begun.
    fn pinch(
        &mut self,
        ui: &Ui,
        canvas: Rect,
        camera: &mut Camera,
        events: &mut Vec<PointerEvent>,
    ) {
        let Some(fingers) = ui.input(|input| input.multi_touch()) else {
            return;
        };
        if self.drag.is_none() && !is_over(ui, canvas, fingers.start_pos) {
            return;
        }
        if let Some(CanvasDrag::Tool(..)) = self.drag {
            events.push(PointerEvent::Release);
        }
        self.drag = Some(CanvasDrag::Pinch);
        let moved = fingers.translation_delta;
        camera.pan(Vec2::new(moved.x.into(), moved.y.into()));
        let centre = view_from_screen(canvas, fingers.center_pos);
        camera.zoom_about(centre, fingers.zoom_delta.into());
    }

    /// This ends every pan. It ends a tool's drag too, when the release was lost because another
    /// window took the pointer.
    fn end_drag_if_button_is_up(&mut self, ui: &Ui, events: &mut Vec<PointerEvent>) {
        match self.drag {
            Some(CanvasDrag::Tool(button)) if !is_down(ui, button) => {
                events.push(PointerEvent::Release);
                self.drag = None;
            }
            Some(CanvasDrag::Pan(button, _)) if !is_down(ui, button) => self.drag = None,
            Some(CanvasDrag::Touch(..) | CanvasDrag::Pinch)
                if !ui.input(|input| input.any_touches()) =>
            {
                self.drag = None
            }
            _ => {}
        }
    }

    fn set_cursor(&self, ui: &Ui, is_ready_to_pan: bool) {
        let cursor = match self.drag {
            Some(CanvasDrag::Pan(..)) => CursorIcon::Grabbing,
            Some(CanvasDrag::Tool(..)) if is_ready_to_pan => CursorIcon::Grabbing,
            None if is_ready_to_pan => CursorIcon::Grab,
            _ => return,
        };
        ui.ctx().set_cursor_icon(cursor);
    }
}

/// A drag past the edge scrolls, the faster the further it goes, and carries on over what comes into view.
fn scroll_at_edge(ui: &Ui, canvas: Rect, camera: &mut Camera) -> Option<PointerEvent> {
    let (position, seconds) =
        ui.input(|input| (input.pointer.latest_pos(), input.stable_dt.min(0.05)));
    let position = position?;
    let pixels = (position - canvas.shrink(EDGE).clamp(position)) * seconds * EDGE_SPEED;
    let before = camera.centre;
    camera.scroll(Vec2::new(pixels.x.into(), pixels.y.into()) / camera.zoom);
    if camera.centre == before {
        return None;
    }
    ui.ctx().request_repaint();
    Some(PointerEvent::Drag(board_from_screen(
        camera, canvas, position,
    )))
}

/// Where the pointer is, if it is over the canvas.
pub fn hover_position(ui: &Ui, canvas: Rect) -> Option<Pos2> {
    let position = ui.input(|input| input.pointer.hover_pos())?;
    is_over(ui, canvas, position).then_some(position)
}

pub fn board_from_screen(camera: &Camera, canvas: Rect, position: Pos2) -> Point {
    camera.board_from_view(view_from_screen(canvas, position))
}

fn view_from_screen(canvas: Rect, position: Pos2) -> Vec2 {
    let offset = position - canvas.center();
    Vec2::new(offset.x.into(), offset.y.into())
}

/// Whether a position is on the canvas, with no menu or dialog open and nothing in front of it.
fn is_over(ui: &Ui, canvas: Rect, position: Pos2) -> bool {
    let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
    if ui.ctx().any_popup_open() || has_dialog || !canvas.contains(position) {
        return false;
    }
    let top_layer = ui.ctx().layer_id_at(position);
    top_layer.is_none_or(|layer| layer == ui.layer_id())
}

fn is_down(ui: &Ui, button: PointerButton) -> bool {
    ui.input(|input| input.pointer.button_down(button))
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
            let mut pixels = Vec2::new(delta.x.into(), delta.y.into());
            if unit != MouseWheelUnit::Point {
                pixels *= PIXELS_PER_NOTCH;
            }
            let is_touchpad = unit == MouseWheelUnit::Point
                || source == MouseWheelSource::Trackpad
                || source == MouseWheelSource::Momentum
                || delta.x != 0.0;
            let is_plain_wheel = !is_touchpad && !modifiers.shift;
            if modifiers.command || is_plain_wheel {
                camera.zoom_about(pointer, (pixels.y / 250.0).exp());
            } else {
                camera.pan(pixels);
            }
        }
        _ => {}
    }
}
