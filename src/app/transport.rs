//! The bar under the board in Learn mode: the step's sentence and the controls, or a lesson's page.

use egui::{Align, Align2, FontId, Layout, RichText, Sense, Ui, vec2};
use lucide_icons::Icon;

use super::style::{self, colour};
use super::widgets::{self, icon_button, note, primary_button};
use crate::editor::{Playback, SPEEDS, Tab};
use crate::grid::Cell;
use crate::puzzle::View;
use crate::text::t;

/// A sentence in room of a fixed height, so that the board does not jump as the sentences change.
pub fn sentence(ui: &mut Ui, text: &str, size: f32, lines: usize) {
    let room = vec2(ui.available_width(), size * 1.25 * lines as f32);
    let layout = |size: f32| {
        ui.painter().layout(
            text.to_owned(),
            FontId::proportional(size),
            ui.visuals().text_color(),
            room.x,
        )
    };
    let sizes = (10..=size as u8).rev().map(f32::from);
    let galley = sizes
        .map(layout)
        .find(|galley| galley.size().y <= room.y + 1.0)
        .unwrap_or_else(|| layout(10.0));
    let (rect, response) = ui.allocate_exact_size(room, Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Label, true, text));
    ui.painter_at(rect.expand(2.0)).galley(
        rect.left_center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        ui.visuals().text_color(),
    );
}

/// Returns the cell that the pointer is on in the strip.
pub fn playback(ui: &mut Ui, tab: &mut Tab) -> Option<Cell> {
    // In a low window the board comes first.
    let is_low = ui.ctx().content_rect().height() < 480.0;
    let pointed = tab
        .overlaid()
        .view
        .filter(|_| !is_low)
        .and_then(|view| strip(ui, &*view, tab.hovered));
    let playback = &mut tab.playback;
    let text = if tab.question.cell.is_some() {
        t!("why-in-panel")
    } else {
        playback
            .frame()
            .map(|frame| frame.sentence.clone())
            .unwrap_or_default()
    };
    sentence(ui, &text, if is_low { 13.0 } else { 18.0 }, 2);
    let before = (playback.position(), playback.is_playing);
    let is_narrow = ui.available_width() < 520.0;
    ui.add_enabled_ui(playback.timeline().is_some(), |ui| {
        if is_narrow {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal(|ui| timeline(ui, playback, 0.0));
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let mut button = |icon: Icon, name: String, keys: &str| {
                icon_button(
                    ui,
                    icon,
                    false,
                    &name,
                    &t!("tip-with-keys", label = name.as_str(), keys = keys),
                )
                .clicked()
            };
            if button(Icon::ChevronsLeft, t!("previous-key-moment"), "↑") {
                playback.go_to_key_moment(false);
            }
            if button(Icon::ChevronLeft, t!("step-back"), "←") {
                playback.step(false);
            }
            let (icon, name) = if playback.is_playing {
                (Icon::Pause, t!("pause"))
            } else {
                (Icon::Play, t!("run"))
            };
            if button(icon, name, "Space") {
                playback.play_or_pause();
            }
            if button(Icon::ChevronRight, t!("step-forward"), "→") {
                playback.step(true);
            }
            if button(Icon::ChevronsRight, t!("next-key-moment"), "↓") {
                playback.go_to_key_moment(true);
            }
            ui.spacing_mut().item_spacing.x = 10.0;
            ui.add_space(8.0);
            if !is_narrow {
                timeline(ui, playback, 120.0);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let speeds = SPEEDS.map(|speed| (speed, t!("speed", steps = speed)));
                playback.speed =
                    widgets::choice(ui, &t!("speed-name"), 112.0, playback.speed, &speeds)
                        .unwrap_or(playback.speed);
            });
        });
    });
    if before != (playback.position(), playback.is_playing) {
        tab.question.ask(None);
    }
    pointed
}

/// Leaves `reserved` of the row free.
fn timeline(ui: &mut Ui, playback: &mut Playback, reserved: f32) {
    let (mut position, last) = (playback.position(), playback.last());
    let count = t!("step-of", step = last + 1, steps = last + 1);
    ui.spacing_mut().slider_width =
        (ui.available_width() - reserved - 16.0 - 13.0 * crate::scene::width_in_ems(&count) as f32)
            .max(30.0);
    let slider = ui
        .add(
            egui::Slider::new(&mut position, 0..=last)
                .show_value(false)
                .smart_aim(false),
        )
        .accessible_name(t!("timeline"));
    if slider.changed() {
        playback.go_to(position);
    }
    mark_key_moments(
        ui,
        slider.rect,
        playback
            .timeline()
            .map_or(&[], |timeline| &timeline.key_moments),
        last,
    );
    ui.label(
        RichText::new(t!("step-of", step = position + 1, steps = last + 1))
            .size(13.0)
            .weak(),
    );
}

fn mark_key_moments(ui: &Ui, slider: egui::Rect, moments: &[u64], last: u64) {
    // The handle's middle stops short of each end.
    let rail = slider.x_range().shrink(slider.height() / 2.5);
    if moments.len() as f32 <= rail.span() / 4.0 {
        for &moment in moments {
            let x = rail.min + rail.span() * moment as f32 / last.max(1) as f32;
            ui.painter().vline(
                x,
                slider.bottom() - 4.0..=slider.bottom(),
                (1.0, ui.visuals().weak_text_color()),
            );
        }
    }
}

/// The board as the flat array that the algorithm works on. Returns the cell under the pointer.
pub fn strip(ui: &mut Ui, view: &dyn View, hovered: Option<Cell>) -> Option<Cell> {
    const LEAST_WIDTH: f32 = 19.0;
    let room = ui.available_width();
    let cells = view.strip((room / LEAST_WIDTH) as usize, style::theme(ui));
    let digits = cells
        .iter()
        .map(|cell| cell.value.max(cell.index.into()))
        .max()?
        .to_string()
        .len() as f32;
    let cells = view.strip(
        (room / (7.0 * digits + 4.0).max(LEAST_WIDTH)) as usize,
        style::theme(ui),
    );
    let (rect, response) = ui.allocate_exact_size(vec2(room, 58.0), Sense::hover());
    let (width, palette) = ((room / cells.len() as f32).min(40.0), style::palette(ui));
    let slot = |index: usize| {
        egui::Rect::from_min_size(
            rect.min + vec2(width * index as f32, 33.0),
            vec2(width, 24.0),
        )
    };
    let pointed = response
        .hover_pos()
        .and_then(|at| cells.get(((at.x - rect.left()) / width) as usize))
        .map(|cell| cell.cell);
    let linked = cells
        .iter()
        .position(|cell| Some(cell.cell) == pointed.or(hovered));

    let (painter, weak) = (ui.painter(), ui.visuals().weak_text_color());
    for (index, cell) in cells.iter().enumerate() {
        let fill = if cell.tint.is_clear() {
            palette.ground
        } else {
            cell.tint
        };
        painter.rect(
            slot(index),
            0.0,
            colour(fill),
            (1.0, colour(palette.grid)),
            egui::StrokeKind::Middle,
        );
        painter.text(
            slot(index).center_top(),
            Align2::CENTER_BOTTOM,
            cell.index,
            FontId::proportional(11.0),
            weak,
        );
        let font = if cell.value < 0 {
            FontId::proportional(11.0)
        } else {
            style::bold(12.0)
        };
        painter.text(
            slot(index).center(),
            Align2::CENTER_CENTER,
            cell.value,
            font,
            colour(fill.ink()),
        );
    }
    for (index, tint) in [
        (
            cells.iter().position(|cell| cell.is_current),
            palette.accent,
        ),
        (linked, palette.route),
    ] {
        index.into_iter().for_each(|index| {
            _ = painter.rect_stroke(
                slot(index),
                2.0,
                (2.5, colour(tint)),
                egui::StrokeKind::Middle,
            )
        });
    }
    let caption = linked
        .map(|index| &cells[index])
        .map_or_else(|| t!("strip-hint"), |at| at.caption.clone());
    painter.text(
        rect.min,
        Align2::LEFT_TOP,
        caption,
        FontId::proportional(13.0),
        weak,
    );
    pointed
}

pub fn lesson(ui: &mut Ui, tab: &mut Tab) {
    let Some(open) = &tab.lesson else { return };
    let (index, pages) = (open.index, open.lesson.pages.len());
    sentence(ui, &open.page.text, 19.0, 3);
    let verdict = open.page.verdict.clone();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let next = if index == 0 {
                t!("lesson-reveal")
            } else {
                t!("lesson-next")
            };
            if ui
                .add_enabled_ui(index + 1 < pages, |ui| primary_button(ui, &next))
                .inner
                .clicked()
            {
                tab.turn_page(true);
            }
            if ui
                .add_enabled(index > 0, egui::Button::new(t!("lesson-back")))
                .clicked()
            {
                tab.turn_page(false);
            }
            note(ui, t!("step-of", step = index + 1, steps = pages));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let warning = RichText::new(verdict.unwrap_or_default())
                    .size(13.0)
                    .color(ui.visuals().warn_fg_color);
                ui.add(egui::Label::new(warning).truncate());
            });
        });
    });
}
