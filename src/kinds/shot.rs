//! A shot is a small value that says what to show of a board. Showing it does the work.

use std::sync::Arc;

use super::Board;
use crate::grid::Cell;
use crate::puzzle::{
    AlgorithmInfo, AnalysisInfo, Block, Comparison, Detail, Frame, MOST_STEPS, Overlaid, Overlays,
    Progress, Seek, Solved, Stop, View, Why,
};
use crate::text::t;

/// Explaining a cell can take several full tables, which a larger board has no room for.
pub const MOST_CELLS_ASKED: usize = 1 << 21;

/// The algorithms and analyses that it names must be those of the board's kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Shot {
    /// The bare board.
    Question,
    Answer {
        algorithm: &'static AlgorithmInfo,
        overlays: Overlays,
    },
    Step {
        algorithm: &'static AlgorithmInfo,
        seek: Seek,
    },
    /// `choice` picks among the routes that explain the cell.
    Why { cell: Cell, choice: u64 },
    /// With no `step`, the two answers.
    Comparison {
        algorithms: [&'static AlgorithmInfo; 2],
        overlays: Overlays,
        step: Option<u64>,
    },
    Analysis {
        analysis: &'static AnalysisInfo,
        seed: u64,
    },
}

/// What a shot gives on one board.
#[derive(Clone)]
pub enum Shown {
    /// The question.
    Nothing,
    /// The board no longer has the step or the cell, as this sentence says.
    Gone(String),
    Answer {
        solved: Solved,
        overlays: Overlays,
    },
    Step(Frame),
    Why(Why),
    Comparison(Box<Comparison>),
    Analysis(Arc<dyn View>),
}

impl Shot {
    /// The default algorithm's answer, with the overlays as they are at first.
    pub fn usual_answer(board: &Board) -> Self {
        Self::Answer {
            algorithm: board.id().default_algorithm(),
            overlays: Overlays::default(),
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

    pub fn show(&self, board: &Board, progress: &Progress) -> Result<Shown, Stop> {
        let shown = match *self {
            Self::Question => Shown::Nothing,
            Self::Answer {
                algorithm,
                ref overlays,
            } => Shown::Answer {
                solved: board.solve(algorithm, Detail::Picture, progress)?,
                overlays: overlays.clone(),
            },
            Self::Step { algorithm, seek } => step(board, algorithm, seek, progress)?,
            Self::Why { cell, choice } => why(board, cell, choice, progress)?,
            Self::Comparison { algorithms, .. } => {
                Shown::Comparison(Box::new(board.compare(algorithms, progress)?))
            }
            Self::Analysis { analysis, seed } => {
                Shown::Analysis(board.analyse(analysis, seed, progress)?.view)
            }
        };
        Ok(shown)
    }
}

impl Shown {
    /// What lies over the board. A comparison needs two boards, so it puts nothing on one.
    pub fn overlaid(&self) -> Overlaid {
        match self {
            Self::Nothing | Self::Gone(_) | Self::Comparison(_) => Overlaid::default(),
            Self::Answer { solved, overlays } => {
                Overlaid::of(solved.solution.clone()).with_overlays(overlays)
            }
            Self::Step(Frame { view, .. }) | Self::Why(Why { view, .. }) | Self::Analysis(view) => {
                Overlaid::of(view.clone())
            }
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

    /// What it has to say besides its headline, in sentences.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.verdict());
        match self {
            Self::Nothing | Self::Comparison(_) => {}
            Self::Gone(why) => sentences.push(why.clone()),
            Self::Step(frame) => sentences.push(frame.sentence.clone()),
            Self::Answer { .. } | Self::Why(_) | Self::Analysis(_) => {
                for block in self.overlaid().panel() {
                    if let Block::Sentence(text) | Block::Warning(text) = block {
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
    algorithm: &AlgorithmInfo,
    seek: Seek,
    progress: &Progress,
) -> Result<Shown, Stop> {
    let Some(timeline) = board.timeline(algorithm, progress)? else {
        return Ok(Shown::Gone(t!("too-long-to-play", most = MOST_STEPS)));
    };
    Ok(
        match board.frame(algorithm, seek, timeline.top, progress)? {
            Some(frame) => Shown::Step(frame),
            None => Shown::Gone(seek.why_not_found(timeline.steps)),
        },
    )
}

fn why(board: &Board, cell: Cell, choice: u64, progress: &Progress) -> Result<Shown, Stop> {
    let size = board.kind().size();
    if !size.contains(cell) {
        return Ok(Shown::Gone(t!("gone-cell", cell = cell.to_string())));
    }
    if size.count() > MOST_CELLS_ASKED {
        return Ok(Shown::Gone(t!("too-large-to-ask", most = MOST_CELLS_ASKED)));
    }
    let why = board.why(cell, choice, progress)?;
    if choice >= why.routes.max(1) {
        return Ok(Shown::Gone(t!(
            "gone-route",
            number = choice.saturating_add(1)
        )));
    }
    Ok(Shown::Why(why))
}
