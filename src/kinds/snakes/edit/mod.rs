//! Editing the jumps: by dragging on the board, or by typing in a list.

pub mod list;
pub mod tool;
