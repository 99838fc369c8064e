//! How a city map looks: the board, and the count in every cell.

pub mod board;
pub mod count_map;
