//! How a city map looks: the board, and the count in every cell.

pub mod board;
mod count_labels;
pub mod count_map;
