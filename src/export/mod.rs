//! Pictures and worksheets.
//!
//! Each is laid out as SVG from the same drawing as the canvas; PNG and PDF come from that.

mod board;
mod column;
mod format;
mod glyphs;
mod pages;
mod render;
mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

pub use board::solved;
pub use format::Format;
pub use pages::{MOST_PIXELS, Pages, is_scaled};
pub use render::Pixels;
pub use worksheet::{Layout, MOST_IN_A_SET, PER_PAGE, Paper};
