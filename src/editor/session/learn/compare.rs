//! Two algorithms on one board.

use crate::document::{Document, Shot, Shown};
use crate::editor::jobs::Workers;
use crate::editor::session::shot_job::ShotJob;
use crate::kinds::KindId;
use crate::puzzle::{AlgorithmInfo, Comparison};

pub struct Compare {
    /// On the left and on the right.
    pub algorithms: [&'static AlgorithmInfo; 2],
    comparison: ShotJob,
}

impl Compare {
    /// The textbook's method against the first mistake.
    pub fn new(kind: KindId) -> Self {
        let mistake = kind.mistakes().first().copied().unwrap_or(kind.textbook());
        Self {
            algorithms: [kind.textbook(), mistake],
            comparison: ShotJob::default(),
        }
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        match self.comparison.current() {
            Some(Shown::Comparison(comparison)) => Some(comparison),
            _ => None,
        }
    }

    pub fn update(&mut self, document: &Document, workers: &mut Workers) {
        self.comparison.want_shot(
            document,
            Shot::Comparison {
                algorithms: self.algorithms,
            },
        );
        self.comparison.poll(workers);
    }
}
