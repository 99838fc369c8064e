//! The readers, which know nothing of each other. Each offers the boards that it finds as candidates.

pub mod blocks;
mod bracket_group;
pub mod brackets;
mod jump_line;
pub mod jumps;
pub mod line;
pub mod rows;
mod sheet;
pub mod table;
