//! Check mode: the user's code beside the board, and the verdict in the panel.

use egui::{Button, FontId, Panel, ScrollArea, Sense, TextEdit, TextStyle, Ui, vec2};
use lucide_icons::Icon;

use super::widget::{SessionWidget, bar_frame};
use crate::app::blocks;
use crate::app::state::State;
use crate::app::widgets::{self, card, labelled_button, note, primary_button, warning};
use crate::editor::dialogs::Purpose;
use crate::editor::{MOST_SOURCE_BYTES, Workspace, counterexample};
use crate::error::Error;
use crate::judge::Report;
use crate::puzzle::Block;
use crate::text::t;

const MARGIN: i8 = 8;
/// In a window narrower than this, the code goes in the panel.
const ROOM_FOR_CODE: f32 = 960.0;

pub struct CheckWidget;

impl SessionWidget for CheckWidget {
    fn panel(&self, ui: &mut Ui, state: &mut State) {
        let workspace = state.workspace();
        ui.label(t!("check-how"));
        let window = ui.ctx().content_rect();
        if !has_room_for_code(window) {
            code(ui, &mut workspace.check.source, window.height() / 5.0);
        }
        ui.horizontal_wrapped(|ui| {
            if labelled_button(ui, Icon::FolderOpen, &t!("check-open")).clicked() {
                workspace.ask_path(Purpose::Source, workspace.folder());
            }
            if let Some((language, kind)) = workspace.check.detected() {
                note(
                    ui,
                    t!(
                        "check-detected",
                        language = language.name(),
                        kind = kind.info().name()
                    ),
                );
            }
        });
        let can_run = workspace.check.detected().is_some() && workspace.check.progress().is_none();
        ui.add_enabled_ui(can_run, |ui| {
            ui.horizontal_wrapped(|ui| run_buttons(ui, workspace));
        });
        outcome(ui, workspace);
        if workspace.check.failure().is_some() {
            blocks::legend(ui, state.legend());
        }
        note(ui, t!("check-unsandboxed"));
    }

    fn bar(&self, ui: &mut Ui, state: &mut State) {
        if has_room_for_code(ui.ctx().content_rect()) {
            let source = &mut state.workspace().check.source;
            Panel::left("code")
                .exact_size(ui.available_width() * 0.5)
                .resizable(false)
                .frame(bar_frame(ui))
                .show(ui, |ui| code(ui, source, ui.available_height()));
        }
    }
}

/// Beside the code, the board must still have half the window's height.
fn has_room_for_code(window: egui::Rect) -> bool {
    window.width() >= ROOM_FOR_CODE.max(window.height() + 440.0)
}

fn code(ui: &mut Ui, source: &mut String, height: f32) {
    let font = TextStyle::Monospace.resolve(ui.style());
    let ink = ui.visuals().text_color();
    // Lines are not wrapped, so that indentation can be read.
    let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
        ui.painter()
            .layout_no_wrap(text.as_str().to_owned(), font.clone(), ink)
    };
    let room = ui.available_width();
    ScrollArea::both()
        .id_salt("code")
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| {
            ui.horizontal_top(|ui| {
                let gutter_width = line_numbers(ui, source.split('\n').count(), font.clone());
                let size = vec2(room - gutter_width - ui.spacing().item_spacing.x, height);
                let edit = TextEdit::multiline(source)
                    .code_editor()
                    .char_limit(MOST_SOURCE_BYTES)
                    .hint_text(t!("check-code"))
                    .layouter(&mut unwrapped)
                    .desired_width(size.x)
                    .min_size(size)
                    .margin(MARGIN);
                ui.add(edit).accessible_name(t!("check-code"));
            });
        });
}

/// Returns the width that they take.
fn line_numbers(ui: &mut Ui, lines: usize, font: FontId) -> f32 {
    let numbers: Vec<String> = (1..=lines).map(|line| format!("{line:>3}")).collect();
    let weak = ui.visuals().weak_text_color();
    let gutter = ui.painter().layout_no_wrap(numbers.join("\n"), font, weak);
    let (rect, _) = ui.allocate_exact_size(gutter.size(), Sense::hover());
    ui.painter()
        .galley(rect.min + vec2(0.0, MARGIN.into()), gutter, weak);
    rect.width()
}

fn run_buttons(ui: &mut Ui, workspace: &mut Workspace) {
    let check = &mut workspace.check;
    let label = if check.report().is_some() {
        t!("check-again")
    } else {
        t!("check-run")
    };
    if primary_button(ui, &label).clicked() {
        check.search();
    }
    let Some(tab) = workspace.tabs.active_mut() else {
        return;
    };
    let on_board = ui.add_enabled(
        check.can_run_on(tab.board()),
        Button::new(t!("check-this-board")),
    );
    if on_board
        .on_disabled_hover_text(t!("check-needs-plain-board"))
        .clicked()
    {
        tab.shared.show_right_answer();
        check.run_on(tab.board().clone());
    }
}

fn outcome(ui: &mut Ui, workspace: &mut Workspace) {
    let check = &mut workspace.check;
    if check.is_stale() && check.report().is_some() {
        warning(ui, &t!("check-is-stale"));
    }
    if let Some(fraction) = check.progress() {
        if widgets::progress(ui, fraction) {
            check.cancel();
        }
        return;
    }
    match check.report().cloned() {
        Some(Ok(report)) => verdict(ui, workspace, &report),
        Some(Err(error)) => refusal(ui, &error),
        None if check.detected().is_none() && !check.source.trim().is_empty() => {
            warning(ui, &t!("check-not-detected"))
        }
        None => {}
    }
}

/// Any lines after the first are a compiler's own.
fn refusal(ui: &mut Ui, error: &Error) {
    let text = error.to_string();
    let (sentence, messages) = text.split_once('\n').unwrap_or((&text, ""));
    let words = [
        Block::Warning(sentence.into()),
        Block::Verbatim(messages.into()),
    ];
    card(ui, |ui| blocks::show(ui, &words));
}

fn verdict(ui: &mut Ui, workspace: &mut Workspace, report: &Report) {
    let Some(tab) = workspace.tabs.active() else {
        return;
    };
    let board = tab.board().clone();

    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        blocks::show(ui, &report.blocks());
        if let Some(text) = report.warning() {
            warning(ui, &text);
        }
        let Some(failure) = &report.failure else {
            return;
        };
        if failure.board == board {
            note(ui, t!("check-shows-right"));
        } else if labelled_button(ui, Icon::Eye, &t!("check-counterexample")).clicked() {
            counterexample::show(workspace);
        }
        if let Some(mistake) = failure.resembles.first()
            && labelled_button(ui, Icon::Bug, &t!("check-watch")).clicked()
        {
            counterexample::watch_mistake(workspace, mistake);
        }
    });
}
