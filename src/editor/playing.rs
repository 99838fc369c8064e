//! A tab's game. It lasts until the board is edited, and never changes the board.

use std::sync::Arc;
use std::time::Duration;

use super::camera::Camera;
use super::history::History;
use super::jobs::{Job, Workers};
use crate::grid::{Cell, Revision, Size};
use crate::puzzle::Pointer;
use crate::puzzle::{Game, MOST_CELLS_PLAYED, Move};
use crate::scene::{Point, cell_at};

#[derive(Default)]
pub struct Playing {
    /// The board that is being played.
    board: Option<Revision>,
    opening: Job<Revision, Arc<dyn Game>>,
    game: Option<Arc<dyn Game>>,
    /// The last cell that the pointer touched since it was pressed.
    held_on: Option<Cell>,
    /// Where the player was when the view last followed.
    followed: Option<Point>,
}

impl Playing {
    pub fn game(&self) -> Option<&Arc<dyn Game>> {
        self.game.as_ref()
    }

    pub fn is_moving(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_moving())
    }

    pub fn play(&mut self, play: Move) {
        self.game = self.game.as_ref().map(|game| game.after(play));
    }

    pub fn point(&mut self, pointer: Pointer, size: Size) {
        match pointer {
            Pointer::Press { erases: true, .. } => self.play(Move::Back),
            Pointer::Press { at, .. } => {
                self.held_on = cell_at(at, size);
                self.held_on
                    .into_iter()
                    .for_each(|cell| self.play(Move::Click(cell)));
            }
            Pointer::Drag(at) => {
                if let Some(cell) =
                    cell_at(at, size).filter(|&cell| self.held_on.is_some_and(|old| old != cell))
                {
                    self.held_on = Some(cell);
                    self.play(Move::Drag(cell));
                }
            }
            Pointer::Release => self.held_on = None,
        }
    }

    /// Keeps the player in sight. A board too large to play on whole opens close to the start.
    pub fn lead(&mut self, camera: &mut Camera) {
        let Some(focus) = self.game.as_ref().map(|game| game.focus()) else {
            return;
        };
        match self.followed.replace(focus) {
            None => camera.close_in(focus),
            Some(before) if before != focus => camera.reveal(focus),
            Some(_) => {}
        }
    }

    pub fn update(&mut self, history: &History, elapsed: Duration, workers: &mut Workers) {
        let revision = history.board_revision();
        if self.board != Some(revision) {
            *self = Self {
                board: Some(revision),
                ..Self::default()
            };
            let board = history.puzzle().board.clone();
            if board.kind().size().count() <= MOST_CELLS_PLAYED {
                self.opening
                    .want(revision, move |progress| board.kind().new_game(progress));
            }
        }
        self.opening.poll(workers);
        self.game = self
            .opening
            .take()
            .map(|(_, game)| game)
            .or(self.game.take());
        if self.is_moving() {
            self.play(Move::Tick(elapsed));
        }
    }
}
