//! Presenting one tab: its lesson's pages, or with none the board on show as a few slides.
//!
//! Marks that are drawn stay through the later slides of one board, so that a guess can be held against
//! the answer. On earlier slides they could give it away. They change nothing in the document until they are kept.

use std::time::Duration;

use super::marker::{Marker, add_mark};
use super::shared::{Direction, Shared};
use super::stage::Stage;
use crate::document::Document;
use crate::error::Result;
use crate::format::Page;
use crate::grid::Revision;
use crate::kinds::Shot;
use crate::puzzle::{AlgorithmInfo, Mark, Seek};

/// How far one key goes during playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Step,
    KeyMoment,
}

pub struct DrawnMark {
    mark: Mark,
    slide: usize,
}

pub struct Present {
    pub stage: Stage,
    pub marker: Marker,
    /// Drawn while presenting, and not kept.
    pub marks: Vec<DrawnMark>,
    /// The slides turn by themselves.
    pub is_autoplaying: bool,
    /// There is at least one.
    slides: Vec<Page>,
    /// Whether the slides are the document's pages.
    is_lesson: bool,
    index: usize,
    /// How long the slide has stood still while autoplaying.
    waited: Duration,
    /// The state of the document that the slides were taken from.
    revision: Revision,
}

impl Present {
    /// The document's pages, from this one. It must have that page.
    pub fn of_pages(shared: &mut Shared, index: usize) -> Self {
        let pages = shared.document.workbook().pages();
        let slides = pages.iter().map(|page| Page::clone(page)).collect();
        Self::new(shared, slides, index, true)
    }

    /// The question, the answer and playback of the board on show, starting from `on_screen`.
    pub fn of_board(shared: &mut Shared, on_screen: Shot, played: &'static AlgorithmInfo) -> Self {
        let answer = Shot::Answer {
            algorithm: shared.answer.algorithm,
            overlays: shared.answer.overlays.clone(),
        };
        let mut shots = vec![
            Shot::Question,
            answer,
            Shot::Step {
                algorithm: played,
                seek: Seek::Step(0),
            },
        ];
        let index = match on_screen {
            Shot::Question => 0,
            Shot::Answer { .. } => 1,
            _ => 2,
        };
        match on_screen {
            Shot::Question | Shot::Answer { .. } | Shot::Step { .. } => shots[index] = on_screen,
            _ => shots.insert(index, on_screen),
        }
        let puzzle = shared.document.history.current();
        let slides = shots
            .into_iter()
            .map(|shot| Page::new(puzzle, shot))
            .collect();
        // The same part stays in view when the window fills the screen.
        shared
            .viewport
            .show_part(shared.viewport.camera.part_in_view());
        Self::new(shared, slides, index, false)
    }

    fn new(shared: &mut Shared, slides: Vec<Page>, index: usize, is_lesson: bool) -> Self {
        let mut present = Self {
            stage: Stage::new(Shot::Question, shared.document.board().id()),
            marker: Marker::default(),
            marks: Vec::new(),
            is_autoplaying: false,
            slides,
            is_lesson,
            index,
            waited: Duration::ZERO,
            revision: shared.document.history.revision(),
        };
        present.go_to(shared, index);
        present
    }

    pub fn slide(&self) -> &Page {
        &self.slides[self.index]
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.slides.len()
    }

    pub fn is_lesson(&self) -> bool {
        self.is_lesson
    }

    /// Whether another program has changed the document since the slides were taken from it.
    pub fn is_outdated(&self, document: &Document) -> bool {
        self.revision != document.history.revision()
    }

    /// The slide's own, those drawn since, and the one that is being drawn.
    pub fn all_marks(&self) -> Vec<Mark> {
        let mut marks = self.slide().marks.clone();
        // One too many is not shown.
        for drawn in &self.marks {
            if drawn.slide <= self.index {
                add_mark(&mut marks, drawn.mark.clone()).ok();
            }
        }
        if let Some(mark) = self.marker.unfinished() {
            add_mark(&mut marks, mark).ok();
        }
        marks
    }

    pub fn mark(&mut self, mark: Mark) -> Result<()> {
        add_mark(&mut self.all_marks(), mark.clone())?;
        self.marks.push(DrawnMark {
            mark,
            slide: self.index,
        });
        Ok(())
    }

    /// Of those that this slide shows.
    pub fn erase_last_mark(&mut self) {
        if let Some(last) = self
            .marks
            .iter()
            .rposition(|drawn| drawn.slide <= self.index)
        {
            self.marks.remove(last);
        }
    }

    pub fn is_animating(&self) -> bool {
        self.is_autoplaying || self.stage.clock().is_some_and(|clock| clock.is_playing)
    }

    pub fn go_to(&mut self, shared: &mut Shared, index: usize) {
        let puzzle = self.slides[index].puzzle;
        if puzzle != self.slide().puzzle {
            self.marks.clear();
        }
        self.index = index;
        self.waited = Duration::ZERO;
        shared.document.history.turn_to(puzzle);
        if self.is_lesson {
            shared.viewport.show_part(self.slide().zoom);
        }
        self.stage = Stage::new(self.slide().shot.clone(), shared.document.board().id());
    }

    /// A page is one slide, whatever it shows. A board's own playback is gone through. Says whether
    /// there was anything more that way.
    pub fn advance(&mut self, shared: &mut Shared, direction: Direction, stride: Stride) -> bool {
        if !self.is_lesson && self.step(direction, stride) {
            return true;
        }
        let Some(index) = direction.next(self.index, self.count()) else {
            return false;
        };
        self.go_to(shared, index);
        true
    }

    /// Says whether the slide has, or may have, a step that way.
    pub fn step(&mut self, direction: Direction, stride: Stride) -> bool {
        let Some(clock) = self.stage.clock_mut() else {
            return self.stage.is_counting() && direction == Direction::Forwards;
        };
        let before = clock.position();
        match stride {
            Stride::Step => clock.step(direction),
            Stride::KeyMoment => clock.go_to_key_moment(direction),
        }
        clock.position() != before
    }

    /// Goes to the nearest page that way which is about another board. Says whether there was one.
    pub fn skip_board(&mut self, shared: &mut Shared, direction: Direction) -> bool {
        let mut index = self.index;
        while let Some(next) = direction.next(index, self.count()) {
            index = next;
            if self.slides[index].puzzle != self.slide().puzzle {
                self.go_to(shared, index);
                return true;
            }
        }
        false
    }

    pub fn set_autoplay(&mut self, is_on: bool) {
        self.is_autoplaying = is_on;
        self.waited = Duration::ZERO;
        if let Some(clock) = self.stage.clock_mut() {
            clock.is_playing = false;
        }
    }

    /// Puts the marks on the page, as one step. With no pages, what is on screen becomes one.
    pub fn keep_marks(&mut self, shared: &mut Shared) -> Result<()> {
        let marks = self.all_marks();
        let history = &mut shared.document.history;
        if self.is_lesson {
            history
                .change_workbook(|workbook| workbook.page_mut(self.index).marks.clone_from(&marks));
            self.slides[self.index].marks = marks;
            self.marks.retain(|drawn| drawn.slide > self.index);
        } else {
            let page = Page {
                marks,
                zoom: shared.viewport.camera.part_in_view(),
                ..Page::new(self.slide().puzzle, self.stage.shot_now())
            };
            history.edit_workbook(page.puzzle, |workbook| {
                workbook.insert_page(workbook.pages().len(), page)
            })?;
        }
        self.revision = history.revision();
        Ok(())
    }

    /// While autoplaying, a board's own playback runs to its end, and then a slide stays for as long
    /// as it takes to read. Says whether that time is up.
    pub fn is_due_to_turn(&mut self, elapsed: Duration) -> bool {
        if !self.is_autoplaying {
            return false;
        }
        if !self.is_lesson
            && let Some(clock) = self.stage.clock_mut()
            && !clock.is_at_end()
        {
            clock.is_playing = true;
            return false;
        }
        // The first frame after a rest can come long after the last.
        self.waited += elapsed.min(Duration::from_secs(1));
        let letters = self.slide().caption.chars().count() as u64;
        self.waited >= Duration::from_millis(4000 + 60 * letters)
    }
}
