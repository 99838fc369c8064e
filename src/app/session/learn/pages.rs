//! The editor of the page that is open, in a lesson of one's own.

use egui::{Response, TextEdit, Ui};
use lucide_icons::Icon;
use unicode_normalization::UnicodeNormalization;

use crate::app::session::annotator;
use crate::app::style;
use crate::app::widgets::{self, icon_button_if, limited, text_field};
use crate::editor::{PlaybackClock, Tab, ViewPlayer};
use crate::kind::Algorithm;
use crate::kinds::{Board, KindId};
use crate::model::{DesignView, MAX_CAPTION_LENGTH, MAX_NOTES_LENGTH, Page, PageParts, ViewSpec};
use crate::playback::{MAX_PLAYBACK_STEPS, SeekTarget};
use crate::text::t;

const FIELD_WIDTH: f32 = 176.0;

/// What a page can be made to show. A page that shows anything else keeps that as `Other`.
#[derive(Clone, Copy, PartialEq)]
enum PageSubject {
    Text,
    Question,
    /// By its place in `DesignView::all`.
    View(usize),
    Step,
    Other,
}

pub fn editor(ui: &mut Ui, tab: &mut Tab) {
    let Some(old) = tab.open_page().cloned() else {
        widgets::note(ui, t!("lessons-own-hint"));
        return;
    };
    let mut page = old.clone();
    let id = egui::Id::unique(("page", tab.id, tab.learn.lesson.index()));
    let caption = words_field(
        ui,
        id,
        &mut page.caption,
        MAX_CAPTION_LENGTH,
        t!("field-caption"),
    );
    let mut step_field = None;
    widgets::form(ui, "page", |ui| {
        subject_row(ui, &mut page, tab.board());
        algorithm_row(ui, &mut page.spec, tab.board().id());
        step_field = step_row(ui, &mut page.spec, tab.learn.lesson.player());
    });
    parts(ui, &mut page);
    let notes = words_field(
        ui,
        id.with("notes"),
        &mut page.notes,
        MAX_NOTES_LENGTH,
        t!("field-speaker-notes"),
    );

    // All that is typed in one field, or one drag of it, is one step of the history.
    let fields = [Some(caption), Some(notes), step_field];
    let is_typing = fields
        .iter()
        .flatten()
        .any(|field| field.has_focus() || field.dragged());
    let is_left = fields
        .iter()
        .flatten()
        .any(|field| field.lost_focus() || field.drag_stopped());
    let is_changed = page != old;
    if is_changed {
        tab.learn
            .lesson
            .edit_field(&mut tab.shared.document, "page", |open| *open = page);
    }
    if is_left || (is_changed && !is_typing) {
        tab.document_mut().history.end_step();
    }
    ui.horizontal(|ui| page_buttons(ui, tab, &old));
}

fn words_field(
    ui: &mut Ui,
    id: egui::Id,
    words: &mut String,
    max_length: usize,
    name: String,
) -> Response {
    // Composed, since the fonts have Hangul only as whole syllables.
    let mut text: String = words.nfc().collect();
    let edit = limited(ui, id, &mut text, max_length, TextEdit::multiline);
    let field = text_field(ui, edit.desired_rows(3), &name);
    if field.changed() {
        *words = text;
    }
    field
}

fn subject_row(ui: &mut Ui, page: &mut Page, board: &Board) {
    let kind = board.id();
    let views = DesignView::all(kind);
    let current = match &page.spec {
        _ if !page.parts.board => PageSubject::Text,
        ViewSpec::Question => PageSubject::Question,
        ViewSpec::Step { .. } => PageSubject::Step,
        spec => DesignView::position(kind, spec).map_or(PageSubject::Other, PageSubject::View),
    };
    let mut choices = vec![
        (PageSubject::Text, t!("page-text-alone")),
        (PageSubject::Question, t!("shot-question")),
    ];
    for (index, view) in views.iter().enumerate() {
        choices.push((PageSubject::View(index), view.name()));
    }
    choices.push((PageSubject::Step, t!("page-a-step")));
    if current == PageSubject::Other {
        choices.push((current, page.spec.name(board)));
    }

    let mut chosen = current;
    ui.label(t!("export-shows"));
    widgets::choice(ui, &t!("export-shows"), FIELD_WIDTH, &mut chosen, &choices);
    ui.end_row();
    if chosen == current {
        return;
    }
    page.parts.board = true;
    let algorithm = page.spec.algorithm();
    match chosen {
        PageSubject::Text => page.remove_board(),
        PageSubject::Question => (page.spec, page.parts) = (ViewSpec::Question, PageParts::ALL),
        PageSubject::View(index) => {
            page.spec = views[index].spec(kind, algorithm.unwrap_or(kind.default_algorithm()))
        }
        PageSubject::Step => {
            page.spec = ViewSpec::Step {
                algorithm: algorithm.unwrap_or(kind.textbook()),
                seek: SeekTarget::Step(0),
            }
        }
        PageSubject::Other => {}
    }
}

fn algorithm_row(ui: &mut Ui, spec: &mut ViewSpec, kind: KindId) {
    if let ViewSpec::Answer { algorithm, .. } | ViewSpec::Step { algorithm, .. } = spec {
        ui.label(t!("algorithm"));
        widgets::algorithm_choice(
            ui,
            &t!("algorithm"),
            FIELD_WIDTH,
            kind.algorithms(),
            algorithm,
        );
        ui.end_row();
    }
}

/// Returns its field, for a page that shows a step.
fn step_row(ui: &mut Ui, spec: &mut ViewSpec, player: Option<&ViewPlayer>) -> Option<Response> {
    // While the steps are being counted again, the field stays as it was.
    let clock = player.and_then(ViewPlayer::clock);
    let shown = match *spec {
        ViewSpec::Step {
            seek: SeekTarget::Step(step),
            ..
        }
        | ViewSpec::Comparison {
            step: Some(step), ..
        } => step,
        ViewSpec::Step { .. } | ViewSpec::Comparison { .. } => clock?.position(),
        _ => return None,
    };
    let steps = clock
        .map_or(MAX_PLAYBACK_STEPS, PlaybackClock::steps)
        .max(shown.saturating_add(1));
    let mut number = shown.saturating_add(1);
    let label = ui.label(t!("page-step"));
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let field = widgets::number(ui, &mut number, 1..=steps, |field| {
            field.min_size(egui::vec2(72.0, style::ROW))
        });
        number -= 1;
        widgets::stepper(
            ui,
            &mut number,
            steps,
            [t!("step-back"), t!("step-forward")],
        );
        field.labelled_by(label.id)
    });
    ui.end_row();
    match spec {
        ViewSpec::Step { seek, .. } if number != shown => *seek = SeekTarget::Step(number),
        ViewSpec::Comparison { step, .. } if number != shown => *step = Some(number),
        _ => {}
    }
    Some(row.inner)
}

/// The ticks for what a page says beside its board.
pub fn parts(ui: &mut Ui, page: &mut Page) {
    if !page.parts.board || page.spec == ViewSpec::Question {
        return;
    }
    let is_mistake = page.spec.algorithm().is_some_and(Algorithm::is_mistake);
    let is_answer = matches!(page.spec, ViewSpec::Answer { .. });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if is_answer || is_mistake || matches!(page.spec, ViewSpec::Comparison { .. }) {
            ui.checkbox(&mut page.parts.answer, t!("page-shows-answer"));
        }
        if page.parts.answer || !is_answer {
            ui.checkbox(&mut page.parts.explanation, t!("page-shows-explanation"));
        }
    });
}

fn page_buttons(ui: &mut Ui, tab: &mut Tab, page: &Page) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let lesson = &mut tab.learn.lesson;
    let document = &mut tab.shared.document;
    ui.add_enabled_ui(page.parts.board, |ui| {
        annotator::buttons(ui, &mut lesson.annotator)
    });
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
            tab.remove_page(tab.learn.lesson.index());
        }
    });
}
