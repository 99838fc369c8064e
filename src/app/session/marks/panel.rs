//! The panel of Marks mode: taking hand-ins in, what went wrong with any, and what the marks say.

use egui::{AtomExt, Ui};
use lucide_icons::Icon;

use crate::app::state::AppState;
use crate::app::widgets::{
    self, bold_label, card, fixed_scroll, labelled_button, note, paragraph, section, warning,
};
use crate::app::{blocks, style};
use crate::editor::dialogs::{PickerPurpose, SideFile};
use crate::editor::files::side_files;
use crate::editor::{Tab, Workspace, hand_in_inbox};
use crate::homework::{MarkedClass, MarkedStudent, PuzzleSummary};
use crate::kind::Algorithm;
use crate::text::{cut_short, t};
use crate::views::View;

/// A folder of something else would give a problem for every file.
const MAX_PROBLEMS: usize = 50;

pub fn show(ui: &mut Ui, state: &mut AppState) {
    ui.spacing_mut().item_spacing.y = 6.0;
    buttons(ui, state.workspace());
    let Some(tab) = state.editor.workspace.tabs.active_mut() else {
        return;
    };
    if tab.marks.is_empty() {
        paragraph(ui, &t!("marks-empty"));
        return;
    }
    let class = match tab.marks.class() {
        Some(Ok(class)) => class.clone(),
        Some(Err(error)) => {
            warning(ui, &error.to_string());
            return;
        }
        None => {
            widgets::progress_bar(ui, tab.marks.progress().unwrap_or(0.0));
            return;
        }
    };
    let id = tab.id;
    problems(ui, &class);
    let number = tab.document().history.current() + 1;
    let name = tab.document().puzzle().name();
    let name = t!("numbered", number = number, name = name);
    widgets::wrapped(ui, &name, |plain| plain.font(style::bold(15.0)));
    if tab.marks.student.is_some() {
        attempt(ui, tab);
    }
    if let Some(summary) = tab.marks.summary().cloned()
        && let Some(mistake) = card(ui, |ui| whole_class(ui, &summary))
    {
        tab.study_mistake(mistake);
    }
    note(ui, t!("marks-not-kept"));
    if ui.button(t!("marks-save-hand-ins")).clicked() {
        side_files::ask_where(state.workspace(), SideFile::HandIns(id));
    }
}

fn buttons(ui: &mut Ui, workspace: &mut Workspace) {
    let Some(tab) = workspace.tabs.active() else {
        return;
    };
    let id = tab.id;
    let has_marks = matches!(tab.marks.class(), Some(Ok(class)) if !class.students.is_empty());
    let is_empty = tab.marks.is_empty();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        if labelled_button(ui, Icon::Files, &t!("marks-add-files")).clicked() {
            workspace.ask_path(PickerPurpose::HandIns(id), workspace.folder());
        }
        if labelled_button(ui, Icon::FolderOpen, &t!("marks-add-folder")).clicked() {
            workspace.ask_path(PickerPurpose::HandInFolder(id), workspace.folder());
        }
        if has_marks && labelled_button(ui, Icon::Download, &t!("marks-save")).clicked() {
            side_files::ask_where(workspace, SideFile::Marks(id));
        }
        if !is_empty && labelled_button(ui, Icon::Trash2, &t!("marks-clear")).clicked() {
            hand_in_inbox::put_away(workspace, id);
        }
    });
}

fn problems(ui: &mut Ui, class: &MarkedClass) {
    let mut sentences: Vec<String> = class.problems.iter().map(ToString::to_string).collect();
    for student in &class.students {
        for text in &student.note_sentences() {
            sentences.push(about_student(student, text));
        }
    }
    if sentences.is_empty() {
        return;
    }
    let title = t!("marks-problems", count = sentences.len());
    section(ui, "problems", &title, "", true, |ui| {
        fixed_scroll("problems", 130.0).show(ui, |ui| {
            let tint = ui.visuals().warn_fg_color;
            for sentence in sentences.iter().take(MAX_PROBLEMS) {
                widgets::wrapped(ui, sentence, |plain| plain.size(12.5).color(tint));
            }
        });
    });
    ui.separator();
}

fn about_student(student: &MarkedStudent, what: &str) -> String {
    t!("about-student", student = student.label(), what = what)
}

fn attempt(ui: &mut Ui, tab: &mut Tab) {
    let Some((student, mark)) = tab.marks.chosen(&tab.shared) else {
        return;
    };
    let review = tab.marks.review();
    let where_lost = review.and_then(|review| review.where_lost.as_ref());
    let mut is_asked = false;
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        note(ui, about_student(student, &mark.verdict.name()));
        if !mark.said().is_empty() {
            blocks::headline(ui, &cut_short(&mark.said(), 30), 26.0);
        }
        if let Some(fault) = &mark.fault {
            warning(ui, fault);
        }
        match where_lost {
            // The game's answer is the last thing that it says.
            Some(game) if tab.marks.shows_where_lost => {
                blocks::show(ui, game.panel().last());
            }
            Some(_) => is_asked = ui.button(t!("play-where-lost")).clicked(),
            None => {}
        }
    });
    tab.marks.shows_where_lost |= is_asked;
}

/// Returns the mistake that is to be shown in Learn mode.
fn whole_class(ui: &mut Ui, summary: &PuzzleSummary) -> Option<&'static Algorithm> {
    ui.spacing_mut().item_spacing.y = 4.0;
    if summary.students == 0 {
        note(ui, t!("marks-nobody"));
        return None;
    }
    bold_label(ui, summary.headline(), 16.0);
    let mut clicked = None;
    for &(mistake, count) in &summary.mistakes {
        let label = t!("marks-mistake", count = count, name = mistake.name());
        let button =
            egui::Button::new((widgets::icon(Icon::Bug), label.as_str().atom_shrink(true))).wrap();
        let button = ui.add(button).accessible_name(&label);
        if button.on_hover_text(t!("check-watch")).clicked() {
            clicked = Some(mistake);
        }
    }
    blocks::show(ui, &summary.panel());
    clicked
}
