//! The race track in Learn mode: what a step says and shows, and why a cell costs what it does.

mod sentence;
mod step_view;
mod why;

pub use sentence::sentence;
pub use step_view::step_view;
pub use why::why;
