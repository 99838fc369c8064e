//! Presenting one tab: its lesson's pages, or with none the board on show as a few slides.

use std::time::Duration;

use super::annotator::{Annotator, add_annotation};
use super::shared::{Direction, TabShared};
use super::view_player::ViewPlayer;
use crate::error::Result;
use crate::grid::Revision;
use crate::kind::Algorithm;
use crate::model::{Document, Page, ViewSpec};
use crate::playback::SeekTarget;
use crate::views::Annotation;

/// How far one key goes during playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackStride {
    Step,
    KeyMoment,
}

pub struct Presentation {
    pub player: ViewPlayer,
    pub annotator: Annotator,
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

impl Presentation {
    /// The document's pages, from this one. It must have that page.
    pub fn of_pages(shared: &mut TabShared, index: usize) -> Self {
        let pages = shared.document.workbook().pages();
        let slides = pages.iter().map(|page| Page::clone(page)).collect();
        Self::new(shared, slides, index, true)
    }

    /// The question, the answer and playback of the board on show, starting from `on_screen`.
    pub fn of_board(
        shared: &mut TabShared,
        on_screen: ViewSpec,
        played: &'static Algorithm,
    ) -> Self {
        let answer = ViewSpec::Answer {
            algorithm: shared.answer.algorithm,
            overlays: shared.answer.overlays.clone(),
        };
        let mut specs = vec![
            ViewSpec::Question,
            answer,
            ViewSpec::Step {
                algorithm: played,
                seek: SeekTarget::Step(0),
            },
        ];
        let index = match on_screen {
            ViewSpec::Question => 0,
            ViewSpec::Answer { .. } => 1,
            _ => 2,
        };
        match on_screen {
            ViewSpec::Question | ViewSpec::Answer { .. } | ViewSpec::Step { .. } => {
                specs[index] = on_screen
            }
            _ => specs.insert(index, on_screen),
        }
        let puzzle = shared.document.history.current();
        let slides = Vec::from_iter(specs.into_iter().map(|spec| Page::new(puzzle, spec)));
        // The same part stays in view when the window fills the screen.
        let part = shared.viewport.camera.part_in_view();
        shared.viewport.show_part(part);
        Self::new(shared, slides, index, false)
    }

    fn new(shared: &mut TabShared, slides: Vec<Page>, index: usize, is_lesson: bool) -> Self {
        let mut present = Self {
            player: ViewPlayer::new(ViewSpec::Question, shared.document.board().id()),
            annotator: Annotator::default(),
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

    /// Those that were drawn while presenting, and are not kept.
    pub fn drawn_annotations(&self, shared: &TabShared) -> Vec<Annotation> {
        let pending = &shared.pending_annotations;
        pending.shown_on(&self.slides, self.index, shared.document.workbook())
    }

    /// The slide's own, those drawn since, and the one that is being drawn.
    pub fn all_annotations(&self, shared: &TabShared) -> Vec<Annotation> {
        let mut annotations = self.slide().annotations.clone();
        let drawn = self.drawn_annotations(shared);
        for annotation in drawn.into_iter().chain(self.annotator.unfinished()) {
            // One too many is not shown.
            add_annotation(&mut annotations, annotation).ok();
        }
        annotations
    }

    pub fn annotate(&self, shared: &mut TabShared, annotation: Annotation) -> Result<()> {
        add_annotation(&mut self.all_annotations(shared), annotation.clone())?;
        // A page is the same slide at any step. A board's own playback would be kept at this one.
        let spec = if self.is_lesson {
            self.slide().spec.clone()
        } else {
            self.player.spec_now()
        };
        let mut page = Page::new(self.slide().puzzle, spec);
        page.annotations.push(annotation);
        let pending = &mut shared.pending_annotations;
        pending.add(self.index, page, shared.document.workbook());
        Ok(())
    }

    /// Of those that this slide shows. Says whether there was one.
    pub fn erase_last_annotation(&self, shared: &mut TabShared) -> bool {
        let pending = &mut shared.pending_annotations;
        pending.erase_last(&self.slides, self.index, shared.document.workbook())
    }

    pub fn erase_annotations(&self, shared: &mut TabShared) {
        while self.erase_last_annotation(shared) {}
    }

    pub fn is_animating(&self) -> bool {
        self.is_autoplaying || self.player.clock().is_some_and(|clock| clock.is_playing)
    }

    pub fn go_to(&mut self, shared: &mut TabShared, index: usize) {
        let puzzle = self.slides[index].puzzle;

        self.index = index;
        self.waited = Duration::ZERO;
        shared.document.history.turn_to(puzzle);
        if self.is_lesson {
            shared.viewport.show_part(self.slide().zoom);
        }
        self.player = ViewPlayer::new(self.slide().spec.clone(), shared.document.board().id());
    }

    /// A page is one slide, whatever it shows. A board's own playback is gone through. Says whether
    /// there was anything more that way.
    pub fn advance(
        &mut self,
        shared: &mut TabShared,
        direction: Direction,
        stride: PlaybackStride,
    ) -> bool {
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
    pub fn step(&mut self, direction: Direction, stride: PlaybackStride) -> bool {
        let Some(clock) = self.player.clock_mut() else {
            return self.player.is_counting() && direction == Direction::Forwards;
        };
        let before = clock.position();
        match stride {
            PlaybackStride::Step => clock.step(direction),
            PlaybackStride::KeyMoment => clock.go_to_key_moment(direction),
        }
        clock.position() != before
    }

    /// Goes to the nearest page that way which is about another board. Says whether there was one.
    pub fn skip_board(&mut self, shared: &mut TabShared, direction: Direction) -> bool {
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
        if let Some(clock) = self.player.clock_mut() {
            clock.is_playing = false;
        }
    }

    /// Puts the annotations on the page, as one step. With no pages, what is on screen becomes one.
    pub fn keep_annotations(&mut self, shared: &mut TabShared) -> Result<()> {
        let annotations = self.all_annotations(shared);
        let history = &mut shared.document.history;
        if self.is_lesson {
            history.edit_workbook(self.slide().puzzle, |workbook| {
                let page = workbook.page_mut(self.index);
                page.annotations.clone_from(&annotations);
                Ok(())
            })?;
        } else {
            let page = Page {
                annotations: annotations.clone(),
                zoom: shared.viewport.camera.part_in_view(),
                ..Page::new(self.slide().puzzle, self.player.spec_now())
            };
            history.edit_workbook(page.puzzle, |workbook| {
                workbook.insert_page(workbook.pages().len(), page)
            })?;
        }
        self.revision = history.revision();
        self.slides[self.index].annotations = annotations;
        self.erase_annotations(shared);
        Ok(())
    }

    /// While autoplaying, a board's own playback runs to its end, and then a slide stays for as long
    /// as it takes to read. Says whether that time is up.
    pub fn is_due_to_turn(&mut self, elapsed: Duration) -> bool {
        if !self.is_autoplaying {
            return false;
        }
        if !self.is_lesson
            && let Some(clock) = self.player.clock_mut()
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
