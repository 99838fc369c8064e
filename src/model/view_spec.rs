//! `ViewSpec` is a small value that says what to show of a board. `ComputedView` is the result.

use std::sync::Arc;

use super::displayed_view::DisplayedView;
use crate::grid::Cell;
use crate::kind::{Algorithm, Analysis, Comparison, Explanation, SolutionDetail, SolveResult};
use crate::kinds::Board;
use crate::playback::{MAX_PLAYBACK_STEPS, PlaybackFrame, SeekTarget};
use crate::progress::{Progress, Stopped};
use crate::text::t;
use crate::views::{OverlaySelection, PanelBlock, View};

/// Explaining a cell can take several full tables, which a larger board has no room for.
pub const MAX_CELLS_ASKED: usize = 1 << 21;

/// The algorithms and analyses that it names must be those of the board's kind.
#[derive(Clone, Debug, PartialEq)]
pub enum ViewSpec {
    /// The bare board.
    Question,
    Answer {
        algorithm: &'static Algorithm,
        overlays: OverlaySelection,
    },
    Step {
        algorithm: &'static Algorithm,
        seek: SeekTarget,
    },
    /// `choice` picks among the routes that explain the cell.
    Why { cell: Cell, choice: u64 },
    /// With no `step`, the two answers.
    Comparison {
        algorithms: [&'static Algorithm; 2],
        overlays: OverlaySelection,
        step: Option<u64>,
    },
    Analysis {
        analysis: &'static Analysis,
        seed: u64,
    },
}

/// What a view spec gives on one board.
#[derive(Clone)]
pub enum ComputedView {
    /// The question.
    Nothing,
    /// The board no longer has the step or the cell, as this sentence says.
    Gone(String),
    Answer {
        solved: SolveResult,
        overlays: OverlaySelection,
    },
    Step(PlaybackFrame),
    Why(Explanation),
    Comparison(Box<Comparison>),
    Analysis(Arc<dyn View>),
}

impl ViewSpec {
    /// The default algorithm's answer, with the overlays as they are at first.
    pub fn default_answer(board: &Board) -> Self {
        Self::Answer {
            algorithm: board.id().default_algorithm(),
            overlays: OverlaySelection::default(),
        }
    }

    /// The algorithm of an answer or a step.
    pub fn algorithm(&self) -> Option<&'static Algorithm> {
        match self {
            Self::Answer { algorithm, .. } | Self::Step { algorithm, .. } => Some(algorithm),
            _ => None,
        }
    }

    /// What it shows, in a few words.
    pub fn name(&self, board: &Board) -> String {
        match self {
            Self::Question => t!("shot-question"),
            Self::Answer { algorithm, .. } => t!("shot-answer", name = algorithm.label()),
            Self::Step { algorithm, .. } => t!("shot-step", name = algorithm.label()),
            Self::Why { cell, .. } if board.kind().size().contains(*cell) => {
                t!("why-title", cell = board.kind().cell_name(*cell))
            }
            Self::Why { cell, .. } => t!("why-title", cell = cell.to_string()),
            Self::Comparison {
                algorithms: [left, right],
                ..
            } => t!("shot-comparison", left = left.name(), right = right.name()),
            Self::Analysis { analysis, .. } => analysis.name(),
        }
    }

    pub fn show(&self, board: &Board, progress: &Progress) -> Result<ComputedView, Stopped> {
        let shown = match *self {
            Self::Question => ComputedView::Nothing,
            Self::Answer {
                algorithm,
                ref overlays,
            } => ComputedView::Answer {
                solved: board.solve(algorithm, SolutionDetail::Picture, progress)?,
                overlays: overlays.clone(),
            },
            Self::Step { algorithm, seek } => step(board, algorithm, seek, progress)?,
            Self::Why { cell, choice } => why(board, cell, choice, progress)?,
            Self::Comparison { algorithms, .. } => {
                ComputedView::Comparison(Box::new(board.compare(algorithms, progress)?))
            }
            Self::Analysis { analysis, seed } => {
                ComputedView::Analysis(board.analyse(analysis, seed, progress)?.view)
            }
        };
        Ok(shown)
    }
}

impl ComputedView {
    /// What lies over the board. A comparison needs two boards, so it puts nothing on one.
    pub fn displayed(&self) -> DisplayedView {
        match self {
            Self::Nothing | Self::Gone(_) | Self::Comparison(_) => DisplayedView::default(),
            Self::Answer { solved, overlays } => {
                DisplayedView::of(solved.solution.clone()).with_overlays(overlays)
            }
            Self::Step(PlaybackFrame { view, .. })
            | Self::Why(Explanation { view, .. })
            | Self::Analysis(view) => DisplayedView::of(view.clone()),
        }
    }

    /// The answer in a few words, if this is one.
    pub fn headline(&self) -> Option<String> {
        match self {
            Self::Answer { solved, .. } => Some(solved.solution.headline()),
            _ => None,
        }
    }

    /// For a mistake's answer: that it is one, and the right answer.
    pub fn verdict(&self) -> Option<String> {
        match self {
            Self::Answer { solved, .. } => solved.verdict(),
            _ => None,
        }
    }

    /// What it has to say besides its headline and its verdict, in sentences.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        match self {
            Self::Nothing | Self::Comparison(_) => {}
            Self::Gone(why) => sentences.push(why.clone()),
            Self::Step(frame) => sentences.push(frame.sentence.clone()),
            Self::Answer { .. } | Self::Why(_) | Self::Analysis(_) => {
                for block in self.displayed().panel() {
                    if let PanelBlock::Sentence(text)
                    | PanelBlock::Note(text)
                    | PanelBlock::Warning(text) = block
                    {
                        sentences.push(text);
                    }
                }
            }
        }
        sentences
    }
}

fn step(
    board: &Board,
    algorithm: &Algorithm,
    seek: SeekTarget,
    progress: &Progress,
) -> Result<ComputedView, Stopped> {
    let Some(timeline) = board.timeline(algorithm, progress)? else {
        let reason = t!("too-long-to-play", most = MAX_PLAYBACK_STEPS);
        return Ok(ComputedView::Gone(reason));
    };
    // A run can be shorter than when its page was made, and then the page shows its end.
    let seek = match seek {
        SeekTarget::Step(step) => SeekTarget::Step(step.min(timeline.steps - 1)),
        SeekTarget::Cell(_) => seek,
    };
    match board.frame(algorithm, seek, timeline.top, progress)? {
        Some(frame) => Ok(ComputedView::Step(frame)),
        None => Ok(ComputedView::Gone(seek.why_not_found(timeline.steps))),
    }
}

fn why(
    board: &Board,
    cell: Cell,
    choice: u64,
    progress: &Progress,
) -> Result<ComputedView, Stopped> {
    let gone = |reason| Ok(ComputedView::Gone(reason));
    let size = board.kind().size();
    if !size.contains(cell) {
        return gone(t!("gone-cell", cell = cell.to_string()));
    }
    if size.count() > MAX_CELLS_ASKED {
        return gone(t!("too-large-to-ask", most = MAX_CELLS_ASKED));
    }
    let why = board.kind().explain(cell, choice, progress)?;
    if choice >= why.routes.max(1) {
        return gone(t!("gone-route", number = choice.saturating_add(1)));
    }
    Ok(ComputedView::Why(why))
}
