//! What a kind supplies for a designer: questions that can be asked of a board.

use std::any::Any;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::grid::Cell;
use crate::kind::by_id::compare_by_id;
use crate::progress::{Progress, Stopped};
use crate::text::t;
use crate::views::{PanelBlock, TextView, View};

type PreviewFn = fn(&dyn Any, Cell, &Progress) -> Result<Option<Arc<dyn View>>, Stopped>;

/// One question that can be asked of a board.
pub struct Analysis {
    pub id: &'static str,
    pub name: fn() -> String,
    /// A word or two, for the control that picks the view.
    pub short_name: fn() -> String,
    /// Up to this many cells, it is worked out again after every edit.
    pub live_cells: usize,
    pub max_cells: usize,
    /// The keys that it adds to `analyse --json`.
    pub keys: &'static [&'static str],
    /// Whether it shows something drawn at random, so that another can be asked for.
    pub is_random: bool,
    /// Gets a board of at most `max_cells`, and a seed, which matters only if `is_random`.
    pub run: fn(&dyn Any, u64, &Progress) -> Result<AnalysisResult, Stopped>,
    /// What to draw while the pointer is on a cell.
    pub preview: Option<PreviewFn>,
}

compare_by_id!(Analysis);

impl Analysis {
    pub fn name(&self) -> String {
        (self.name)()
    }

    /// What it says of a board with more than `max_cells`.
    pub fn refusal(&self) -> AnalysisResult {
        let name = self.name();
        let warning = t!("too-large-to-analyse", name = name, most = self.max_cells);
        self.refused_with(warning)
    }

    pub fn refused_with(&self, warning: String) -> AnalysisResult {
        let mut json = json!({ "too_large": true });
        for &key in self.keys {
            json[key] = Value::Null;
        }
        let view = TextView(vec![PanelBlock::Warning(warning)]);
        AnalysisResult::new(view, move || json.clone())
    }
}

/// What an analysis found.
#[derive(Clone)]
pub struct AnalysisResult {
    pub view: Arc<dyn View>,
    json: Arc<dyn Fn() -> Value + Send + Sync>,
}

impl AnalysisResult {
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
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "for the command line")
    )]
    pub fn json(&self) -> Value {
        (self.json)()
    }
}
