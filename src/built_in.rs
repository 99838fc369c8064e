//! The boards that are built in: the examples, the board that defeats each mistake, and hard trials.

use rust_embed::RustEmbed;

use crate::format::Puzzle;
use crate::puzzle::Algorithm;
use crate::text::{named, t};

#[derive(RustEmbed)]
#[folder = "saves/examples"]
struct Examples;

#[derive(RustEmbed)]
#[folder = "assets/mistakes"]
struct Mistakes;

#[derive(RustEmbed)]
#[folder = "assets/trials"]
struct Trials;

/// In the order of the gallery: kind by kind, the most telling first.
pub const EXAMPLES: [&str; 15] = [
    "race-round-the-back",
    "race-judge-1",
    "race-judge-2",
    "race-judge-3",
    "race-judge-4",
    "race-reindeer",
    "city-old-town",
    "city-pascal",
    "city-judge-1",
    "city-judge-2",
    "city-small-modulus",
    "snakes-judge-1",
    "snakes-judge-2",
    "snakes-helpful",
    "snakes-classic",
];

fn embedded<Folder: RustEmbed>(id: &str) -> Option<Puzzle> {
    Puzzle::from_ron(std::str::from_utf8(&Folder::get(&format!("{id}.ron"))?.data).ok()?).ok()
}

/// With its title and notes in the current language.
pub fn example(id: &str) -> Option<Puzzle> {
    let board = embedded::<Examples>(id)?.board;
    Some(Puzzle {
        title: named("example-title", id),
        notes: named("example-notes", id),
        board,
    })
}

/// A small board on which the mistake is wrong.
pub fn defeating(mistake: &Algorithm) -> Option<Puzzle> {
    let board = embedded::<Mistakes>(mistake.id)?.board;
    Some(Puzzle {
        title: t!("defeating-title", name = mistake.name()),
        notes: mistake.about(),
        board,
    })
}

/// An example, or the board of a mistake, by ID.
pub fn puzzle(id: &str) -> Option<Puzzle> {
    embedded::<Examples>(id).or_else(|| embedded::<Mistakes>(id))
}

/// Boards that catch slips which random ones seldom do. Their notes say which.
pub fn trials() -> impl Iterator<Item = Puzzle> {
    Trials::iter().filter_map(|name| embedded::<Trials>(name.trim_end_matches(".ron")))
}
