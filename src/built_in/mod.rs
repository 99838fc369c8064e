//! The puzzles and lessons that come with the program.

mod boards;
mod lessons;
#[cfg(feature = "gui")]
mod manual;

#[cfg(test)]
pub use self::boards::board;
pub use self::boards::{all_boards, defeating, example_puzzle, examples, find_example};
#[cfg(any(test, feature = "gui"))]
pub use self::lessons::LESSONS;
pub use self::lessons::{Lesson, find_lesson};
#[cfg(feature = "gui")]
pub use self::manual::MANUAL;
