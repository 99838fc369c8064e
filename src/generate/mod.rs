//! Makes new puzzles: one that meets given constraints, or a set for a class.

mod class_set;
mod search;
#[cfg(test)]
mod tests;

pub use self::class_set::ClassSet;
pub use self::search::generate;
