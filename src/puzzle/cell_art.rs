//! Drawing that the kinds share: the ground, walls from afar, the start, the flag and a road.

use super::block::Key;
use super::cell_board::CellBoard;
use super::tile::Tile;
use crate::grid::{Cell, Heading, Size};
use crate::scene::{
    Colour, Layer, Picture, Point, Raster, Rect, Scene, Shape, Stroke, Trail, Vec2, area_rect,
    cell_rect, centre, direction, square,
};
use crate::text::t;

/// How far from the middle of a cell things keep, when the cell is written in.
pub const ASIDE: f64 = 0.33;

/// The bare board, with its grid lines where cells are large enough.
pub fn draw_ground(scene: &mut Scene, size: Size) {
    let palette = scene.palette;
    let area = scene.area(size);
    if area.size().count() == 0 {
        return;
    }
    let seen = area_rect(&area);
    scene.on(Layer::Ground).rect(seen, 0.0, palette.ground);

    let half_pixel = scene.pixels(0.5);
    let border = Stroke::new(2.0 * half_pixel, palette.grid);
    scene.on(Layer::Terrain);
    scene.outline(area_rect(&size.area()), 0.0, border);
    if scene.zoom < 9.0 {
        return;
    }
    let colour = palette.faint_ink.faded(0.24);
    for row in area.rows.skip(1) {
        let y = row as f64;
        let line = Rect::new(seen.x0, y - half_pixel, seen.x1, y + half_pixel);
        scene.rect(line, 0.0, colour);
    }
    for col in area.cols.skip(1) {
        let x = col as f64;
        let line = Rect::new(x - half_pixel, seen.y0, x + half_pixel, seen.y1);
        scene.rect(line, 0.0, colour);
    }
}

impl CellBoard {
    /// Every tile that is not open, as a flat colour.
    pub fn draw_flat(&self, scene: &mut Scene) {
        let wall = scene.palette.wall;
        let sign = scene.palette.sign.faded(0.55);
        let tiles_for_colours = self.tiles.clone();
        let tiles_for_revisions = self.tiles.clone();
        let raster = Raster {
            size: self.size(),
            colour: Box::new(move |cell| match tiles_for_colours.get(cell) {
                Tile::Open => Colour::CLEAR,
                Tile::Wall => wall,
                Tile::StraightOnly => sign,
            }),
            revision: self.tiles.revision(),
            chunk_revision: Box::new(move |cell| tiles_for_revisions.chunk_revision(cell)),
        };
        scene.on(Layer::Terrain).add(Shape::Raster(raster));
    }

    /// Where the cells are written in, the flag keeps to the corner on `goal_side`: -1 is top left,
    /// and 1 bottom right.
    pub fn draw_ends(&self, scene: &mut Scene, heading: Option<Heading>, goal_side: f64) {
        let is_shared = self.start == self.goal;
        let mut start = centre(self.start);
        let mut goal = centre(self.goal);
        let mut radius = 0.34;
        if scene.crowded && scene.shows_shapes() {
            let to_corner = Vec2::new(ASIDE, ASIDE);
            let goal_side = if is_shared { 1.0 } else { goal_side };
            start -= to_corner;
            goal += to_corner * goal_side;
            radius = 0.16;
        } else if is_shared {
            let apart = Vec2::new(0.2, 0.2);
            start -= apart;
            goal += apart;
            radius = 0.24;
        }

        // From afar they outgrow their cells so as to be seen, but never cover much of the board.
        let longest_side = self.size().rows.max(self.size().cols) as f64;
        let least_radius = scene.pixels(6.0).min(longest_side / 14.0);
        let radius = least_radius.max(radius);
        scene.on(Layer::Markers);
        draw_start(scene, start, radius, heading);
        draw_flag(scene, goal, radius);
    }

    /// The visible cells that hold this tile.
    pub fn visible(&self, scene: &Scene, tile: Tile) -> impl Iterator<Item = Cell> + use<'_> {
        scene
            .area(self.size())
            .cells()
            .filter(move |&cell| self.tiles.get(cell) == tile)
    }
}

pub fn draw_start(scene: &mut Scene, at: Point, radius: f64, heading: Option<Heading>) {
    let palette = scene.palette;
    let rim = Stroke::new(radius * 0.14, palette.ground);
    scene.circle(at, radius, palette.start, rim);
    let ink = palette.start.ink();
    match heading {
        Some(heading) => scene.arrowhead(at, direction(heading), radius * 0.58, ink),
        None => scene.disc(at, radius * 0.34, ink),
    }
}

/// A chequered flag on a round plate.
pub fn draw_flag(scene: &mut Scene, at: Point, radius: f64) {
    let rim = Stroke::new(radius * 0.1, Colour::BLACK);
    scene.circle(at, radius, Colour::WHITE, rim);

    let check = radius * 0.25;
    let corner = at + Vec2::new(-1.8, -2.1) * check;
    for cell in Size::new(3, 4).cells() {
        if (cell.row + cell.col) % 2 == 0 {
            let middle = corner + centre(cell).to_vec2() * check;
            scene.rect(square(middle, check), 0.0, Colour::BLACK);
        }
    }
    let cloth = Rect::from_origin_size(corner, (4.0 * check, 3.0 * check));
    scene.outline(cloth, 0.0, Stroke::new(check * 0.2, Colour::BLACK));
    let pole = [corner, corner + Vec2::new(0.0, 4.9 * check)];
    scene.line(pole, check * 0.42, Colour::BLACK);
}

pub fn end_keys(heading: Option<Heading>) -> [Key; 2] {
    let middle = centre(Cell::ORIGIN);
    let start = Picture::swatch(move |scene| draw_start(scene, middle, 0.46, heading));
    let goal = Picture::swatch(move |scene| draw_flag(scene, middle, 0.46));
    [
        Key::new(start, t!("legend-start")),
        Key::new(goal, t!("legend-goal")),
    ]
}

/// A road with a verge, narrow where the cells are written in.
pub fn draw_road(scene: &mut Scene, trail: &Trail, offset: Vec2, colour: Colour) {
    let usual_width = if scene.crowded { 0.13 } else { 0.42 };
    let width = scene.pixels(2.5).max(usual_width);
    let has_dashes = !scene.crowded && scene.zoom >= 24.0;
    scene.on(Layer::Route);
    for mut line in trail.lines(scene) {
        for point in &mut line {
            *point += offset;
        }
        if scene.shows_shapes() {
            scene.line(line.clone(), width + 0.08, scene.palette.ground);
        }
        let mut dashes = Vec::new();
        if has_dashes {
            for leg in line.windows(2) {
                dashes.extend(visible_dashes(scene, leg[0], leg[1]));
            }
        }
        scene.line(line, width, colour);
        for dash in dashes {
            scene.line(dash, 0.035, Colour::WHITE.faded(0.9));
        }
    }
}

/// The centre line of a leg that runs along a row or a column: a dash at every half cell.
fn visible_dashes(scene: &Scene, from: Point, to: Point) -> Vec<[Point; 2]> {
    if from.x != to.x && from.y != to.y {
        return Vec::new();
    }
    // Measured from the board's edge, so that dashes fall on the middles and borders of cells.
    let way = (to - from).normalize();
    let begins_at = from.to_vec2().dot(way);
    let ends_at = begins_at + from.distance(to);
    let first = (begins_at * 2.0).ceil() as i64;
    let last = (ends_at * 2.0).floor() as i64;
    let mut dashes = Vec::new();
    for half_cells in first..=last {
        let middle = from + way * (half_cells as f64 / 2.0 - begins_at);
        let dash = [middle - way * 0.11, middle + way * 0.11];
        if scene.shows(dash[0]) {
            dashes.push(dash);
        }
    }
    dashes
}

pub fn road_swatch(colour: fn(&Scene) -> Colour) -> Picture {
    Picture::swatch(move |scene| scene.rect(Rect::new(0.0, 0.3, 1.0, 0.7), 0.1, colour(scene)))
}

pub fn tint_swatch(colour: fn(&Scene) -> Colour) -> Picture {
    Picture::swatch(move |scene| {
        let stroke = Stroke::new(0.05, scene.palette.grid);
        scene.add(Shape::Rect {
            rect: cell_rect(Cell::ORIGIN).inset(-0.03),
            radius: 0.12,
            fill: colour(scene),
            stroke,
        });
    })
}

/// The legend's entry for `Scene::frame`.
pub fn frame_key(colour: fn(&Scene) -> Colour, meaning: String) -> Key {
    let swatch = Picture::swatch(move |scene| scene.frame(Cell::ORIGIN, colour(scene)));
    Key::new(swatch, meaning)
}
