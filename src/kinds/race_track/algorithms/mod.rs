//! The race track's algorithms, a file each. Read `dijkstra.rs` first.
//!
//! `fast.rs` and `one_cost_fast.rs` are tuned engines. The others are plain loops, written to be
//! watched: each `watch.see(..)` is one step of Learn mode, and can be skipped when reading.

pub mod a_star;
pub mod all_costs;
mod best;
pub mod dijkstra;
pub mod fast;
pub mod fewest_steps;
pub mod fixed_first_heading;
mod heap;
pub mod one_cost_fast;
pub mod one_cost_per_cell;
pub mod right_down_only;
pub mod two_queue;
pub mod variations;

pub use self::best::BestCosts;
