//! Cells, headings and a cheaply copied grid. Nothing here knows about puzzles.

mod chunked;
mod geometry;
mod shapes;

pub use chunked::{CHUNK, Grid, Revision};
pub use geometry::{Area, Axis, Cell, Heading, Size};
pub use shapes::{flood, line};
