//! Writes a cell's count in it, and the routes that enter it from each side.

use crate::grid::{Cell, Heading};
use crate::kinds::city_map::counts::{CountsBySide, RouteCount};
use crate::scene::{
    Align, Colour, Label, Layer, Point, Scene, Vec2, centre, direction, square, width_in_ems,
};
use crate::text::t;

const COUNT_SIZE: f64 = 0.38;
const SIDE_SIZE: f64 = 0.18;
/// How much of a cell's width a count may take.
const ROOM: f64 = 0.86;

/// Whether every count up to `top` can be read in its cell, shortened if need be.
pub fn fit_in_cells(scene: &Scene, top: RouteCount) -> bool {
    // The zeros make it as wide as any number of its length.
    let widest = top.min(RouteCount(999_999)).compact().replace('1', "0");
    scene.is_legible(0.85 * COUNT_SIZE.min(ROOM / width_in_ems(&widest)))
}

pub fn draw(
    scene: &mut Scene,
    cell: Cell,
    count: RouteCount,
    sides: Option<CountsBySide<RouteCount>>,
    ink: Colour,
) {
    let label = fitting_label(scene, cell, count, ink);
    scene.on(Layer::Labels).text(label.bold());
    if let Some(sides) = sides
        && scene.is_legible(SIDE_SIZE)
    {
        let bottom_left = centre(cell) + Vec2::new(-0.37, 0.35);
        let top_left = centre(cell) + Vec2::new(-0.37, -0.35);
        draw_side(scene, sides.horizontal, Heading::Right, bottom_left, ink);
        draw_side(scene, sides.vertical, Heading::Down, top_left, ink);
    }
}

pub fn draw_on_road(scene: &mut Scene, cell: Cell, count: RouteCount) {
    let fill = scene.palette.route;
    let label = fitting_label(scene, cell, count, fill.ink());
    scene.on(Layer::Labels).text(label.bold().on_plate(fill));
}

/// For a cell that no route passes.
pub fn draw_faint(scene: &mut Scene, cell: Cell, count: RouteCount) {
    let mut label = fitting_label(scene, cell, count, scene.palette.faint_ink);
    label.size = label.size.min(scene.pixels(10.0).max(0.26));
    scene.on(Layer::Labels).text(label);
}

/// The goal's count is the strongest mark on the map.
pub fn draw_answer(scene: &mut Scene, cell: Cell, count: RouteCount) {
    let fill = scene.palette.route;
    let plate = square(centre(cell), 0.96);
    scene.on(Layer::Route).rect(plate, 0.1, fill);
    draw(scene, cell, count, None, fill.ink());
}

/// In full if that can be read, and else shortened.
fn fitting_label(scene: &Scene, cell: Cell, count: RouteCount, ink: Colour) -> Label {
    let whole = Label::new(count.in_full(), centre(cell), COUNT_SIZE, ink).within(ROOM);
    if scene.is_legible(0.9 * whole.size) {
        return whole;
    }
    Label::new(count.compact(), centre(cell), COUNT_SIZE, ink).within(ROOM)
}

/// A small arrow, and the routes that come in that way, if any do.
fn draw_side(scene: &mut Scene, routes: RouteCount, heading: Heading, at: Point, ink: Colour) {
    let label = Label::new(routes.compact(), at + Vec2::new(0.11, 0.0), SIDE_SIZE, ink)
        .aligned(Align::Left)
        .within(0.44);
    if routes.is_zero() || !scene.is_legible(label.size) {
        return;
    }
    let way = direction(heading);
    scene.arrow(at - way * 0.075, at + way * 0.085, 0.026, ink);
    scene.text(label);
    let meaning = if heading == Heading::Right {
        t!("city-from-left")
    } else {
        t!("city-from-above")
    };
    let middle = centre(Cell::ORIGIN);
    let (from, to) = (middle - way * 0.4, middle + way * 0.4);
    scene.explain(meaning, |key| key.arrow(from, to, 0.11, key.palette.ink));
}
