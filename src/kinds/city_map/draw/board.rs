//! Draws the bare map: its streets, buildings and signs, the start and the goal.

use crate::grid::{Area, Cell, Heading, Size};
use crate::kinds::city_map::info::INFO;
use crate::kinds::city_map::rules::CityMap;
use crate::scene::{
    Colour, Layer, Point, Scene, Stroke, Vec2, area_rect, cell_rect, centre, direction, square,
};
use crate::tiles::Tile;
use crate::views::{draw_ground, flat_sign_colour, wall_colour};

pub fn draw(map: &CityMap, scene: &mut Scene) {
    let size = map.cells.size();
    draw_ground(scene, size);
    if scene.shows_shapes() {
        draw_street_corners(scene, size);
        for cell in map.cells.visible(scene, Tile::Wall) {
            draw_building(scene, cell);
        }
        for cell in map.cells.visible(scene, Tile::StraightOnly) {
            draw_sign_in_cell(map, scene, cell);
        }
    } else {
        map.cells.draw_flat(scene);
    }
    map.cells.draw_ends(scene, None, 1.0);
    explain(map, scene);
}

fn explain(map: &CityMap, scene: &mut Scene) {
    let has_shapes = scene.shows_shapes();
    let is_subdued = scene.subdued;
    if map.cells.has_any(Tile::Wall) {
        scene.explain(INFO.tile_name(Tile::Wall), |key| {
            key.subdued = is_subdued;
            draw_building(key, Cell::ORIGIN);
        });
    }
    if map.cells.has_any(Tile::StraightOnly) {
        let name = INFO.tile_name(Tile::StraightOnly);
        if has_shapes {
            let fill = sign_colour(scene);
            scene.explain(name, |key| draw_sign(key, centre(Cell::ORIGIN), 0.48, fill));
        } else {
            scene.explain_tint(name, flat_sign_colour(scene));
        }
    }
}

/// Each cell is a crossroads: a small block stands wherever four cells meet.
fn draw_street_corners(scene: &mut Scene, size: Size) {
    if scene.subdued || scene.crowded || scene.zoom < 26.0 {
        return;
    }
    let board = area_rect(&size.area());
    let colour = scene.palette.ground.mixed(scene.palette.grid, 0.6);
    // Each block is at the top left of a cell, so the last need one more row and column.
    let seen = scene.area(size);
    let corners = Area {
        rows: seen.rows.start..seen.rows.end + 1,
        cols: seen.cols.start..seen.cols.end + 1,
    };
    for corner in corners.cells() {
        let block = square(cell_rect(corner).origin(), 0.34).intersect(board);
        scene.on(Layer::Terrain).rect(block, 0.05, colour);
    }
}

fn draw_building(scene: &mut Scene, cell: Cell) {
    let palette = scene.palette;
    let middle = centre(cell);
    scene.on(Layer::Terrain);
    let wall = wall_colour(scene);
    scene.rect(square(middle, 0.92), 0.08, wall);
    if scene.subdued || scene.zoom < 20.0 {
        return;
    }
    let glass = wall.mixed(palette.ground, 0.3);
    for down in [-0.16, 0.16] {
        for right in [-0.16, 0.16] {
            let window = square(middle + Vec2::new(right, down), 0.18);
            scene.rect(window, 0.02, glass);
        }
    }
}

/// The sign moves to the top right where a number, a mark or an end has the middle.
fn draw_sign_in_cell(map: &CityMap, scene: &mut Scene, cell: Cell) {
    let middle = centre(cell);
    let fill = sign_colour(scene);
    if scene.crowded || scene.subdued || map.cells.end_at(cell).is_some() {
        let radius = scene.pixels(5.0).max(0.15);
        let aside = 0.49 - radius;
        draw_sign(scene, middle + Vec2::new(aside, -aside), radius, fill);
    } else {
        draw_sign(scene, middle, 0.3, fill);
    }
}

/// With no numbers in the cells for them to explain, signs step back from a view as walls do.
fn sign_colour(scene: &Scene) -> Colour {
    if scene.subdued && !scene.crowded {
        scene.palette.quiet_wall
    } else {
        scene.palette.sign
    }
}

/// Two arrows that cross and do not turn.
fn draw_sign(scene: &mut Scene, at: Point, radius: f64, fill: Colour) {
    let rim = Stroke::new(radius * 0.1, Colour::WHITE);

    scene.on(Layer::Markers).circle(at, radius, fill, rim);
    for heading in [Heading::Right, Heading::Down] {
        let to_rim = direction(heading) * radius;
        let tail = at - to_rim * 0.66;
        let head = at + to_rim * 0.8;
        scene.arrow(tail, head, radius * 0.17, Colour::WHITE);
    }
}
