//! What each jump is worth: the answer, and the mean length of a fair game, if it were not there.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use super::dice;
use crate::grid::Cell;
use crate::kind::{Analysis, AnalysisResult, Kind, downcast};
use crate::kinds::snakes::draw::game_path::GamePath;
use crate::kinds::snakes::markov::chain::MarkovChain;
use crate::kinds::snakes::markov::fair_game::about;
use crate::kinds::snakes::markov::odds::GameOdds;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::progress::{Progress, Stopped};
use crate::scene::{Label, Layer, Rect, Scene, Vec2, centre};
use crate::text::{grouped, t};
use crate::views::{AnswerChange, AnswerMeasure, OverlaySelection, PanelBlock, View, WhatIfView};

pub const ANALYSIS: Analysis = Analysis {
    id: "without-jump",
    name: || t!("analysis-without-jump"),
    short_name: || t!("view-what-if"),
    live_cells: 2500,
    max_cells: 1_000_000,
    keys: &["what_if", "what_if_mean"],
    is_random: false,
    run: |board, _, progress| analyse(downcast(board), progress),
    preview: Some(|board, cell, progress| preview(downcast(board), cell, progress)),
};

/// The board is solved once for each jump, which is refused past this many rolls in all.
const MAX_ROLLS_TRIED: u64 = 4_000_000_000;

/// A mean takes time in proportion to the square of the board's squares, and there is one for each jump.
const MAX_WORK_FOR_MEANS: u64 = 200_000_000;
const MAX_JUMPS_LISTED: usize = 40;

const ROLLS: AnswerMeasure = AnswerMeasure {
    is_more_better: false,
    min_marked: 0.0,
    format: |amount| grouped(amount),
    rise: |most| t!("snakes-what-if-rise", most = most),
    fall: |most| t!("snakes-what-if-fall", most = most),
};

/// Each map is by the square on which the missing jump starts.
struct JumpEffects {
    board: SnakesAndLadders,
    /// `None` is no route.
    answers: BTreeMap<u32, Option<u64>>,
    mean_now: Option<f64>,
    /// `None` if the game may never end. It is empty where the means would take too long.
    means: BTreeMap<u32, Option<f64>>,
}

fn analyse(board: &SnakesAndLadders, progress: &Progress) -> Result<AnalysisResult, Stopped> {
    let count = board.jumps.len() as u64;
    if count * u64::from(board.last() * board.die) > MAX_ROLLS_TRIED {
        return Ok(ANALYSIS.refused_with(t!("too-much-to-analyse", name = ANALYSIS.name())));
    }
    let has_means = (count + 1).saturating_mul(u64::from(board.last()).pow(2))
        <= MAX_WORK_FOR_MEANS
        && board.size.count() <= dice::ANALYSIS.live_cells;
    let mut effects = JumpEffects {
        board: board.clone(),
        answers: BTreeMap::new(),
        mean_now: None,
        means: BTreeMap::new(),
    };
    if has_means {
        effects.mean_now = mean_rolls(board, progress)?;
    }
    for (from, _) in board.jumps() {
        progress.report(effects.answers.len() as u64, count)?;
        let changed = without_jump(board, from);
        effects.answers.insert(from, changed.answer());
        if has_means {
            effects.means.insert(from, mean_rolls(&changed, progress)?);
        }
    }
    let effects = Arc::new(effects);
    let view = view(&effects);
    let json = move || json!({ "what_if": effects.answers, "what_if_mean": has_means.then_some(&effects.means) });
    Ok(AnalysisResult::new(view, json))
}

fn without_jump(board: &SnakesAndLadders, from: u32) -> SnakesAndLadders {
    let mut board = board.clone();
    board.set_jump(from, None);
    board
}

fn mean_rolls(board: &SnakesAndLadders, progress: &Progress) -> Result<Option<f64>, Stopped> {
    let odds = GameOdds::of(&MarkovChain::new(board), progress)?;
    Ok(odds.and_then(|odds| odds.expected_rolls))
}

fn view(effects: &Arc<JumpEffects>) -> WithoutJumpView {
    let now = effects.board.answer();
    let (for_change, for_description) = (effects.clone(), effects.clone());
    let marks = WhatIfView::new(
        effects.board.size,
        ROLLS,
        move |cell| {
            let square = for_change.board.square_at(cell);
            AnswerChange::between(now, *for_change.answers.get(&square)?)
        },
        move |cell| for_description.description(cell),
    );
    WithoutJumpView {
        marks,
        effects: effects.clone(),
    }
}

/// The marks for the fewest rolls, and a small tag for the mean.
struct WithoutJumpView {
    marks: WhatIfView,
    effects: Arc<JumpEffects>,
}

impl View for WithoutJumpView {
    fn draw(&self, scene: &mut Scene, overlays: &OverlaySelection) {
        self.marks.draw(scene, overlays);
        let board = &self.effects.board;
        let palette = scene.palette;
        let mut taken: Vec<Rect> = Vec::new();
        for (from, _) in self.effects.by_weight() {
            let Some(change) = self.effects.mean_change(from) else {
                continue;
            };
            let end = if change < 0.0 {
                palette.better
            } else {
                palette.worse
            };
            let fill = palette.ground.mixed(end, 0.18);
            let at = board.point_of(from) + Vec2::new(0.0, 0.31);
            let label = Label::new(signed(change), at, scene.pixels(11.0).max(0.22), fill.ink())
                .within(1.2);
            let place = label.bounds();
            if scene.is_legible(label.size) && !taken.iter().any(|other| other.overlaps(place)) {
                taken.push(place);
                scene.on(Layer::Labels).text(label.bold().on_plate(fill));
                scene.explain(t!("what-if-legend-mean"), |key| {
                    key.text(
                        Label::new("±", centre(Cell::ORIGIN), 0.85, palette.ink)
                            .on_plate(palette.chequer),
                    )
                });
            }
        }
    }

    fn panel(&self) -> Vec<PanelBlock> {
        let mut blocks = self.marks.panel();
        blocks.extend(
            self.effects
                .mean_now
                .map(|mean| PanelBlock::Note(t!("dice-mean", mean = about(mean)))),
        );
        blocks.extend(self.effects.table());
        blocks
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        self.marks.describe(cell)
    }
}

fn signed(change: f64) -> String {
    let sign = if change < 0.0 { '−' } else { '+' };
    let amount = change.abs();
    if amount < 1000.0 {
        format!("{sign}{amount:.1}")
    } else {
        format!("{sign}{}", about(amount))
    }
}

impl JumpEffects {
    fn answer_text(&self, from: u32) -> Option<String> {
        Some(
            self.answers
                .get(&from)?
                .map_or_else(|| t!("no-route"), grouped),
        )
    }

    /// By how much the mean would grow. `None` unless the game ends both with the jump and without.
    fn mean_change(&self, from: u32) -> Option<f64> {
        Some((*self.means.get(&from)?)? - self.mean_now?).filter(|change| change.is_finite())
    }

    fn mean_text(&self, from: u32) -> Option<String> {
        let Some(mean) = *self.means.get(&from)? else {
            return Some(t!("what-if-may-not-end"));
        };
        Some(match self.mean_change(from) {
            Some(change) => format!("{} ({})", about(mean), signed(change)),
            None => about(mean),
        })
    }

    fn description(&self, cell: Cell) -> Option<String> {
        let from = self.board.square_at(cell);
        let answer = self.answer_text(from)?;
        Some(match self.mean_text(from) {
            Some(mean) => t!("what-if-jump-and-mean", answer = answer, mean = mean),
            None => t!("what-if-jump", answer = answer),
        })
    }

    /// The jumps that matter most to a fair game come first. There are none where the means are not known.
    fn by_weight(&self) -> Vec<(u32, u32)> {
        if self.means.is_empty() {
            return Vec::new();
        }
        let mut jumps: Vec<(u32, u32)> = self.board.jumps().collect();
        let weight = |from| self.mean_change(from).map_or(f64::INFINITY, f64::abs);
        jumps.sort_by(|a, b| weight(b.0).total_cmp(&weight(a.0)));
        jumps
    }

    fn table(&self) -> Vec<PanelBlock> {
        let jumps = self.by_weight();
        if jumps.is_empty() {
            return Vec::new();
        }
        let mut rows = Vec::new();
        for &(from, to) in jumps.iter().take(MAX_JUMPS_LISTED) {
            let texts = [
                Some(format!("{from}→{to}")),
                self.answer_text(from),
                self.mean_text(from),
            ];
            rows.push((
                Some(self.board.cell_of(from)),
                texts.into_iter().flatten().collect(),
            ));
        }
        let header = vec![
            t!("what-if-column-jump"),
            t!("what-if-column-fewest"),
            t!("what-if-column-mean"),
        ];
        let mut blocks = vec![PanelBlock::Table { header, rows }];
        if jumps.len() > MAX_JUMPS_LISTED {
            blocks.push(PanelBlock::Note(t!(
                "list-more",
                count = jumps.len() - MAX_JUMPS_LISTED
            )));
        }
        blocks
    }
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
