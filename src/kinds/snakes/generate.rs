//! Random snakes boards, and how far one is from a wish.

use std::collections::BTreeSet;

use super::algorithms::bfs;
use super::markov::Chain;
use super::rules::SnakesAndLadders;
use crate::puzzle::{
    Generate, Kind, Progress, Random, Recipe, Style, StyleInfo, Wish, happens, pick,
};
use crate::text::t;

const FAMILY: Style<SnakesAndLadders> = Style {
    info: StyleInfo {
        id: "family",
        name: || t!("style-family"),
        usual_density: 30,
    },
    fill: fill_family,
};

const SCATTERED: Style<SnakesAndLadders> = Style {
    info: StyleInfo {
        id: "scattered",
        name: || t!("style-scattered"),
        usual_density: 30,
    },
    fill: fill_scattered,
};

/// A game's mean length counts as met within this share of the wish.
const MEAN_TOLERANCE: f64 = 0.05;
const MOST_SQUARES_FOR_MEAN: u32 = 2500;

impl SnakesAndLadders {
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
        let (_, layers) = Progress::unattended(|progress| bfs::with_layers(self, progress));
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

/// As many snakes as ladders, of modest length, and no square with two ends on it.
fn fill_family(board: &mut SnakesAndLadders, density: u32, random: &mut Random) {
    if board.size.rows == 1 {
        fill_scattered(board, density, random);
        return;
    }
    let mut used = BTreeSet::new();
    fill(board, density, random, |board, from, random| {
        let is_up = board.jumps.len().is_multiple_of(2);
        let to = board.square_near(from, is_up, random)?;
        if used.contains(&from) || used.contains(&to) {
            return None;
        }
        used.extend([from, to]);
        Some(to)
    });
}

fn fill_scattered(board: &mut SnakesAndLadders, density: u32, random: &mut Random) {
    fill(board, density, random, |board, from, random| {
        let to = board.inner_square(random)?;
        if to == from { None } else { Some(to) }
    });
}

/// The density is the share of squares that are an end of some jump. `end_for` is offered random
/// squares, and says where a jump from each should lead, if anywhere.
fn fill(
    board: &mut SnakesAndLadders,
    density: u32,
    random: &mut Random,
    mut end_for: impl FnMut(&SnakesAndLadders, u32, &mut Random) -> Option<u32>,
) {
    board.clear();
    let wanted = board.last() as usize * density as usize / 200;
    for _ in 0..20 * wanted {
        let Some(from) = board.inner_square(random) else {
            break;
        };
        if board.jumps.len() >= wanted {
            break;
        }
        if let Some(to) = end_for(board, from, random) {
            board.set_jump(from, Some(to));
        }
    }

    // Snakes go until the game can always be finished.
    while !Chain::new(board).traps.is_empty() {
        let mut heads = Vec::new();
        for (from, to) in board.jumps() {
            if to < from {
                heads.push(from);
            }
        }
        for _ in 0..1 + heads.len() / 8 {
            board.set_jump(heads[pick(random, heads.len())], None);
        }
    }
}

impl Generate for SnakesAndLadders {
    const STYLES: &[Style<Self>] = &[FAMILY, SCATTERED];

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
    fn blemishes(&self, recipe: &Recipe) -> usize {
        // A very short game cannot do without long ladders.
        let is_long_enough = |rolls: f64| rolls * f64::from(self.die) >= self.last().into();
        if *recipe.style != FAMILY.info || !recipe.wish.mean_rolls.is_some_and(is_long_enough) {
            return 0;
        }
        let ends: BTreeSet<u32> = self.jumps().flat_map(|(from, to)| [from, to]).collect();
        let is_long = |&(from, to): &(u32, u32)| {
            self.cell_of(from).distance(self.cell_of(to)) > 6 || to == self.last()
        };
        self.jumps().filter(is_long).count() + 2 * self.jumps.len() - ends.len()
    }

    /// How long a game with a fair die lasts, if it always ends and the board is not too large.
    fn mean_rolls(&self) -> Option<f64> {
        let chain = (self.last() <= MOST_SQUARES_FOR_MEAN).then(|| Chain::new(self))?;
        chain.odds(&Progress::default()).ok()??.expected_rolls
    }
}
