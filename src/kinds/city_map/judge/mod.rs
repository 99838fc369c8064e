//! What Check needs: the judge's problem, and what a table in someone's code may hold.

mod problem;
mod tables;

pub use self::problem::PROBLEM;
