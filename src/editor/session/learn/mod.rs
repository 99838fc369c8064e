//! Learn mode: stepping through an algorithm, asking a cell why, comparing two, and the lessons.

mod clock;
mod compare;
mod lesson;
mod playback;
mod replay;
mod why;

use std::time::Duration;

use self::compare::Compare;
use self::why::AskedWhy;
use super::shared::{Direction, Session, Shared};
use crate::document::{Document, Lesson};
use crate::editor::jobs::Workers;
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::kinds::KindId;
use crate::puzzle::{AlgorithmInfo, Overlaid, Pointer, Toolbar};
use crate::scene::{Scene, cell_at};
use crate::text::t;

pub use self::clock::{Clock, SPEEDS};
pub use self::compare::Side;
pub use self::lesson::OpenLesson;
pub use self::playback::Playback;

/// Explaining a cell can take several full tables, which a larger board has no room for.
const MOST_CELLS_ASKED: usize = 1 << 21;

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
    pub lesson: Option<OpenLesson>,
}

impl Learn {
    pub fn new(kind: KindId) -> Self {
        Self {
            study: Study::Watch,
            playback: Playback::new(kind),
            why: AskedWhy::default(),
            compare: Compare::new(kind),
            lesson: None,
        }
    }

    pub fn choose(&mut self, study: Study) {
        self.study = study;
        self.pause();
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

    pub fn start_lesson(&mut self, document: &Document, lesson: &'static Lesson) {
        self.choose(Study::Lessons);
        self.lesson = OpenLesson::new(document, lesson, 0);
    }

    /// Says whether there was such a page.
    pub fn turn_page(&mut self, direction: Direction) -> bool {
        match &mut self.lesson {
            Some(open) => open.turn(direction),
            None => false,
        }
    }

    pub fn lesson_overlaid(&self) -> Overlaid {
        match &self.lesson {
            Some(open) => open.page.overlaid(),
            None => Overlaid::default(),
        }
    }
}

impl Session for Learn {
    fn follow(&mut self, shared: &mut Shared, workers: &mut Workers) {
        self.why.update(&shared.document, workers);
        if let Some(open) = self.lesson.take() {
            self.lesson = open.kept_up_with(&shared.document);
        }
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
            Study::Lessons => {}
        }
        Ok(())
    }

    fn leave(&mut self, _: &mut Shared) {
        self.pause();
    }

    fn overlaid(&self, _: &Shared) -> Overlaid {
        match (self.study, self.why.answer()) {
            (Study::Watch, Some(why)) => Overlaid::of(why.view.clone()),
            (Study::Watch, None) => self.playback.overlaid(),
            (Study::Lessons, _) => self.lesson_overlaid(),
            (Study::Compare, _) => Overlaid::default(),
        }
    }

    fn draw_marks(&self, shared: &Shared, _: Toolbar, scene: &mut Scene) {
        shared.viewport.draw_cursor(scene);
    }

    fn point(&mut self, shared: &mut Shared, pointer: Pointer, _: Toolbar) -> Result<()> {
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
