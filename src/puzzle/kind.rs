//! What every board can do, whatever its kind: describe, draw, reshape and write itself.

use serde::de::DeserializeOwned;

use super::attempt::Homework;
use super::cell_board::CellBoard;
use super::field::{Field, Setting};
use super::info::KindInfo;
use super::judged::Judged;
use super::list::NumberList;
use super::play::Play;
use super::reshape::{Anchor, Splice, Turn};
use super::traced::Traced;
use crate::error::Result;
use crate::grid::{Cell, Size};
use crate::scene::{Picture, Scene};

/// A board with its rules.
pub trait Kind: Play + Homework + Judged + Traced + Send + Sync {
    /// An empty board with the default rules.
    fn blank(size: Size) -> Self
    where
        Self: Sized;

    fn info(&self) -> &'static KindInfo;

    fn size(&self) -> Size;

    /// The right answer, and nothing else.
    fn answer(&self) -> Option<u64>;

    /// The puzzle in a sentence or two, with this board's own numbers.
    fn statement(&self) -> String;

    /// The rules for several players at a table, if it is such a game.
    fn table_rules(&self) -> Option<String> {
        None
    }

    /// The board as it is printed for that game, to fill a room whose height is `aspect` times its
    /// width.
    fn table_picture(&self, _aspect: f64) -> Option<Picture> {
        None
    }

    /// Things that are legal but probably not meant. May take as long as solving.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn draw(&self, scene: &mut Scene);

    /// What the rules call a cell.
    fn cell_name(&self, cell: Cell) -> String {
        cell.to_string()
    }

    fn describe(&self, cell: Cell) -> String;

    /// The rules, in the order of the file.
    fn fields(&self) -> Vec<Field> {
        Vec::new()
    }

    /// Takes one of `fields` back, with a value that is in its range.
    fn set(&mut self, _: &Field) {}

    /// The names under which the file states the size, if it does. `--set` takes them too.
    fn size_fields(&self) -> &'static [&'static str] {
        &[]
    }

    /// Takes all of the settings that name `size_fields` at once, and ignores the others.
    fn set_size(&mut self, _: &[Setting]) -> Result<()> {
        Ok(())
    }

    /// The lines of the file that hold the board itself, without indentation.
    fn file_lines(&self) -> Vec<String>;

    /// One row of the judge's matrix.
    fn matrix_row(&self, row: usize) -> Vec<i64>;

    fn resize(&mut self, size: Size, anchor: Anchor);

    /// What that resize would cut off or spoil, a sentence each.
    fn resize_losses(&self, size: Size, anchor: Anchor) -> Vec<String>;

    fn turn(&mut self, turn: Turn);

    /// What is drawn stays with its cells. At least one row and one column must be left.
    fn splice(&mut self, splice: Splice);

    /// Removes all that was drawn, and keeps the rules.
    fn clear(&mut self);

    /// The memory that this board holds and `other` does not, roughly.
    fn bytes_beyond(&self, other: &dyn Kind) -> usize {
        let Some(cells) = self.cells() else {
            return 0;
        };
        cells
            .tiles
            .bytes_beyond(other.cells().map(|other| &other.tiles))
    }

    /// Its tiles, if it is made of them.
    fn cells(&self) -> Option<&CellBoard> {
        None
    }

    fn cells_mut(&mut self) -> Option<&mut CellBoard> {
        None
    }

    /// What is drawn on it as rows of numbers, if it can be typed that way too.
    fn list(&self) -> Option<&dyn NumberList> {
        None
    }
}

/// How a kind is read from a puzzle file.
pub trait FromFile: Sized {
    /// The board's fields as the file has them, not yet checked.
    type File: DeserializeOwned;

    fn from_file(file: Self::File) -> Result<Self>;
}
