//! Snakes and ladders as LeetCode judges it.

use super::mistakes::{self, CHAIN_JUMPS, MARK_BOTH_ENDS, NEVER_TAKE_SNAKES, Slip};
use super::{INFO, SnakesAndLadders};
use crate::grid::Size;
use crate::puzzle::{Algorithm, Judged, Random, Steppable, Unwatched, Variant, happens, pick};

impl Judged for SnakesAndLadders {
    fn is_within_limits(&self) -> bool {
        let Size { rows, cols } = self.size;
        rows == cols
            && (2..=20).contains(&rows)
            && self.jump(1).is_none()
            && self.jump(self.last()).is_none()
    }

    fn trial_sizes(&self) -> Vec<(Size, usize)> {
        (2..=20)
            .map(|side| (Size::new(side, side), if side <= 8 { 130 } else { 16 }))
            .collect()
    }

    /// Some have so many snakes that there is no way through, which the judge allows.
    fn trial(&self, random: &mut Random) -> Self {
        let (mut board, density, snakes) = (
            self.clone(),
            [6, 15, 30, 70][pick(random, 4)],
            [0, 0, 90][pick(random, 3)],
        );
        for from in 2..self.last() {
            let highest = if happens(random, snakes) {
                from
            } else {
                self.last()
            };
            let to = 1 + pick(random, highest as usize) as u32;
            board.set_jump(from, Some(to).filter(|_| happens(random, density)));
        }
        board
    }

    fn variants(&self) -> Vec<Variant> {
        Variant::of_all(INFO.algorithms, |mistake| {
            1 + usize::from([MARK_BOTH_ENDS, NEVER_TAKE_SNAKES].contains(mistake))
        })
    }

    fn answer_of(&self, Variant { mistake, number }: Variant) -> Option<i64> {
        if number == 1 && *mistake == NEVER_TAKE_SNAKES {
            // This form treats a snake's head as a plain square.
            let mut board = self.clone();
            self.jumps()
                .filter(|(from, to)| to < from)
                .for_each(|(head, _)| board.set_jump(head, None));
            return board.best_game().map(|game| game.len() as i64);
        }
        let outcome = Unwatched::run(|watch| match number {
            0 => self.run(mistake, watch),
            _ => mistakes::slipping_search(self, Slip::MarksBothEnds, true, watch),
        });
        outcome.game().map(|game| game.len() as i64)
    }

    fn trapped_mistake(&self) -> Option<&'static Algorithm> {
        let is_in_cycle = |(from, _): (u32, u32)| {
            std::iter::successors(self.jump(from), |&square| self.jump(square))
                .take(self.jumps.len())
                .any(|square| square == from)
        };
        self.jumps().any(is_in_cycle).then_some(&CHAIN_JUMPS)
    }
}
