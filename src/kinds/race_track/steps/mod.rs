//! The steps that a search reports, and the table of costs that they add up to.

mod car;
mod compact_vec;
mod cost_table;
mod step;

pub use self::car::{Car, MOVES, Orientation};
pub use self::cost_table::{CostTable, CostTableKind, KnownCost};
pub use self::step::{CarQueue, MoveOffer, RaceStep};
