//! Design mode: the toolbar, and the panel with the answer, the analysis and the rules.

mod analysis;
mod answer;
mod number_list;
mod rules;
mod toolbar;

use egui::{Frame, Key, Margin, Panel, Ui};

use super::widget::{KeyPress, SessionWidget};
use super::{board, mistake};
use crate::app::command::{self, Command};
use crate::app::state::AppState;
use crate::app::widgets::{paragraph, section, warning};
use crate::app::{blocks, canvas};
use crate::editor::Workspace;
use crate::kind::ListEdit;
use crate::scene::area_rect;
use crate::text::t;

pub struct DesignWidget;

impl SessionWidget for DesignWidget {
    fn panel(&self, ui: &mut Ui, state: &mut AppState) {
        let Some(tab) = state.editor.workspace.tabs.active_mut() else {
            return;
        };
        ui.spacing_mut().item_spacing.y = 6.0;
        paragraph(ui, &tab.board().kind().statement());
        if answer::solve_row(ui, &mut tab.shared) {
            state.queued.push(Command::Solve);
        }
        let live_switch =
            answer::switches(ui, &mut tab.shared, tab.design.analysis.chosen().is_some());
        answer::card(ui, &mut tab.shared);
        let algorithm = tab.shared.answer.algorithm;
        let wants_defeating = algorithm.is_mistake() && mistake::about(ui, algorithm);

        analysis::choice(ui, tab);
        analysis::findings(ui, tab);
        for text in tab.design.warnings() {
            warning(ui, text);
        }
        let can_edit = tab.can_edit();
        blocks::legend(ui, state.legend());
        ui.add_enabled_ui(can_edit, |ui| sections(ui, state));

        if let Some(is_live) = live_switch {
            state.workspace().set_live(is_live);
        }
        if wants_defeating {
            state.workspace().open_defeating(algorithm);
        }
    }

    fn bar(&self, ui: &mut Ui, state: &mut AppState) {
        let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(8, 4));
        Panel::top("toolbar")
            .frame(frame)
            .show(ui, |ui| toolbar::show(ui, state));
    }

    fn board(&self, ui: &mut Ui, state: &mut AppState) {
        let canvas = ui.available_rect_before_wrap();
        board::show(ui, state);
        ruler_menus(ui, canvas, state);
        if let Some(tab) = state.tab() {
            answer::hovered_number(ui, &tab.shared);
        }
    }

    fn key(&self, press: KeyPress, state: &mut AppState) -> bool {
        let workspace = state.workspace();
        let toolbar = workspace.toolbar;
        let Some(tab) = workspace.tabs.active_mut() else {
            return false;
        };
        let drawing = &mut tab.design.drawing;
        let shared = &mut tab.shared;
        let notices = &mut workspace.notices;
        match (press.heading(), press.key) {
            (Some(heading), _) => {
                notices.report(drawing.move_cursor(shared, heading, press.has_shift, toolbar))
            }
            (None, Key::Enter | Key::Space) => notices.report(drawing.enter(shared, toolbar)),
            (None, Key::Escape) => drawing.escape(shared),
            _ => return false,
        }
        true
    }

    fn shows_gallery(&self) -> bool {
        true
    }
}

/// The right button, beside a row or above a column, offers what can be done to it. The press has
/// put the cursor there.
fn ruler_menus(ui: &Ui, canvas: egui::Rect, state: &mut AppState) {
    let (Some(tab), Some(placement)) = (state.tab(), state.canvases[0].placement) else {
        return;
    };
    let board = placement.screen_rect(area_rect(&tab.document().size().area()));
    let beside = board.with_min_x(canvas.left()).with_max_x(board.left());
    let above = board.with_min_y(canvas.top()).with_max_y(board.top());
    for (name, strip, commands) in [
        (t!("rows"), beside, command::ROWS),
        (t!("columns"), above, command::COLUMNS),
    ] {
        let id = canvas::id().with(&name);
        let response = ui.interact(strip.intersect(canvas), id, egui::Sense::CLICK);
        if response.secondary_clicked()
            && let Some(tab) = state.tab_mut()
        {
            tab.shared.viewport.is_cursor_shown = true;
        }
        response.context_menu(|ui| state.menu_items(ui, &[commands]));
    }
}

/// The parts of the panel that edit the puzzle.
fn sections(ui: &mut Ui, state: &mut AppState) {
    let Some(tab) = state.editor.workspace.tabs.active_mut() else {
        return;
    };
    section(ui, "rules", t!("section-rules"), true, |ui| {
        if rules::show(ui, tab.document_mut()) {
            state.queued.push(Command::Resize);
        }
    });
    list_section(ui, state.workspace());
    if let Some(tab) = state.tab_mut() {
        section(ui, "words", t!("section-words"), true, |ui| {
            rules::title_and_notes(ui, tab)
        });
        if !tab.document().workbook().is_plain() {
            section(ui, "workbook", t!("workbook"), true, |ui| {
                rules::workbook_title_and_notes(ui, tab)
            });
        }
    }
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
