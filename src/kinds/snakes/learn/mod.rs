//! Snakes and ladders in Learn mode: the steps of a search, and why a square is in its layer.

mod focus;
pub mod steps;
pub mod why;
