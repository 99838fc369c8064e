//! Walking with the arrow keys.

use std::sync::Arc;

use super::rules::Coins;
use crate::grid::{Cell, Heading};
use crate::puzzle::{Block, Control, Game, Kind, Move, Overlays, Play, Progress, Stop, View};
use crate::scene::{Point, Scene, centre};

#[derive(Clone)]
struct Walk {
    board: Coins,
    at: Cell,
    taken: u32,
}

impl Play for Coins {
    fn new_game(&self, _: &Progress) -> Result<Arc<dyn Game>, Stop> {
        let at = Cell::new(0, 0);
        Ok(Arc::new(Walk {
            board: self.clone(),
            at,
            taken: self.pile(at).into(),
        }))
    }
}

impl View for Walk {
    fn draw(&self, scene: &mut Scene, _: &Overlays) {
        scene.frame(self.at, scene.palette.route);
    }

    fn panel(&self) -> Vec<Block> {
        vec![Block::Headline(format!("Taken: {}", self.taken))]
    }
}

impl Game for Walk {
    fn after(&self, play: Move) -> Arc<dyn Game> {
        let mut walk = self.clone();
        if let Move::Arrow(heading @ (Heading::Right | Heading::Down)) = play
            && let Some(next) = self.board.size().step(self.at, heading)
        {
            walk.at = next;
            walk.taken += u32::from(self.board.pile(next));
        }
        Arc::new(walk)
    }

    fn controls(&self) -> Vec<Control> {
        Vec::new()
    }

    fn instructions(&self) -> String {
        self.board.statement()
    }

    fn focus(&self) -> Point {
        centre(self.at)
    }
}
