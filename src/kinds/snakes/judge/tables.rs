//! What a table in someone's code for snakes and ladders may hold.

use crate::grid::Cell;
use crate::kind::{MeaningKind, TableMeaning, Traced};
use crate::kinds::snakes::algorithms::bfs;
use crate::kinds::snakes::game::rolls_left;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::progress::{Progress, Stopped};
use crate::text::t;

impl Traced for SnakesAndLadders {
    /// Some code marks the square on which a roll comes to rest, and some the one on which it lands.
    fn meanings(&self, progress: &Progress) -> Result<Vec<TableMeaning>, Stopped> {
        let (_, layers) = bfs::with_layers(self, progress)?;
        let mut landings: Vec<Option<u32>> = vec![None; layers.rests.len()];
        for (square, rolls) in layers.rests.iter().enumerate() {
            let Some(rolls) = rolls else {
                continue;
            };
            for landed in (1..=self.die).filter_map(|die| self.landing(square as u32, die)) {
                let known = &mut landings[landed as usize];
                *known = Some(known.map_or(rolls + 1, |known| known.min(rolls + 1)));
            }
        }
        let mut to_go = rolls_left::from_each_square(self, progress)?;
        to_go[self.last() as usize] = None;
        // The first square is left out, since code puts anything there.
        let by_cell = |by_square: &[Option<u32>]| {
            let mut values = Vec::new();
            for cell in self.size.cells() {
                let square = self.square_at(cell);
                if square == self.first() {
                    values.push(None);
                } else {
                    values.push(by_square[square as usize].map(i64::from));
                }
            }
            values
        };
        Ok(vec![
            TableMeaning {
                sort: MeaningKind::Least,
                values: by_cell(&layers.rests),
                clause: |rolls| t!("snakes-trace-rest", rolls = rolls),
            },
            TableMeaning {
                sort: MeaningKind::Least,
                values: by_cell(&landings),
                clause: |rolls| t!("snakes-trace-land", rolls = rolls),
            },
            TableMeaning {
                sort: MeaningKind::LeastToGo,
                values: by_cell(&to_go),
                clause: |rolls| t!("snakes-trace-to-go", rolls = rolls),
            },
        ])
    }

    /// The squares on which the token rests.
    fn best_way_to(&self, cell: Cell, progress: &Progress) -> Result<Vec<Cell>, Stopped> {
        let (arrivals, _) = bfs::with_layers(self, progress)?;
        let Some(game) = arrivals.game_to(self.square_at(cell)) else {
            return Ok(Vec::new());
        };
        let squares = std::iter::once(self.first()).chain(game.iter().map(|roll| roll.rest));
        Ok(squares.map(|square| self.cell_of(square)).collect())
    }

    fn cell_numbered(&self, number: i64) -> Option<Cell> {
        let square = u32::try_from(number)
            .ok()
            .filter(|square| (1..=self.last()).contains(square))?;
        Some(self.cell_of(square))
    }
}
