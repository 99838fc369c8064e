//! Generating snakes boards: filling one, changing it a little, and judging it against a wish.

mod nudge;
mod squares;
mod styles;
mod wishes;

use super::rules::SnakesAndLadders;
use crate::puzzle::{Generate, Random, Recipe, Style, Wish};

impl Generate for SnakesAndLadders {
    const STYLES: &[Style<Self>] = &[styles::FAMILY, styles::SCATTERED];

    fn nudge(&mut self, random: &mut Random) {
        nudge::nudge(self, random);
    }

    fn impossibility(&self, wish: &Wish) -> Option<String> {
        wishes::impossibility(self, wish)
    }

    fn distance(&self, wish: &Wish) -> Option<f64> {
        wishes::distance(self, wish)
    }

    fn blemishes(&self, recipe: &Recipe) -> usize {
        styles::blemishes(self, recipe)
    }

    fn mean_rolls(&self) -> Option<f64> {
        wishes::mean_rolls(self)
    }
}
