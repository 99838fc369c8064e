//! What each jump is worth: the answer if it were not there.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use crate::grid::Cell;
use crate::kinds::snakes::draw::game_path::GamePath;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::puzzle::{
    Analysis, AnalysisInfo, Block, Change, Findings, Kind, Measure, Overlays, Progress, Stop, View,
    WhatIf,
};
use crate::scene::Scene;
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

const ROLLS: Measure = Measure {
    is_more_better: false,
    subdues_board: false,
    least_marked: 0.0,
    spell: |amount| grouped(amount),
    rise: |most| t!("snakes-what-if-rise", most = most),
    fall: |most| t!("snakes-what-if-fall", most = most),
};

/// By the square on which the missing jump starts. `None` is no route.
type Answers = BTreeMap<u32, Option<u64>>;

fn analyse(board: &SnakesAndLadders, _: u64, progress: &Progress) -> Result<Findings, Stop> {
    let count = board.jumps.len() as u64;
    if count * u64::from(board.last() * board.die) > MOST_ROLLS_TRIED {
        return Ok(ANALYSIS
            .info
            .refused_with(t!("too-much-to-analyse", name = ANALYSIS.info.name())));
    }
    let mut answers = Answers::new();
    for (from, _) in board.jumps() {
        progress.report(answers.len() as u64, count)?;
        answers.insert(from, without_jump(board, from).answer());
    }
    let view = view(board, Arc::new(answers.clone()));
    Ok(Findings::new(view, move || json!({ "what_if": answers })))
}

fn without_jump(board: &SnakesAndLadders, from: u32) -> SnakesAndLadders {
    let mut board = board.clone();
    board.set_jump(from, None);
    board
}

fn view(board: &SnakesAndLadders, answers: Arc<Answers>) -> WhatIf {
    let now = board.answer();
    let for_change = (board.clone(), answers.clone());
    let for_description = board.clone();
    WhatIf::new(
        board.size,
        ROLLS,
        move |cell| {
            let (board, answers) = &for_change;
            Change::between(now, *answers.get(&board.square_at(cell))?)
        },
        move |cell| description(&answers, for_description.square_at(cell)),
    )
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
    Ok(Some(Arc::new(GamePath::new(board, &game))))
}

impl View for GamePath {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        self.draw(scene, t!("snakes-legend-game"));
    }

    fn panel(&self) -> Vec<Block> {
        Vec::new()
    }
}
