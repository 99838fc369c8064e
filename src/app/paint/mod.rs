//! Puts a display list on the screen.

mod brush;
mod placement;
mod textures;
mod tile;

use egui::Painter;

use self::brush::{Brush, MOST_PLAIN_CELLS};
use self::tile::RasterId;
use crate::scene::{Item, Scene, Shape, area_in};

pub use self::brush::strip;
pub use self::placement::Placement;
pub use self::textures::Textures;

/// With no `textures`, as for a thumbnail, a large raster is only sampled.
pub fn paint(
    painter: &Painter,
    placement: Placement,
    scene: Scene,
    mut textures: Option<&mut Textures>,
) {
    let theme = scene.theme;
    let visible = scene.visible;
    let is_subdued = scene.subdued;
    for Item {
        layer,
        opacity,
        shape,
    } in scene.into_items()
    {
        let brush = Brush {
            painter,
            placement,
            opacity,
        };
        match shape {
            Shape::Rect {
                rect,
                radius,
                fill,
                stroke,
            } => brush.rect(rect, radius, fill, stroke),
            Shape::Circle {
                centre,
                radius,
                fill,
                stroke,
            } => brush.circle(centre, radius, fill, stroke),
            Shape::Polygon { points, fill } => brush.polygon(&points, fill),
            Shape::Line { points, stroke } => brush.line(&points, stroke),
            Shape::Ribbon { ribs, fill, stroke } => brush.ribbon(&ribs, fill, stroke),
            Shape::Text(label) => brush.text(label),
            Shape::Raster(raster) => {
                let seen = area_in(visible, raster.size);
                let is_large = seen.size().count() > MOST_PLAIN_CELLS;
                if is_large && let Some(textures) = &mut textures {
                    textures.draw(
                        &brush,
                        &raster,
                        RasterId {
                            layer,
                            theme,
                            is_subdued,
                        },
                        &seen,
                    );
                } else {
                    brush.plain_raster(&raster, &seen);
                }
            }
        }
    }
}
