//! The notices, in the bottom right corner.

use egui::{Align, Align2, Area, Context, Frame, Layout, Order, Ui, vec2};
use lucide_icons::Icon;

use crate::app::widgets;
use crate::editor::{Notice, Notices};
use crate::text::t;

const MOST_SHOWN: usize = 3;
const WIDTH: f32 = 298.0;
const TEXT_WIDTH: f32 = 258.0;

pub fn show(context: &Context, notices: &mut Notices) {
    if notices.list().is_empty() {
        return;
    }
    let area = Area::new(egui::Id::unique("notices"))
        .order(Order::Foreground)
        .anchor(Align2::RIGHT_BOTTOM, vec2(-8.0, -32.0));
    let mut dismissed = None;
    area.show(context, |ui| {
        for (index, notice) in notices.list().iter().take(MOST_SHOWN).enumerate() {
            let card = Frame::popup(ui.style())
                .inner_margin(10)
                .show(ui, |ui| one(ui, notice));
            if card.inner {
                dismissed = Some(index);
            }
        }
    });
    if let Some(index) = dismissed {
        notices.dismiss(index);
    }
}

/// Says whether it was dismissed.
fn one(ui: &mut Ui, notice: &Notice) -> bool {
    ui.set_width(WIDTH);
    let row = ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(TEXT_WIDTH, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(TEXT_WIDTH);
            ui.add_space(5.0);
            if notice.expires.is_some() {
                ui.label(&notice.text);
            } else {
                widgets::warning(ui, &notice.text);
            }
        });
        widgets::icon_button(ui, Icon::X, false, &t!("dismiss"), &t!("dismiss")).clicked()
    });
    row.inner
}
