//! What each jump is worth: the answer if it were not there.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use crate::grid::Cell;
use crate::kind::{Analysis, AnalysisResult, Kind, downcast};
use crate::kinds::snakes::draw::game_path::GamePath;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::progress::{Progress, Stopped};
use crate::scene::Scene;
use crate::text::{grouped, t};
use crate::views::{AnswerChange, AnswerMeasure, OverlaySelection, PanelBlock, View, WhatIfView};

pub const ANALYSIS: Analysis = Analysis {
    id: "without-jump",
    name: || t!("analysis-without-jump"),
    live_cells: 2500,
    max_cells: 1_000_000,
    keys: &["what_if"],
    is_random: false,
    run: |board, _, progress| analyse(downcast(board), progress),
    preview: Some(|board, cell, progress| preview(downcast(board), cell, progress)),
};

/// The board is solved once for each jump, which is refused past this many rolls in all.
const MAX_ROLLS_TRIED: u64 = 4_000_000_000;

const ROLLS: AnswerMeasure = AnswerMeasure {
    is_more_better: false,
    subdues_board: false,
    min_marked: 0.0,
    format: |amount| grouped(amount),
    rise: |most| t!("snakes-what-if-rise", most = most),
    fall: |most| t!("snakes-what-if-fall", most = most),
};

/// By the square on which the missing jump starts. `None` is no route.
type AnswersWithoutJump = BTreeMap<u32, Option<u64>>;

fn analyse(board: &SnakesAndLadders, progress: &Progress) -> Result<AnalysisResult, Stopped> {
    let count = board.jumps.len() as u64;
    if count * u64::from(board.last() * board.die) > MAX_ROLLS_TRIED {
        return Ok(ANALYSIS.refused_with(t!("too-much-to-analyse", name = ANALYSIS.name())));
    }
    let mut answers = AnswersWithoutJump::new();
    for (from, _) in board.jumps() {
        progress.report(answers.len() as u64, count)?;
        answers.insert(from, without_jump(board, from).answer());
    }
    let view = view(board, Arc::new(answers.clone()));
    let json = move || json!({ "what_if": answers });
    Ok(AnalysisResult::new(view, json))
}

fn without_jump(board: &SnakesAndLadders, from: u32) -> SnakesAndLadders {
    let mut board = board.clone();
    board.set_jump(from, None);
    board
}

fn view(board: &SnakesAndLadders, answers: Arc<AnswersWithoutJump>) -> WhatIfView {
    let now = board.answer();
    let for_change = (board.clone(), answers.clone());
    let for_description = board.clone();
    WhatIfView::new(
        board.size,
        ROLLS,
        move |cell| {
            let (board, answers) = &for_change;
            AnswerChange::between(now, *answers.get(&board.square_at(cell))?)
        },
        move |cell| description(&answers, for_description.square_at(cell)),
    )
}

fn description(answers: &AnswersWithoutJump, square: u32) -> Option<String> {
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
) -> Result<Option<Arc<dyn View>>, Stopped> {
    let square = board.square_at(cell);
    if board.jump(square).is_none() {
        return Ok(None);
    }
    let Some(game) = without_jump(board, square).best_game() else {
        return Ok(None);
    };
    Ok(Some(Arc::new(GamePath::new(board, &game))))
}

impl View for GamePath {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        self.draw(scene, t!("snakes-legend-game"));
    }

    fn panel(&self) -> Vec<PanelBlock> {
        Vec::new()
    }
}
