//! What a game with a real die is like: how long it lasts, and where the token spends its time.

use std::sync::Arc;

use serde_json::{Value, json};

use super::chart::{chart, top_of_scale};
use crate::grid::{Cell, Revision};
use crate::kind::{Analysis, AnalysisResult, downcast};
use crate::kinds::snakes::draw::art::draw_tile;
use crate::kinds::snakes::markov::fair_game::{FairGame, MAX_MEAN, MAX_ROLLS, about};
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::progress::{Progress, Stopped};
use crate::scene::{Colour, Label, Layer, Scene, Theme, centre};
use crate::text::{grouped, t};
use crate::views::{OverlaySelection, PanelBlock, View, percent};

pub const ANALYSIS: Analysis = Analysis {
    id: "dice",
    name: || t!("analysis-dice"),
    short_name: || t!("view-dice"),
    live_cells: 2500,
    max_cells: 10_000,
    keys: &["win_probability", "expected_rolls"],
    is_random: false,
    run: |board, _, progress| analyse(downcast(board), progress),
    preview: None,
};

fn analyse(board: &SnakesAndLadders, progress: &Progress) -> Result<AnalysisResult, Stopped> {
    let Some(game) = FairGame::of(board, progress)? else {
        return Ok(ANALYSIS.refused_with(t!("too-much-to-analyse", name = ANALYSIS.name())));
    };
    let report = Arc::new(DiceReport {
        board: board.clone(),
        max_visits: top_of_scale(&game.odds.visits),
        game,
        revision: Revision::fresh(),
    });

    Ok(AnalysisResult::new(DiceView(report.clone()), move || {
        report.json()
    }))
}

struct DiceReport {
    board: SnakesAndLadders,
    game: FairGame,
    max_visits: f64,
    revision: Revision,
}

struct DiceView(Arc<DiceReport>);

/// How often a game rolls from a square.
enum ExpectedVisits {
    Never,
    OnAverage(f64),
    /// A game that comes here never ends.
    Trap,
}

impl DiceReport {
    fn panel(&self) -> Vec<PanelBlock> {
        let summary = match self.game.odds.expected_rolls {
            Some(rolls) => t!("dice-expected", rolls = about(rolls)),
            None => t!(
                "dice-may-not-end",
                chance = percent(self.game.odds.win),
                traps = self.game.traps.len()
            ),
        };
        let mut blocks = vec![PanelBlock::Sentence(summary)];
        if let Some(rolls) = self.game.median() {
            blocks.push(PanelBlock::Sentence(t!("dice-median", rolls = rolls)));
        }
        if self.game.lengths.iter().any(|&chance| chance > 0.0) {
            blocks.push(chart(&self.game.lengths, self.game.median()));
        }
        if self.game.lengths.len() > MAX_ROLLS {
            let chance = percent(self.game.lengths.iter().sum());
            let note = t!("dice-chart-is-cut", rolls = MAX_ROLLS, chance = chance);
            blocks.push(PanelBlock::Note(note));
        }
        blocks
    }

    fn visits(&self, cell: Cell) -> ExpectedVisits {
        let square = self.board.square_at(cell);
        let visits = self.game.odds.visits[square as usize];
        if self.game.traps.binary_search(&square).is_ok() {
            ExpectedVisits::Trap
        } else if visits > 0.0 {
            ExpectedVisits::OnAverage(visits)
        } else {
            ExpectedVisits::Never
        }
    }

    fn tint(&self, cell: Cell, theme: Theme) -> Colour {
        match self.visits(cell) {
            ExpectedVisits::Never => Colour::CLEAR,
            ExpectedVisits::OnAverage(visits) => theme.ramp(visits / self.max_visits),
            ExpectedVisits::Trap => theme.danger_tint(),
        }
    }

    fn json(&self) -> Value {
        let mut expected_rolls = self.game.odds.expected_rolls;
        let is_too_long = expected_rolls.is_some_and(|rolls| rolls > MAX_MEAN);
        if is_too_long {
            expected_rolls = None;
        }
        json!({
            "win_probability": self.game.odds.win,
            "expected_rolls": expected_rolls,
            "too_long": is_too_long,
            "median_rolls": self.game.median(),
        })
    }
}

impl View for DiceView {
    /// Tints alone, since decimals in every square would hide the board. Pointing gives them.
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        let (report, theme) = (self.0.clone(), scene.theme);
        scene.subdued = true;
        scene.explain_ramp(t!("dice-legend"), grouped(0), about(report.max_visits));
        if !report.game.traps.is_empty() {
            scene.explain_tint(t!("dice-legend-trap"), theme.danger_tint());
        }
        if !scene.shows_shapes() {
            scene.tint(report.board.size, report.revision, move |cell| {
                report.tint(cell, theme)
            });
            return;
        }
        for cell in scene.area(report.board.size).cells() {
            draw_tile(scene.on(Layer::Tint), cell, cell, report.tint(cell, theme));
            if let ExpectedVisits::Trap = report.visits(cell) {
                scene
                    .on(Layer::Labels)
                    .text(Label::new("×", centre(cell), 0.4, theme.danger_tint().ink()).bold());
            }
        }
    }

    fn panel(&self) -> Vec<PanelBlock> {
        self.0.panel()
    }

    fn describe(&self, cell: Cell) -> Option<String> {
        if !self.0.board.size.contains(cell) {
            return None;
        }
        match self.0.visits(cell) {
            ExpectedVisits::Never => None,
            ExpectedVisits::OnAverage(visits) => Some(t!("dice-cell", visits = about(visits))),
            ExpectedVisits::Trap => Some(t!("dice-legend-trap")),
        }
    }
}
