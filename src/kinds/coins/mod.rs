//! A kind that exists only in tests. It has nothing but what every kind must have, so it is the one to copy.
//!
//! Each cell holds some coins. A walk goes right or down, from corner to corner, and takes the most.

mod rules;
mod solve;
mod tests;

pub use self::rules::Coins;

use serde::Deserialize;

use self::solve::{TABLE, most_coins};
use crate::error::{Error, Result};
use crate::grid::{Cell, ResizeAnchor, Size, Splice, Turn};
use crate::kind::{
    Algorithm, DrawingTool, Kind, KindInfo, KindParts, PointerEvent, ResizeRule, ToolInput,
    ToolReply, Toolbar,
};
use crate::playback::Watch;
use crate::scene::{Label, Scene, cell_at, centre};
use crate::views::draw_ground;

/// A real kind takes its words from `t!`.
static INFO: KindInfo = KindInfo {
    id: "coins",
    name: || "Coins".into(),
    pitch: || "Which walk takes most?".into(),
    max_side: 20,
    default_size: Size::new(3, 3),
    tiles: &[],
    tool_hint: Some(|| "A click drops a coin.".into()),
    resizing: ResizeRule::Own(|| "Piles stay where they are.".into()),
    has_rulers: true,
    smallest_printed: 13.0,
    smallest_read: 36.0,
    is_written_in: false,
    examples: &[],
    lessons: "[]",
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoinsFile {
    piles: Vec<Vec<u8>>,
}

impl KindParts for Coins {
    type File = CoinsFile;
    type Tool = CoinTool;

    const INFO: &KindInfo = &INFO;
    const ALGORITHMS: &[&Algorithm] = &[&TABLE];

    fn blank(size: Size) -> Self {
        Self {
            piles: vec![vec![0; size.cols]; size.rows],
        }
    }

    fn from_file(CoinsFile { piles }: CoinsFile) -> Result<Self> {
        let cols = piles.first().map_or(0, Vec::len);
        INFO.check_size(Size::new(piles.len(), cols))?;
        if piles.iter().any(|row| row.len() != cols) {
            return Err(Error::new("The rows differ in length.".into()));
        }
        Ok(Self { piles })
    }
}

impl Kind for Coins {
    fn info(&self) -> &'static KindInfo {
        &INFO
    }

    fn size(&self) -> Size {
        Size::new(self.piles.len(), self.piles[0].len())
    }

    fn answer(&self) -> Option<u64> {
        Some(Watch::nothing(|watch| most_coins(self, watch)).into())
    }

    fn statement(&self) -> String {
        "Walk right or down, and take all you can.".into()
    }

    fn draw(&self, scene: &mut Scene) {
        draw_ground(scene, self.size());
        for cell in self.size().cells() {
            let pile = self.pile(cell).to_string();
            scene.text(Label::new(pile, centre(cell), 0.4, scene.palette.ink));
        }
    }

    fn describe(&self, cell: Cell) -> String {
        format!("{cell} holds {}", self.pile(cell))
    }

    fn file_lines(&self) -> Vec<String> {
        vec![format!("piles: {:?},", self.piles)]
    }

    fn matrix_row(&self, row: usize) -> Vec<i64> {
        self.piles[row].iter().map(|&pile| pile.into()).collect()
    }

    fn resize(&mut self, size: Size, _: ResizeAnchor) {
        self.piles.resize(size.rows, Vec::new());
        for row in &mut self.piles {
            row.resize(size.cols, 0);
        }
    }

    fn resize_losses(&self, size: Size, _: ResizeAnchor) -> Vec<String> {
        let mut losses = Vec::new();
        for cell in self.size().cells() {
            if !size.contains(cell) && self.pile(cell) > 0 {
                losses.push(self.describe(cell));
            }
        }
        losses
    }

    fn turn(&mut self, turn: Turn) {
        let size = self.size();
        let mut turned = Self::blank(turn.size(size));
        for cell in size.cells() {
            turned.set_pile(turn.cell(cell, size), self.pile(cell));
        }
        *self = turned;
    }

    fn splice(&mut self, splice: Splice) {
        let mut spliced = Self::blank(splice.size(self.size()));
        for cell in self.size().cells() {
            if let Some(moved) = splice.cell(cell) {
                spliced.set_pile(moved, self.pile(cell));
            }
        }
        *self = spliced;
    }

    fn clear(&mut self) {
        *self = Self::blank(self.size());
    }
}

/// A press drops a coin on a cell, and the right button clears it.
#[derive(Default)]
pub struct CoinTool;

impl DrawingTool<Coins> for CoinTool {
    fn take(
        &mut self,
        board: &mut Coins,
        input: ToolInput,
        _: Toolbar,
    ) -> Result<ToolReply<Coins>> {
        if let ToolInput::Pointer(PointerEvent::Press { at, erases }) = input
            && let Some(cell) = cell_at(at, board.size())
        {
            let one_more = board.pile(cell).saturating_add(1);
            board.set_pile(cell, if erases { 0 } else { one_more });
        }
        Ok(ToolReply::Done)
    }
}
