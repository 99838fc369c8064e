//! Play mode. Each board has a game of its own, which lasts until the board is edited and never changes it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::camera::Camera;
use super::shared::{Session, TabShared};
use crate::editor::jobs::{Job, Workers};
use crate::error::Result;
use crate::grid::{Cell, Revision};
use crate::kind::{Game, GameControl, GameMove, MAX_CELLS_PLAYED, PointerEvent, Toolbar, at_rest};
use crate::model::{DisplayedView, Document, Workbook};
use crate::scene::{Point, cell_at};
use crate::text::Language;

/// Digits that are typed closer together than this can be one number.
const DIGIT_TIMEOUT: Duration = Duration::from_secs(1);

/// The number that was last typed, for as long as another digit could join it.
struct TypedNumber {
    digits: String,
    at: Duration,
    game_before: Arc<dyn Game>,
}

#[derive(Default)]
pub struct PlaySession {
    /// By the revision of their board. A game is made again from these when its board comes back.
    moves: HashMap<Revision, Vec<GameMove>>,
    /// A new one after each move.
    revision: Option<Revision>,
    typed: Option<TypedNumber>,
    /// The board that is being played.
    board: Option<Revision>,
    /// The language of what the game has said so far.
    language: Language,
    opening: Job<Revision, Arc<dyn Game>>,
    game: Option<Arc<dyn Game>>,
    /// The last cell that the pointer touched since it was pressed.
    held_on: Option<Cell>,
    /// Where the player was when the view last followed.
    followed: Option<Point>,
}

impl PlaySession {
    pub fn game(&self) -> Option<&Arc<dyn Game>> {
        self.game.as_ref()
    }

    pub fn revision(&self) -> Option<Revision> {
        self.revision
    }

    pub fn make(&mut self, next: GameMove) {
        let (Some(game), Some(board)) = (&self.game, self.board) else {
            return;
        };
        self.game = Some(game.after(next.clone()));
        if !matches!(next, GameMove::Tick(_)) {
            self.moves.entry(board).or_default().push(next);
            self.revision = Some(Revision::fresh());
            self.typed = None;
        }
    }

    /// Presses the button that bears the digit, or the number that it makes with those just before it.
    /// Says whether there is one.
    pub fn type_digit(&mut self, digit: &str, now: Duration, random: u64) -> bool {
        let mut digits = digit.to_owned();
        if let Some(typed) = self.typed.take()
            && now < typed.at + DIGIT_TIMEOUT
            && button_with(&*typed.game_before, &(typed.digits.clone() + digit)).is_some()
            && let Some(moves) = self.board.and_then(|board| self.moves.get_mut(&board))
        {
            moves.pop();
            self.game = Some(typed.game_before);
            digits = typed.digits + digit;
        }
        let Some(game_before) = self.game.clone() else {
            return false;
        };
        let Some(button) = button_with(&*game_before, &digits) else {
            return false;
        };
        self.make(GameMove::Press(button, random));
        self.typed = Some(TypedNumber {
            digits,
            at: now,
            game_before,
        });
        true
    }

    /// The places of the boards that have been played on, each with its moves.
    pub fn games(&self, workbook: &Workbook) -> impl Iterator<Item = (usize, &Vec<GameMove>)> {
        (0..workbook.count())
            .filter_map(|index| Some((index, self.moves.get(&workbook.board_revision(index))?)))
    }

    pub fn restore(&mut self, board: Revision, moves: Vec<GameMove>) {
        self.moves.insert(board, moves);
    }

    fn turn_to(&mut self, document: &Document) {
        let revision = document.board_revision();
        *self = Self {
            board: Some(revision),
            language: Language::current(),
            moves: std::mem::take(&mut self.moves),
            revision: self.revision,
            ..Self::default()
        };
        if document.size().count() <= MAX_CELLS_PLAYED {
            let board = document.board().clone();
            let moves = self.moves.get(&revision).cloned().unwrap_or_default();
            self.opening.want(revision, move |progress| {
                let kind = board.kind();
                let play = kind.play().ok_or_else(|| kind.info().lacks_part())?;
                let mut game = play.new_game(progress)?;
                for next in moves {
                    progress.check()?;
                    game = game.after(next);
                }
                Ok(at_rest(game))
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

fn button_with(game: &dyn Game, label: &str) -> Option<u32> {
    for control in game.controls() {
        if let GameControl::Buttons(buttons) = control
            && let Some(button) = buttons.iter().find(|button| button.label == label)
        {
            return Some(button.number);
        }
    }
    None
}

impl Session for PlaySession {
    fn update(
        &mut self,
        shared: &mut TabShared,
        elapsed: Duration,
        workers: &mut Workers,
    ) -> Result<()> {
        if self.board != Some(shared.document.board_revision())
            || self.language != Language::current()
        {
            self.turn_to(&shared.document);
        }
        self.opening.poll(workers);
        if let Some((_, game)) = self.opening.take() {
            self.game = Some(game?);
        }
        if self.is_animating() {
            self.make(GameMove::Tick(elapsed));
        }
        self.keep_player_in_sight(&mut shared.viewport.camera);
        Ok(())
    }

    fn displayed(&self, _: &TabShared) -> DisplayedView {
        match &self.game {
            Some(game) => DisplayedView::of(game.clone()),
            None => DisplayedView::default(),
        }
    }

    fn point(&mut self, shared: &mut TabShared, pointer: PointerEvent, _: Toolbar) -> Result<()> {
        let size = shared.document.size();
        match pointer {
            PointerEvent::Press { erases: true, .. } => self.make(GameMove::Back),
            PointerEvent::Press { at, .. } => {
                self.held_on = cell_at(at, size);
                if let Some(cell) = self.held_on {
                    self.make(GameMove::Click(cell));
                }
            }
            PointerEvent::Drag(at) => {
                if let Some(before) = self.held_on
                    && let Some(cell) = cell_at(at, size)
                    && cell != before
                {
                    self.held_on = Some(cell);
                    self.make(GameMove::Drag(cell));
                }
            }
            PointerEvent::Release => self.held_on = None,
        }
        Ok(())
    }

    fn is_animating(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_moving())
    }
}
