//! Learn mode: watching an algorithm, asking a cell why, comparing two, and the lessons.

mod compare;
mod lesson;
mod pages;
mod playback;
mod strip;
mod why;

use egui::{Button, Key, Panel, Ui};

use super::widget::{KeyPress, SessionWidget, bar_frame};
use super::{board, clock, marker, stage};
use crate::app::blocks;
use crate::app::command::{Command, tip};
use crate::app::state::State;
use crate::app::widgets::{card, icon_button};
use crate::editor::{Direction, Study, Tab};
use crate::kinds::Shot;
use crate::text::t;

pub struct LearnWidget;

impl SessionWidget for LearnWidget {
    fn panel(&self, ui: &mut Ui, state: &mut State) {
        let Some(tab) = state.tab_mut() else {
            return;
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        if study_buttons(ui, tab) {
            state.queued.push(Command::AddPage);
        }
        let Some(tab) = state.tab_mut() else {
            return;
        };
        match (tab.learn.study, tab.learn.why.cell()) {
            (Study::Watch, Some(cell)) => {
                let pointed = card(ui, |ui| why::panel(ui, tab, cell));
                state.point_at(pointed);
                blocks::legend(ui, state.legend());
            }
            (Study::Watch, None) => playback::panel(ui, state),
            (Study::Compare, _) => compare::panel(ui, state),
            (Study::Lessons, _) => lesson::panel(ui, state),
        }
    }

    fn bar(&self, ui: &mut Ui, state: &mut State) {
        let frame = bar_frame(ui);
        let Some(tab) = state.tab_mut() else {
            return;
        };
        match tab.learn.study {
            Study::Watch => {
                Panel::bottom("playback")
                    .frame(frame)
                    .show(ui, |ui| playback::bar(ui, &mut tab.learn));
            }
            Study::Lessons if !tab.document().workbook().pages().is_empty() => {
                Panel::bottom("lesson")
                    .frame(frame)
                    .show(ui, |ui| lesson::bar(ui, tab));
            }
            Study::Compare => {
                Panel::bottom("compare")
                    .frame(frame)
                    .show(ui, |ui| clock::show(ui, &mut tab.learn.compare.clock));
            }
            Study::Lessons => {}
        }
    }

    fn board(&self, ui: &mut Ui, state: &mut State) {
        let workspace = &mut state.editor.workspace;
        let Some(tab) = workspace.tabs.active_mut() else {
            return;
        };
        let learn = &mut tab.learn;
        let shared = &mut tab.shared;
        match (learn.study, learn.lesson.stage()) {
            (Study::Compare, _) => {
                let overlays = shared.answer.overlays.clone();
                stage::two_boards(
                    ui,
                    &mut state.canvases,
                    shared,
                    &learn.compare,
                    &overlays,
                    &[],
                );
            }
            (Study::Lessons, Some(stage)) => {
                let marks = learn.lesson.marks(&shared.document);
                for pointer in stage::boards(ui, &mut state.canvases, shared, stage, &marks) {
                    workspace
                        .notices
                        .report(learn.lesson.point(shared, pointer));
                }
            }
            _ => board::show(ui, state),
        }
    }

    fn boards_across(&self, tab: &Tab) -> usize {
        if matches!(tab.shot(), Shot::Comparison { .. }) {
            2
        } else {
            1
        }
    }

    fn key(&self, press: KeyPress, state: &mut State) -> bool {
        let workspace = state.workspace();
        let Some(tab) = workspace.tabs.active_mut() else {
            return false;
        };
        let may_mark = pages::are_own(tab.document());
        let learn = &mut tab.learn;
        let shared = &mut tab.shared;
        match learn.study {
            Study::Watch => {
                if let Some(heading) = press.heading()
                    && press.has_shift
                {
                    shared.viewport.move_cursor(heading, shared.document.size());
                } else if press.key == Key::Enter {
                    workspace
                        .notices
                        .report(learn.ask_why(&shared.document, shared.viewport.cursor));
                } else if press.key == Key::Escape
                    || clock::key(&mut learn.playback.clock, press.key)
                {
                    learn.why.close();
                } else {
                    return false;
                }
                true
            }
            Study::Lessons => {
                let direction = if press.key == Key::Space {
                    Some(Direction::Forwards)
                } else {
                    press.direction()
                };
                if let Some(direction) = direction {
                    learn.lesson.turn(&mut shared.document, direction);
                }
                direction.is_some() || may_mark && marker::key(&mut learn.lesson.marker, press.key)
            }
            Study::Compare => clock::key(&mut learn.compare.clock, press.key),
        }
    }
}

/// Says whether "Add as a page" was clicked.
fn study_buttons(ui: &mut Ui, tab: &mut Tab) -> bool {
    let mut wants_page = false;
    let studies = [
        (Study::Watch, t!("study-watch")),
        (Study::Compare, t!("study-compare")),
        (Study::Lessons, t!("study-lessons")),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (study, label) in studies {
            if ui
                .add(Button::selectable(tab.learn.study == study, label))
                .clicked()
            {
                tab.learn.choose(study);
                if study == Study::Compare {
                    tab.learn.compare.pick_for(tab.shared.document.board());
                }
            }
        }
        if tab.learn.study != Study::Lessons {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let label = Command::AddPage.label();
                let tip = tip(ui, &label, Command::AddPage);
                wants_page =
                    icon_button(ui, Command::AddPage.icon(), false, &label, &tip).clicked();
            });
        }
    });
    wants_page
}
