//! What a kind supplies for a designer: questions that can be asked of a board.

use std::sync::Arc;

use serde_json::{Value, json};

use super::block::Block;
use super::progress::{Progress, Stop};
use super::view::{View, Words};
use crate::grid::Cell;
use crate::text::t;

/// What is said about an analysis. Code outside a kind names one of its analyses by this.
#[derive(Debug)]
pub struct AnalysisInfo {
    pub id: &'static str,
    pub name: fn() -> String,
    /// Up to this many cells, it is worked out again after every edit.
    pub live_cells: usize,
    pub most_cells: usize,
    /// The keys that it adds to `analyse --json`.
    pub keys: &'static [&'static str],
    /// Whether it shows something drawn at random, so that another can be asked for.
    pub is_random: bool,
}

impl PartialEq for AnalysisInfo {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl AnalysisInfo {
    pub fn name(&self) -> String {
        (self.name)()
    }

    /// What it says of a board with more than `most_cells`.
    pub fn refusal(&self) -> Findings {
        self.refused_with(t!(
            "too-large-to-analyse",
            name = self.name(),
            most = self.most_cells
        ))
    }

    pub fn refused_with(&self, warning: String) -> Findings {
        let mut json = json!({ "too_large": true });
        for &key in self.keys {
            json[key] = Value::Null;
        }
        Findings::new(Words(vec![Block::Warning(warning)]), move || json.clone())
    }
}

type Preview<K> = fn(&K, Cell, &Progress) -> Result<Option<Arc<dyn View>>, Stop>;

/// One question that can be asked of a board of kind `K`.
pub struct Analysis<K> {
    pub info: AnalysisInfo,
    /// Gets a board of at most `most_cells`, and a seed, which matters only if `is_random`.
    pub run: fn(&K, u64, &Progress) -> Result<Findings, Stop>,
    /// What to draw while the pointer is on a cell.
    pub preview: Option<Preview<K>>,
}

pub trait Analyse: Sized + 'static {
    const ANALYSES: &'static [Analysis<Self>];
}

impl<K: Analyse> Analysis<K> {
    /// The kind's own analysis with this description.
    pub fn of(info: &AnalysisInfo) -> &'static Self {
        let found = K::ANALYSES.iter().find(|analysis| analysis.info == *info);
        found.expect("an analysis is only asked of its own kind")
    }
}

/// What an analysis found.
#[derive(Clone)]
pub struct Findings {
    pub view: Arc<dyn View>,
    json: Arc<dyn Fn() -> Value + Send + Sync>,
}

impl Findings {
    pub fn new(
        view: impl View + 'static,
        json: impl Fn() -> Value + Send + Sync + 'static,
    ) -> Self {
        Self {
            view: Arc::new(view),
            json: Arc::new(json),
        }
    }

    /// Built on request, since it can hold a number for every cell.
    pub fn json(&self) -> Value {
        (self.json)()
    }
}
