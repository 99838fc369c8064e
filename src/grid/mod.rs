//! Cells, headings and a cheaply copied grid. Nothing here knows about puzzles.

mod cell_set;
mod chunked;
mod flood;
mod geometry;
mod line;

pub use cell_set::CellSet;
pub use chunked::{CHUNK, Grid, Revision};
pub use flood::flood;
pub use geometry::{Area, Axis, Cell, Heading, Size};
pub use line::line;
