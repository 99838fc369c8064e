//! What a kind supplies for Play mode. A game never changes: each move gives a new one.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Heading, line};
use crate::progress::{Progress, Stopped};
use crate::scene::Point;
use crate::views::View;

/// Hints need the cost from every state, which a larger board has no room for.
pub const MAX_CELLS_PLAYED: usize = 1 << 20;

/// Recovery copies hold these, so neither their names nor the numbers of a game's buttons may change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameMove {
    Click(Cell),
    /// The pointer, held down, has come to this cell.
    Drag(Cell),
    Arrow(Heading),
    /// Enter or Space. It carries a random number, for a game with a die.
    Confirm(u64),
    Back,
    Hint,
    Restart,
    /// One of the game's own buttons, with a random number.
    Press(u32, u64),
    /// What was typed into one of its fields.
    Enter(u32, String),
    /// Time has passed, for something that moves.
    Tick(Duration),
}

/// A control of the game's own. The number comes back in the move.
pub enum GameControl {
    Buttons(Vec<GameButton>),
    Field(u32, String),
}

pub struct GameButton {
    pub number: u32,
    pub label: String,
    pub is_selected: bool,
}

impl GameButton {
    pub fn new(number: u32, label: String, is_selected: bool) -> Self {
        Self {
            number,
            label,
            is_selected,
        }
    }
}

pub trait Game: View {
    fn after(&self, play: GameMove) -> Arc<dyn Game>;

    fn controls(&self) -> Vec<GameControl>;

    /// What to do, in a sentence or two: with a finger, or else with a mouse and a keyboard.
    fn instructions(&self, is_touch: bool) -> String;

    /// Where the player is, so that the view can follow.
    fn focus(&self) -> Point;

    fn is_moving(&self) -> bool {
        false
    }
}

/// Lets whatever is gliding arrive.
pub fn at_rest(mut game: Arc<dyn Game>) -> Arc<dyn Game> {
    while game.is_moving() {
        game = game.after(GameMove::Tick(Duration::from_secs(1)));
    }
    game
}

pub trait Play {
    fn new_game(&self, progress: &Progress) -> Result<Arc<dyn Game>, Stopped>;
}

/// The steps from the end of a road to a cell that the pointer is on: along a row or a column, or
/// round one corner that a quick drag has cut.
pub fn steps_towards(tip: Cell, cell: Cell) -> Option<Vec<Heading>> {
    let is_in_line = tip.row == cell.row || tip.col == cell.col;
    if !is_in_line && tip.distance(cell) != 2 {
        return None;
    }
    let cells: Vec<Cell> = line(tip, cell).collect();
    let mut steps = Vec::new();
    for pair in cells.windows(2) {
        steps.extend(pair[0].heading_to(pair[1]));
    }
    Some(steps)
}

/// A hint, a refusal or an explanation.
#[derive(Clone)]
pub struct GameRemark {
    pub text: String,
    /// The cell that it is about.
    pub cell: Option<Cell>,
}

impl GameRemark {
    pub fn plain(text: String) -> Self {
        Self { text, cell: None }
    }

    pub fn about(cell: Cell, text: String) -> Self {
        let cell = Some(cell);
        Self { text, cell }
    }
}
