//! Learn mode: watching an algorithm, asking a cell why, comparing two, and the lessons.

mod compare;
mod lesson;
mod pages;
mod playback;
mod strip;
mod why;

use egui::{Button, Key, Ui};

use super::widget::{KeyPress, SessionWidget, bottom_bar};
use super::{annotator, board, clock, view_player};
use crate::app::blocks;
use crate::app::command::{Command, tip};
use crate::app::state::AppState;
use crate::app::widgets::{card, icon_toggle};
use crate::editor::{Direction, LearnSection, Tab};
use crate::model::ViewSpec;
use crate::text::t;

pub struct LearnWidget;

impl SessionWidget for LearnWidget {
    fn panel(&self, ui: &mut Ui, state: &mut AppState) {
        let Some(tab) = state.tab_mut() else {
            return;
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        if section_buttons(ui, tab) {
            state.queued.push(Command::AddPage);
        }
        let Some(tab) = state.tab_mut() else {
            return;
        };
        match (tab.learn.section, tab.learn.why.cell()) {
            (LearnSection::Watch, Some(cell)) => {
                let pointed = card(ui, |ui| why::panel(ui, tab, cell));
                state.point_at(pointed);
                blocks::legend(ui, state.legend());
            }
            (LearnSection::Watch, None) => playback::panel(ui, state),
            (LearnSection::Compare, _) => compare::panel(ui, state),
            (LearnSection::Lessons, _) => lesson::panel(ui, state),
        }
    }

    fn bar(&self, ui: &mut Ui, state: &mut AppState) {
        let Some(tab) = state.tab_mut() else {
            return;
        };
        match tab.learn.section {
            LearnSection::Watch => {
                bottom_bar(ui, "playback").show(ui, |ui| playback::bar(ui, &mut tab.learn));
            }
            LearnSection::Lessons if !tab.document().workbook().pages().is_empty() => {
                bottom_bar(ui, "lesson").show(ui, |ui| lesson::bar(ui, tab));
            }
            LearnSection::Compare => {
                bottom_bar(ui, "compare")
                    .show(ui, |ui| clock::show(ui, &mut tab.learn.compare.clock));
            }
            LearnSection::Lessons => {}
        }
    }

    fn board(&self, ui: &mut Ui, state: &mut AppState) {
        let workspace = &mut state.editor.workspace;
        let Some(tab) = workspace.tabs.active_mut() else {
            return;
        };
        let learn = &mut tab.learn;
        let shared = &mut tab.shared;
        let canvases = &mut state.canvases;
        match (learn.section, learn.lesson.player()) {
            (LearnSection::Compare, _) => {
                let overlays = shared.answer.overlays.clone();
                view_player::two_boards(ui, canvases, shared, &learn.compare, &overlays, &[]);
            }
            (LearnSection::Lessons, Some(player)) => {
                let annotations = learn.lesson.annotations(&shared.document);
                for pointer in view_player::boards(ui, canvases, shared, player, &annotations) {
                    let outcome = learn.lesson.point(shared, pointer);
                    workspace.notices.report(outcome);
                }
            }
            _ => board::show(ui, state),
        }
    }

    fn boards_across(&self, tab: &Tab) -> usize {
        if matches!(tab.spec(), ViewSpec::Comparison { .. }) {
            2
        } else {
            1
        }
    }

    fn key(&self, press: KeyPress, state: &mut AppState) -> bool {
        let workspace = state.workspace();
        let Some(tab) = workspace.tabs.active_mut() else {
            return false;
        };
        let may_annotate = pages::are_own(tab.document());
        let learn = &mut tab.learn;
        let shared = &mut tab.shared;
        match learn.section {
            LearnSection::Watch => {
                if let Some(heading) = press.heading()
                    && press.has_shift
                {
                    shared.viewport.move_cursor(heading, shared.document.size());
                } else if press.key == Key::Enter {
                    let outcome = learn.ask_why(&shared.document, shared.viewport.cursor);
                    workspace.notices.report(outcome);
                } else if press.key == Key::Escape
                    || clock::key(&mut learn.playback.clock, press.key)
                {
                    learn.why.close();
                } else {
                    return false;
                }
                true
            }
            LearnSection::Lessons => {
                let direction = if press.key == Key::Space {
                    Some(Direction::Forwards)
                } else {
                    press.direction()
                };
                if let Some(direction) = direction {
                    learn.lesson.turn(&mut shared.document, direction);
                }
                direction.is_some()
                    || may_annotate && annotator::key(&mut learn.lesson.annotator, press.key)
            }
            LearnSection::Compare => clock::key(&mut learn.compare.clock, press.key),
        }
    }
}

/// Says whether "Add as a page" was clicked.
fn section_buttons(ui: &mut Ui, tab: &mut Tab) -> bool {
    let mut wants_page = false;
    let sections = [
        (LearnSection::Watch, t!("study-watch")),
        (LearnSection::Compare, t!("study-compare")),
        (LearnSection::Lessons, t!("study-lessons")),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (section, label) in sections {
            let button = Button::selectable(tab.learn.section == section, label);
            if ui.add(button).clicked() {
                tab.learn.choose(section);
                if section == LearnSection::Compare {
                    tab.learn.compare.pick_for(tab.shared.document.board());
                }
            }
        }
        if tab.learn.section != LearnSection::Lessons {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let label = Command::AddPage.label();
                let tip = tip(ui, &label, Command::AddPage);
                wants_page =
                    icon_toggle(ui, Command::AddPage.icon(), false, &label, &tip).clicked();
            });
        }
    });
    wants_page
}
