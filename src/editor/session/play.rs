//! Play mode. A game lasts until the board is edited, and never changes the board.

use std::sync::Arc;
use std::time::Duration;

use super::camera::Camera;
use super::shared::{Session, Shared};
use crate::document::Document;
use crate::editor::jobs::{Job, Workers};
use crate::error::Result;
use crate::grid::{Cell, Revision};
use crate::puzzle::{Game, MOST_CELLS_PLAYED, Move, Overlaid, Pointer, Toolbar};
use crate::scene::{Point, cell_at};

#[derive(Default)]
pub struct Play {
    /// The board that is being played.
    board: Option<Revision>,
    opening: Job<Revision, Arc<dyn Game>>,
    game: Option<Arc<dyn Game>>,
    /// The last cell that the pointer touched since it was pressed.
    held_on: Option<Cell>,
    /// Where the player was when the view last followed.
    followed: Option<Point>,
}

impl Play {
    pub fn game(&self) -> Option<&Arc<dyn Game>> {
        self.game.as_ref()
    }

    pub fn make(&mut self, next: Move) {
        if let Some(game) = &self.game {
            self.game = Some(game.after(next));
        }
    }

    fn start_over(&mut self, document: &Document) {
        let revision = document.board_revision();
        *self = Self {
            board: Some(revision),
            ..Self::default()
        };
        if document.size().count() <= MOST_CELLS_PLAYED {
            let board = document.board().clone();
            self.opening.want(revision, move |progress| {
                Ok(board.kind().new_game(progress)?)
            });
        }
    }

    /// A board too large to play on whole opens close to the start.
    fn keep_player_in_sight(&mut self, camera: &mut Camera) {
        let Some(game) = &self.game else {
            return;
        };
        let focus = game.focus();
        match self.followed {
            None => camera.close_in(focus),
            Some(before) if before != focus => camera.reveal(focus),
            Some(_) => {}
        }
        self.followed = Some(focus);
    }
}

impl Session for Play {
    fn update(
        &mut self,
        shared: &mut Shared,
        elapsed: Duration,
        workers: &mut Workers,
    ) -> Result<()> {
        if self.board != Some(shared.document.board_revision()) {
            self.start_over(&shared.document);
        }
        self.opening.poll(workers);
        if let Some((_, game)) = self.opening.take() {
            self.game = Some(game?);
        }
        if self.is_animating() {
            self.make(Move::Tick(elapsed));
        }
        self.keep_player_in_sight(&mut shared.viewport.camera);
        Ok(())
    }

    fn overlaid(&self, _: &Shared) -> Overlaid {
        match &self.game {
            Some(game) => Overlaid::of(game.clone()),
            None => Overlaid::default(),
        }
    }

    fn point(&mut self, shared: &mut Shared, pointer: Pointer, _: Toolbar) -> Result<()> {
        let size = shared.document.size();
        match pointer {
            Pointer::Press { erases: true, .. } => self.make(Move::Back),
            Pointer::Press { at, .. } => {
                self.held_on = cell_at(at, size);
                if let Some(cell) = self.held_on {
                    self.make(Move::Click(cell));
                }
            }
            Pointer::Drag(at) => {
                if let Some(before) = self.held_on
                    && let Some(cell) = cell_at(at, size)
                    && cell != before
                {
                    self.held_on = Some(cell);
                    self.make(Move::Drag(cell));
                }
            }
            Pointer::Release => self.held_on = None,
        }
        Ok(())
    }

    fn is_animating(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_moving())
    }
}
