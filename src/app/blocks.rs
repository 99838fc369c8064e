//! Lays out the blocks in which kinds describe their panels.

use egui::{Align, Label, Layout, Mesh, RichText, Sense, Ui, vec2};
use lucide_icons::Icon;

use super::style::{self, bold, colour};
use super::widgets::{self, note, warning};
use crate::grid::Cell;
use crate::puzzle::{Block, CodeLine, Key};
use crate::scene::width_in_ems;
use crate::text::t;

const LINE: f32 = 17.0;

/// Returns the cell of the table row under the pointer.
pub fn show<'a>(ui: &mut Ui, blocks: impl IntoIterator<Item = &'a Block>) -> Option<Cell> {
    let mut pointed = None;
    for (index, block) in blocks.into_iter().enumerate() {
        match block {
            Block::Headline(text) => headline(ui, text, 30.0),
            Block::Heading(text) => _ = ui.label(RichText::new(text).font(bold(13.0))),
            Block::Sentence(text) => _ = ui.add(Label::new(text).wrap()),
            Block::Note(text) => _ = note(ui, text),
            Block::Warning(text) => warning(ui, text),
            Block::Folded { title, text } => _ = ui.push_id(index, |ui| folded(ui, title, text)),
            Block::Verbatim(text) => {
                _ = ui.add(
                    Label::new(RichText::new(text).monospace())
                        .wrap()
                        .selectable(true),
                )
            }
            Block::Legend(keys) => legend(ui, keys),
            Block::Ramp { meaning, low, high } => ramp(ui, meaning, low, high),
            Block::Table { header, rows } => pointed = pointed.or(table(ui, header, rows)),
            Block::Code(lines) => code(ui, lines),
            Block::Picture {
                picture,
                height,
                meaning,
            } => {
                let response = widgets::picture(ui, picture, height * LINE).on_hover_text(meaning);
                response.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::accesskit::Role::Image, true, meaning)
                });
            }
        }
    }
    pointed
}

/// As large as `size`, or as large as fits on one line.
pub fn headline(ui: &mut Ui, text: &str, size: f32) {
    let fitting = (ui.available_width() / width_in_ems(text) as f32)
        .floor()
        .max(14.0);
    ui.label(RichText::new(text).font(bold(size.min(fitting))));
}

fn folded(ui: &mut Ui, title: &str, text: &str) {
    egui::CollapsingHeader::new(RichText::new(title).size(13.0))
        .id_salt("folded")
        .show_unindented(ui, |ui| {
            if widgets::labelled_button(ui, Icon::Copy, &t!("action-copy")).clicked() {
                ui.ctx().copy_text(text.to_owned());
            }
            ui.add(
                Label::new(RichText::new(text).monospace())
                    .wrap()
                    .selectable(true),
            );
        });
}

/// The legends among the blocks, with all of their keys in one flow.
pub fn legends(ui: &mut Ui, mut keys: Vec<Key>, blocks: &[Block]) {
    for block in blocks {
        match block {
            Block::Legend(more) => keys.extend(more.iter().cloned()),
            Block::Ramp { meaning, low, high } => ramp(ui, meaning, low, high),
            _ => {}
        }
    }
    legend(ui, &keys);
}

fn legend(ui: &mut Ui, keys: &[Key]) {
    ui.horizontal_wrapped(|ui| {
        (
            ui.spacing_mut().item_spacing,
            ui.spacing_mut().interact_size.y,
        ) = (vec2(14.0, 4.0), LINE);
        for key in keys {
            let (font, ink) = (
                egui::FontId::proportional(12.5),
                ui.visuals().weak_text_color(),
            );
            let swatch = vec2(
                LINE * (key.swatch.bounds.width() / key.swatch.bounds.height()) as f32,
                LINE,
            );
            let text = ui.painter().layout(
                key.meaning.clone(),
                font,
                ink,
                ui.max_rect().width() - swatch.x - 6.0,
            );
            let (rect, response) = ui.allocate_exact_size(
                vec2(swatch.x + 6.0 + text.size().x, text.size().y.max(LINE)),
                Sense::hover(),
            );
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::accesskit::Role::Label, true, &key.meaning)
            });
            widgets::paint_picture(ui, egui::Rect::from_min_size(rect.min, swatch), &key.swatch);
            ui.painter()
                .galley(rect.min + vec2(swatch.x + 6.0, 1.0), text, ink);
        }
    });
}

fn ramp(ui: &mut Ui, meaning: &str, low: &str, high: &str) {
    let small = |text: &str| RichText::new(text).size(12.5).weak();
    ui.scope(|ui| {
        (
            ui.spacing_mut().item_spacing.y,
            ui.spacing_mut().interact_size.y,
        ) = (2.0, LINE);
        ui.add(Label::new(small(meaning)).wrap());
        ui.horizontal(|ui| {
            ui.label(small(low));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(small(high));
                let (rect, _) = ui
                    .allocate_exact_size(vec2(ui.available_width().max(0.0), 10.0), Sense::hover());
                let mut mesh = Mesh::default();
                for share in (0..=16).map(|stop: u8| f32::from(stop) / 16.0) {
                    let tint = colour(style::theme(ui).ramp(share.into()));
                    [0.0, 1.0].into_iter().for_each(|down| {
                        mesh.colored_vertex(rect.lerp_inside(vec2(share, down)), tint)
                    });
                }
                (2..mesh.vertices.len() as u32)
                    .for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
                ui.painter().add(mesh);
            });
        });
    });
}

/// Columns are as wide as their text, and share what is left over.
fn table(ui: &mut Ui, header: &[String], rows: &[(Option<Cell>, Vec<String>)]) -> Option<Cell> {
    const SIZE: f32 = 13.0;
    let lines = || {
        (!header.is_empty())
            .then_some((None, header))
            .into_iter()
            .chain(rows.iter().map(|(cell, row)| (*cell, &row[..])))
    };
    let columns = lines().map(|(_, line)| line.len()).max()?;
    let widest = |column: usize| {
        lines()
            .filter_map(|(_, line)| line.get(column))
            .map(|text| width_in_ems(text) as f32)
            .fold(1.0, f32::max)
    };
    let widths: Vec<f32> = (0..columns)
        .map(|column| (widest(column) + 0.7) * SIZE)
        .collect();
    let (room, needed) = (ui.available_width() - 6.0, widths.iter().sum::<f32>());
    let (scale, spare) = (
        (room / needed).min(1.0),
        (room - needed).max(0.0) / columns as f32,
    );
    let mut pointed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, (cell, line)) in lines().enumerate() {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::accesskit::Role::Label, true, line.join(", "))
            });
            pointed = pointed.or(cell.filter(|_| response.hovered()));
            let is_header = index == 0 && !header.is_empty();
            if cell.is_some() && response.hovered() {
                ui.painter()
                    .rect_filled(rect, 4.0, ui.visuals().selection.bg_fill);
            } else if index % 2 == usize::from(!header.is_empty()) {
                ui.painter()
                    .rect_filled(rect, 4.0, ui.visuals().faint_bg_color);
            }
            let ink = if is_header {
                ui.visuals().weak_text_color()
            } else {
                ui.visuals().text_color()
            };
            let mut at = rect.left_center() + vec2(6.0, 0.0);
            for (text, width) in line.iter().zip(&widths) {
                ui.painter().text(
                    at,
                    egui::Align2::LEFT_CENTER,
                    text,
                    egui::FontId::proportional((SIZE * scale).floor()),
                    ink,
                );
                at.x += width * scale + spare;
            }
        }
    });
    pointed
}

fn code(ui: &mut Ui, lines: &[CodeLine]) {
    let longest = lines.iter().map(|line| line.text.len()).max().unwrap_or(1) as f32;
    let font = egui::FontId::monospace(
        ((ui.available_width() - 14.0) / longest / 0.602)
            .floor()
            .clamp(8.0, 13.0),
    );
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), LINE * lines.len() as f32 + 12.0),
        Sense::hover(),
    );
    let lit = || {
        lines
            .iter()
            .filter(|line| line.is_lit)
            .map(|line| line.text)
            .collect::<Vec<_>>()
            .join("\n")
    };
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Label, true, lit()));
    ui.painter()
        .rect_filled(rect, 8.0, ui.visuals().faint_bg_color);
    for (index, line) in lines.iter().enumerate() {
        let row = egui::Rect::from_min_size(
            rect.min + vec2(0.0, 6.0 + LINE * index as f32),
            vec2(rect.width(), LINE),
        );
        if line.is_lit {
            ui.painter()
                .rect_filled(row, 0.0, ui.visuals().selection.bg_fill);
            ui.painter()
                .rect_filled(row.with_max_x(row.left() + 3.0), 0.0, style::accent(ui));
        }
        let ink = if line.is_lit {
            ui.visuals().text_color()
        } else {
            ui.visuals().weak_text_color()
        };
        ui.painter().text(
            row.left_center() + vec2(9.0, 0.0),
            egui::Align2::LEFT_CENTER,
            line.text,
            font.clone(),
            ink,
        );
    }
}
