//! What comes back from a kind: something to draw over the board, with a panel that explains it.

use super::overlay::OverlaySelection;
use super::panel_block::PanelBlock;
use crate::grid::Cell;
use crate::progress::{Progress, Stopped};
use crate::scene::{Colour, Scene, Theme};

/// A solution, an analysis, a step of playback or a game. It owns a snapshot of its board.
pub trait View: Send + Sync {
    /// Draws over the board, which draws itself afterwards, and explains its marks to the scene.
    fn draw(&self, scene: &mut Scene, overlays: &OverlaySelection);

    fn panel(&self) -> Vec<PanelBlock>;

    /// The cell that it is about. Where cells are too small to read, a lens shows those round it.
    fn focus_cell(&self) -> Option<Cell> {
        None
    }

    fn describe(&self, _: Cell) -> Option<String> {
        None
    }

    /// Whether the picture has had to shorten this cell's number.
    fn shortens(&self, _: Cell) -> bool {
        false
    }

    /// The whole of a shortened number, which can take a worker to find.
    fn describe_fully(&self, _: Cell, _: &Progress) -> Result<Option<String>, Stopped> {
        Ok(None)
    }

    /// At most `length` cells of the board laid out in a line, where the algorithm sees it that
    /// way.
    fn strip(&self, _length: usize, _: Theme) -> Vec<StripCell> {
        Vec::new()
    }
}

/// One element of the board as a flat array.
pub struct StripCell {
    pub cell: Cell,
    pub index: u32,
    pub value: i64,
    /// How code would name it, shown on pointing.
    pub caption: String,
    pub tint: Colour,
    pub is_current: bool,
}

/// A view that has something to say, and nothing to draw.
pub struct TextView(pub Vec<PanelBlock>);

impl View for TextView {
    fn draw(&self, _: &mut Scene, _: &OverlaySelection) {}

    fn panel(&self) -> Vec<PanelBlock> {
        self.0.clone()
    }
}
