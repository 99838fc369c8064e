//! Boards to start from: the built-in examples, the board that defeats each mistake, and the user's folder.

use std::fs;
use std::path::{Path, PathBuf};

use rust_embed::RustEmbed;

use crate::error::{Result, io_error};
use crate::format::Puzzle;
use crate::puzzle::{Algorithm, Progress, Stop};
use crate::text::{named, t};

#[derive(RustEmbed)]
#[folder = "saves/examples"]
struct Examples;

#[derive(RustEmbed)]
#[folder = "assets/mistakes"]
struct Mistakes;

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
    Some(Puzzle { title: named("example-title", id), notes: named("example-notes", id), board })
}

/// A small board on which the mistake is wrong.
pub fn defeating(mistake: &Algorithm) -> Option<Puzzle> {
    let board = embedded::<Mistakes>(mistake.id)?.board;
    Some(Puzzle { title: t!("defeating-title", name = mistake.name()), notes: mistake.about(), board })
}

/// An example, or the board of a mistake, by ID.
pub fn built_in(id: &str) -> Option<Puzzle> {
    embedded::<Examples>(id).or_else(|| embedded::<Mistakes>(id))
}

/// The gallery lists no more files than this.
pub const MOST_FILES: usize = 200;
/// A larger file is listed, but not read for a thumbnail.
const LARGEST_PREVIEWED: u64 = 2 << 20;

/// A file in the user's folder.
pub struct Shelved {
    pub path: PathBuf,
    /// `None` if it is too large to preview.
    pub puzzle: Option<Result<Puzzle>>,
}

/// The puzzle files in a folder, by name. A folder that does not exist yet is empty.
pub fn scan(folder: &Path, progress: &Progress) -> Result<Result<Vec<Shelved>>, Stop> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Ok(Vec::new())),
        Err(error) => return Ok(Err(io_error(&error, folder))),
    };
    let is_puzzle = |path: &PathBuf| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")) && path.is_file()
    };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_puzzle).collect();
    paths.sort();
    let shelve = |path: PathBuf| {
        let is_small = fs::metadata(&path).is_ok_and(|about| about.len() <= LARGEST_PREVIEWED);
        progress.check().map(|()| Shelved { puzzle: is_small.then(|| Puzzle::load(&path)), path })
    };
    paths.into_iter().take(MOST_FILES).map(shelve).collect::<Result<_, Stop>>().map(Ok)
}
