//! The one algorithm, which fills a table of the most that a walk can bring to each cell.

use std::sync::Arc;

use serde_json::{Value, json};

use super::rules::Coins;
use crate::grid::Cell;
use crate::puzzle::{
    Algorithm, AlgorithmInfo, Analyse, Analysis, Block, Detail, Kind, Moment, Overlay, Overlays,
    Progress, Solution, Solve, Step, Stop, View, Watch, Why,
};
use crate::scene::{Label, Scene, Vec2, centre};

const TABLE: AlgorithmInfo = AlgorithmInfo {
    id: "coin-table",
    name: || "A table".into(),
    about: || "A walk comes from above or from its left.".into(),
    pseudocode: &[
        ("", "for each cell:"),
        ("fill", "  best[cell] = pile + max(above, left)"),
    ],
    defeated_by: None,
};

pub fn most_coins(board: &Coins, watch: &mut Watch<Fill>) -> Result<u32, Stop> {
    let size = board.size();
    // One row is enough: until it is filled, each entry is that of the cell above.
    let mut best = vec![0; size.cols];
    for cell in size.cells() {
        let above = best[cell.col];
        let left = if cell.col > 0 { best[cell.col - 1] } else { 0 };
        let coins = u32::from(board.pile(cell)) + above.max(left);
        best[cell.col] = coins;
        watch.see(Fill { cell, coins }, || ())?;
    }
    Ok(best[size.cols - 1])
}

#[derive(Clone, Copy)]
pub struct Fill {
    cell: Cell,
    coins: u32,
}

impl Step for Fill {
    type State = ();
    type Trace = Table;

    fn record(&self, table: &mut Table) {
        table.filled.push(*self);
    }

    fn tag(&self) -> &'static str {
        "fill"
    }

    fn subject(&self) -> Option<Cell> {
        Some(self.cell)
    }

    fn stage(&self) -> Option<u64> {
        Some(self.cell.row as u64)
    }

    fn is_notable(&self) -> bool {
        false
    }
}

/// Whole, it is the solution. Part of it is a step.
#[derive(Default)]
pub struct Table {
    filled: Vec<Fill>,
}

fn whole_table(board: &Coins, progress: &Progress) -> Result<Table, Stop> {
    let mut table = Table::default();
    let mut watch = Watch::new(progress, board.size().count());
    watch.record_in(&mut table);
    most_coins(board, &mut watch)?;
    Ok(table)
}

impl View for Table {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        for fill in &self.filled {
            let at = centre(fill.cell) + Vec2::new(0.0, 0.35);
            scene.text(Label::new(
                format!("Σ{}", fill.coins),
                at,
                0.25,
                scene.palette.route,
            ));
        }
    }

    fn panel(&self) -> Vec<Block> {
        vec![Block::Note(format!("Cells filled: {}.", self.filled.len()))]
    }
}

impl Solution for Table {
    fn answer(&self) -> Option<i64> {
        Some(self.filled.last()?.coins.into())
    }

    fn headline(&self) -> String {
        format!("{} coins", self.answer().unwrap_or(0))
    }

    fn json(&self) -> Value {
        json!({})
    }

    fn work(&self) -> u64 {
        self.filled.len() as u64
    }
}

impl Solve for Coins {
    type Step = Fill;
    type Outcome = u32;
    type Solution = Table;
    type TableShape = ();

    const ALGORITHMS: &[Algorithm<Self>] = &[Algorithm {
        info: TABLE,
        run: most_coins,
        solve: |board, _, _: Detail, progress| whole_table(board, progress),
        table: (),
        variations: None,
    }];
    const TEXTBOOK: &AlgorithmInfo = &TABLE;
    const OVERLAYS: &[Overlay<Table>] = &[];

    fn blank_trace(&self, _: &Algorithm<Self>) -> Table {
        Table::default()
    }

    fn sentence(&self, _: &Algorithm<Self>, fill: Fill) -> String {
        format!("{} gets {}.", fill.cell, fill.coins)
    }

    fn top_of_scale(&self, _: &Algorithm<Self>, table: &Table) -> u64 {
        table.answer().unwrap_or(0) as u64
    }

    fn step_view(&self, _: &Algorithm<Self>, moment: Moment<Fill>) -> Arc<dyn View> {
        Arc::new(moment.trace)
    }

    /// Only the cells above it and to its left have a say.
    fn why(&self, cell: Cell, _: u64, progress: &Progress) -> Result<Why, Stop> {
        let mut table = whole_table(self, progress)?;
        table
            .filled
            .retain(|fill| fill.cell.row <= cell.row && fill.cell.col <= cell.col);
        Ok(Why {
            view: Arc::new(table),
            routes: 1,
        })
    }

    fn answer_in(coins: &u32) -> Option<i64> {
        Some((*coins).into())
    }
}

impl Analyse for Coins {
    const ANALYSES: &[Analysis<Self>] = &[];
}
