//! The race track in Learn mode: what a step says and shows, why a cell costs what it does, and
//! where a mistake goes wrong.

mod fault;
mod sentence;
mod step_view;
mod why;

pub use fault::fault;
pub use sentence::sentence;
pub use step_view::step_view;
pub use why::why;
