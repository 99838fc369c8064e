//! Playing snakes and ladders: choosing each roll to beat the fewest, or trusting to luck.

pub mod rolls_left;
mod token;

use std::sync::Arc;

use self::token::PlayerToken;
use super::draw::dice::{MAX_DICE, dice};
use super::draw::game_path::GamePath;
use super::learn::steps::roll_sentence;
use super::rules::{Roll, SnakesAndLadders};
use crate::grid::{Cell, Heading};
use crate::kind::{Game, GameButton, GameControl, GameMove, Play};
use crate::progress::{Progress, Stopped};
use crate::scene::{Layer, Point, Scene};
use crate::text::t;
use crate::views::{OverlaySelection, PanelBlock, View};

// The button for a face has the face's number. These are the others.
const LUCK_BUTTON: u32 = 0;
pub const WHERE_LOST_BUTTON: u32 = u32::MAX;

/// A longer game is not drawn when it is over.
const MAX_ROLLS_DRAWN: usize = 20;

#[derive(Clone)]
struct SnakesGame {
    board: SnakesAndLadders,
    /// The fewest rolls from each square to the last.
    rolls_left: Arc<Vec<Option<u32>>>,
    rolls: Vec<Roll>,
    used_luck: bool,
    /// The face that the arrow keys or a hint have picked.
    face: Option<u32>,
    token: PlayerToken,
    remark: Option<String>,
}

impl Play for SnakesAndLadders {
    fn new_game(&self, progress: &Progress) -> Result<Arc<dyn Game>, Stopped> {
        Ok(Arc::new(SnakesGame {
            board: self.clone(),
            rolls_left: Arc::new(rolls_left::from_each_square(self, progress)?),
            rolls: Vec::new(),
            used_luck: false,
            face: None,
            token: PlayerToken::new(self.point_of(self.first())),
            remark: None,
        }))
    }
}

impl Game for SnakesGame {
    fn after(&self, play: GameMove) -> Arc<dyn Game> {
        let mut game = self.clone();
        match play {
            GameMove::Tick(elapsed) => game.token.glide(elapsed.as_secs_f64().min(0.1)),
            GameMove::Press(WHERE_LOST_BUTTON, _) => game.remark = Some(self.where_lost()),
            GameMove::Press(LUCK_BUTTON, random) => game.roll_by_luck(random),
            GameMove::Press(die, _) => game.roll(die),
            GameMove::Confirm(random) => match self.face {
                Some(die) => game.roll(die),
                None => game.roll_by_luck(random),
            },
            GameMove::Arrow(Heading::Right | Heading::Up) => game.face = Some(self.next_face()),
            GameMove::Arrow(Heading::Left | Heading::Down) => {
                game.face = Some(self.previous_face())
            }
            GameMove::Click(cell) => game.roll_onto(cell),
            GameMove::Hint => game.hint(),
            GameMove::Back => game.rewind_to(self.rolls.len().saturating_sub(1)),
            GameMove::Restart => game.rewind_to(0),
            GameMove::Drag(_) | GameMove::Enter(..) => {}
        }
        Arc::new(game)
    }

    fn controls(&self) -> Vec<GameControl> {
        if self.is_finished() {
            if self.fewest_rolls() == Some(self.rolls.len() as u32) {
                return Vec::new();
            }
            let where_lost = GameButton::new(WHERE_LOST_BUTTON, t!("play-where-lost"), false);
            return vec![GameControl::Buttons(vec![where_lost])];
        }
        let faces = (1..=self.board.die)
            .map(|die| GameButton::new(die, die.to_string(), self.face == Some(die)))
            .collect();
        let luck = GameButton::new(LUCK_BUTTON, t!("snakes-play-luck"), false);
        vec![
            GameControl::Buttons(faces),
            GameControl::Buttons(vec![luck]),
        ]
    }

    fn focus(&self) -> Point {
        self.token.at
    }

    fn instructions(&self, _: bool) -> String {
        t!("snakes-play-how")
    }

    fn is_moving(&self) -> bool {
        self.token.is_moving()
    }
}

impl SnakesGame {
    fn square(&self) -> u32 {
        self.rolls.last().map_or(self.board.first(), Roll::rest)
    }

    fn fewest_rolls(&self) -> Option<u32> {
        self.rolls_left[self.board.first() as usize]
    }

    fn is_finished(&self) -> bool {
        self.square() == self.board.last()
    }

    fn next_face(&self) -> u32 {
        match self.face {
            Some(face) if face < self.board.die => face + 1,
            _ => 1,
        }
    }

    fn previous_face(&self) -> u32 {
        match self.face {
            Some(face) if face > 1 => face - 1,
            _ => self.board.die,
        }
    }

    fn roll(&mut self, die: u32) {
        if self.is_finished() {
            return;
        }
        let board = &self.board;
        let from = self.square();
        let roll = board.roll(from, die);
        self.token = PlayerToken::new(board.point_of(from));
        if board.landing(from, die).is_some() {
            self.remark = Some(roll_sentence(from, roll));
            // The token counts out the squares, which shows a bounce.
            for square in board.squares_passed(from, die) {
                self.token.go_on_to(board.point_of(square));
            }
        } else {
            self.remark = Some(t!("snakes-play-spent", die = die));
        }
        self.token.go_on_to(board.point_of(roll.rest));
        self.rolls.push(roll);
        self.face = None;
    }

    fn roll_by_luck(&mut self, random: u64) {
        if self.is_finished() {
            return;
        }
        self.used_luck = true;
        self.roll(1 + (random % u64::from(self.board.die)) as u32);
    }

    fn roll_onto(&mut self, cell: Cell) {
        let target = self.board.square_at(cell);
        match self.board.face_that_lands(self.square(), target) {
            Some(die) => self.roll(die),
            None => self.remark = Some(t!("snakes-play-too-far")),
        }
    }

    fn rewind_to(&mut self, rolls: usize) {
        self.rolls.truncate(rolls);
        if rolls == 0 {
            self.used_luck = false;
        }
        self.token = PlayerToken::new(self.board.point_of(self.square()));
        self.remark = None;
    }

    fn hint(&mut self) {
        self.face = self.best_face();
        let remark = match self.face {
            Some(die) => t!("snakes-play-hint", die = die),
            None if self.is_finished() => t!("play-hint-finished"),
            None if self.fewest_rolls().is_none() => t!("play-hint-no-route"),
            None => t!("play-hint-back"),
        };
        self.remark = Some(remark);
    }

    /// The lowest of the faces that leave the fewest rolls to make.
    fn best_face(&self) -> Option<u32> {
        if self.is_finished() {
            return None;
        }
        let rolls_left_after = |die| {
            let rest = self.board.roll(self.square(), die).rest;
            Some((self.rolls_left[rest as usize]?, die))
        };
        let (_, die) = (1..=self.board.die).filter_map(rolls_left_after).min()?;
        Some(die)
    }

    /// Names the first roll after which the game could no longer be won in the fewest.
    fn where_lost(&self) -> String {
        let mut number = 1;
        let mut square = self.board.first();
        for roll in &self.rolls {
            let best_total = self.rolls_left[roll.rest as usize].map(|left| number + left);
            if best_total != self.fewest_rolls() {
                break;
            }
            number += 1;
            square = roll.rest;
        }
        t!("snakes-play-turning-point", roll = number, square = square)
    }

    fn verdict(&self, best: u32) -> String {
        let rolls = self.rolls.len();
        if rolls == best as usize {
            t!("snakes-play-best")
        } else if self.used_luck {
            t!("snakes-play-lucky", rolls = rolls, best = best)
        } else {
            t!("snakes-play-beaten", rolls = rolls, best = best)
        }
    }
}

impl View for SnakesGame {
    fn draw(&self, scene: &mut Scene, _: &OverlaySelection) {
        let palette = scene.palette;
        if self.is_finished() && !self.is_moving() && self.rolls.len() <= MAX_ROLLS_DRAWN {
            GamePath::new(&self.board, &self.rolls).draw(scene, t!("snakes-legend-game"));
        }
        scene.on(Layer::Pointer);
        if let Some(die) = self.face
            && let Some(landed) = self.board.landing(self.square(), die)
        {
            scene.frame(self.board.cell_of(landed), palette.accent);
        }
        self.token.draw(scene);
    }

    fn panel(&self) -> Vec<PanelBlock> {
        let count = self.rolls.len();
        let mut blocks = vec![PanelBlock::Headline(t!("snakes-answer", rolls = count))];
        if count > MAX_DICE {
            blocks.push(PanelBlock::Note(t!("snakes-last-dice", count = MAX_DICE)));
            blocks.push(dice(&self.rolls[count - MAX_DICE..]));
        } else if count > 0 {
            blocks.push(dice(&self.rolls));
        }
        if self.is_finished()
            && let Some(best) = self.fewest_rolls()
        {
            blocks.push(PanelBlock::Heading(self.verdict(best)));
        }
        if let Some(remark) = &self.remark {
            blocks.push(PanelBlock::Sentence(remark.clone()));
        }
        blocks
    }
}
