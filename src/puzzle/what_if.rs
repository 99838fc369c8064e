//! The heatmap of what the answer would be if each cell in turn were changed.

use std::sync::Arc;

use super::block::{Block, Key};
use super::heatmap::{Heat, Heatmap};
use crate::grid::{Cell, Size};
use crate::text::{compact, grouped, t};

/// `answers` is row by row, and `None` is no route. A cell that would change nothing is left
/// blank, unless `is_quiet` asks for it to be written faintly.
pub fn what_if(
    size: Size,
    now: Option<u64>,
    answers: Arc<Vec<Option<u64>>>,
    is_quiet: impl Fn(Cell) -> bool + Send + Sync + 'static,
) -> Heatmap {
    let changes = Changes::among(&answers, now);
    let blocks = changes.panel();
    let for_heat = answers.clone();
    let for_label = answers.clone();
    let heatmap = Heatmap::new(size, blocks, move |cell| {
        let answer = for_heat[size.index(cell)];
        if answer != now {
            Some(changes.heat_of(answer))
        } else if is_quiet(cell) {
            Some(Heat::Quiet)
        } else {
            None
        }
    });
    heatmap
        .labelled(move |cell| Some(label(for_label[size.index(cell)])))
        .described(move |cell| Some(description(answers[size.index(cell)])))
}

/// A summary of the answers that differ from the present one.
struct Changes {
    count: usize,
    /// How many of them leave no route.
    cuts: usize,
    /// The least and the greatest of the others, if there are any.
    low: u64,
    high: u64,
}

impl Changes {
    fn among(answers: &[Option<u64>], now: Option<u64>) -> Self {
        let mut changes = Self {
            count: 0,
            cuts: 0,
            low: u64::MAX,
            high: 0,
        };
        for &answer in answers {
            if answer == now {
                continue;
            }
            changes.count += 1;
            match answer {
                Some(answer) => {
                    changes.low = changes.low.min(answer);
                    changes.high = changes.high.max(answer);
                }
                None => changes.cuts += 1,
            }
        }
        changes
    }

    fn panel(&self) -> Vec<Block> {
        let summary = t!("what-if-summary", changes = self.count, cuts = self.cuts);
        let mut blocks = vec![Block::Sentence(summary)];
        if self.count > self.cuts {
            blocks.push(Block::Ramp {
                meaning: t!("what-if-legend"),
                low: compact(self.low),
                high: compact(self.high),
            });
        }
        if self.cuts > 0 {
            let key = Key::new(Heat::Danger.swatch(), t!("what-if-legend-cut"));
            blocks.push(Block::Legend(vec![key]));
        }
        blocks
    }

    fn heat_of(&self, answer: Option<u64>) -> Heat {
        let Some(answer) = answer else {
            return Heat::Danger;
        };
        let spread = (self.high - self.low).max(1);
        Heat::Share((answer - self.low) as f64 / spread as f64)
    }
}

fn label(answer: Option<u64>) -> String {
    match answer {
        Some(answer) => compact(answer),
        None => "×".to_owned(),
    }
}

fn description(answer: Option<u64>) -> String {
    let answer = match answer {
        Some(answer) => grouped(answer),
        None => t!("no-route"),
    };
    t!("what-if-cell", answer = answer)
}
