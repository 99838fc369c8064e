//! The puzzles and lessons that come with the program.

mod boards;
mod lessons;

#[cfg(test)]
pub use self::boards::board;
pub use self::boards::{all_boards, defeating, example_puzzle, examples, find_example};
pub use self::lessons::{LESSONS, Lesson, find_lesson};
