//! Presenting one tab: its lesson's pages, and then a few slides for each board that has no page.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use super::PlaybackStride;
use super::annotator::{Annotator, add_annotation};
use super::shared::{Direction, TabShared};
use super::view_player::ViewPlayer;
use crate::error::Result;
use crate::grid::Revision;
use crate::kind::Algorithm;
use crate::model::{Document, Page, ViewSpec, Workbook};
use crate::playback::SeekTarget;
use crate::views::Annotation;

pub enum FirstSlide {
    /// From 0. The pages come first.
    Numbered(usize),
    /// A view of the board on show.
    View(ViewSpec),
    Trace,
}

pub struct Presentation {
    pub player: ViewPlayer,
    pub annotator: Annotator,
    /// The slides turn by themselves.
    pub is_autoplaying: bool,
    /// The speaker's notes are on screen.
    pub shows_notes: bool,
    /// There is at least one.
    slides: Vec<Page>,
    /// So many of the slides, from the first, are the document's pages.
    page_count: usize,
    /// The slide that stands for the trace of someone's code in Check.
    trace_slide: Option<usize>,
    index: usize,
    /// How long the slide has stood still while autoplaying.
    waited: Duration,
    /// The state of the document that the slides were taken from.
    revision: Revision,
}

impl Presentation {
    /// It starts at a page, or with none at what is on screen.
    pub fn new(shared: &mut TabShared, start: FirstSlide, played: &'static Algorithm) -> Self {
        let workbook = shared.document.workbook();
        let current = shared.document.history.current();
        let mut slides: Vec<Page> = workbook
            .pages()
            .iter()
            .map(|page| Page::clone(page))
            .collect();
        let page_count = slides.len();
        let with_pages = boards_with_pages(workbook);
        let mut index = 0;
        let mut trace_slide = None;
        for (puzzle, board) in workbook.puzzles().map(|puzzle| &puzzle.board).enumerate() {
            let starts_here = puzzle == current && !matches!(start, FirstSlide::Numbered(_));
            if with_pages.contains(&puzzle) && !starts_here {
                continue;
            }
            let mut specs = if puzzle == current {
                usual_slides(shared.answer.wanted_spec(), played)
            } else {
                usual_slides(ViewSpec::default_answer(board), board.id().textbook())
            };
            match &start {
                FirstSlide::View(on_screen) if starts_here => {
                    index = slides.len() + put_among(&mut specs, on_screen)
                }
                FirstSlide::Trace if starts_here => {
                    specs.insert(1, ViewSpec::Question);
                    index = slides.len() + 1;
                    trace_slide = Some(index);
                }
                _ => {}
            }
            slides.extend(specs.into_iter().map(|spec| Page::new(puzzle, spec)));
        }
        if let FirstSlide::Numbered(first) = start {
            index = first.min(slides.len() - 1);
        }

        // The same part stays in view when the window fills the screen.
        let part = shared.viewport.camera.part_in_view();
        shared.viewport.show_part(part);
        let mut present = Self {
            player: ViewPlayer::new(ViewSpec::Question, shared.document.board().id()),
            annotator: Annotator::default(),
            is_autoplaying: false,
            shows_notes: false,
            slides,
            page_count,
            trace_slide,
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

    /// Whether the slide on show is one of the document's pages.
    pub fn is_lesson(&self) -> bool {
        self.index < self.page_count
    }

    pub fn shows_trace(&self) -> bool {
        self.trace_slide == Some(self.index)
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
        let spec = if self.is_lesson() {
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
        let is_other_board = puzzle != shared.document.history.current();
        shared.document.history.turn_to(puzzle);
        if self.is_lesson() || is_other_board {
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
        if !self.is_lesson() && self.step(direction, stride) {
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
        clock.stride(direction, stride)
    }

    /// Goes to the nearest page that way which is about another board. Says whether there was one.
    pub fn skip_board(&mut self, shared: &mut TabShared, direction: Direction) -> bool {
        let mut index = self.index;
        while let Some(next) = direction.next(index, self.count()) {
            index = next;
            if self.slides[index].puzzle != self.slide().puzzle {
                // Going back, a board's first slide comes before its answer.
                while direction == Direction::Backwards
                    && index > self.page_count
                    && self.slides[index - 1].puzzle == self.slides[index].puzzle
                {
                    index -= 1;
                }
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
        if self.is_lesson() {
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
        if !self.is_lesson()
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

pub fn boards_with_pages(workbook: &Workbook) -> HashSet<usize> {
    let pages = workbook.pages().iter().filter(|page| page.parts.board);
    pages.map(|page| page.puzzle).collect()
}

/// The question, the answer and playback.
fn usual_slides(answer: ViewSpec, played: &'static Algorithm) -> Vec<ViewSpec> {
    let playback = ViewSpec::Step {
        algorithm: played,
        seek: SeekTarget::Step(0),
    };
    vec![ViewSpec::Question, answer, playback]
}

/// In the place of the usual slide of its sort, or else before the playback. Returns that place.
fn put_among(specs: &mut Vec<ViewSpec>, view: &ViewSpec) -> usize {
    match specs
        .iter()
        .position(|spec| discriminant(spec) == discriminant(view))
    {
        Some(place) => {
            specs[place] = view.clone();
            place
        }
        None => {
            let place = specs.len() - 1;
            specs.insert(place, view.clone());
            place
        }
    }
}
