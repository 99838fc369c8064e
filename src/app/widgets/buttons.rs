//! Buttons, and the icons on them.

use egui::{Atom, AtomExt, Button, Response, RichText, Sense, Stroke, StrokeKind, Ui, vec2};
use lucide_icons::Icon;

use crate::app::style::{self, BODY_TEXT, ROW, bold, colour};
use crate::text::{t, typeset};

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
        ui.visuals_mut().widgets.hovered.bg_stroke.color = egui::Color32::TRANSPARENT;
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

/// A button with no frame, such as the one that ends a list and adds to it.
pub fn quiet_button(ui: &mut Ui, symbol: Icon, label: &str) -> Response {
    let contents = (
        icon(symbol).weak(),
        RichText::new(label).weak().atom_shrink(true),
        Atom::grow(),
    );
    let button = Button::new(contents)
        .frame_when_inactive(false)
        .truncate()
        .min_size(vec2(ui.available_width(), ROW));
    ui.add(button).accessible_name(label)
}

/// A line of a list, of which one can be chosen. `aside` goes on its right.
pub fn list_row(ui: &mut Ui, label: &str, aside: &str, is_chosen: bool) -> Response {
    ui.scope(|ui| {
        let visuals = ui.visuals_mut();
        visuals.selection.stroke = Stroke::new(0.0, visuals.text_color());
        visuals.widgets.hovered.bg_stroke.color = egui::Color32::TRANSPARENT;
        let contents = (
            typeset(label).atom_shrink(true),
            Atom::grow(),
            RichText::new(aside).small().weak(),
        );
        let button = Button::selectable(is_chosen, contents)
            .truncate()
            .sense(Sense::click_and_drag())
            .min_size(vec2(ui.available_width(), ROW));
        ui.add(button).accessible_name(label)
    })
    .inner
}

/// The one button on a panel that does the main thing.
pub fn primary_button(ui: &mut Ui, label: &str) -> Response {
    let accent = style::palette(ui).accent;
    let text = RichText::new(label)
        .font(bold(BODY_TEXT))
        .color(colour(accent.ink()));
    // An atom that grows on each side keeps the text in the middle.
    let button = Button::new((Atom::grow(), text, Atom::grow()))
        .fill(colour(accent))
        .stroke(Stroke::new(1.0, colour(accent)))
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
