//! The display list that every board, overlay and chart is drawn into.
//!
//! Positions are in board units: a cell is 1 x 1, x runs right and y runs down. The canvas and the
//! SVG writer both consume the list, so a picture on paper is the picture on screen.

mod colour;
mod display_list;
pub mod fonts;
mod label;
mod legend;
mod picture;
mod raster;
mod shape;
mod tags;
mod trail;
mod units;

pub use colour::{Colour, Palette, Theme};
pub use display_list::Scene;
pub use kurbo::{Point, Rect, Vec2};
pub use label::{Align, Label, width_in_ems};
pub use legend::{Key, Legend, Scale};
pub use picture::Picture;
pub use raster::Raster;
pub use shape::{Item, Layer, Shape, Stroke};
pub use trail::{Passed, Trail};
pub use units::{area_in, area_rect, cell_at, cell_rect, centre, direction, nearest_cell, square};
