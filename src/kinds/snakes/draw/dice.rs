//! A game as rows of dice, for a panel.

use super::art::draw_die;
use crate::grid::Cell;
use crate::kinds::snakes::rules::Roll;
use crate::scene::{Picture, Rect, centre, square};
use crate::text::t;
use crate::views::PanelBlock;

const DICE_IN_A_ROW: usize = 12;
/// A short game has dice no larger than a game of this many rolls.
const MIN_ROW_LENGTH: usize = 8;
pub const MAX_DICE: usize = 2 * DICE_IN_A_ROW;

/// The faces of a game. Of a long one, the first few and a word on the rest.
pub fn dice_and_rest(game: &[Roll]) -> Vec<PanelBlock> {
    let mut blocks = vec![dice(game)];
    if game.len() > MAX_DICE {
        let more = game.len() - MAX_DICE;
        let note = t!("snakes-more-dice", shown = MAX_DICE, more = more);
        blocks.push(PanelBlock::Note(note));
    }
    blocks
}

/// The faces of as much of a game as fits.
pub fn dice(game: &[Roll]) -> PanelBlock {
    let faces: Vec<u32> = game.iter().take(MAX_DICE).map(|roll| roll.die).collect();
    let numbers: Vec<String> = faces.iter().map(u32::to_string).collect();
    let rows = faces.len().div_ceil(DICE_IN_A_ROW);
    let across = faces.len().clamp(MIN_ROW_LENGTH, DICE_IN_A_ROW);
    let bounds = Rect::new(0.0, 0.0, across as f64, rows as f64);
    let picture = Picture::new(bounds, move |scene| {
        for (index, &face) in faces.iter().enumerate() {
            let cell = Cell::new(index / DICE_IN_A_ROW, index % DICE_IN_A_ROW);
            draw_die(scene, face, square(centre(cell), 0.82), scene.palette.ink);
        }
    });
    PanelBlock::Picture {
        picture,
        height: 2.0 * rows as f32,
        meaning: t!("snakes-dice", faces = numbers.join(", ")),
    }
}
