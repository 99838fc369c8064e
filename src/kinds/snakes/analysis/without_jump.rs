//! What each jump is worth: the answer if it were not there.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use crate::grid::{Cell, Size};
use crate::kinds::snakes::draw::hops::draw_hops;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::puzzle::{
    Analysis, AnalysisInfo, Findings, Heatmap, Kind, Progress, Stop, View, what_if,
};
use crate::text::{grouped, t};

pub const ANALYSIS: Analysis<SnakesAndLadders> = Analysis {
    info: AnalysisInfo {
        id: "without-jump",
        name: || t!("analysis-without-jump"),
        live_cells: 2500,
        most_cells: 1_000_000,
        keys: &["what_if"],
        is_random: false,
    },
    run: analyse,
    preview: Some(preview),
};

/// The board is solved once for each jump, which is refused past this many rolls in all.
const MOST_ROLLS_TRIED: u64 = 4_000_000_000;

/// By the square on which the missing jump starts. `None` is no route.
type Answers = BTreeMap<u32, Option<u64>>;

fn analyse(board: &SnakesAndLadders, _: u64, progress: &Progress) -> Result<Findings, Stop> {
    let count = board.jumps.len() as u64;
    if count * u64::from(board.last() * board.die) > MOST_ROLLS_TRIED {
        return Ok(ANALYSIS.info.refusal());
    }
    let mut answers = Answers::new();
    for (from, _) in board.jumps() {
        progress.report(answers.len() as u64, count)?;
        answers.insert(from, without_jump(board, from).answer());
    }
    let view = heatmap(board, answers.clone());
    Ok(Findings::new(view, move || json!({ "what_if": answers })))
}

fn without_jump(board: &SnakesAndLadders, from: u32) -> SnakesAndLadders {
    let mut board = board.clone();
    board.set_jump(from, None);
    board
}

fn heatmap(board: &SnakesAndLadders, answers: Answers) -> Heatmap {
    let size = board.size;
    let now = board.answer();
    let mut by_cell = vec![now; size.count()];
    for (&from, &answer) in &answers {
        by_cell[size.index(board.cell_of(from))] = answer;
    }
    let for_jumps = board.clone();
    let has_jump = move |cell| for_jumps.jump(for_jumps.square_at(cell)).is_some();
    let board = board.clone();
    what_if(size, now, Arc::new(by_cell), has_jump)
        .described(move |cell| description(&answers, board.square_at(cell)))
}

fn description(answers: &Answers, square: u32) -> Option<String> {
    let answer = match answers.get(&square)? {
        Some(rolls) => grouped(rolls),
        None => t!("no-route"),
    };
    Some(t!("what-if-jump", answer = answer))
}

/// The best game without the jump that starts on this cell.
fn preview(
    board: &SnakesAndLadders,
    cell: Cell,
    _: &Progress,
) -> Result<Option<Arc<dyn View>>, Stop> {
    let square = board.square_at(cell);
    if board.jump(square).is_none() {
        return Ok(None);
    }
    let Some(game) = without_jump(board, square).best_game() else {
        return Ok(None);
    };
    let board = board.clone();
    let blank = Heatmap::new(Size::new(0, 0), Vec::new(), |_| None);
    let view = blank.with(move |scene| draw_hops(&board, scene, &game, scene.palette.route));
    Ok(Some(Arc::new(view)))
}
