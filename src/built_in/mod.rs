//! The puzzles and lessons that come with the program.

pub mod boards;
mod lessons;

pub use self::lessons::{LESSONS, Lesson};
