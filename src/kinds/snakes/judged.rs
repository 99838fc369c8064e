//! Snakes and ladders as LeetCode judges it.

use super::algorithms::chain_jumps;
use super::rules::SnakesAndLadders;
use crate::grid::Size;
use crate::puzzle::{
    AlgorithmInfo, Anchor, Judged, Kind, Random, happens, in_ever_smaller_groups, pick,
};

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

    fn trapped_mistake(&self) -> Option<&'static AlgorithmInfo> {
        let is_in_cycle = |(from, _): (u32, u32)| {
            std::iter::successors(self.jump(from), |&square| self.jump(square))
                .take(self.jumps.len())
                .any(|square| square == from)
        };
        self.jumps().any(is_in_cycle).then_some(&chain_jumps::INFO)
    }
}
