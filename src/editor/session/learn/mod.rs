//! Learn mode: stepping through an algorithm, asking a cell why, comparing two, and the lessons.

mod lesson;
mod why;

use std::time::Duration;

use self::why::AskedWhy;
use super::compare::Compare;
use super::playback::Playback;
use super::shared::{Session, Shared};
use crate::document::Document;
use crate::editor::jobs::Workers;
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::kinds::{KindId, MOST_CELLS_ASKED, Shot};
use crate::puzzle::{AlgorithmInfo, Overlaid, Pointer, Toolbar};
use crate::scene::{Scene, cell_at};
use crate::text::t;

pub use self::lesson::OpenLesson;

/// The three parts of Learn mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Study {
    Watch,
    Compare,
    Lessons,
}

pub struct Learn {
    pub study: Study,
    pub playback: Playback,
    /// While a cell is asked why, its answer shows in place of the step.
    pub why: AskedWhy,
    pub compare: Compare,
    pub lesson: OpenLesson,
}

impl Learn {
    pub fn new(kind: KindId) -> Self {
        Self {
            study: Study::Watch,
            playback: Playback::new(kind),
            why: AskedWhy::default(),
            compare: Compare::new(kind),
            lesson: OpenLesson::default(),
        }
    }

    pub fn choose(&mut self, study: Study) {
        self.study = study;
        self.pause();
        self.lesson.close();
    }

    /// For a board of another kind. The lesson stays where it is.
    pub fn change_kind(&mut self, kind: KindId) {
        self.playback = Playback::new(kind);
        self.compare = Compare::new(kind);
        self.why.close();
        self.lesson.close();
    }

    fn pause(&mut self) {
        self.playback.clock.is_playing = false;
        self.compare.clock.is_playing = false;
    }

    /// Puts a mistake beside the textbook's method, and makes it the one to step through.
    pub fn study_mistake(&mut self, kind: KindId, mistake: &'static AlgorithmInfo) {
        self.choose(Study::Compare);
        self.playback.algorithm = mistake;
        self.compare.algorithms = [kind.textbook(), mistake];
        self.compare.is_picked = true;
    }

    /// Asking the same cell again puts the answer away.
    pub fn ask_why(&mut self, document: &Document, cell: Cell) -> Result<()> {
        self.pause();
        if document.size().count() > MOST_CELLS_ASKED {
            self.why.close();
            return Err(Error::new(t!("too-large-to-ask", most = MOST_CELLS_ASKED)));
        }
        if self.why.cell() == Some(cell) {
            self.why.close();
        } else {
            self.why.ask(cell);
        }
        Ok(())
    }
}

impl Session for Learn {
    fn follow(&mut self, shared: &mut Shared, workers: &mut Workers) {
        self.why.update(&shared.document, workers);
    }

    fn update(
        &mut self,
        shared: &mut Shared,
        elapsed: Duration,
        workers: &mut Workers,
    ) -> Result<()> {
        match self.study {
            Study::Watch => self.playback.update(&shared.document, elapsed, workers)?,
            Study::Compare => self.compare.update(&shared.document, elapsed, workers),
            Study::Lessons => self.lesson.update(shared, elapsed, workers)?,
        }
        Ok(())
    }

    fn leave(&mut self, _: &mut Shared) {
        self.pause();
        self.lesson.close();
    }

    fn overlaid(&self, shared: &Shared) -> Overlaid {
        match (self.study, self.why.answer()) {
            (Study::Watch, Some(why)) => Overlaid::of(why.view.clone()),
            (Study::Watch, None) => self.playback.overlaid(),
            (Study::Lessons, _) => match self.lesson.stage() {
                Some(stage) => stage
                    .overlaid()
                    .with_marks(&self.lesson.marks(&shared.document)),
                None => Overlaid::default(),
            },
            (Study::Compare, _) => Overlaid::default(),
        }
    }

    fn shot(&self, shared: &Shared) -> Shot {
        match (self.study, self.why.cell()) {
            (Study::Watch, Some(cell)) => Shot::Why {
                cell,
                choice: self.why.choice,
            },
            (Study::Watch, None) => self.playback.shot(),
            (Study::Compare, _) => self.compare.shot(&shared.answer.overlays),
            (Study::Lessons, _) => self
                .lesson
                .page(&shared.document)
                .map_or(Shot::Question, |page| page.shot.clone()),
        }
    }

    fn draw_marks(&self, shared: &Shared, _: Toolbar, scene: &mut Scene) {
        shared.viewport.draw_cursor(scene);
    }

    fn point(&mut self, shared: &mut Shared, pointer: Pointer, _: Toolbar) -> Result<()> {
        if self.study == Study::Lessons {
            return self.lesson.point(shared, pointer);
        }
        if self.study == Study::Watch
            && let Pointer::Press { at, .. } = pointer
        {
            match cell_at(at, shared.document.size()) {
                Some(cell) => self.ask_why(&shared.document, cell)?,
                None => self.why.close(),
            }
        }
        Ok(())
    }

    fn is_animating(&self) -> bool {
        self.playback.clock.is_playing || self.compare.clock.is_playing
    }
}
