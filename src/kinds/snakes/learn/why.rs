//! Why a square is in its layer: a quickest game that rests there, and where each face leads next.

use std::sync::Arc;

use super::focus::Focus;
use crate::grid::Cell;
use crate::kinds::snakes::algorithms::bfs;
use crate::kinds::snakes::draw::dice::dice_and_rest;
use crate::kinds::snakes::draw::game_path::GamePath;
use crate::kinds::snakes::draw::layer_map::LayerMap;
use crate::kinds::snakes::layers::Layers;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::solution::itinerary;
use crate::puzzle::{Block, Progress, Stop, Why};
use crate::text::t;

pub fn explain(board: &SnakesAndLadders, cell: Cell, progress: &Progress) -> Result<Why, Stop> {
    let square = board.square_at(cell);
    let (arrivals, layers) = bfs::with_layers(board, progress)?;
    let mut focus = Focus::new(
        board,
        LayerMap::finished(board, layers),
        square,
        t!("legend-asked"),
    );
    let Some(game) = arrivals.game_to(square) else {
        let reason = why_never(board, &focus.map.layers, square);
        focus.blocks.push(Block::Sentence(reason));
        return Ok(Why {
            view: Arc::new(focus),
            routes: 0,
        });
    };

    focus.blocks.push(Block::Sentence(t!(
        "snakes-why-game",
        square = square,
        rolls = game.len(),
        squares = itinerary(board.first(), &game)
    )));
    if !game.is_empty() {
        focus.blocks.extend(dice_and_rest(&game));
    }
    if square != board.last() {
        let tries: Vec<Roll> = (1..=board.die).map(|die| board.roll(square, die)).collect();
        let table = table_of_faces(board, &focus.map.layers, &tries);
        focus.blocks.push(Block::Heading(t!("snakes-why-onwards")));
        focus.blocks.push(table);
    }
    focus.path = Some((GamePath::new(board, &game), t!("snakes-legend-game")));
    Ok(Why {
        view: Arc::new(focus),
        routes: 1,
    })
}

/// Why the token never rests on a square.
fn why_never(board: &SnakesAndLadders, layers: &Layers, square: u32) -> String {
    let is_touched = layers.touched[square as usize].is_some();
    match board.jump(square) {
        Some(to) if is_touched => t!("snakes-why-only-touched", to = to),
        _ => t!("snakes-why-never"),
    }
}

fn table_of_faces(board: &SnakesAndLadders, layers: &Layers, tries: &[Roll]) -> Block {
    let header = vec![
        t!("snakes-column-face"),
        t!("snakes-column-lands"),
        t!("snakes-column-rests"),
        t!("snakes-column-layer"),
    ];
    let mut rows = Vec::new();
    for roll in tries {
        let layer = layers.rests[roll.rest as usize].unwrap_or_default();
        let numbers = [roll.die, roll.landed, roll.rest, layer];
        let texts = numbers.iter().map(u32::to_string).collect();
        rows.push((Some(board.cell_of(roll.rest)), texts));
    }
    Block::Table { header, rows }
}
