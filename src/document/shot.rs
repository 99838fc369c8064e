//! A shot is a small value that says what to show of a board. Showing it does the work.

use std::sync::Arc;

use crate::grid::Cell;
use crate::kinds::Board;
use crate::puzzle::{
    AlgorithmInfo, AnalysisInfo, Comparison, Detail, Frame, Overlaid, Overlays, Progress, Seek,
    Solved, Stop, View, Why,
};

/// The algorithms, analyses and cells that it names must be those of the board that it is shown on.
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
    Comparison {
        algorithms: [&'static AlgorithmInfo; 2],
    },
    Analysis {
        analysis: &'static AnalysisInfo,
        seed: u64,
    },
}

/// What a shot gives on one board.
#[derive(Clone)]
pub enum Shown {
    /// The question, or a step that the algorithm never gets to.
    Nothing,
    Answer {
        solved: Solved,
        overlays: Overlays,
    },
    Step(Frame),
    Why(Why),
    Comparison(Comparison),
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
            Self::Step { algorithm, seek } => {
                let Some(timeline) = board.timeline(algorithm, progress)? else {
                    return Ok(Shown::Nothing);
                };
                match board.frame(algorithm, seek, timeline.top, progress)? {
                    Some(frame) => Shown::Step(frame),
                    None => Shown::Nothing,
                }
            }
            Self::Why { cell, choice } => Shown::Why(board.why(cell, choice, progress)?),
            Self::Comparison { algorithms } => {
                Shown::Comparison(board.compare(algorithms, progress)?)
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
            Self::Nothing | Self::Comparison(_) => Overlaid::default(),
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
}
