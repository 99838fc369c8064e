//! What a game with a real die is like: how long it lasts, and where the token spends its time.

use std::sync::Arc;

use serde_json::{Value, json};

use super::chart::{chart, top_of_scale};
use crate::grid::Cell;
use crate::kinds::snakes::markov::chain::Chain;
use crate::kinds::snakes::markov::odds::Odds;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::puzzle::{
    Analysis, AnalysisInfo, Block, Findings, Heat, Heatmap, Progress, Stop, percent,
};
use crate::scene::Scene;
use crate::text::{grouped, t};

pub const ANALYSIS: Analysis<SnakesAndLadders> = Analysis {
    info: AnalysisInfo {
        id: "dice",
        name: || t!("analysis-dice"),
        live_cells: 2500,
        most_cells: 10_000,
        keys: &["win_probability", "expected_rolls"],
        is_random: false,
    },
    run: analyse,
    preview: None,
};

const CHART_ROLLS: usize = 1000;
/// A longer expected game is only called too long.
const LONGEST_GAME: f64 = 1e300;

fn analyse(board: &SnakesAndLadders, _: u64, progress: &Progress) -> Result<Findings, Stop> {
    let chain = Chain::new(board);
    let Some(odds) = Odds::of(&chain, progress)? else {
        return Ok(ANALYSIS
            .info
            .refused_with(t!("too-much-to-analyse", name = ANALYSIS.info.name())));
    };
    let lengths = chain.lengths(0.99 * odds.win, CHART_ROLLS, progress)?;
    let report = Arc::new(Report {
        board: board.clone(),
        traps: chain.traps,
        most_visits: top_of_scale(&odds.visits),
        odds,
        median: median(&lengths),
        lengths,
    });

    let for_heat = report.clone();
    let for_label = report.clone();
    let for_description = report.clone();
    let for_legend = report.clone();
    let view = Heatmap::new(board.size, report.panel(), move |cell| for_heat.heat(cell))
        .labelled(move |cell| for_label.label(cell))
        .described(move |cell| for_description.description(cell))
        .with(move |scene| for_legend.explain(scene));
    Ok(Findings::new(view, move || report.json()))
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

struct Report {
    board: SnakesAndLadders,
    /// Sorted.
    traps: Vec<u32>,
    odds: Odds,
    most_visits: f64,
    /// The chance that the game ends on roll 0, 1, 2 and so on.
    lengths: Vec<f64>,
    median: Option<usize>,
}

/// How often a game rolls from a square.
enum Visits {
    Never,
    OnAverage(f64),
    /// A game that comes here never ends.
    Trap,
}

impl Report {
    fn panel(&self) -> Vec<Block> {
        let summary = match self.odds.expected_rolls {
            Some(rolls) => t!("dice-expected", rolls = about(rolls)),
            None => t!(
                "dice-may-not-end",
                chance = percent(self.odds.win),
                traps = self.traps.len()
            ),
        };
        let mut blocks = vec![Block::Sentence(summary)];
        if let Some(rolls) = self.median {
            blocks.push(Block::Sentence(t!("dice-median", rolls = rolls)));
        }
        if self.lengths.iter().any(|&chance| chance > 0.0) {
            blocks.push(chart(&self.lengths, self.median));
        }
        if self.lengths.len() > CHART_ROLLS {
            let chance = percent(self.lengths.iter().sum());
            let note = t!("dice-chart-is-cut", rolls = CHART_ROLLS, chance = chance);
            blocks.push(Block::Note(note));
        }
        blocks
    }

    fn explain(&self, scene: &mut Scene) {
        scene.explain_ramp(t!("dice-legend"), grouped(0), about(self.most_visits));
        if !self.traps.is_empty() {
            scene.explain_tint(t!("dice-legend-trap"), Heat::Danger.tint(scene.theme));
        }
    }

    fn visits(&self, cell: Cell) -> Visits {
        let square = self.board.square_at(cell);
        let visits = self.odds.visits[square as usize];
        if self.traps.binary_search(&square).is_ok() {
            Visits::Trap
        } else if visits > 0.0 {
            Visits::OnAverage(visits)
        } else {
            Visits::Never
        }
    }

    fn heat(&self, cell: Cell) -> Option<Heat> {
        match self.visits(cell) {
            Visits::Never => None,
            Visits::OnAverage(visits) => Some(Heat::Share((visits / self.most_visits).min(1.0))),
            Visits::Trap => Some(Heat::Danger),
        }
    }

    fn label(&self, cell: Cell) -> Option<String> {
        match self.visits(cell) {
            Visits::Never => None,
            Visits::OnAverage(visits) => Some(about(visits)),
            Visits::Trap => Some("×".to_owned()),
        }
    }

    fn description(&self, cell: Cell) -> Option<String> {
        match self.visits(cell) {
            Visits::Never => None,
            Visits::OnAverage(visits) => Some(t!("dice-cell", visits = about(visits))),
            Visits::Trap => Some(t!("dice-legend-trap")),
        }
    }

    fn json(&self) -> Value {
        let mut expected_rolls = self.odds.expected_rolls;
        let is_too_long = expected_rolls.is_some_and(|rolls| rolls > LONGEST_GAME);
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

/// Three significant digits or so, at any size.
fn about(number: f64) -> String {
    match number {
        ..10.0 => format!("{number:.2}"),
        ..1000.0 => format!("{number:.1}"),
        ..1e6 => grouped(number.round()),
        ..=LONGEST_GAME => format!("{number:.1e}"),
        _ => ">1e300".to_owned(),
    }
}
