//! Why a square is in its layer: a quickest game that rests there, and where each face leads next.

use super::focus::SquareView;
use crate::grid::Cell;
use crate::kind::Explanation;
use crate::kinds::snakes::algorithms::bfs;
use crate::kinds::snakes::draw::dice::dice_and_rest;
use crate::kinds::snakes::draw::game_path::GamePath;
use crate::kinds::snakes::draw::layer_map::LayerMap;
use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::solution::itinerary;
use crate::kinds::snakes::steps::BfsLayers;
use crate::progress::{Progress, Stopped};
use crate::text::t;
use crate::views::PanelBlock;

pub fn explain(
    board: &SnakesAndLadders,
    cell: Cell,
    progress: &Progress,
) -> Result<Explanation, Stopped> {
    let square = board.square_at(cell);
    let (arrivals, layers) = bfs::with_layers(board, progress)?;
    let map = LayerMap::finished(board, layers);
    let mut view = SquareView::new(board, map, square, t!("legend-asked"));
    let Some(game) = arrivals.game_to(square) else {
        let reason = why_never(board, &view.map.layers, square);
        view.blocks.push(PanelBlock::Sentence(reason));
        return Ok(Explanation::new(view, 0));
    };

    view.blocks.push(PanelBlock::Sentence(t!(
        "snakes-why-game",
        square = square,
        rolls = game.len(),
        squares = itinerary(board.first(), &game)
    )));
    if !game.is_empty() {
        view.blocks.extend(dice_and_rest(&game));
    }
    if square != board.last() {
        let tries: Vec<Roll> = (1..=board.die).map(|die| board.roll(square, die)).collect();
        let table = table_of_faces(board, &view.map.layers, &tries);
        let heading = PanelBlock::Heading(t!("snakes-why-onwards"));
        view.blocks.extend([heading, table]);
    }
    view.path = Some((GamePath::new(board, &game), t!("snakes-legend-game")));
    Ok(Explanation::new(view, 1))
}

/// Why the token never rests on a square.
fn why_never(board: &SnakesAndLadders, layers: &BfsLayers, square: u32) -> String {
    let is_touched = layers.touched[square as usize].is_some();
    match board.jump(square) {
        Some(to) if is_touched => t!("snakes-why-only-touched", to = to),
        _ => t!("snakes-why-never"),
    }
}

fn table_of_faces(board: &SnakesAndLadders, layers: &BfsLayers, tries: &[Roll]) -> PanelBlock {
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
    PanelBlock::Table { header, rows }
}
