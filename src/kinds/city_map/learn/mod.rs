//! The city map in Learn mode: what a step says and shows, and why a cell has its count.

mod cell_view;
mod sentence;
mod step_view;
mod why;

pub use sentence::sentence;
pub use step_view::step_view;
pub use why::why;
