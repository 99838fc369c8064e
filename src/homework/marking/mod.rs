//! Marks what a class hands in, and sums the marks up.

mod board_matcher;
mod class;
mod mark;
mod note;
mod received;
mod repeats;
mod review;
mod student;
mod summary;
mod table;

pub use self::class::MarkedClass;
pub use self::mark::{AnswerKey, AttemptVerdict, Mark};
#[cfg(test)]
pub use self::note::MarkingNote;
pub use self::received::{ReceivedHandIn, in_order_of_time};
pub use self::review::AttemptReview;
pub use self::student::MarkedStudent;
pub use self::summary::PuzzleSummary;
pub use self::table::csv;
