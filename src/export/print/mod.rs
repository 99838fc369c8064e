//! Worksheets and booklets, with their answer key.

mod answer_key;
mod booklet;
mod paper;
mod worksheet;

pub use self::booklet::{Booklet, booklet};
pub use self::paper::PaperSize;
pub use self::worksheet::{PER_PAGE, WorksheetLayout};
