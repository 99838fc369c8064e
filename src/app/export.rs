//! The export dialog: choices on the left, and on the right the very page that would be written.

use egui::{ColorImage, Context, TextureHandle, TextureOptions, Ui, vec2};
use lucide_icons::Icon;

use super::dialogs::{beside_preview, buttons, modal, preview_area};
use super::widgets::{arrow_button, choice, form, labelled_button, note, number, warning};
use crate::editor::{Boards, Editor, Exporting, Shows};
use crate::export::{Format, MOST_IN_A_SET, MOST_PIXELS, PER_PAGE, Paper};
use crate::grid::Revision;
use crate::text::{named, t};

/// The texture of the preview, with the revision of its pixels.
pub type Preview = Option<(Revision, TextureHandle)>;

pub fn dialog(context: &Context, editor: &mut Editor, texture: &mut Preview) {
    let Some(exporting) = &mut editor.exporting else {
        return;
    };
    let can_copy = exporting.choices.format != Format::Pdf;
    let labels: Vec<String> = [
        Some(t!("export-save")),
        can_copy.then(|| t!("export-copy")),
        Some(t!("cancel")),
    ]
    .into_iter()
    .flatten()
    .collect();
    let mut wants_class_set = false;
    let clicked = modal(context, "export", &t!("export-title"), 820.0, |ui| {
        beside_preview(
            ui,
            exporting,
            |ui, exporting| wants_class_set = controls(ui, exporting),
            |ui, exporting| preview(ui, exporting, texture),
        );
        buttons(ui, &labels)
    });
    match clicked {
        _ if wants_class_set => editor.generate_for_class(),
        Some(0) if matches!(exporting.document(), Some(Ok(_))) => editor.ask_export_path(),
        Some(1) if can_copy => exporting.copy(),
        Some(1..) => editor.exporting = None,
        _ => {}
    }
}

fn row<T: Copy + PartialEq>(ui: &mut Ui, label: &str, value: &mut T, choices: &[(T, String)]) {
    ui.label(label);
    *value = choice(ui, label, 210.0, *value, choices).unwrap_or(*value);
    ui.end_row();
}

/// Says whether a class set was asked for.
fn controls(ui: &mut Ui, exporting: &mut Exporting) -> bool {
    let can_be_played = exporting.can_be_played();
    let (tabs, has_overlay, choices) = (
        exporting.tab_count(),
        exporting.has_overlay(),
        &mut exporting.choices,
    );
    form(ui, "export", |ui| {
        if let Boards::ClassSet(count) = &mut choices.boards {
            let label = ui.label(t!("generate-set-count"));
            ui.add(
                number(count, 1..=MOST_IN_A_SET)
                    .update_while_editing(false)
                    .min_size(vec2(72.0, 0.0)),
            )
            .labelled_by(label.id);
            ui.end_row();
        } else {
            row(
                ui,
                &t!("export-format"),
                &mut choices.format,
                &Format::ALL.map(|format| (format, named("export", format.extension()))),
            );
        }
        if choices.format != Format::Pdf {
            let shows = [
                (Shows::Bare, t!("export-bare")),
                (Shows::Solution, t!("export-solution")),
                (Shows::AsShown, t!("export-as-shown")),
            ];
            return row(
                ui,
                &t!("export-shows"),
                &mut choices.shows,
                &shows[..2 + usize::from(has_overlay)],
            );
        }
        if tabs > 1 {
            let boards = [
                (Boards::ThisTab, t!("export-this-tab")),
                (Boards::AllTabs, t!("export-all-tabs", count = tabs)),
            ];
            row(ui, &t!("export-boards"), &mut choices.boards, &boards);
        }
        row(
            ui,
            &t!("export-paper"),
            &mut choices.layout.paper,
            &[(Paper::A4, "A4".into()), (Paper::Letter, "Letter".into())],
        );
        row(
            ui,
            &t!("export-per-page"),
            &mut choices.layout.per_page,
            &PER_PAGE.map(|count| (count, count.to_string())),
        );
    });
    match choices.format {
        Format::Pdf => ui.checkbox(&mut choices.layout.has_key, t!("export-key")),
        _ => ui.checkbox(&mut choices.is_dark, t!("export-dark")),
    };
    if choices.format == Format::Pdf && can_be_played {
        ui.checkbox(&mut choices.layout.is_game, t!("export-game"));
    }
    let offers_set =
        choices.format == Format::Pdf && !matches!(choices.boards, Boards::ClassSet(_));
    if exporting.is_scaled() {
        note(ui, t!("export-is-scaled", pixels = MOST_PIXELS));
    }
    offers_set && labelled_button(ui, Icon::WandSparkles, &t!("export-class-set")).clicked()
}

fn preview(ui: &mut Ui, exporting: &mut Exporting, texture: &mut Preview) {
    let (rect, response) = preview_area(ui, 450.0);
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::accesskit::Role::Image, true, t!("export-preview"))
    });
    ui.painter()
        .rect_filled(rect, 8.0, ui.visuals().extreme_bg_color);
    match (exporting.document(), exporting.preview()) {
        (Some(Err(error)), _) => warning(
            &mut ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink(16.0))),
            &error.to_string(),
        ),
        (document, Some((revision, pixels))) => {
            texture.take_if(|(shown, _)| shown != revision);
            let (_, texture) = texture.get_or_insert_with(|| {
                let image = ColorImage::from_rgba_premultiplied(pixels.size, &pixels.rgba);
                (
                    *revision,
                    ui.ctx()
                        .load_texture("preview", image, TextureOptions::LINEAR),
                )
            });
            let size = vec2(pixels.size[0] as f32, pixels.size[1] as f32);
            let page = egui::Rect::from_center_size(
                rect.center(),
                size * (rect.shrink(8.0).size() / size).min_elem(),
            );
            let tint =
                egui::Color32::WHITE.gamma_multiply(if document.is_some() { 1.0 } else { 0.4 });
            egui::Image::new((texture.id(), size))
                .tint(tint)
                .paint_at(ui, page);
        }
        _ => {}
    }
    ui.horizontal(|ui| {
        let pages = exporting
            .document()
            .and_then(Result::ok)
            .map_or(0, |document| document.pages.len());
        if let Some(fraction) = exporting.progress() {
            ui.add(
                egui::ProgressBar::new(fraction)
                    .desired_height(8.0)
                    .fill(super::style::accent(ui)),
            )
            .accessible_name(t!("working"));
        } else if pages > 1 {
            let page = &mut exporting.page;
            *page -= usize::from(arrow_button(
                ui,
                Icon::ChevronLeft,
                &t!("export-previous-page"),
                *page > 0,
            ));
            *page += usize::from(arrow_button(
                ui,
                Icon::ChevronRight,
                &t!("export-next-page"),
                *page + 1 < pages,
            ));
            note(ui, t!("export-page", page = *page + 1, pages = pages));
        }
    });
}
