//! A lesson that is open at a page.

use crate::document::{Document, Lesson, Page};
use crate::editor::session::shared::Direction;
use crate::grid::Revision;
use crate::text::Language;

pub struct OpenLesson {
    pub lesson: &'static Lesson,
    pub index: usize,
    pub page: Page,
    /// The lesson holds only for this board.
    board: Revision,
    /// The page's text is in this language.
    language: Language,
}

impl OpenLesson {
    /// `None` if the lesson has no such page.
    pub fn new(document: &Document, lesson: &'static Lesson, index: usize) -> Option<Self> {
        Some(Self {
            lesson,
            index,
            page: lesson.page(index)?,
            board: document.board_revision(),
            language: Language::current(),
        })
    }

    pub fn go_to(&mut self, index: usize) {
        if let Some(page) = self.lesson.page(index) {
            self.index = index;
            self.page = page;
            self.language = Language::current();
        }
    }

    /// Says whether there was such a page.
    pub fn turn(&mut self, direction: Direction) -> bool {
        let Some(index) = direction.next(self.index, self.lesson.page_count()) else {
            return false;
        };
        self.go_to(index);
        true
    }

    /// In the current language, or `None` once the board has been edited.
    pub fn kept_up_with(mut self, document: &Document) -> Option<Self> {
        if self.board != document.board_revision() {
            return None;
        }
        if self.language != Language::current() {
            self.go_to(self.index);
        }
        Some(self)
    }
}
