//! What comes back from a kind: something to draw over the board, with a panel that explains it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Algorithm, Block, Kind, KindInfo, Progress, Stop};
use crate::grid::{Cell, Size};
use crate::scene::{Colour, Scene, Theme};
use crate::text::{named, t};

/// A part of a solution's picture that can be switched off.
#[derive(Debug)]
pub struct Overlay {
    pub id: &'static str,
    pub at_first: bool,
    /// Whether the key of a worksheet shows it.
    pub in_key: bool,
}

impl Overlay {
    pub fn name(&self) -> String {
        named("overlay", self.id)
    }
}

/// The overlays that the user has switched from how they start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlays(Vec<&'static str>);

impl Overlays {
    pub fn shows(&self, overlay: &Overlay) -> bool {
        overlay.at_first != self.0.contains(&overlay.id)
    }

    pub fn set(&mut self, overlay: &Overlay, is_shown: bool) {
        self.0.retain(|&id| id != overlay.id);
        if is_shown != overlay.at_first {
            self.0.push(overlay.id);
        }
    }
}

/// A solution, an analysis, a step of playback or a game. It owns a snapshot of its board.
pub trait View: Send + Sync {
    /// Draws over the board, which draws itself.
    fn draw(&self, scene: &mut Scene, overlays: &Overlays);

    fn panel(&self, overlays: &Overlays) -> Vec<Block>;

    /// Whether it writes in the cells.
    fn crowds(&self, _: &Overlays) -> bool {
        true
    }

    fn describe(&self, _: Cell) -> Option<String> {
        None
    }

    /// Whether the picture has had to shorten this cell's number.
    fn shortens(&self, _: Cell) -> bool {
        false
    }

    /// The whole of a shortened number, which can take a worker to find.
    fn describe_fully(&self, _: Cell, _: &Progress) -> Result<Option<String>, Stop> {
        Ok(None)
    }

    /// At most `length` cells of the board laid out in a line, where the algorithm sees it that way.
    fn strip(&self, _length: usize, _: Theme) -> Vec<StripCell> {
        Vec::new()
    }
}

/// What is drawn over the board.
#[derive(Clone, Default)]
pub struct Overlaid {
    pub view: Option<Arc<dyn View>>,
    pub overlays: Overlays,
    /// Computed for an older board.
    pub is_stale: bool,
}

impl Overlaid {
    pub fn of(view: Option<Arc<dyn View>>) -> Self {
        Self {
            view,
            ..Self::default()
        }
    }

    pub fn panel(&self) -> Vec<Block> {
        self.view
            .as_ref()
            .map(|view| view.panel(&self.overlays))
            .unwrap_or_default()
    }

    pub fn draw(&self, board: &dyn Kind, scene: &mut Scene) {
        scene.crowded = self
            .view
            .as_ref()
            .is_some_and(|view| view.crowds(&self.overlays));
        if let Some(view) = &self.view {
            scene.faded(if self.is_stale { 0.35 } else { 1.0 }, |scene| {
                view.draw(scene, &self.overlays)
            });
        }
        board.draw(scene);
    }
}

/// One element of the board as a flat array.
pub struct StripCell {
    pub cell: Cell,
    pub index: u32,
    pub value: i64,
    pub tint: Colour,
    pub is_current: bool,
}

/// How much of a solution is wanted. The answer is cheap; the picture is extra.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Answer,
    Picture,
}

/// A cell, and the value that an algorithm has there, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub cell: Cell,
    pub value: Option<i64>,
}

pub trait Solution: View {
    /// `None` is "no route", or an algorithm that gave up.
    fn answer(&self) -> Option<i64>;

    fn headline(&self) -> String;

    /// The keys of `solve --json` that belong to the kind.
    fn json(&self) -> Value;

    /// How many steps the algorithm took.
    fn work(&self) -> u64;

    /// Works out whatever is too slow to keep the answer waiting for.
    fn complete(&self, _: &Progress) -> Result<(), Stop> {
        Ok(())
    }

    /// The way to the answer, in an order that is the same for every algorithm of the kind.
    fn waypoints(&self) -> Box<dyn Iterator<Item = Waypoint> + '_>;

    fn explain(&self, waypoint: Waypoint) -> String;
}

/// The first waypoints at which two solutions differ. One that has already ended has none.
pub fn first_parting(a: &dyn Solution, b: &dyn Solution) -> Option<[Option<Waypoint>; 2]> {
    let (mut ours, mut theirs) = (a.waypoints(), b.waypoints());
    let pairs = std::iter::from_fn(|| {
        Some([ours.next(), theirs.next()]).filter(|pair| *pair != [None, None])
    });
    // A cell that one of them never looked at is no disagreement.
    let is_known =
        |waypoint: &Option<Waypoint>| waypoint.is_none_or(|waypoint| waypoint.value.is_some());
    pairs
        .into_iter()
        .find(|pair| pair[0] != pair[1] && pair.iter().all(is_known))
}

/// A solution that knows its algorithm. A mistake always travels with the right answer.
#[derive(Clone)]
pub struct Solved {
    pub kind: &'static KindInfo,
    pub size: Size,
    pub algorithm: &'static Algorithm,
    pub solution: Arc<dyn Solution>,
    pub right: Option<Arc<dyn Solution>>,
}

impl Solved {
    pub fn new(
        board: &dyn Kind,
        algorithm: &'static Algorithm,
        detail: Detail,
        progress: &Progress,
    ) -> Result<Self, Stop> {
        let kind = board.info();
        let solution = board.solve(algorithm, detail, progress)?.into();
        let right = algorithm
            .is_mistake
            .then(|| board.solve(kind.default_algorithm(), Detail::Answer, progress));
        Ok(Self {
            kind,
            size: board.size(),
            algorithm,
            solution,
            right: right.transpose()?.map(Arc::from),
        })
    }

    pub fn is_wrong(&self) -> bool {
        self.right
            .as_ref()
            .is_some_and(|right| right.answer() != self.solution.answer())
    }

    /// For a mistake: that it is one, and the right answer.
    pub fn verdict(&self) -> Option<String> {
        let right = self.right.as_ref()?;
        let (name, answer) = (self.algorithm.name(), right.headline());
        Some(if self.is_wrong() {
            t!("mistake-is-wrong", name = name, answer = answer)
        } else {
            t!("mistake-is-lucky", name = name, answer = answer)
        })
    }

    pub fn panel(&self, overlays: &Overlays) -> Vec<Block> {
        let mut blocks = vec![Block::Headline(self.solution.headline())];
        blocks.extend(self.verdict().map(Block::Warning));
        blocks.extend(self.solution.panel(overlays));
        blocks
    }

    pub fn json(&self) -> Value {
        let mut json = self.solution.json();
        json["kind"] = json!(self.kind.id);
        json["algorithm"] = json!(self.algorithm.id);
        json["answer"] = json!(self.solution.answer());
        if let Some(right) = &self.right {
            json["mistake"] = json!(true);
            json["right_answer"] = json!(right.answer());
        }
        json
    }
}
