//! Random snakes boards, and how far one is from a wish.

use std::collections::BTreeSet;

use super::markov::Chain;
use super::{SnakesAndLadders, bfs};
use crate::grid::Size;
use crate::puzzle::{
    Anchor, Generate, Kind, Order, Progress, Random, Style, Unwatched, Wish, happens,
    in_ever_smaller_groups, pick,
};
use crate::text::t;

pub const STYLES: &[Style] = &[
    Style {
        id: "family",
        usual_density: 30,
    },
    Style {
        id: "scattered",
        usual_density: 30,
    },
];

/// A game's mean length counts as met within this share of the wish.
const MEAN_TOLERANCE: f64 = 0.05;
const MOST_SQUARES_FOR_MEAN: u32 = 2500;

impl SnakesAndLadders {
    /// How long a game with a fair die lasts, if it always ends and the board is not too large.
    pub(crate) fn mean_rolls(&self) -> Option<f64> {
        let chain = (self.last() <= MOST_SQUARES_FOR_MEAN).then(|| Chain::new(self))?;
        chain.odds(&Progress::default()).ok()??.expected_rolls
    }

    /// Any square but the first and the last.
    fn inner_square(&self, random: &mut Random) -> Option<u32> {
        (self.last() > 2).then(|| 2 + pick(random, self.last() as usize - 2) as u32)
    }

    /// A square one to four rows up or down and a little to the side, as on a printed board.
    fn square_near(&self, from: u32, is_up: bool, random: &mut Random) -> Option<u32> {
        let rows = 1 + pick(random, (self.size.rows / 2).clamp(1, 4)) as isize;
        let cell = self.size.shift(
            self.cell_of(from),
            (
                if is_up { -rows } else { rows },
                pick(random, 5) as isize - 2,
            ),
        )?;
        Some(self.square_at(cell)).filter(|&to| to != 1 && to != self.last())
    }

    fn is_free(&self, square: u32) -> bool {
        self.jumps()
            .all(|(from, to)| from != square && to != square)
    }

    /// How many sequences of resting squares win in the fewest rolls, up to a million.
    pub(super) fn best_games(&self) -> u32 {
        let (_, layers) = Unwatched::run(|watch| bfs::layers(self, watch));
        let mut games = vec![0u32; layers.rests.len()];
        games[self.first() as usize] = 1;
        for from in layers
            .listed()
            .concat()
            .into_iter()
            .filter(|&from| from != self.last())
        {
            let rests: BTreeSet<u32> = (1..=self.die)
                .map(|die| self.roll(from, die).rest)
                .collect();
            for to in rests
                .into_iter()
                .filter(|&to| layers.rests[to as usize] > layers.rests[from as usize])
            {
                games[to as usize] = (games[to as usize] + games[from as usize]).min(1_000_000);
            }
        }
        games[self.last() as usize]
    }
}

impl Generate for SnakesAndLadders {
    /// The density is the share of squares that are an end of some jump. A family game has as many snakes as
    /// ladders, of modest length, and no square has two ends.
    fn scatter(&mut self, style: &Style, density: u32, random: &mut Random) {
        self.clear();
        let (wanted, mut used) = (
            self.last() as usize * density as usize / 200,
            BTreeSet::new(),
        );
        for _ in 0..20 * wanted {
            let Some(from) = self
                .inner_square(random)
                .filter(|_| self.jumps.len() < wanted)
            else {
                break;
            };
            let to = match style.id {
                "family" if self.size.rows > 1 => self
                    .square_near(from, self.jumps.len().is_multiple_of(2), random)
                    .filter(|to| !used.contains(&from) && !used.contains(to)),
                _ => self.inner_square(random).filter(|&to| to != from),
            };
            if let Some(to) = to {
                used.extend([from, to]);
                self.set_jump(from, Some(to));
            }
        }
        // Snakes go until the game can always be finished.
        while !Chain::new(self).traps.is_empty() {
            let snakes: Vec<u32> = self
                .jumps()
                .filter(|(from, to)| to < from)
                .map(|(from, _)| from)
                .collect();
            let share = 1 + snakes.len() / 8;
            (0..share).for_each(|_| self.set_jump(snakes[pick(random, snakes.len())], None));
        }
    }

    /// Mostly a jump comes or goes as in a family game. Some wishes need more: a chain, a long ladder
    /// near the start, or a snake in the way of the best game.
    fn nudge(&mut self, random: &mut Random) {
        let Some(square) = self.inner_square(random) else {
            return;
        };
        let existing = (!self.jumps.is_empty())
            .then(|| pick(random, self.jumps.len()))
            .and_then(|index| self.jumps().nth(index));
        let (from, to) = match (pick(random, 20), existing) {
            (0..=6, Some((from, _))) => (from, None),
            (7, Some((_, end))) => (end, self.inner_square(random)),
            (8, _) => (square, self.inner_square(random)),
            (9, _) => {
                let from = self.first() + 1 + pick(random, self.die as usize) as u32;
                (
                    from.min(square),
                    if happens(random, 25) {
                        Some(self.last())
                    } else {
                        self.inner_square(random)
                    },
                )
            }
            (10..=12, _) => {
                let game = self.best_game().unwrap_or_default();
                let from = game
                    .get(pick(random, game.len().max(1)))
                    .map_or(square, |roll| roll.landed);
                (
                    from,
                    self.square_near(from, false, random)
                        .or(Some(1 + pick(random, from as usize) as u32)),
                )
            }
            _ => match self.square_near(square, happens(random, 50), random) {
                Some(to) if self.is_free(square) && self.is_free(to) => (square, Some(to)),
                _ => return,
            },
        };
        if from != 1 && from != self.last() {
            self.set_jump(from, to.filter(|&to| to != from));
        }
    }

    fn impossibility(&self, wish: &Wish) -> Option<String> {
        let most = u64::from(self.last() - self.first());
        if wish.mean_rolls.is_some() && self.last() > MOST_SQUARES_FOR_MEAN {
            return Some(t!("wish-mean-too-large", most = MOST_SQUARES_FOR_MEAN));
        }
        wish.answer
            .filter(|&rolls| rolls > most || rolls == 0 && most > 0)
            .map(|_| t!("wish-rolls-out-of-range", most = most))
    }

    fn distance(&self, wish: &Wish) -> Option<f64> {
        let rolls = self.answer()?;
        let mut distance = wish.answer.map_or(0, |wanted| wanted.abs_diff(rolls)) as f64;
        if wish.unique {
            // A wrong number of rolls counts for more than any number of games, or the search settles for it.
            let games = self.best_games();
            let doublings =
                f64::from(games.ilog2()) + f64::from(games) / f64::from(1 << games.ilog2()) - 1.0;
            distance = 21.0 * distance + doublings;
        }
        if let Some(wanted) = wish.mean_rolls {
            let mean = self.mean_rolls()?;
            if (mean - wanted).abs() > 0.98 * MEAN_TOLERANCE * wanted {
                distance += 20.0 * ((mean / wanted).max(wanted / mean) - 1.0).min(1e9);
            }
        }
        Some(distance)
    }

    /// A family game of a given length has no long jump, and no square with two ends on it.
    fn blemishes(&self, order: &Order) -> usize {
        // A very short game cannot do without long ladders.
        let is_long_enough = |rolls: f64| rolls * f64::from(self.die) >= self.last().into();
        if order.style.id != "family" || !order.wish.mean_rolls.is_some_and(is_long_enough) {
            return 0;
        }
        let ends: BTreeSet<u32> = self.jumps().flat_map(|(from, to)| [from, to]).collect();
        let is_long = |&(from, to): &(u32, u32)| {
            self.cell_of(from).distance(self.cell_of(to)) > 6 || to == self.last()
        };
        self.jumps().filter(is_long).count() + 2 * self.jumps.len() - ends.len()
    }

    /// On a smaller board, the jumps keep their numbers, their distance from the end, or their proportions.
    fn simplifications(&self) -> Vec<Self> {
        let mut boards = Vec::new();
        for side in 1..self.size.rows.min(self.size.cols) {
            let (old, new) = (i64::from(self.last()), (side * side) as i64);
            let renumberings: [&dyn Fn(i64) -> i64; 4] = [
                &|square| square,
                &|square| square - (old - new),
                &|square| (square * new + old - 1) / old,
                &|square| {
                    if 2 * square <= old {
                        square
                    } else {
                        square - (old - new)
                    }
                },
            ];
            for renumber in renumberings {
                let mut board = self.clone();
                board.clear();
                board.resize(Size::new(side, side), Anchor::default());
                // A jump that no longer fits is left out.
                self.jumps().for_each(|(from, to)| {
                    _ = board.add_jump(renumber(from.into()), renumber(to.into()))
                });
                boards.push(board);
            }
        }
        let starts: Vec<u32> = self.jumps().map(|(from, _)| from).collect();
        boards.extend(in_ever_smaller_groups(&starts).map(|group| {
            let mut board = self.clone();
            group.iter().for_each(|&from| board.set_jump(from, None));
            board
        }));
        boards
    }
}
