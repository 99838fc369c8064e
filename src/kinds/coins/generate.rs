//! Random boards, for the generator and for checking someone's code.

use super::rules::Coins;
use crate::grid::Size;
use crate::puzzle::{
    Generate, Judged, Kind, Random, Style, StyleInfo, Wish, happens, pick, pick_cell,
};

fn scatter(board: &mut Coins, density: u32, random: &mut Random) {
    board.clear();
    for cell in board.size().cells() {
        if happens(random, density) {
            board.set_pile(cell, pick(random, 10) as u8);
        }
    }
}

impl Generate for Coins {
    const STYLES: &[Style<Self>] = &[Style {
        info: StyleInfo {
            id: "spilt",
            name: || "Spilt".into(),
            usual_density: 50,
        },
        fill: scatter,
    }];

    fn nudge(&mut self, random: &mut Random) {
        let cell = pick_cell(random, self.size());
        self.set_pile(cell, pick(random, 10) as u8);
    }

    fn distance(&self, wish: &Wish) -> Option<f64> {
        match wish.answer {
            Some(wanted) => Some(wanted.abs_diff(self.answer()?) as f64),
            None => Some(0.0),
        }
    }
}

impl Judged for Coins {
    fn is_within_limits(&self) -> bool {
        true
    }

    fn trial_sizes(&self) -> Vec<(Size, usize)> {
        vec![(Size::new(3, 3), 400), (Size::new(6, 6), 400)]
    }

    fn trial(&self, random: &mut Random) -> Self {
        let mut board = self.clone();
        scatter(&mut board, 80, random);
        board
    }

    fn simplifications(&self) -> Vec<Self> {
        let mut simpler = Vec::new();
        for cell in self.size().cells() {
            if self.pile(cell) > 0 {
                let mut board = self.clone();
                board.set_pile(cell, 0);
                simpler.push(board);
            }
        }
        simpler
    }
}
