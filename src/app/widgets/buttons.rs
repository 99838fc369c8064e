//! Buttons, and the icons on them.

use egui::{Atom, Button, Response, RichText, Stroke, StrokeKind, Ui, vec2};
use lucide_icons::Icon;

use crate::app::style::{self, ROW, bold, colour};
use crate::text::t;

pub fn icon(icon: Icon) -> RichText {
    RichText::new(char::from(icon)).font(style::icons(16.0))
}

/// `name` is for screen readers and for the tooltip.
pub fn icon_button(ui: &mut Ui, symbol: Icon, name: &str) -> Response {
    icon_toggle(ui, symbol, false, name, name)
}

/// An icon button that can be selected, and whose tooltip can say more than its name.
pub fn icon_toggle(
    ui: &mut Ui,
    symbol: Icon,
    is_selected: bool,
    name: &str,
    tip: &str,
) -> Response {
    ui.scope(|ui| {
        ui.spacing_mut().button_padding = vec2(7.0, 4.0);
        let button = Button::selectable(is_selected, icon(symbol)).min_size(vec2(ROW + 2.0, ROW));
        ui.add(button)
            .accessible_name(name)
            .on_hover_text(tip)
            .on_disabled_hover_text(tip)
    })
    .inner
}

/// An icon button that can be disabled. Says whether it was clicked.
pub fn icon_button_if(ui: &mut Ui, symbol: Icon, name: &str, is_enabled: bool) -> bool {
    let button = ui.add_enabled_ui(is_enabled, |ui| icon_button(ui, symbol, name));
    button.inner.clicked()
}

/// A pair of arrows, with these names, that step through `0..count`.
pub fn stepper(ui: &mut Ui, index: &mut u64, count: u64, [back, next]: [String; 2]) {
    if icon_button_if(ui, Icon::ChevronLeft, &back, *index > 0) {
        *index -= 1;
    }
    if icon_button_if(ui, Icon::ChevronRight, &next, *index + 1 < count) {
        *index += 1;
    }
}

pub fn tip_with_keys(label: &str, keys: &str) -> String {
    t!("tip-with-keys", label = label, keys = keys)
}

pub fn labelled_button(ui: &mut Ui, symbol: Icon, label: &str) -> Response {
    ui.add(Button::new((icon(symbol), label)))
        .accessible_name(label)
}

/// The one button on a panel that does the main thing.
pub fn primary_button(ui: &mut Ui, label: &str) -> Response {
    let accent = style::palette(ui).accent;
    let text = RichText::new(label)
        .font(bold(14.0))
        .color(colour(accent.ink()));
    // An atom that grows on each side keeps the text in the middle.
    let button = Button::new((Atom::grow(), text, Atom::grow()))
        .fill(colour(accent))
        .min_size(vec2(76.0, ROW));
    let response = ui.add(button);
    focus_ring(ui, &response);
    response
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let rect = response.rect.expand(1.0);
        let ring = Stroke::new(1.5, ui.visuals().text_color());
        ui.painter()
            .rect_stroke(rect, 7.0, ring, StrokeKind::Outside);
    }
}

/// An item of a context menu. Says whether it was clicked, which closes the menu.
pub fn menu_button(ui: &mut Ui, label: String, is_enabled: bool) -> bool {
    let is_clicked = ui.add_enabled(is_enabled, Button::new(label)).clicked();
    if is_clicked {
        ui.close();
    }
    is_clicked
}
