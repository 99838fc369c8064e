//! The pages of the document's lesson: which is open, and the edits that can be made to it.

use std::time::Duration;

use crate::editor::jobs::Workers;
use crate::editor::session::annotator::{Annotator, add_annotation};
use crate::editor::session::shared::{Direction, TabShared};
use crate::editor::session::view_player::ViewPlayer;
use crate::error::Result;
use crate::grid::Revision;
use crate::kind::PointerEvent;
use crate::model::{Document, Page};
use crate::scene::Rect;
use crate::views::Annotation;

#[derive(Default)]
pub struct OpenLesson {
    pub annotator: Annotator,
    /// The part of the board to open the next page at, in place of its own.
    pub first_zoom: Option<Rect>,
    index: usize,
    open: Option<OpenPage>,
}

struct OpenPage {
    player: ViewPlayer,
    /// The page's place, its puzzle and its zoom when the player was made.
    made_for: (usize, Revision, Option<Rect>),
}

impl OpenLesson {
    pub fn index(&self) -> usize {
        self.index
    }

    /// `None` if the board on show has no pages.
    pub fn page<'a>(&self, document: &'a Document) -> Option<&'a Page> {
        let page = document.workbook().pages().get(self.index)?;
        (page.puzzle == document.history.current()).then_some(page)
    }

    pub fn player(&self) -> Option<&ViewPlayer> {
        Some(&self.open.as_ref()?.player)
    }

    /// With the one that is being drawn.
    pub fn annotations(&self, document: &Document) -> Vec<Annotation> {
        let Some(page) = self.page(document) else {
            return Vec::new();
        };
        let mut annotations = page.annotations.clone();
        annotations.extend(self.annotator.unfinished());
        annotations
    }

    /// Shows the page's board too.
    pub fn go_to(&mut self, document: &mut Document, index: usize) {
        if let Some(page) = document.workbook().pages().get(index) {
            let puzzle = page.puzzle;
            self.index = index;
            self.close();
            document.history.end_step();
            document.history.turn_to(puzzle);
        }
    }

    pub fn turn(&mut self, document: &mut Document, direction: Direction) {
        if let Some(index) = direction.next(self.index, document.workbook().pages().len()) {
            self.go_to(document, index);
        }
    }

    /// The page is opened afresh, with its zoom, when it is next shown.
    pub fn close(&mut self) {
        self.open = None;
    }

    /// After the last, as one step.
    pub fn add_page(&mut self, document: &mut Document, page: Page) -> Result<()> {
        let at = document.workbook().pages().len();
        document
            .history
            .edit_workbook(page.puzzle, |workbook| workbook.insert_page(at, page))?;
        self.index = at;
        Ok(())
    }

    /// Changes the open page, as one step.
    pub fn edit(&self, document: &mut Document, change: impl FnOnce(&mut Page)) {
        if self.page(document).is_some() {
            document
                .history
                .change_workbook(|workbook| change(workbook.page_mut(self.index)));
        }
    }

    /// As `edit`, but the changes to one field are one step, until the history's step is ended.
    pub fn edit_field(
        &self,
        document: &mut Document,
        field: &'static str,
        change: impl FnOnce(&mut Page),
    ) {
        if self.page(document).is_some() {
            document
                .history
                .extend_workbook(field, |workbook| change(workbook.page_mut(self.index)));
        }
    }

    pub fn annotate(&self, document: &mut Document, annotation: Annotation) -> Result<()> {
        let mut outcome = Ok(());
        self.edit(document, |page| {
            outcome = add_annotation(&mut page.annotations, annotation)
        });
        outcome
    }

    pub fn point(&mut self, shared: &mut TabShared, pointer: PointerEvent) -> Result<()> {
        match self.annotator.point(pointer, shared.viewport.camera.zoom) {
            Some(annotation) => self.annotate(&mut shared.document, annotation),
            None => Ok(()),
        }
    }

    pub fn update(&mut self, shared: &mut TabShared, elapsed: Duration, workers: &mut Workers) {
        let document = &shared.document;
        // Turning to another board turns to its first page.
        let (workbook, current) = (document.workbook(), document.history.current());
        let mut pages = workbook.pages().iter();
        if self.page(document).is_none()
            && let Some(first) = pages.position(|page| page.puzzle == current)
        {
            self.index = first;
        }
        let Some(page) = self.page(document) else {
            self.close();
            return;
        };
        let made_for = (self.index, workbook.id_of(page.puzzle), page.zoom);
        self.open
            .take_if(|open| open.made_for != made_for || *open.player.spec() != page.spec);
        let open = self.open.get_or_insert_with(|| {
            shared
                .viewport
                .show_part(self.first_zoom.take().or(page.zoom));
            OpenPage {
                player: ViewPlayer::new(page.spec.clone(), document.board().id()),
                made_for,
            }
        });
        open.player.update(document, elapsed, workers);
    }
}
