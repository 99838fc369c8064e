//! Pictures and worksheets.
//!
//! Each is laid out as SVG from the same drawing as the canvas; PNG and PDF come from that.

mod board;
mod column;
mod document;
mod format;
mod render;
mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

pub use board::solved;
pub use document::{Document, MOST_PIXELS, is_scaled};
pub use format::Format;
pub use render::Pixels;
pub use worksheet::{Layout, MOST_IN_A_SET, PER_PAGE, Paper};
