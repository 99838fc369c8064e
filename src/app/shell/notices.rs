//! The notices. Neither sort covers a control: a warning has a bar of its own above the board, and
//! a toast lies over the foot of the board and lets the pointer through.

use egui::{Align, Align2, Area, Context, Frame, Layout, Margin, Order, Panel, RichText, Ui, vec2};
use lucide_icons::Icon;

use crate::app::{style, widgets};
use crate::editor::{Editor, Notices};
use crate::text::t;

const MAX_WIDTH: f32 = 520.0;
/// What the zoom buttons take at the right.
const ROOM_FOR_ZOOM: f32 = 150.0;

/// A question that the user did not ask for. Only its buttons answer it, so the board keeps every key.
pub fn question(ui: &mut Ui, editor: &mut Editor) {
    let Some(question) = editor.workspace.dialogs.questions.first() else {
        return;
    };
    let mut chosen = None;
    let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(12, 8));
    Panel::top("question").frame(frame).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            let title = RichText::new(&question.title).font(style::bold(15.0));
            ui.label(title.color(ui.visuals().warn_fg_color));
            ui.add_space(8.0);
            for (choice, label) in &question.choices {
                if ui.button(label).clicked() {
                    chosen = Some(choice.clone());
                }
            }
        });
        widgets::note(ui, &question.text);
    });
    if let Some(choice) = chosen {
        editor.answer_question(choice);
    }
}

/// The newest warning, until it is dismissed.
pub fn warnings(ui: &mut Ui, notices: &mut Notices) {
    let list = notices.list();
    let Some(index) = list.iter().rposition(|notice| notice.expires.is_none()) else {
        return;
    };
    let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(12, 6));
    Panel::top("warning").frame(frame).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let is_dismissed = widgets::icon_button(ui, Icon::X, &t!("dismiss")).clicked();
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.add_space(5.0);
                widgets::warning(ui, &notices.list()[index].text);
            });
            if is_dismissed {
                notices.dismiss(index);
            }
        });
    });
}

/// The notice that goes away by itself.
pub fn toast(context: &Context, board: egui::Rect, notices: &Notices) {
    let list = notices.list();
    let Some(notice) = list.iter().find(|notice| notice.expires.is_some()) else {
        return;
    };
    let area = Area::new(egui::Id::unique(("notice", &notice.text)))
        // Above a dialog, whose fields it may be about.
        .order(Order::Tooltip)
        .interactable(false)
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(board.left_bottom() + vec2(10.0, -10.0));
    area.show(context, |ui| {
        Frame::popup(ui.style()).inner_margin(10).show(ui, |ui| {
            ui.set_max_width((board.width() - ROOM_FOR_ZOOM - 30.0).clamp(120.0, MAX_WIDTH));
            widgets::paragraph(ui, &notice.text);
        });
    });
}

/// A bar for a file that is slow to open. A reader cannot tell how far it has got, so this counts seconds.
pub fn slow_file(ui: &mut Ui, editor: &mut Editor) {
    let Some((path, taken)) = editor.slow_file() else {
        return;
    };
    let name = path.file_name().unwrap_or_default().display().to_string();
    let text = t!("opening-slowly", file = name, seconds = taken.as_secs());
    let frame = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(12, 6));
    Panel::top("slow file").frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spinner();
            if ui.button(t!("cancel")).clicked() {
                editor.cancel_slow_file();
            }
            widgets::truncated(ui, text);
        });
    });
}
