//! How the layers of a search look: a tint and a badge on each square.

use std::sync::Arc;

use crate::grid::{Cell, Revision};
use crate::kinds::snakes::layers::Layers;
use crate::kinds::snakes::rules::SnakesAndLadders;
use crate::puzzle::{Block, Key};
use crate::scene::{
    Colour, Label, Layer, Picture, Point, Scene, Stroke, Theme, Vec2, centre, square,
};
use crate::text::{grouped, t};

/// The layers, ready to draw.
#[derive(Clone)]
pub struct LayerMap {
    board: SnakesAndLadders,
    pub layers: Arc<Layers>,
    /// Whether the squares in the queue are outlined.
    shows_waiting: bool,
    revision: Revision,
}

impl LayerMap {
    pub fn new(board: &SnakesAndLadders, layers: Layers, shows_waiting: bool) -> Self {
        Self {
            board: board.clone(),
            layers: Arc::new(layers),
            shows_waiting,
            revision: Revision::fresh(),
        }
    }

    pub fn tint(&self, square: u32, theme: Theme) -> Colour {
        match self.layers.rests[square as usize] {
            Some(rolls) => theme.ramp(f64::from(rolls) / f64::from(self.top_of_ramp())),
            None => Colour::CLEAR,
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let theme = scene.theme;
        let map = self.clone();
        scene.tint(self.board.size, self.revision, move |cell| {
            map.tint(map.board.square_at(cell), theme)
        });
        if scene.is_legible(0.21) {
            for cell in scene.area(self.board.size).cells() {
                self.draw_marks(scene, cell);
            }
        }
    }

    pub fn legend(&self) -> Vec<Block> {
        let mut keys = vec![
            Key::new(Badge::Solid.swatch(), t!("snakes-legend-rests")),
            Key::new(Badge::Hollow.swatch(), t!("snakes-legend-touches")),
        ];
        if self.shows_waiting {
            let swatch = Picture::swatch(|scene| draw_waiting(scene, Cell::ORIGIN));
            keys.push(Key::new(swatch, t!("legend-waiting")));
        }
        let ramp = Block::Ramp {
            meaning: t!("snakes-legend-layers"),
            low: grouped(0),
            high: grouped(self.top_of_ramp()),
        };
        vec![ramp, Block::Legend(keys)]
    }

    pub fn describe(&self, cell: Cell) -> Option<String> {
        let square = self.board.square_at(cell);
        let to = self.board.jump(square).unwrap_or(square);
        let rests = self.layers.rests[square as usize];
        let touched = self.layers.touched[square as usize];
        match (rests, touched) {
            (Some(rolls), None) => Some(t!("snakes-rests", rolls = rolls)),
            (None, Some(touch)) => Some(t!("snakes-touched", touch = touch, to = to)),
            (Some(rolls), Some(touch)) => Some(t!(
                "snakes-rests-and-touched",
                rolls = rolls,
                touch = touch,
                to = to
            )),
            (None, None) => None,
        }
    }

    /// The first few layers do not stretch over the whole ramp.
    fn top_of_ramp(&self) -> u32 {
        self.layers.deepest.max(4)
    }

    fn draw_marks(&self, scene: &mut Scene, cell: Cell) {
        let square = self.board.square_at(cell) as usize;
        let mut at = centre(cell) + Vec2::new(0.3, 0.3);
        if let Some(rolls) = self.layers.rests[square] {
            if self.shows_waiting && !self.layers.is_done[square] {
                draw_waiting(scene, cell);
            }
            Badge::Solid.draw(scene, at, 0.15, rolls);
            // A second badge goes above this one.
            at.y -= 0.33;
        }
        if let Some(rolls) = self.layers.touched[square] {
            Badge::Hollow.draw(scene, at, 0.15, rolls);
        }
    }
}

fn draw_waiting(scene: &mut Scene, cell: Cell) {
    let stroke = Stroke::new(scene.pixels(1.5), scene.palette.ink);
    scene.on(Layer::Terrain);
    scene.outline(square(centre(cell), 0.92), 0.08, stroke);
}

/// A layer's number: solid where the token rests, hollow where it only touches.
#[derive(Clone, Copy, PartialEq)]
enum Badge {
    Solid,
    Hollow,
}

impl Badge {
    fn draw(self, scene: &mut Scene, at: Point, radius: f64, rolls: u32) {
        let ink = scene.palette.ink;
        let ground = scene.palette.ground;
        let fill = match self {
            Self::Solid => ground.mixed(ink, 0.2).faded(0.9),
            Self::Hollow => ground,
        };
        let mut label = Label::new(rolls.to_string(), at, radius * 1.4, ink)
            .bold()
            .within(radius * 4.0);
        let centred = square(at, 2.0 * radius).union(label.bounds().inflate(radius * 0.3, 0.0));

        // A long number grows to the left, so that it stays in its square.
        let overhang = Vec2::new(centred.width() / 2.0 - radius, 0.0);
        let plate = centred - overhang;
        label.at = at - overhang;

        scene.on(Layer::Labels).rect(plate, radius, fill);
        if self == Self::Hollow {
            scene.outline(plate, radius, Stroke::new(radius * 0.12, ink));
        }
        scene.text(label);
    }

    fn swatch(self) -> Picture {
        Picture::swatch(move |scene| self.draw(scene, centre(Cell::ORIGIN), 0.45, 1))
    }
}
