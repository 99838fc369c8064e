//! Drawing that the kinds share: the ground, walls from afar, the start, the flag and a road.

use super::{CellBoard, Key, Tile};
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
    let (palette, hair) = (scene.palette, scene.pixels(0.5));
    let area = scene.area(size);
    if area.size().count() == 0 {
        return;
    }
    let seen = area_rect(&area);
    scene.on(Layer::Ground).rect(seen, 0.0, palette.ground);
    scene.on(Layer::Terrain).outline(
        area_rect(&size.area()),
        0.0,
        Stroke::new(2.0 * hair, palette.grid),
    );
    if scene.zoom >= 9.0 {
        let colour = palette.faint_ink.faded(0.24);
        for y in area.rows.skip(1).map(|row| row as f64) {
            scene.rect(Rect::new(seen.x0, y - hair, seen.x1, y + hair), 0.0, colour);
        }
        for x in area.cols.skip(1).map(|col| col as f64) {
            scene.rect(Rect::new(x - hair, seen.y0, x + hair, seen.y1), 0.0, colour);
        }
    }
}

impl CellBoard {
    /// Every tile that is not open, as a flat colour.
    pub fn draw_flat(&self, scene: &mut Scene) {
        let colours = [
            Colour::CLEAR,
            scene.palette.wall,
            scene.palette.sign.faded(0.55),
        ];
        let (tiles, revisions) = (self.tiles.clone(), self.tiles.clone());
        scene.on(Layer::Terrain).add(Shape::Raster(Raster {
            size: self.size(),
            colour: Box::new(move |cell| colours[tiles.get(cell) as usize]),
            revision: self.tiles.revision(),
            chunk_revision: Box::new(move |cell| revisions.chunk_revision(cell)),
        }));
    }

    /// Where the cells are written in, the flag keeps to the corner on `goal_side`: -1 is top left, and 1 bottom right.
    pub fn draw_ends(&self, scene: &mut Scene, heading: Option<Heading>, goal_side: f64) {
        let keeps_aside = scene.crowded && scene.shows_shapes();
        let is_shared = self.start == self.goal;
        let place = |cell: Cell, side: f64| match (keeps_aside, is_shared) {
            (true, _) => (centre(cell) + Vec2::new(ASIDE, ASIDE) * side, 0.16),
            (false, true) => (centre(cell) + Vec2::new(0.2, 0.2) * side, 0.24),
            (false, false) => (centre(cell), 0.34),
        };
        let smallest = scene
            .pixels(6.0)
            .min(self.size().rows.max(self.size().cols) as f64 / 14.0);
        let ((start, radius), (goal, _)) = (
            place(self.start, -1.0),
            place(
                self.goal,
                if keeps_aside && !is_shared {
                    goal_side
                } else {
                    1.0
                },
            ),
        );
        scene.on(Layer::Markers);
        draw_start(scene, start, smallest.max(radius), heading);
        draw_flag(scene, goal, smallest.max(radius));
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
    scene.circle(
        at,
        radius,
        palette.start,
        Stroke::new(radius * 0.14, palette.ground),
    );
    match heading {
        Some(heading) => {
            scene.arrowhead(at, direction(heading), radius * 0.58, palette.start.ink())
        }
        None => scene.disc(at, radius * 0.34, palette.start.ink()),
    }
}

/// A chequered flag on a round plate.
pub fn draw_flag(scene: &mut Scene, at: Point, radius: f64) {
    scene.circle(
        at,
        radius,
        Colour::WHITE,
        Stroke::new(radius * 0.1, Colour::BLACK),
    );
    let check = radius * 0.25;
    let corner = at + Vec2::new(-1.8, -2.1) * check;
    let cloth = Rect::from_origin_size(corner, (4.0 * check, 3.0 * check));
    for cell in Size::new(3, 4)
        .cells()
        .filter(|cell| (cell.row + cell.col) % 2 == 0)
    {
        scene.rect(
            square(corner + centre(cell).to_vec2() * check, check),
            0.0,
            Colour::BLACK,
        );
    }
    scene.outline(cloth, 0.0, Stroke::new(check * 0.2, Colour::BLACK));
    scene.line(
        [corner, corner + Vec2::new(0.0, 4.9 * check)],
        check * 0.42,
        Colour::BLACK,
    );
}

pub fn end_keys(heading: Option<Heading>) -> [Key; 2] {
    let middle = centre(Cell::ORIGIN);
    [
        Key::new(
            Picture::swatch(move |scene| draw_start(scene, middle, 0.46, heading)),
            t!("legend-start"),
        ),
        Key::new(
            Picture::swatch(move |scene| draw_flag(scene, middle, 0.46)),
            t!("legend-goal"),
        ),
    ]
}

/// A road with a verge, narrow where the cells are written in.
pub fn draw_road(scene: &mut Scene, trail: &Trail, offset: Vec2, colour: Colour) {
    let width = scene
        .pixels(2.5)
        .max(if scene.crowded { 0.13 } else { 0.42 });
    let (verge, paint) = (scene.palette.ground, Colour::WHITE.faded(0.9));
    scene.on(Layer::Route);
    for mut line in trail.lines(scene) {
        line.iter_mut().for_each(|point| *point += offset);
        if scene.shows_shapes() {
            scene.line(line.clone(), width + 0.08, verge);
        }
        let dashes = if scene.crowded || scene.zoom < 24.0 {
            Vec::new()
        } else {
            dashes(&line, scene)
        };
        scene.line(line, width, colour);
        for dash in dashes {
            scene.line(dash, 0.035, paint);
        }
    }
}

/// The centre line: a dash across each visible border between two cells.
fn dashes(line: &[Point], scene: &Scene) -> Vec<[Point; 2]> {
    let legs = line
        .windows(2)
        .filter(|leg| leg[0].x == leg[1].x || leg[0].y == leg[1].y);
    let on_leg = |leg: &[Point]| {
        let (from, way) = (leg[0], (leg[1] - leg[0]).normalize());
        let along = from.to_vec2().dot(way);
        let marks =
            (along * 2.0).ceil() as i64..=((along + from.distance(leg[1])) * 2.0).floor() as i64;
        marks
            .map(move |mark| from + way * (mark as f64 / 2.0 - along))
            .map(move |at| [at - way * 0.11, at + way * 0.11])
    };
    legs.flat_map(on_leg)
        .filter(|dash| scene.shows(dash[0]))
        .collect()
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
    Key::new(
        Picture::swatch(move |scene| scene.frame(Cell::ORIGIN, colour(scene))),
        meaning,
    )
}
