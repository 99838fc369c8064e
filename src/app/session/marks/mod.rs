//! Marks mode: the table under two boards, and the panel about one attempt or the whole class.

mod panel;
mod table;

use egui::{Key, RichText, Ui, vec2};

use super::widget::{KeyPress, SessionWidget, bottom_bar};
use super::{board, view_player};
use crate::app::state::AppState;
use crate::app::widgets::truncated;
use crate::app::{canvas, style};
use crate::editor::Tab;
use crate::model::ComputedView;
use crate::text::t;

pub struct MarksWidget;

impl SessionWidget for MarksWidget {
    fn panel(&self, ui: &mut Ui, state: &mut AppState) {
        panel::show(ui, state);
    }

    fn bar(&self, ui: &mut Ui, state: &mut AppState) {
        let Some(tab) = state.tab_mut() else {
            return;
        };
        let Some(Ok(class)) = tab.marks.class().cloned() else {
            return;
        };
        if !class.students.is_empty() {
            let height = table::height(&class).min(0.42 * ui.available_height());
            let panel = bottom_bar(ui, "marks").exact_size(height).resizable(false);
            panel.show(ui, |ui| table::show(ui, tab, &class));
            // The boards are to show at once what was clicked.
            state.editor.update_active();
        }
    }

    /// One student's attempt, or the whole class's, beside the best answer.
    fn board(&self, ui: &mut Ui, state: &mut AppState) {
        let Some(tab) = state.editor.workspace.tabs.active_mut() else {
            return;
        };
        if tab.marks.is_empty() {
            board::show(ui, state);
            return;
        }
        let best = tab.marks.best();
        let answer = best.and_then(ComputedView::headline).unwrap_or_default();
        let displayed = best.map(ComputedView::displayed).unwrap_or_default();
        let mut sides = vec![(t!("marks-the-best", answer = answer), displayed)];
        let summary = tab.marks.summary();
        match tab.marks.chosen(&tab.shared) {
            Some((student, _)) => sides.insert(0, (student.label(), tab.displayed())),
            None if summary.is_some_and(|summary| summary.has_ways()) => {
                sides.insert(0, (t!("marks-the-class"), tab.displayed()))
            }
            None => {}
        }
        tab.shared.viewport.hovered = None;
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        ui.columns(sides.len(), |columns| {
            for (index, (ui, (heading, displayed))) in columns.iter_mut().zip(&sides).enumerate() {
                ui.add_space(6.0);
                let heading = RichText::new(heading).font(style::bold(15.0));
                ui.vertical_centered(|ui| truncated(ui, heading));
                let (canvas, id) = (&mut state.canvases[index], canvas::id().with(index));
                view_player::one_board(ui, canvas, id, &mut tab.shared, displayed);
            }
        });
    }

    /// The arrows go through the table. Above its first row is the whole class.
    fn key(&self, press: KeyPress, state: &mut AppState) -> bool {
        let Some(tab) = state.tab_mut() else {
            return false;
        };
        let Some(Ok(class)) = tab.marks.class().cloned() else {
            return false;
        };
        let current = tab.document().history.current();
        let student = tab.marks.student;
        let mut set = class.set().iter().copied();
        match press.key {
            Key::ArrowDown => {
                table::choose_row(tab, &class, Some(student.map_or(0, |row| row + 1)))
            }
            Key::ArrowUp => {
                table::choose_row(tab, &class, student.and_then(|row| row.checked_sub(1)))
            }
            Key::Escape => tab.marks.choose(None),
            Key::ArrowRight => tab.turn_to(set.find(|&index| index > current).unwrap_or(current)),
            Key::ArrowLeft => tab.turn_to(set.rfind(|&index| index < current).unwrap_or(current)),
            Key::Enter | Key::Space => tab.marks.shows_where_lost = true,
            _ => return false,
        }
        true
    }

    fn needs_width(&self, _: &Tab) -> bool {
        true
    }
}
