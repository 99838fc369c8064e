//! Playing snakes and ladders: choosing each roll to beat the fewest, or trusting to luck.

use std::collections::VecDeque;
use std::sync::Arc;

use super::draw::{dice, draw_hops};
use super::learn::roll_sentence;
use super::{Roll, SnakesAndLadders};
use crate::grid::Heading;
use crate::puzzle::{Block, Control, Game, GameButton, Move, Overlays, Play, Progress, Stop, View};
use crate::scene::{Layer, Point, Scene, Stroke, Vec2};
use crate::text::t;

/// The buttons for the faces have their own numbers.
const LUCK: u32 = 0;
const WHERE_LOST: u32 = u32::MAX;
const SQUARES_A_SECOND: f64 = 7.0;

#[derive(Clone)]
struct SnakesGame {
    board: SnakesAndLadders,
    /// The fewest rolls from each square to the last.
    rolls_left: Arc<Vec<Option<u32>>>,
    game: Vec<Roll>,
    used_luck: bool,
    /// The face that the arrow keys have picked.
    face: Option<u32>,
    /// The token, and then the points that it has yet to pass.
    token: VecDeque<Point>,
    remark: Option<String>,
}

impl Play for SnakesAndLadders {
    fn new_game(&self, progress: &Progress) -> Result<Arc<dyn Game>, Stop> {
        // Breadth-first search backwards from the last square.
        let (last, rests) = (self.last(), self.jump_table());
        let mut landings: Vec<Vec<u32>> = vec![Vec::new(); rests.len()];
        (1..=last).for_each(|landed| landings[rests[landed as usize] as usize].push(landed));
        let mut rolls_left = vec![None; rests.len()];
        rolls_left[last as usize] = Some(0);
        let mut queue = VecDeque::from([(last, 0)]);
        while let Some((rest, rolls)) = queue.pop_front() {
            progress.check()?;
            for &landed in &landings[rest as usize] {
                // Near the end, a bounce can come from beyond the square on which it lands.
                let is_near_end = landed + self.die >= last;
                let can_land = |&from: &u32| {
                    !is_near_end
                        || (1..=self.die).any(|die| self.landing(from, die) == Some(landed))
                };
                for from in
                    (landed.saturating_sub(self.die)..if is_near_end { last } else { landed })
                        .filter(can_land)
                {
                    if rolls_left[from as usize].is_none() {
                        rolls_left[from as usize] = Some(rolls + 1);
                        queue.push_back((from, rolls + 1));
                    }
                }
            }
        }
        let (board, rolls_left, token) = (
            self.clone(),
            Arc::new(rolls_left),
            [self.point_of(self.first())].into(),
        );
        Ok(Arc::new(SnakesGame {
            board,
            rolls_left,
            game: Vec::new(),
            used_luck: false,
            face: None,
            token,
            remark: None,
        }))
    }
}

impl SnakesGame {
    fn square(&self) -> u32 {
        self.game
            .last()
            .map_or(self.board.first(), |roll| roll.rest)
    }

    fn best(&self) -> Option<u32> {
        self.rolls_left[self.board.first() as usize]
    }

    fn is_finished(&self) -> bool {
        self.square() == self.board.last()
    }

    fn roll(&mut self, die: u32) {
        if self.is_finished() {
            return;
        }
        let (board, from) = (&self.board, self.square());
        let roll = board.roll(from, die);
        self.remark = Some(if board.landing(from, die).is_some() {
            roll_sentence(from, roll)
        } else {
            t!("snakes-play-spent", die = die)
        });
        let walk = (1..=die)
            .filter(|_| board.landing(from, die).is_some())
            .filter_map(|pips| board.landing(from, pips));
        self.token = [from]
            .into_iter()
            .chain(walk)
            .chain([roll.rest])
            .map(|square| board.point_of(square))
            .collect();
        self.game.push(roll);
        self.face = None;
    }

    fn rewind(&mut self, rolls: usize) {
        self.game.truncate(rolls);
        self.used_luck &= rolls > 0;
        self.token = [self.board.point_of(self.square())].into();
    }

    fn glide(&mut self, seconds: f64) {
        if let [at, next, ..] = self.token.make_contiguous() {
            // A long ladder is climbed faster.
            let (gap, reach) = (
                at.distance(*next),
                seconds * SQUARES_A_SECOND * (at.distance(*next) / 3.0).max(1.0),
            );
            if reach >= gap {
                _ = self.token.pop_front()
            } else {
                *at = at.lerp(*next, reach / gap)
            }
        }
    }

    fn hint(&mut self) -> String {
        let left_after = |die: u32| {
            Some((
                self.rolls_left[self.board.roll(self.square(), die).rest as usize]?,
                die,
            ))
        };
        self.face = (1..=self.board.die)
            .filter_map(left_after)
            .min()
            .map(|(_, die)| die)
            .filter(|_| !self.is_finished());
        match self.face {
            Some(die) => t!("snakes-play-hint", die = die),
            None if self.is_finished() => t!("play-hint-finished"),
            None if self.best().is_none() => t!("play-hint-no-route"),
            None => t!("play-hint-back"),
        }
    }

    fn turning_point(&self) -> String {
        let is_on_course = |&(rolls, roll): &(u32, &Roll)| {
            self.rolls_left[roll.rest as usize].map(|left| rolls + left) == self.best()
        };
        let (rolls, square) = (1..)
            .zip(&self.game)
            .take_while(is_on_course)
            .last()
            .map_or((0, self.board.first()), |(rolls, roll)| (rolls, roll.rest));
        t!(
            "snakes-play-turning-point",
            roll = (rolls + 1),
            square = square
        )
    }
}

impl Game for SnakesGame {
    fn after(&self, play: Move) -> Arc<dyn Game> {
        let (mut game, faces) = (self.clone(), self.board.die);
        match (play, self.face) {
            (Move::Tick(elapsed), _) => game.glide(elapsed.as_secs_f64().min(0.1)),
            (Move::Press(WHERE_LOST, _), _) => game.remark = Some(self.turning_point()),
            (Move::Press(LUCK, random), _) | (Move::Confirm(random), None) => {
                game.used_luck |= !self.is_finished();
                game.roll(1 + (random % u64::from(faces)) as u32);
            }
            (Move::Press(die, _), _) | (Move::Confirm(_), Some(die)) => game.roll(die),
            (Move::Arrow(Heading::Right | Heading::Up), face) => {
                game.face = Some(face.unwrap_or(0) % faces + 1)
            }
            (Move::Arrow(_), face) => game.face = Some((face.unwrap_or(1) + faces - 2) % faces + 1),
            (Move::Click(cell), _) => match (1..=faces).find(|&die| {
                self.board.landing(self.square(), die) == Some(self.board.square_at(cell))
            }) {
                Some(die) => game.roll(die),
                None => game.remark = Some(t!("snakes-play-too-far")),
            },
            (Move::Hint, _) => game.remark = Some(game.hint()),
            (play @ (Move::Back | Move::Restart), _) => {
                game.rewind(if play == Move::Back {
                    self.game.len().saturating_sub(1)
                } else {
                    0
                });
                game.remark = None;
            }
            _ => {}
        }
        Arc::new(game)
    }

    fn controls(&self) -> Vec<Control> {
        if self.is_finished() {
            let is_beaten = Some(self.game.len() as u32) != self.best();
            return is_beaten
                .then(|| {
                    Control::Buttons(vec![GameButton::new(
                        WHERE_LOST,
                        t!("play-where-lost"),
                        false,
                    )])
                })
                .into_iter()
                .collect();
        }
        let faces = (1..=self.board.die)
            .map(|die| GameButton::new(die, die.to_string(), self.face == Some(die)));
        vec![
            Control::Buttons(faces.collect()),
            Control::Buttons(vec![GameButton::new(LUCK, t!("snakes-play-luck"), false)]),
        ]
    }

    fn focus(&self) -> Point {
        self.token[0]
    }

    fn instructions(&self) -> String {
        t!("snakes-play-how")
    }

    fn is_moving(&self) -> bool {
        self.token.len() > 1
    }
}

impl View for SnakesGame {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        let (palette, at) = (scene.palette, self.token[0]);
        if self.is_finished() && !self.is_moving() && self.game.len() <= 20 {
            draw_hops(&self.board, scene, &self.game, palette.route);
        }
        scene.on(Layer::Pointer);
        if let Some(landed) = self
            .face
            .and_then(|die| self.board.landing(self.square(), die))
        {
            scene.frame(self.board.cell_of(landed), palette.accent);
        }
        // A pawn: a body and a head, each with a rim.
        let size = scene.pixels(14.0).max(1.0);
        for (grow, colour) in [(1.25, palette.ground), (1.0, palette.accent)] {
            scene.polygon(
                [(0.0, -0.16), (0.2, 0.26), (-0.2, 0.26)]
                    .map(|corner| at + Vec2::from(corner) * size * grow),
                colour,
            );
            scene.circle(
                at + Vec2::new(0.0, -0.12) * size,
                0.14 * size * grow,
                colour,
                Stroke::NONE,
            );
        }
    }

    fn panel(&self, _: &Overlays) -> Vec<Block> {
        let rolls = self.game.len();
        let mut blocks = vec![Block::Headline(t!("snakes-answer", rolls = rolls))];
        blocks.extend((rolls > 24).then(|| Block::Note(t!("snakes-last-dice", count = 24))));
        blocks.extend((rolls > 0).then(|| dice(&self.game[rolls.saturating_sub(24)..])));
        blocks.extend(self.best().filter(|_| self.is_finished()).map(|best| {
            Block::Heading(match best as usize == rolls {
                true => t!("snakes-play-best"),
                false if self.used_luck => t!("snakes-play-lucky", rolls = rolls, best = best),
                false => t!("snakes-play-beaten", rolls = rolls, best = best),
            })
        }));
        blocks.extend(self.remark.clone().map(Block::Sentence));
        blocks
    }
}
