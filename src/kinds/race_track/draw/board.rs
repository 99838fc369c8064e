//! Draws the bare track: its walls, the start and the goal.

use crate::kinds::race_track::info::INFO;
use crate::kinds::race_track::rules::RaceTrack;
use crate::puzzle::{Key, Tile, draw_ground, end_keys, tint_swatch};
use crate::scene::Scene;

pub fn draw(track: &RaceTrack, scene: &mut Scene) {
    track.cells.draw_flat(scene);
    draw_ground(scene, track.cells.size());
    track.cells.draw_ends(scene, track.heading, -1.0);
}

pub fn legend(track: &RaceTrack) -> Vec<Key> {
    let wall = tint_swatch(|scene| scene.palette.wall);
    let mut keys = Vec::from(end_keys(track.heading));
    keys.push(Key::new(wall, INFO.tile_name(Tile::Wall)));
    keys
}
