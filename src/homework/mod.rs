//! Homework: the one page that students get, and the marks for what they hand in.

mod assignment;
mod marking;
mod page;
#[cfg(test)]
mod tests;

pub use self::assignment::{HomeworkOptions, is_class_set, set_puzzles};
pub use self::marking::{
    AttemptReview, AttemptVerdict, Mark, MarkedClass, MarkedStudent, PuzzleSummary, ReceivedHandIn,
    csv, in_order_of_time,
};
pub use self::page::{HomeworkPage, page};
