//! The kinds of puzzle. Each is a folder, and one line of the list below.
//!
//! `cargo fmt` does not look inside a macro, so name the folders:
//! `cargo fmt -- src/kinds/*/mod.rs`.

#[macro_use]
mod macros;

kinds! {
    race_track::RaceTrack "The cheapest road.",
    city_map::CityMap "The number of routes.",
    snakes::SnakesAndLadders "The fewest rolls.",
    #[cfg(test)] coins::Coins "The most coins.",
}

mod board;
mod kind_id;
mod shot;
mod tools;

pub use board::MOST_CELLS_TESTED;
pub use shot::{MOST_CELLS_ASKED, Shot, Shown};

#[cfg(test)]
mod tests;
