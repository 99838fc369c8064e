//! What is true of every board of a kind, as plain data.

use crate::error::{Error, Result};
use crate::grid::Size;
use crate::limits::{BrowserLimits, check_size};
use crate::text::{named, t};
use crate::tiles::Tile;

#[derive(Debug)]
pub struct KindInfo {
    /// As on the command line.
    pub id: &'static str,
    pub name: fn() -> String,
    /// One sentence, for choosing among the kinds.
    pub pitch: fn() -> String,
    pub max_side: u32,
    pub default_size: Size,

    /// What the toolbar offers to lay. Empty where the board is not made of tiles.
    pub tiles: &'static [Tile],
    /// What the toolbar says of the kind's own tool, in place of the tools for tiles.
    pub tool_hint: Option<fn() -> String>,
    pub resizing: ResizeRule,

    /// Whether a picture numbers the rows and columns, because the rules name cells by them.
    pub has_rulers: bool,
    /// The smallest cell that is any use on paper, in points.
    pub smallest_printed: f64,
    /// The smallest cell in which a step's numbers can be read, in pixels. Below it they get a lens.
    pub smallest_read: f64,
    /// Whether a student writes in the cells of a worksheet, so that they must be kept clear.
    pub is_written_in: bool,

    /// In the order of the gallery, the most telling first.
    pub examples: &'static [Example],
    /// A list of `Lesson`, as RON.
    pub lessons: &'static str,
}

/// What stays put when a board changes size.
#[derive(Clone, Copy, Debug)]
pub enum ResizeRule {
    /// The side or corner that the user picks.
    AboutAnAnchor,
    /// The kind decides, and this sentence says how.
    Own(fn() -> String),
}

/// A board of the gallery.
#[derive(Debug)]
pub struct Example {
    /// The settings remember an open example by this, so it never changes.
    pub id: &'static str,
    /// The text of its puzzle file.
    pub file: &'static str,
}

/// The example `saves/examples/ID.ron`. Its words are the messages `example-title-ID` and `example-notes-ID`.
macro_rules! example {
    ($id:literal) => {
        Example {
            id: $id,
            file: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/saves/examples/",
                $id,
                ".ron"
            )),
        }
    };
}

pub(crate) use example;

impl KindInfo {
    pub fn name(&self) -> String {
        (self.name)()
    }

    pub fn pitch(&self) -> String {
        (self.pitch)()
    }

    /// For a part that this kind leaves out.
    pub fn lacks_part(&self) -> Error {
        Error::new(t!("error-kind-lacks-part", kind = self.name()))
    }

    pub fn tile_name(&self, tile: Tile) -> String {
        named(self.id, tile.id())
    }

    /// On this host.
    pub fn max_side_here(&self) -> u32 {
        match BrowserLimits::current() {
            Some(limits) => self.max_side.min(limits.max_side),
            None => self.max_side,
        }
    }

    pub fn check_size(&self, size: Size) -> Result<()> {
        check_size(size, self.max_side)
    }
}
