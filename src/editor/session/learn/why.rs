//! A cell that was clicked, and the answer to why it has its value.

use crate::editor::jobs::Workers;
use crate::editor::session::view_job::ViewJob;
use crate::grid::Cell;
use crate::kind::Explanation;
use crate::model::{ComputedView, Document, ViewSpec};

#[derive(Default)]
pub struct CellExplainer {
    cell: Option<Cell>,
    /// Which of the routes that explain it is on show.
    pub choice: u64,
    answer: ViewJob,
}

impl CellExplainer {
    pub fn cell(&self) -> Option<Cell> {
        self.cell
    }

    pub fn ask(&mut self, cell: Cell) {
        self.close();
        self.cell = Some(cell);
    }

    pub fn close(&mut self) {
        self.cell = None;
        self.choice = 0;
        self.answer.clear();
    }

    pub fn answer(&self) -> Option<&Explanation> {
        match self.answer.latest() {
            Some((_, ComputedView::Why(why))) => Some(why),
            _ => None,
        }
    }

    /// An edit of the board closes it.
    pub fn update(&mut self, document: &Document, workers: &mut Workers) {
        if let Some((key, _)) = self.answer.latest()
            && key.board != document.board_revision()
        {
            self.close();
        }
        if let Some(cell) = self.cell
            && document.size().contains(cell)
        {
            let choice = self.choice;
            self.answer
                .want_spec(document, ViewSpec::Why { cell, choice });
        }
        self.answer.poll(workers);
    }
}
