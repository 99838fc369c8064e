//! What a table in someone's code for the race track may hold.

use super::reach::Reach;
use super::rules::RaceTrack;
use crate::grid::Cell;
use crate::puzzle::{Meaning, Progress, Sort, Stop, Traced};
use crate::text::t;

impl Traced for RaceTrack {
    fn meanings(&self, progress: &Progress) -> Result<Vec<Meaning>, Stop> {
        Ok(vec![
            Meaning {
                sort: Sort::Least,
                values: least_costs(self.clone(), progress)?,
                clause: |cost| t!("race-trace-cheapest", cost = cost),
            },
            Meaning {
                sort: Sort::LeastToGo,
                values: least_costs(self.reversed(), progress)?,
                clause: |cost| t!("race-trace-to-go", cost = cost),
            },
        ])
    }

    fn best_way_to(&self, cell: Cell, _: &Progress) -> Result<Vec<Cell>, Stop> {
        let mut to_there = self.clone();
        to_there.cells.goal = cell;
        Ok(to_there
            .cheapest_route()
            .map(|route| route.cells)
            .unwrap_or_default())
    }
}

/// The start is left out, since code puts anything there.
fn least_costs(track: RaceTrack, progress: &Progress) -> Result<Vec<Option<i64>>, Stop> {
    let reach = Reach::new(track, progress)?;
    let mut costs = Vec::new();
    for cell in reach.track.cells.size().cells() {
        if cell == reach.track.cells.start {
            costs.push(None);
        } else {
            costs.push(reach.states_in(cell).map(|state| state.cost as i64).min());
        }
    }
    Ok(costs)
}
