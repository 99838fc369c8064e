//! What a kind of puzzle supplies, and the parts that kinds share.

mod analyse;
mod block;
mod cell_art;
mod cell_board;
mod field;
mod generate;
mod judged;
mod learn;
mod play;
mod reshape;
mod view;
mod watch;

pub use analyse::{Analyse, Heat, Heatmap, Insight, Lens, matrix, percent, what_if};
pub use block::{Block, CodeLine, Key};
pub use cell_art::{
    ASIDE, draw_flag, draw_ground, draw_road, draw_start, end_keys, frame_key, road_swatch,
    tint_swatch,
};
pub use cell_board::{CellBoard, End, Rows, Tile};
pub use field::{Field, Value};
pub use generate::{
    Generate, Order, Random, Style, Wish, fresh_seed, generate, happens, in_ever_smaller_groups,
    pick, pick_cell,
};
pub use judged::{Judged, Variant};
pub use learn::{Frame, Learn, MOST_STEPS, Seek, Steppable, Timeline};
pub use play::{Control, Game, GameButton, MOST_CELLS_PLAYED, Move, Play, steps_towards};
pub use reshape::{Anchor, Turn};
pub use view::{
    Detail, Overlaid, Overlay, Overlays, Solution, Solved, StripCell, View, Waypoint, first_parting,
};
pub use watch::{Meter, Progress, Recorder, Step, Stop, Unwatched, Watch};

use crate::error::{Error, Result};
use crate::grid::{Cell, Size};
use crate::scene::Scene;
use crate::text::{excerpt, named, t};

/// What is true of every board of a kind.
#[derive(Debug)]
pub struct KindInfo {
    /// As on the command line.
    pub id: &'static str,
    /// As in the file.
    pub variant: &'static str,
    pub longest_side: u32,
    pub usual_size: Size,
    /// The default, the other right ones, then the mistakes.
    pub algorithms: &'static [Algorithm],
    /// The one that playback starts on.
    pub textbook: &'static Algorithm,
    /// What the drawing tools can lay. Empty where the board is not made of tiles.
    pub tiles: &'static [Tile],
    pub overlays: &'static [Overlay],
    pub lenses: &'static [Lens],
    pub styles: &'static [Style],
    /// The smallest cell that is any use on paper, in points.
    pub smallest_printed: f64,
}

impl KindInfo {
    pub fn name(&self) -> String {
        named("kind", self.id)
    }

    pub fn tile_name(&self, tile: Tile) -> String {
        named(self.id, tile.id())
    }

    pub fn check_size(&self, size: Size) -> Result<()> {
        if size.rows == 0 || size.cols == 0 {
            Err(Error::new(t!("error-no-cells")))
        } else if size.rows.max(size.cols) > self.longest_side as usize {
            Err(Error::new(t!("error-too-large", most = self.longest_side)))
        } else {
            Ok(())
        }
    }

    pub fn default_algorithm(&self) -> &'static Algorithm {
        &self.algorithms[0]
    }

    pub fn algorithm(&self, id: &str) -> Result<&'static Algorithm> {
        self.algorithms
            .iter()
            .find(|algorithm| algorithm.id == id)
            .ok_or_else(|| {
                let known = self
                    .algorithms
                    .iter()
                    .map(|algorithm| algorithm.id)
                    .collect::<Vec<_>>()
                    .join(", ");
                Error::new(t!(
                    "error-no-such-algorithm",
                    id = excerpt(id),
                    kind = self.id,
                    known = known
                ))
            })
    }
}

#[derive(Debug)]
pub struct Algorithm {
    pub id: &'static str,
    pub is_mistake: bool,
    /// Pseudocode, a line each, with the tags (space-separated) of the steps that light it.
    pub code: &'static [(&'static str, &'static str)],
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Algorithm {
    pub fn name(&self) -> String {
        named("algorithm", self.id)
    }

    /// The name, marked as a mistake if it is one.
    pub fn label(&self) -> String {
        if self.is_mistake {
            t!("mistake-label", name = self.name())
        } else {
            self.name()
        }
    }

    /// How it works; for a mistake, why it is tempting and where it breaks.
    pub fn about(&self) -> String {
        named("about", self.id)
    }
}

/// A board with its rules.
pub trait Kind: Learn + Analyse + Play + Judged + Send + Sync {
    fn info(&self) -> &'static KindInfo;

    fn size(&self) -> Size;

    /// The puzzle in a sentence or two, with this board's own numbers.
    fn statement(&self) -> String;

    /// The rules for several players at a table, if it is such a game.
    fn table_rules(&self) -> Option<String> {
        None
    }

    /// Things that are legal but probably not meant. May take as long as solving.
    fn warnings(&self) -> Vec<String>;

    fn draw(&self, scene: &mut Scene);

    /// What the marks on the bare board mean.
    fn legend(&self) -> Vec<Key>;

    fn describe(&self, cell: Cell) -> String;

    /// The rules, in the order of the file.
    fn fields(&self) -> Vec<Field>;

    /// Takes one of `fields` back, with a value that is in its range.
    fn set(&mut self, field: &Field);

    /// The lines of the file that hold the board itself, without indentation.
    fn file_lines(&self) -> Vec<String>;

    /// One row of the judge's matrix.
    fn matrix_row(&self, row: usize) -> Vec<i64>;

    fn resize(&mut self, size: Size, anchor: Anchor);

    /// What that resize would cut off, a sentence each.
    fn resize_losses(&self, size: Size, anchor: Anchor) -> Vec<String>;

    fn turn(&mut self, turn: Turn);

    /// Removes every obstacle or jump, and keeps the rules.
    fn clear(&mut self);

    /// The memory that this board holds and `other` does not, roughly.
    fn bytes_beyond(&self, other: &dyn Kind) -> usize {
        self.cells().map_or(0, |cells| {
            cells
                .tiles
                .bytes_beyond(other.cells().map(|other| &other.tiles))
        })
    }

    fn cells(&self) -> Option<&CellBoard> {
        None
    }

    fn cells_mut(&mut self) -> Option<&mut CellBoard> {
        None
    }

    /// The right answer, and nothing else.
    fn answer(&self) -> Option<u64>;

    fn solve(
        &self,
        algorithm: &Algorithm,
        detail: Detail,
        progress: &Progress,
    ) -> Result<Box<dyn Solution>, Stop>;
}
