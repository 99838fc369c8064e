//! Boards that are a grid of tiles with a start and a goal. Each kind with tiles wraps a `TileBoard`.

mod board;
mod clip;
mod reshape;
mod rows;
mod simplify;
mod symmetry;
mod tile;

pub use self::board::{Endpoint, TileBoard};
pub use self::clip::TileClip;
pub use self::rows::TileRows;
pub use self::simplify::in_ever_smaller_groups;
pub use self::symmetry::Symmetry;
pub use self::tile::Tile;
