//! The pages of a lesson of one's own: their list, and the caption, annotations and zoom of the open one.

use egui::{Button, Sense, TextEdit, Ui, vec2};
use lucide_icons::Icon;
use unicode_normalization::UnicodeNormalization;

use crate::app::session::annotator;
use crate::app::state::AppState;
use crate::app::style;
use crate::app::widgets::{
    ReorderableList, RowMove, icon_button_if, limited, menu_button, note, text_field,
};
use crate::editor::Tab;
use crate::model::{Document, MAX_CAPTION_LENGTH, Origin, Page};
use crate::text::{one_line, t, typeset};

/// Whether it has pages that are there to be edited. A built-in lesson or a link is only played.
pub fn are_own(document: &Document) -> bool {
    let is_given =
        matches!(document.origin, Origin::Lesson(_) | Origin::Link) && !document.is_modified();
    !is_given && !document.workbook().pages().is_empty()
}

pub fn panel(ui: &mut Ui, state: &mut AppState) {
    let Some(tab) = state.tab_mut() else {
        return;
    };
    list(ui, tab);
    if let Some(page) = tab.open_page().cloned() {
        caption_field(ui, tab, &page);
        ui.horizontal(|ui| page_buttons(ui, tab, &page));
    }
}

fn list(ui: &mut Ui, tab: &mut Tab) {
    let workbook = tab.document().workbook().clone();
    let count = workbook.pages().len();
    let current = tab.open_page().map(|_| tab.learn.lesson.index());
    let lesson = &mut tab.learn.lesson;
    let document = &mut tab.shared.document;
    let rows = ReorderableList {
        id: egui::Id::unique(("pages", tab.id)),
        count,
        row_height: style::ROW,
        max_height: 7.5 * style::ROW,
        current,
        can_move: true,
    };
    let moved = rows.show(ui, |ui, index| {
        let page = &workbook.pages()[index];
        let shows = page.spec.name(&workbook.puzzle(page.puzzle).board);
        let name = if page.caption.is_empty() {
            shows.clone()
        } else {
            one_line(&page.caption)
        };
        let text = typeset(&t!("numbered", number = index + 1, name = name));
        let button = Button::selectable(current == Some(index), (text, egui::Atom::grow()))
            .truncate()
            .sense(Sense::click_and_drag())
            .min_size(vec2(ui.available_width(), 26.0));
        let button = ui.add(button).on_hover_text(shows);
        if button.clicked() {
            lesson.go_to(document, index);
        }
        button.context_menu(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if menu_button(ui, t!("page-up"), index > 0) {
                lesson.move_page(document, index, index - 1);
            }
            if menu_button(ui, t!("page-down"), index + 1 < count) {
                lesson.move_page(document, index, index + 1);
            }
            if menu_button(ui, t!("page-remove"), true) {
                lesson.remove_page(document, index);
            }
        });
        button
    });
    if let Some(RowMove { from, to }) = moved {
        lesson.move_page(document, from, to);
    }
}

fn caption_field(ui: &mut Ui, tab: &mut Tab, page: &Page) {
    note(ui, page.spec.name(tab.board()));
    let mut text: String = page.caption.nfc().collect();
    let id = egui::Id::unique(("caption", tab.id, tab.learn.lesson.index()));
    let edit = limited(ui, id, &mut text, MAX_CAPTION_LENGTH, TextEdit::multiline);
    let field = text_field(ui, edit.desired_rows(3), &t!("field-caption"));
    if field.changed() {
        tab.learn.lesson.set_caption(&mut tab.shared.document, text);
    }
    if field.lost_focus() {
        tab.document_mut().history.end_step();
    }
}

fn page_buttons(ui: &mut Ui, tab: &mut Tab, page: &Page) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let lesson = &mut tab.learn.lesson;
    let document = &mut tab.shared.document;
    annotator::buttons(ui, &mut lesson.annotator);
    let has_annotations = !page.annotations.is_empty();
    if icon_button_if(ui, Icon::Eraser, &t!("marks-erase"), has_annotations) {
        lesson.edit(document, |page| page.annotations.clear());
    }
    let zoom = tab.shared.viewport.camera.part_in_view();
    let is_new = zoom != page.zoom;
    if icon_button_if(ui, Icon::ScanSearch, &t!("page-keep-zoom"), is_new) {
        lesson.edit(document, |page| page.zoom = zoom);
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        if icon_button_if(ui, Icon::Trash2, &t!("page-remove"), true) {
            lesson.remove_page(document, lesson.index());
        }
    });
}
