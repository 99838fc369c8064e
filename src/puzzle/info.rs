//! What is true of every board of a kind, as plain data.

use super::limits::Limits;
use super::tile::Tile;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::text::{named, t};

#[derive(Debug)]
pub struct KindInfo {
    /// As on the command line.
    pub id: &'static str,
    pub name: fn() -> String,
    /// One sentence, for choosing among the kinds.
    pub pitch: fn() -> String,
    pub longest_side: u32,
    pub usual_size: Size,

    /// What the toolbar offers to lay. Empty where the board is not made of tiles.
    pub tiles: &'static [Tile],
    /// What the toolbar says of the kind's own tool, in place of the tools for tiles.
    pub tool_hint: Option<fn() -> String>,
    pub resizing: Resizing,
    /// Whether its games have a mean length, which the generator can be asked for.
    pub has_dice: bool,

    /// Whether a picture numbers the rows and columns, because the rules name cells by them.
    pub has_rulers: bool,
    /// The smallest cell that is any use on paper, in points.
    pub smallest_printed: f64,
    /// The smallest cell in which a step's numbers can be read, in pixels. Below it they get a lens.
    pub smallest_read: f64,
    /// Whether a student writes in the cells of a worksheet, so that they must be kept clear.
    pub is_written_in: bool,

    pub signature: Signature,
    /// In the order of the gallery, the most telling first.
    pub examples: &'static [Example],
    /// Puzzle files that catch slips in someone's code which random boards seldom do.
    pub hard_trials: &'static [&'static str],
    /// A list of `Lesson`, as RON.
    pub lessons: &'static str,
}

/// What stays put when a board changes size.
#[derive(Clone, Copy, Debug)]
pub enum Resizing {
    /// The side or corner that the user picks.
    AboutAnAnchor,
    /// The kind decides, and this sentence says how.
    Own(fn() -> String),
}

/// How the kind's judge calls someone's solution.
#[derive(Debug)]
pub struct Signature {
    pub function: &'static str,
    /// Whether the function gets the numbers of rows and columns before the matrix.
    pub takes_size: bool,
    /// The matrix's name in Python and C++.
    pub matrix_with_underscores: &'static str,
    /// Its name in Java.
    pub matrix_in_camel_case: &'static str,
    /// LeetCode imports the usual libraries unasked, and calls a method of a class named `Solution` in
    /// Python and C++. Programmers does neither.
    pub is_leetcode: bool,
}

/// A board of the gallery.
#[derive(Debug)]
pub struct Example {
    /// The settings remember an open example by this, so it never changes.
    pub id: &'static str,
    pub title: fn() -> String,
    pub notes: fn() -> String,
    /// The text of its puzzle file.
    pub file: &'static str,
}

impl KindInfo {
    pub fn name(&self) -> String {
        (self.name)()
    }

    pub fn pitch(&self) -> String {
        (self.pitch)()
    }

    pub fn tile_name(&self, tile: Tile) -> String {
        named(self.id, tile.id())
    }

    /// On this host.
    pub fn longest_side_here(&self) -> u32 {
        match Limits::current() {
            Some(limits) => self.longest_side.min(limits.longest_side),
            None => self.longest_side,
        }
    }

    pub fn check_size(&self, size: Size) -> Result<()> {
        if size.rows == 0 || size.cols == 0 {
            return Err(Error::new(t!("error-no-cells")));
        }
        if size.rows.max(size.cols) > self.longest_side as usize {
            return Err(Error::new(t!("error-too-large", most = self.longest_side)));
        }
        Limits::check_size(size)
    }
}
