//! The table of a class's solutions, under the code and the board.

use egui::accesskit::Role;
use egui::{Align, Layout, RichText, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use lucide_icons::Icon;

use crate::app::style;
use crate::app::widgets::{self, bold_label, icon_button, labelled_button, primary_button};
use crate::check::{self, CheckReport};
use crate::editor::Workspace;
use crate::editor::actions::counterexample;
use crate::editor::dialogs::SideFile;
use crate::editor::files::side_files;
use crate::error::Result;
use crate::text::{t, typeset};

const ROW: f32 = 24.0;

pub fn height(workspace: &Workspace) -> f32 {
    let class = &workspace.check.class;
    let has_mistakes = class.summary().len() > 1;
    56.0 + ROW * (class.rows.len() + usize::from(has_mistakes)) as f32
}

pub fn show(ui: &mut Ui, workspace: &mut Workspace) {
    let mut action: Option<fn(&mut Workspace)> = None;
    let class = &mut workspace.check.class;
    let summary = class.summary();
    ui.horizontal(|ui| {
        bold_label(ui, &summary[0], 14.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if icon_button(ui, Icon::X, &t!("check-class-close")).clicked() {
                *class = Default::default();
            }
            if class.is_done() && labelled_button(ui, Icon::Download, &t!("marks-save")).clicked() {
                action = Some(|workspace| side_files::ask_where(workspace, SideFile::Verdicts));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                match class.progress() {
                    Some(fraction) => {
                        ui.vertical(|ui| {
                            if widgets::progress(ui, fraction) {
                                class.cancel();
                            }
                        });
                    }
                    None if class.is_done() => {}
                    None => {
                        if primary_button(ui, &t!("check-class-run")).clicked() {
                            action = Some(Workspace::run_class);
                        }
                    }
                }
            });
        });
    });
    if summary.len() > 1 {
        widgets::note(ui, summary[1..].join("  ·  "));
    }
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical()
        .id_salt("class")
        .auto_shrink(false)
        .show_rows(ui, ROW, class.rows.len(), |ui, in_view| {
            for index in in_view {
                let row = &class.rows[index];
                // Each student's folder may hold a file of the same name.
                let names = class.rows.iter().map(|other| other.path.file_name());
                let copies = names.filter(|&name| name == row.path.file_name()).count();
                let depth = if copies > 1 { 2 } else { 1 };
                let above = row.path.ancestors().nth(depth).unwrap_or(&row.path);
                let name = row.path.strip_prefix(above).unwrap_or(&row.path);
                let name = name.display().to_string();
                if show_row(ui, name, row.outcome.as_ref(), class.chosen == Some(index)) {
                    clicked = Some(index);
                }
            }
        });
    if let Some(action) = action {
        action(workspace);
    }
    if let Some(index) = clicked {
        workspace.check.choose_row(index);
        counterexample::show(workspace);
    }
}

/// Says whether it was clicked.
fn show_row(
    ui: &mut Ui,
    name: String,
    outcome: Option<&Result<CheckReport>>,
    is_chosen: bool,
) -> bool {
    let [verdict, gist] = outcome.map_or_else(
        || [t!("check-class-waiting"), String::new()],
        check::table_row,
    );
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let spoken = format!("{name}: {verdict} {gist}");
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, spoken.trim_end()));
    let visuals = ui.visuals().clone();
    if is_chosen {
        ui.painter()
            .rect_filled(rect, 4.0, visuals.selection.bg_fill);
    } else if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 4.0, visuals.faint_bg_color);
    }
    let tint = match outcome {
        Some(Ok(report)) if report.failure.is_none() => style::colour(style::palette(ui).start),
        Some(_) => visuals.error_fg_color,
        None => visuals.weak_text_color(),
    };
    for (text, ink, from, to) in [
        (name, visuals.text_color(), 0.01, 0.3),
        (verdict, tint, 0.31, 0.46),
        (gist, visuals.text_color(), 0.47, 1.0),
    ] {
        let column = egui::Rect::from_min_max(
            rect.lerp_inside(vec2(from, 0.0)),
            rect.lerp_inside(vec2(to, 1.0)),
        );
        let layout = Layout::left_to_right(Align::Center);
        let mut inside = ui.new_child(UiBuilder::new().max_rect(column).layout(layout));
        let label = egui::Label::new(RichText::new(typeset(&text)).size(13.0).color(ink));
        inside.add(label.truncate().show_tooltip_when_elided(false));
    }
    response.clicked()
}
