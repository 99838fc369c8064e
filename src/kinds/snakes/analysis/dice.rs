//! What a game with a real die is like: how long it lasts, and where the token spends its time.

use std::sync::Arc;

use serde_json::{Value, json};

use super::chart::{chart, top_of_scale};
use crate::grid::Cell;
use crate::kind::{Analysis, AnalysisResult, downcast};
use crate::kinds::snakes::markov::chain::MarkovChain;
use crate::kinds::snakes::markov::odds::GameOdds;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::progress::{Progress, Stopped};
use crate::scene::Scene;
use crate::text::{grouped, t};
use crate::views::{HeatScale, HeatSource, Heatmap, PanelBlock, percent};

pub const ANALYSIS: Analysis = Analysis {
    id: "dice",
    name: || t!("analysis-dice"),
    live_cells: 2500,
    max_cells: 10_000,
    keys: &["win_probability", "expected_rolls"],
    is_random: false,
    run: |board, _, progress| analyse(downcast(board), progress),
    preview: None,
};

const CHART_ROLLS: usize = 1000;
/// A longer expected game is only called too long.
const MAX_GAME_LENGTH: f64 = 1e300;

fn analyse(board: &SnakesAndLadders, progress: &Progress) -> Result<AnalysisResult, Stopped> {
    let chain = MarkovChain::new(board);
    let Some(odds) = GameOdds::of(&chain, progress)? else {
        return Ok(ANALYSIS.refused_with(t!("too-much-to-analyse", name = ANALYSIS.name())));
    };
    let lengths = chain.lengths(0.99 * odds.win, CHART_ROLLS, progress)?;
    let report = Arc::new(DiceReport {
        board: board.clone(),
        traps: chain.traps,
        max_visits: top_of_scale(&odds.visits),
        odds,
        median: median(&lengths),
        lengths,
    });

    let view = Heatmap::new(board.size, report.clone(), report.panel());
    Ok(AnalysisResult::new(view, move || report.json()))
}

/// The first roll by which half of all games are over.
fn median(lengths: &[f64]) -> Option<usize> {
    let mut ended = 0.0;
    for (rolls, chance) in lengths.iter().enumerate() {
        ended += chance;
        if ended >= 0.5 {
            return Some(rolls);
        }
    }
    None
}

struct DiceReport {
    board: SnakesAndLadders,
    /// Sorted.
    traps: Vec<u32>,
    odds: GameOdds,
    max_visits: f64,
    /// The chance that the game ends on roll 0, 1, 2 and so on.
    lengths: Vec<f64>,
    median: Option<usize>,
}

/// How often a game rolls from a square.
enum ExpectedVisits {
    Never,
    OnAverage(f64),
    /// A game that comes here never ends.
    Trap,
}

impl DiceReport {
    fn panel(&self) -> Vec<PanelBlock> {
        let summary = match self.odds.expected_rolls {
            Some(rolls) => t!("dice-expected", rolls = about(rolls)),
            None => t!(
                "dice-may-not-end",
                chance = percent(self.odds.win),
                traps = self.traps.len()
            ),
        };
        let mut blocks = vec![PanelBlock::Sentence(summary)];
        if let Some(rolls) = self.median {
            blocks.push(PanelBlock::Sentence(t!("dice-median", rolls = rolls)));
        }
        if self.lengths.iter().any(|&chance| chance > 0.0) {
            blocks.push(chart(&self.lengths, self.median));
        }
        if self.lengths.len() > CHART_ROLLS {
            let chance = percent(self.lengths.iter().sum());
            let note = t!("dice-chart-is-cut", rolls = CHART_ROLLS, chance = chance);
            blocks.push(PanelBlock::Note(note));
        }
        blocks
    }

    fn visits(&self, cell: Cell) -> ExpectedVisits {
        let square = self.board.square_at(cell);
        let visits = self.odds.visits[square as usize];
        if self.traps.binary_search(&square).is_ok() {
            ExpectedVisits::Trap
        } else if visits > 0.0 {
            ExpectedVisits::OnAverage(visits)
        } else {
            ExpectedVisits::Never
        }
    }

    fn json(&self) -> Value {
        let mut expected_rolls = self.odds.expected_rolls;
        let is_too_long = expected_rolls.is_some_and(|rolls| rolls > MAX_GAME_LENGTH);
        if is_too_long {
            expected_rolls = None;
        }
        json!({
            "win_probability": self.odds.win,
            "expected_rolls": expected_rolls,
            "too_long": is_too_long,
            "median_rolls": self.median,
        })
    }
}

impl HeatSource for DiceReport {
    fn heat(&self, cell: Cell) -> Option<HeatScale> {
        match self.visits(cell) {
            ExpectedVisits::Never => None,
            ExpectedVisits::OnAverage(visits) => {
                Some(HeatScale::Share((visits / self.max_visits).min(1.0)))
            }
            ExpectedVisits::Trap => Some(HeatScale::Danger),
        }
    }

    fn label(&self, cell: Cell) -> Option<String> {
        match self.visits(cell) {
            ExpectedVisits::Never => None,
            ExpectedVisits::OnAverage(visits) => Some(about(visits)),
            ExpectedVisits::Trap => Some("×".to_owned()),
        }
    }

    fn description(&self, cell: Cell) -> Option<String> {
        match self.visits(cell) {
            ExpectedVisits::Never => None,
            ExpectedVisits::OnAverage(visits) => Some(t!("dice-cell", visits = about(visits))),
            ExpectedVisits::Trap => Some(t!("dice-legend-trap")),
        }
    }

    fn explain(&self, scene: &mut Scene) {
        scene.explain_ramp(t!("dice-legend"), grouped(0), about(self.max_visits));
        if !self.traps.is_empty() {
            scene.explain_tint(t!("dice-legend-trap"), HeatScale::Danger.tint(scene.theme));
        }
    }
}

/// Three significant digits or so, at any size.
fn about(number: f64) -> String {
    match number {
        ..10.0 => format!("{number:.2}"),
        ..1000.0 => format!("{number:.1}"),
        ..1e6 => grouped(number.round()),
        ..=MAX_GAME_LENGTH => format!("{number:.1e}"),
        _ => ">1e300".to_owned(),
    }
}
