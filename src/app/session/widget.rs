//! What the window asks of each mode's widget.

use egui::{Context, Frame, Key, Margin, Modifiers, Panel, Ui};

use super::board;
use crate::app::state::AppState;
use crate::editor::{Direction, Tab};
use crate::grid::Heading;
use crate::scene::Legend;

pub trait SessionWidget {
    /// The panel on the right.
    fn panel(&self, ui: &mut Ui, state: &mut AppState);

    /// Adds any panel of its own around the board.
    fn bar(&self, _: &mut Ui, _: &mut AppState) {}

    /// The middle of the window.
    fn board(&self, ui: &mut Ui, state: &mut AppState) {
        board::show(ui, state);
    }

    /// A key that no command has taken, while the board has the keyboard. Says whether it was used.
    fn key(&self, _: KeyPress, _: &mut AppState) -> bool {
        false
    }

    /// A digit that is typed while the board has the keyboard.
    fn digit(&self, _: &str, _: &Context, _: &mut AppState) {}

    /// How many boards lie side by side.
    fn boards_across(&self, _: &Tab) -> usize {
        1
    }

    /// Whether it needs the room that the file panel would take.
    fn needs_width(&self, _: &Tab) -> bool {
        false
    }

    /// What can be done on the board, for the line above it.
    fn hint(&self, _: &Ui, _: &AppState) -> String {
        String::new()
    }

    /// Of what was last drawn.
    fn legend(&self, state: &AppState) -> Legend {
        state.canvases[0].legend.clone()
    }
}

#[derive(Clone, Copy)]
pub struct KeyPress {
    pub key: Key,
    pub has_shift: bool,
}

impl KeyPress {
    pub fn new(key: Key, modifiers: Modifiers) -> Self {
        let has_shift = modifiers.shift;
        Self { key, has_shift }
    }

    /// For an arrow key.
    pub fn heading(self) -> Option<Heading> {
        match self.key {
            Key::ArrowUp => Some(Heading::Up),
            Key::ArrowRight => Some(Heading::Right),
            Key::ArrowDown => Some(Heading::Down),
            Key::ArrowLeft => Some(Heading::Left),
            _ => None,
        }
    }

    /// For an arrow key, Page Up or Page Down.
    pub fn direction(self) -> Option<Direction> {
        match self.key {
            Key::ArrowRight | Key::ArrowDown | Key::PageDown => Some(Direction::Forwards),
            Key::ArrowLeft | Key::ArrowUp | Key::PageUp => Some(Direction::Backwards),
            _ => None,
        }
    }
}

/// The frame of a panel beside or under the board.
pub fn bar_frame(ui: &Ui) -> Frame {
    Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(16, 3))
}

pub fn bottom_bar(ui: &Ui, id: &'static str) -> Panel {
    Panel::bottom(id).frame(bar_frame(ui))
}
