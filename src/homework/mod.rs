//! Homework: the one page that students get, and the marks for what they hand in.

mod assignment;
mod cards;
mod class;
mod data;
mod figure;
mod marking;
mod page;
mod review;
mod sheet;
mod summary;
#[cfg(test)]
mod tests;

pub use self::assignment::{PageOptions, is_class_set, set_puzzles};
pub use self::class::{Class, Received, Student};
pub use self::marking::{Mark, Verdict};
pub use self::page::{HomeworkPage, page};
pub use self::review::Review;
pub use self::sheet::csv;
pub use self::summary::Summary;
