//! Design mode: the toolbar, and the panel with the answer, the analysis and the rules.

mod analysis;
mod answer;
mod number_list;
mod rules;
mod toolbar;

use egui::{Frame, Key, Margin, Panel, Ui};

use super::widget::{KeyPress, SessionWidget};
use super::{board, mistake};
use crate::app::blocks;
use crate::app::command::Command;
use crate::app::state::State;
use crate::app::widgets::{section, warning};
use crate::editor::Workspace;
use crate::puzzle::ListEdit;
use crate::text::t;

pub struct DesignWidget;

impl SessionWidget for DesignWidget {
    fn panel(&self, ui: &mut Ui, state: &mut State) {
        let Some(tab) = state.editor.workspace.tabs.active_mut() else {
            return;
        };
        ui.label(tab.board().kind().statement());
        if answer::solve_row(ui, &mut tab.shared) {
            state.queued.push(Command::Solve);
        }
        let live_switch = answer::switches(ui, &mut tab.shared);
        let mut legends = answer::card(ui, &mut tab.shared);
        let algorithm = tab.shared.answer.algorithm;
        let wants_defeating = algorithm.is_mistake() && mistake::about(ui, algorithm);

        analysis::choice(ui, tab);
        if let Some(analysis_legends) = analysis::findings(ui, tab) {
            legends = analysis_legends;
        }
        for text in tab.design.warnings() {
            warning(ui, text);
        }
        blocks::legends(ui, tab.board().kind().legend(), &legends);
        let can_edit = tab.can_edit();
        ui.add_enabled_ui(can_edit, |ui| sections(ui, state));

        if let Some(is_live) = live_switch {
            state.workspace().set_live(is_live);
        }
        if wants_defeating {
            state.workspace().open_defeating(algorithm);
        }
    }

    fn bar(&self, ui: &mut Ui, state: &mut State) {
        let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(8, 5));
        Panel::top("toolbar")
            .frame(frame)
            .show(ui, |ui| toolbar::show(ui, state));
    }

    fn board(&self, ui: &mut Ui, state: &mut State) {
        board::show(ui, state);
        if let Some(tab) = state.tab() {
            answer::hovered_number(ui, &tab.shared);
        }
    }

    fn key(&self, press: KeyPress, state: &mut State) -> bool {
        let workspace = state.workspace();
        let toolbar = workspace.toolbar;
        let Some(tab) = workspace.tabs.active_mut() else {
            return false;
        };
        let drawing = &mut tab.design.drawing;
        let shared = &mut tab.shared;
        match (press.heading(), press.key) {
            (Some(heading), _) => workspace.notices.report(drawing.move_cursor(
                shared,
                heading,
                press.has_shift,
                toolbar,
            )),
            (None, Key::Enter | Key::Space) => {
                workspace.notices.report(drawing.enter(shared, toolbar))
            }
            (None, Key::Escape) => drawing.escape(shared),
            _ => return false,
        }
        true
    }

    fn shows_gallery(&self) -> bool {
        true
    }
}

/// The parts of the panel that edit the puzzle.
fn sections(ui: &mut Ui, state: &mut State) {
    list_section(ui, state.workspace());
    let Some(tab) = state.editor.workspace.tabs.active_mut() else {
        return;
    };
    section(ui, "words", t!("section-words"), true, |ui| {
        rules::title_and_notes(ui, tab)
    });
    section(ui, "rules", t!("section-rules"), true, |ui| {
        if rules::show(ui, tab.document_mut()) {
            state.queued.push(Command::Resize);
        }
    });
}

fn list_section(ui: &mut Ui, workspace: &mut Workspace) {
    let Some(tab) = workspace.tabs.active_mut() else {
        return;
    };
    let Some(list) = tab.board().kind().list() else {
        return;
    };
    for edit in number_list::show(ui, tab.id, list) {
        let is_new_row = matches!(edit, ListEdit::Add(_));
        let outcome = tab.design.drawing.edit_list(&mut tab.shared, edit);
        if is_new_row && outcome.is_ok() {
            number_list::clear_new_row(ui, tab.id);
        }
        workspace.notices.report(outcome);
    }
}
