//! The list of lessons, and the bar under the board that shows a page.

use egui::{Align, Button, Layout, Ui};
use lucide_icons::Icon;

use super::pages;
use crate::app::session::sentence;
use crate::app::state::AppState;
use crate::app::widgets::{self, bold_label, labelled_button, note, primary_button, warning};
use crate::built_in::{LESSONS, Lesson};
use crate::editor::{Direction, Tab};
use crate::model::{Origin, ViewSpec};
use crate::text::t;

pub fn panel(ui: &mut Ui, state: &mut AppState) {
    let Some(tab) = state.tab_mut() else {
        return;
    };
    let (id, document) = (tab.id, tab.document());
    let built_in = match document.origin {
        Origin::Lesson(lesson) => Some(lesson),
        _ => None,
    };
    if document.has_own_pages() {
        if built_in.is_some() {
            warning(ui, &t!("lesson-is-edited"));
        }
        pages::editor(ui, tab);
        return;
    }
    // Pages that cannot be edited are those of a built-in lesson or of a link.
    let has_pages = !document.workbook().pages().is_empty();
    if built_in.is_some() || !has_pages {
        note(ui, t!("lessons-hint"));
        if let Some(lesson) = list(ui, built_in) {
            state.workspace().open_lesson(lesson);
        }
    }
    if !has_pages {
        note(ui, t!("lessons-own-hint"));
    } else if labelled_button(ui, Icon::Copy, &t!("lesson-copy")).clicked() {
        state.workspace().copy_lesson(id);
    }
}

/// Returns the lesson that was clicked.
fn list(ui: &mut Ui, open_id: Option<&str>) -> Option<&'static Lesson> {
    let mut clicked = None;
    for lessons in LESSONS.chunk_by(|a, b| a.kind == b.kind) {
        bold_label(ui, lessons[0].kind.info().name(), 13.0);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for lesson in lessons {
                if widgets::list_row(ui, &lesson.title(), "", open_id == Some(lesson.id()))
                    .clicked()
                {
                    clicked = Some(lesson);
                }
            }
        });
    }
    clicked
}

pub fn bar(ui: &mut Ui, tab: &mut Tab) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let lesson = &mut tab.learn.lesson;
    let document = &mut tab.shared.document;
    let mut warnings = Vec::new();
    let mut is_question = false;
    let text = match lesson.page(document) {
        Some(page) => {
            warnings.extend(
                lesson
                    .player()
                    .iter()
                    .flat_map(|player| player.warnings(page.parts.answer)),
            );
            warnings.extend(page.lost_annotation(document.size()));
            is_question = page.parts.board && page.spec == ViewSpec::Question;
            if !page.parts.board {
                String::new()
            } else if page.caption.is_empty() {
                page.spec.name(document.board())
            } else {
                page.caption.clone()
            }
        }
        None => t!("lesson-board-has-no-page"),
    };
    sentence::show(ui, &text, 19.0, 48.0);
    let index = lesson.index();
    let pages = document.workbook().pages().len();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let label = if is_question {
                t!("lesson-reveal")
            } else {
                t!("lesson-next")
            };
            let next = ui.add_enabled_ui(index + 1 < pages, |ui| primary_button(ui, &label));
            if next.inner.clicked() {
                lesson.turn(document, Direction::Forwards);
            }
            let back = ui.add_enabled(index > 0, Button::new(t!("lesson-back")));
            if back.clicked() {
                lesson.turn(document, Direction::Backwards);
            }
            let step = pages.min(index + 1);
            note(ui, t!("step-of", step = step, steps = pages));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                sentence::warnings(ui, &warnings);
            });
        });
    });
}
