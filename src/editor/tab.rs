//! One open document, with a session for each mode. Here the mode picks its session.

use std::time::Duration;

use super::jobs::{PATIENCE, Workers};
use super::session::{Analysis, Answer, Design, Learn, Play, Session, Shared};
use crate::document::{Document, DocumentId};
use crate::error::Result;
use crate::kinds::{Board, KindId};
use crate::puzzle::{AlgorithmInfo, Overlaid, Pointer, Toolbar};
use crate::scene::Scene;
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Design,
    Learn,
    Play,
    Check,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Design, Self::Learn, Self::Play, Self::Check];

    pub fn name(self) -> String {
        match self {
            Self::Design => t!("mode-design"),
            Self::Learn => t!("mode-learn"),
            Self::Play => t!("mode-play"),
            Self::Check => t!("mode-check"),
        }
    }
}

pub struct Tab {
    pub id: DocumentId,
    pub shared: Shared,
    pub design: Design,
    pub learn: Learn,
    pub play: Play,
    mode: Mode,
    /// The kind whose algorithms and analyses the sessions hold.
    kind: KindId,
}

impl Tab {
    pub fn new(id: DocumentId, document: Document) -> Self {
        let kind = document.board().id();
        Self {
            id,
            shared: Shared::new(document),
            design: Design::default(),
            learn: Learn::new(kind),
            play: Play::default(),
            mode: Mode::Design,
            kind,
        }
    }

    pub fn document(&self) -> &Document {
        &self.shared.document
    }

    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.shared.document
    }

    pub fn board(&self) -> &Board {
        self.document().board()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.leave();
        self.mode = mode;
    }

    /// Stops whatever is under way.
    pub fn leave(&mut self) {
        let sessions: [&mut dyn Session; 3] = [&mut self.design, &mut self.learn, &mut self.play];
        for session in sessions {
            session.leave(&mut self.shared);
        }
    }

    pub fn can_edit(&self) -> bool {
        self.mode == Mode::Design && !self.design.drawing.is_busy()
    }

    /// Changes the whole board as one step, on a worker if many cells are touched.
    pub fn change_board(
        &mut self,
        cells_touched: usize,
        change: impl FnOnce(&mut Board) + Send + 'static,
    ) {
        self.design
            .drawing
            .change_board(&mut self.shared.document, cells_touched, change);
    }

    pub fn study_mistake(&mut self, mistake: &'static AlgorithmInfo) {
        self.set_mode(Mode::Learn);
        self.learn.study_mistake(self.kind, mistake);
    }

    /// What the mode draws over the board.
    pub fn overlaid(&self) -> Overlaid {
        match self.session() {
            Some(session) => session.overlaid(&self.shared),
            None => self.shared.answer_overlaid(),
        }
    }

    /// The board, with all that the mode puts on it.
    pub fn draw(&self, toolbar: Toolbar, scene: &mut Scene) {
        let overlaid = self.overlaid();
        overlaid.draw(self.board().kind(), scene);
        if let Some(session) = self.session() {
            session.draw_marks(&self.shared, toolbar, scene);
        }
        if let Some(cell) = self.shared.viewport.pointed()
            && self.document().size().contains(cell)
        {
            overlaid.draw_callout(self.board().kind(), cell, scene);
        }
    }

    pub fn point(&mut self, pointer: Pointer, toolbar: Toolbar) -> Result<()> {
        match self.session_mut() {
            Some((session, shared)) => session.point(shared, pointer, toolbar),
            None => Ok(()),
        }
    }

    pub fn is_animating(&self) -> bool {
        self.session().is_some_and(Session::is_animating)
    }

    /// What is under the pointer, or else under the keyboard's cursor.
    pub fn describe(&self) -> Option<String> {
        let viewport = &self.shared.viewport;
        let cell = viewport.hovered.or(viewport.shown_cursor())?;
        if !self.document().size().contains(cell) {
            return None;
        }
        let place = self.board().kind().describe(cell);
        let view = self.overlaid().unless_stale().view;
        match view.and_then(|view| view.describe(cell)) {
            Some(value) => Some(t!("status-cell", place = place, value = value)),
            None => Some(place),
        }
    }

    /// Brings every session up to date with the document.
    pub fn follow(&mut self, workers: &mut Workers) {
        workers.patience = if self.shared.is_small() {
            PATIENCE
        } else {
            Duration::ZERO
        };
        self.design
            .drawing
            .finish_slow_change(&mut self.shared.document, workers);
        self.follow_kind();

        let shared = &mut self.shared;
        shared.viewport.fit_to(shared.document.size());
        shared
            .answer
            .update(&shared.document, shared.viewport.hovered, workers);
        let sessions: [&mut dyn Session; 3] = [&mut self.design, &mut self.learn, &mut self.play];
        for session in sessions {
            session.follow(shared, workers);
        }
    }

    /// Moves the mode's own work along. An error is a sentence for the user.
    pub fn update(&mut self, elapsed: Duration, workers: &mut Workers) -> Result<()> {
        match self.session_mut() {
            Some((session, shared)) => session.update(shared, elapsed, workers),
            None => Ok(()),
        }
    }

    /// A reload, or undoing one, can put a board of another kind in the tab.
    fn follow_kind(&mut self) {
        let kind = self.board().id();
        if kind != self.kind {
            self.kind = kind;
            self.shared.answer = Answer::new(kind);
            self.design.analysis = Analysis::default();
            let study = self.learn.study;
            self.learn = Learn::new(kind);
            self.learn.study = study;
        }
    }

    /// Check belongs to no tab. In that mode the board only shows its answer.
    fn session(&self) -> Option<&dyn Session> {
        match self.mode {
            Mode::Design => Some(&self.design),
            Mode::Learn => Some(&self.learn),
            Mode::Play => Some(&self.play),
            Mode::Check => None,
        }
    }

    fn session_mut(&mut self) -> Option<(&mut dyn Session, &mut Shared)> {
        let session: &mut dyn Session = match self.mode {
            Mode::Design => &mut self.design,
            Mode::Learn => &mut self.learn,
            Mode::Play => &mut self.play,
            Mode::Check => return None,
        };
        Some((session, &mut self.shared))
    }
}
