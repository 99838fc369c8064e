//! The solutions of a whole class: finding each student's code, and the table of verdicts.

mod read;
mod table;

pub use self::read::{StudentCode, read_class};
pub use self::table::{class_csv, summary, table_row};
