//! Learn mode: watching an algorithm, asking a cell why, comparing two, and the lessons.

mod clock;
mod compare;
mod lesson;
mod playback;
mod strip;
mod why;

use egui::{Button, Key, Panel, Ui};

use super::board;
use super::widget::{KeyPress, SessionWidget, bar_frame};
use crate::app::blocks;
use crate::app::state::State;
use crate::app::widgets::card;
use crate::editor::{Direction, Study, Tab};
use crate::text::t;

pub struct LearnWidget;

impl SessionWidget for LearnWidget {
    fn panel(&self, ui: &mut Ui, state: &mut State) {
        let Some(tab) = state.tab_mut() else {
            return;
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        study_buttons(ui, tab);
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
        match (tab.learn.study, &mut tab.learn.lesson) {
            (Study::Watch, _) => {
                Panel::bottom("playback")
                    .frame(frame)
                    .show(ui, |ui| playback::bar(ui, &mut tab.learn));
            }
            (Study::Lessons, Some(open)) => {
                Panel::bottom("lesson")
                    .frame(frame)
                    .show(ui, |ui| lesson::bar(ui, open));
            }
            (Study::Compare, _) => {
                Panel::bottom("compare")
                    .frame(frame)
                    .show(ui, |ui| clock::show(ui, &mut tab.learn.compare.clock));
            }
            (Study::Lessons, None) => {}
        }
    }

    fn board(&self, ui: &mut Ui, state: &mut State) {
        if state
            .tab()
            .is_some_and(|tab| tab.learn.study == Study::Compare)
        {
            compare::boards(ui, state);
        } else {
            board::show(ui, state);
        }
    }

    fn boards_across(&self, tab: &Tab) -> usize {
        if tab.learn.study == Study::Compare {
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
                    learn.turn_page(direction);
                }
                direction.is_some()
            }
            Study::Compare => clock::key(&mut learn.compare.clock, press.key),
        }
    }
}

fn study_buttons(ui: &mut Ui, tab: &mut Tab) {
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
            }
        }
    });
}
