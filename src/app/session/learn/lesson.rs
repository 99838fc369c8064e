//! The list of lessons, and the bar under the board that shows a page.

use egui::{Align, Button, Layout, RichText, Ui, vec2};

use crate::app::command::{Command, tip};
use crate::app::session::sentence;
use crate::app::state::State;
use crate::app::widgets::{labelled_button, note, primary_button};
use crate::app::{blocks, style};
use crate::document::{LESSONS, Lesson};
use crate::editor::{Direction, OpenLesson};
use crate::text::t;

pub fn panel(ui: &mut Ui, state: &mut State) {
    let Some(tab) = state.editor.workspace.tabs.active() else {
        return;
    };
    let open_id = tab.learn.lesson.as_ref().map(|open| open.lesson.id());
    note(ui, t!("lessons-hint"));
    let clicked = list(ui, open_id);

    if open_id.is_some() {
        let label = Command::Present.label();
        let button = labelled_button(ui, Command::Present.icon(), &label);
        if button
            .on_hover_text(tip(ui, &label, Command::Present))
            .clicked()
        {
            state.queued.push(Command::Present);
        }
        blocks::legend(ui, &state.canvases[0].legend);
    }
    if let Some(lesson) = clicked {
        state.workspace().open_lesson(lesson);
    }
}

/// Returns the lesson that was clicked.
fn list(ui: &mut Ui, open_id: Option<&str>) -> Option<&'static Lesson> {
    let mut clicked = None;
    for lessons in LESSONS.chunk_by(|a, b| a.kind == b.kind) {
        ui.label(RichText::new(lessons[0].kind.info().name()).font(style::bold(13.0)));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for lesson in lessons {
                let contents = (lesson.title(), egui::Atom::grow());
                let button = Button::selectable(open_id == Some(lesson.id()), contents)
                    .wrap()
                    .min_size(vec2(ui.available_width(), 26.0));
                if ui.add(button).clicked() {
                    clicked = Some(lesson);
                }
            }
        });
    }
    clicked
}

pub fn bar(ui: &mut Ui, open: &mut OpenLesson) {
    ui.spacing_mut().item_spacing.y = 2.0;
    sentence::show(ui, &open.page.text, 19.0, 48.0);
    let index = open.index;
    let pages = open.lesson.page_count();
    let verdict = open.page.shown.verdict().unwrap_or_default();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let label = if index == 0 {
                t!("lesson-reveal")
            } else {
                t!("lesson-next")
            };
            let next = ui.add_enabled_ui(index + 1 < pages, |ui| primary_button(ui, &label));
            if next.inner.clicked() {
                open.turn(Direction::Forwards);
            }
            if ui
                .add_enabled(index > 0, Button::new(t!("lesson-back")))
                .clicked()
            {
                open.turn(Direction::Backwards);
            }
            note(ui, t!("step-of", step = index + 1, steps = pages));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let text = RichText::new(verdict)
                    .size(13.0)
                    .color(ui.visuals().warn_fg_color);
                ui.add(egui::Label::new(text).truncate());
            });
        });
    });
}
