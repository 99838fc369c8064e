//! Homework: the one page that students get, and the marks for what they hand in.

mod assignment;
mod cards;
mod class;
mod data;
mod figure;
mod marking;
mod note;
mod page;
mod received;
mod review;
mod sheet;
mod summary;
#[cfg(test)]
mod tests;

pub use self::assignment::{PageOptions, is_class_set, set_puzzles};
pub use self::class::{Class, Student};
pub use self::marking::{Mark, Verdict};
pub use self::page::{HomeworkPage, page};
pub use self::received::Received;
pub use self::review::Review;
pub use self::sheet::csv;
pub use self::summary::Summary;
