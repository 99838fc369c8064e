//! The board of a page or a slide, and the two boards of a comparison.

use egui::{RichText, Ui, vec2};

use super::sentence;
use crate::app::canvas::{self, Canvas, CanvasBoard};
use crate::app::widgets::{child_in, note, truncated};
use crate::app::{blocks, style};
use crate::editor::{ComparePlayback, ComparedSide, TabShared, ViewPlayer};
use crate::kind::{Algorithm, PointerEvent};
use crate::model::{DisplayedView, Page, PageParts};
use crate::text::t;
use crate::views::{Annotation, OverlaySelection};

/// Returns what the pointer did over it.
pub fn boards(
    ui: &mut Ui,
    canvases: &mut [Canvas; 2],
    shared: &mut TabShared,
    player: &ViewPlayer,
    annotations: &[Annotation],
    page: &Page,
) -> Vec<PointerEvent> {
    if let Some((compare, overlays)) = player.compare() {
        return two_boards(
            ui,
            canvases,
            shared,
            compare,
            overlays,
            annotations,
            Some(page),
        );
    }
    shared.viewport.hovered = None;
    let mut displayed = player.displayed().with_annotations(annotations);
    displayed.hides_scales = page.hides_scales();
    one_board(ui, &mut canvases[0], canvas::id(), shared, &displayed)
}

/// The two share one camera, and the annotations lie on both.
pub fn two_boards(
    ui: &mut Ui,
    canvases: &mut [Canvas; 2],
    shared: &mut TabShared,
    compare: &ComparePlayback,
    overlays: &OverlaySelection,
    annotations: &[Annotation],
    page: Option<&Page>,
) -> Vec<PointerEvent> {
    let parts = page.map_or(PageParts::ALL, |page| page.parts);
    let mut events = Vec::new();
    shared.viewport.hovered = None;
    ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (index, ui) in columns.iter_mut().enumerate() {
            let mut side = compare.side(index, overlays);
            if let Some(side) = &mut side
                && !(if side.has_ended {
                    parts.answer
                } else {
                    parts.explanation
                })
            {
                side.words.clear();
            }
            heading(ui, compare.algorithms[index], side.as_ref());
            let displayed = side.map(|side| side.displayed).unwrap_or_default();
            let mut displayed = displayed.with_annotations(annotations);
            displayed.hides_scales = page.is_some_and(Page::hides_scales);
            let id = canvas::id().with(index);
            events.extend(one_board(ui, &mut canvases[index], id, shared, &displayed));
        }
    });
    events
}

pub fn one_board(
    ui: &mut Ui,
    canvas: &mut Canvas,
    id: egui::Id,
    shared: &mut TabShared,
    displayed: &DisplayedView,
) -> Vec<PointerEvent> {
    let board = shared.document.board().kind();
    let subject = CanvasBoard::new(board, displayed);
    let viewport = &mut shared.viewport;
    let pointing = canvas.interact(ui, id, &mut viewport.camera, subject);
    viewport.hovered = viewport.hovered.or(pointing.hovered);
    // A callout would be in the way of the pen.
    let wants_callout = !ui.input(|input| input.pointer.any_down());
    canvas.draw(ui, &pointing, &viewport.camera, subject, |scene| {
        displayed.draw(board, scene);
        if wants_callout && let Some(cell) = pointing.hovered {
            displayed.draw_callout(board, cell, scene);
        }
    });
    pointing.events
}

/// A page with no board: its caption, in large type.
pub fn text_alone(ui: &mut Ui, caption: &str) {
    let room = ui.available_rect_before_wrap();
    let place = room.shrink2(vec2(28.0, 12.0));
    sentence::show(&mut child_in(ui, place), caption, 30.0, place.height());
}

/// As tall for a step as for an answer, so that the board does not jump.
fn heading(ui: &mut Ui, algorithm: &Algorithm, side: Option<&ComparedSide>) {
    let height = (ui.available_height() / 11.0).clamp(26.0, 52.0);
    let visuals = ui.visuals();
    let tint = if algorithm.is_mistake() {
        visuals.warn_fg_color
    } else {
        visuals.text_color()
    };
    let name = RichText::new(algorithm.label())
        .font(style::bold(15.0))
        .color(tint);
    let margin = egui::Margin {
        bottom: 0,
        ..egui::Margin::symmetric(14, 6)
    };
    egui::Frame::new().inner_margin(margin).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            truncated(ui, name);
            let top = ui.cursor().top();
            match side {
                Some(side) if side.has_ended => {
                    blocks::headline(ui, &side.words, (0.7 * height).min(32.0).floor())
                }
                Some(side) => sentence::show(ui, &side.words, 15.0, height - 2.0),
                None => {
                    note(ui, t!("working"));
                }
            }
            ui.add_space((top + height - ui.cursor().top()).max(0.0));
        });
    });
}
