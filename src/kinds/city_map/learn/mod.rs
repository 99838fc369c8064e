//! The city map in Learn mode: what a step says and shows, why a cell has its count, and where a
//! mistake goes wrong.

mod cell_view;
mod fault;
mod sentence;
mod step_view;
mod why;

pub use fault::fault;
pub use sentence::sentence;
pub use step_view::step_view;
pub use why::why;
