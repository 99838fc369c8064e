//! The annotations that were drawn while presenting, and are on no page yet. They stay with the tab.

use super::annotator::add_annotation;
use crate::error::Result;
use crate::grid::Revision;
use crate::kinds::KindId;
use crate::model::{Document, Page, ViewSpec, Workbook};
use crate::views::Annotation;

struct PendingAnnotation {
    annotation: Annotation,
    /// The puzzle's ID, since boards can be moved between two presentations.
    puzzle: Revision,
    kind: KindId,
    /// The number of the slide that it was drawn on, and what that showed.
    slide: usize,
    spec: ViewSpec,
}

impl PendingAnnotation {
    /// The place of its board. `None` while that is not in the workbook.
    fn board_in(&self, workbook: &Workbook) -> Option<usize> {
        let index = workbook.index_of(self.puzzle)?;
        (workbook.puzzle(index).board.id() == self.kind).then_some(index)
    }

    /// The slide that it was drawn on, or else the first that shows the same.
    fn slide_among(&self, slides: &[&Page], board: usize) -> Option<usize> {
        let is_same = |page: &&Page| page.puzzle == board && page.spec == self.spec;
        if slides.get(self.slide).is_some_and(is_same) {
            return Some(self.slide);
        }
        slides.iter().position(is_same)
    }

    /// It stays through the later slides of its board, so that a guess can be held against the answer.
    /// On earlier ones it could give that away.
    fn shows_on(&self, slides: &[Page], index: usize, workbook: &Workbook) -> bool {
        let board = slides[index].puzzle;
        if workbook.id_of(board) != self.puzzle {
            return false;
        }
        let slides: Vec<&Page> = slides.iter().collect();
        let first = self
            .slide_among(&slides, board)
            .or(slides.iter().rposition(|page| page.puzzle == board));
        first <= Some(index)
    }
}

#[derive(Default)]
pub struct PendingAnnotations {
    list: Vec<PendingAnnotation>,
    /// A new one whenever they change.
    revision: Option<Revision>,
}

impl PendingAnnotations {
    pub fn revision(&self) -> Option<Revision> {
        self.revision
    }

    pub fn any_in(&self, workbook: &Workbook) -> bool {
        self.list
            .iter()
            .any(|drawn| drawn.board_in(workbook).is_some())
    }

    /// Takes the annotations of a page, as drawn on the slide of this number.
    pub fn add(&mut self, slide: usize, page: Page, workbook: &Workbook) {
        for annotation in page.annotations {
            self.list.push(PendingAnnotation {
                annotation,
                puzzle: workbook.id_of(page.puzzle),
                kind: workbook.puzzle(page.puzzle).board.id(),
                slide,
                spec: page.spec.clone(),
            });
        }
        self.revision = Some(Revision::fresh());
    }

    /// What `add` was given, an annotation at a time.
    pub fn as_pages(&self, workbook: &Workbook) -> Vec<(usize, Page)> {
        let mut pages = Vec::new();
        for drawn in &self.list {
            if let Some(board) = drawn.board_in(workbook) {
                let mut page = Page::new(board, drawn.spec.clone());
                page.annotations.push(drawn.annotation.clone());
                pages.push((drawn.slide, page));
            }
        }
        pages
    }

    pub fn shown_on(&self, slides: &[Page], index: usize, workbook: &Workbook) -> Vec<Annotation> {
        let is_shown = |drawn: &&PendingAnnotation| drawn.shows_on(slides, index, workbook);
        let shown = self.list.iter().filter(is_shown);
        shown.map(|drawn| drawn.annotation.clone()).collect()
    }

    /// Erases the last one that a slide shows. Says whether there was one.
    pub fn erase_last(&mut self, slides: &[Page], index: usize, workbook: &Workbook) -> bool {
        let is_shown = |drawn: &PendingAnnotation| drawn.shows_on(slides, index, workbook);
        let Some(last) = self.list.iter().rposition(is_shown) else {
            return false;
        };
        self.list.remove(last);
        self.revision = Some(Revision::fresh());
        true
    }

    /// Puts each on the page that it was drawn on, or else on a new one, as one step.
    pub fn keep_all(&mut self, document: &mut Document) -> Result<()> {
        let current = document.history.current();
        document.history.edit_workbook(current, |workbook| {
            for drawn in &self.list {
                let Some(board) = drawn.board_in(workbook) else {
                    continue;
                };
                let pages: Vec<&Page> = workbook.pages().iter().map(|page| &**page).collect();
                let count = pages.len();
                let index = drawn.slide_among(&pages, board).unwrap_or(count);
                if index == count {
                    workbook.insert_page(count, Page::new(board, drawn.spec.clone()))?;
                }
                let page = workbook.page_mut(index);
                add_annotation(&mut page.annotations, drawn.annotation.clone())?;
            }
            Ok(())
        })?;
        self.list.clear();
        self.revision = Some(Revision::fresh());
        Ok(())
    }
}
