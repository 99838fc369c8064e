//! The steps that a search reports, and the layers that they add up to.

mod layers;
mod step;

pub use self::layers::BfsLayers;
pub use self::step::{RollFate, SearchKind, SnakesOutcome, SnakesResult, SnakesStep, SquareQueue};
