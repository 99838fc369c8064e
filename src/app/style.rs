//! Fonts, colours and spacing. The window's colours come from the same palette as the board's.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke,
    TextStyle, Ui, vec2,
};

use crate::scene::{Colour, Palette, Theme, fonts};

/// The height of a button or a field.
pub const ROW: f32 = 28.0;

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn theme(ui: &Ui) -> Theme {
    if ui.visuals().dark_mode {
        Theme::Dark
    } else {
        Theme::Light
    }
}

pub fn palette(ui: &Ui) -> &'static Palette {
    theme(ui).palette()
}

pub fn accent(ui: &Ui) -> Color32 {
    colour(palette(ui).accent)
}

pub fn install(context: &Context) {
    let mut definitions = FontDefinitions::default();
    let bundled = [
        ("regular", fonts::REGULAR),
        ("bold", fonts::BOLD),
        ("hangul", fonts::HANGUL),
        ("icons", lucide_icons::LUCIDE_FONT_BYTES),
    ];
    for (name, bytes) in bundled {
        definitions
            .font_data
            .insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    let fallbacks = definitions.families[&FontFamily::Proportional].clone();
    let families = [
        (FontFamily::Proportional, "regular"),
        (bold(1.0).family, "bold"),
        (icons(1.0).family, "icons"),
    ];
    for (family, first) in families {
        definitions.families.insert(
            family,
            [
                vec![first.to_owned(), "hangul".to_owned()],
                fallbacks.clone(),
            ]
            .concat(),
        );
    }
    definitions
        .families
        .entry(FontFamily::Monospace)
        .or_default()
        .push("hangul".to_owned());
    context.set_fonts(definitions);

    context.style_mut_of(egui::Theme::Light, |style| dress(style, Theme::Light));
    context.style_mut_of(egui::Theme::Dark, |style| dress(style, Theme::Dark));
    context.options_mut(|options| {
        // Ctrl and + zooms the board, and quitting has to ask about unsaved work.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        options.fallback_theme = egui::Theme::Light;
    });
}

fn dress(style: &mut egui::Style, theme: Theme) {
    let palette = theme.palette();
    let panel = if theme == Theme::Dark {
        palette.backdrop.mixed(palette.ground, 0.55)
    } else {
        Colour::hex(0xFBFBFD)
    };
    let shade = |share: f64| colour(panel.mixed(palette.faint_ink, share));
    let (ink, accent) = (colour(palette.ink), colour(palette.accent));

    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, bold(18.0)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (
        spacing.item_spacing,
        spacing.button_padding,
        spacing.interact_size,
    ) = (vec2(8.0, 8.0), vec2(10.0, 4.0), vec2(36.0, ROW));
    (
        spacing.icon_width,
        spacing.icon_width_inner,
        spacing.combo_height,
    ) = (17.0, 10.0, 420.0);
    // In the margin of a panel, and not over its controls.
    spacing.scroll.bar_outer_margin = -10.0;
    (spacing.menu_margin, spacing.window_margin) = (6.into(), 20.into());

    let visuals = &mut style.visuals;
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.faint_bg_color,
    ) = (colour(panel), colour(panel), shade(0.08));
    (visuals.extreme_bg_color, visuals.text_edit_bg_color) = (shade(0.14), Some(shade(0.08)));
    (visuals.window_stroke, visuals.weak_text_color) = (
        Stroke::new(1.0, shade(0.28)),
        Some(colour(palette.faint_ink)),
    );
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(12), CornerRadius::same(8));
    visuals.selection.bg_fill = colour(panel.mixed(palette.accent, 0.2));
    visuals.selection.stroke = Stroke::new(1.5, colour(palette.accent.mixed(palette.ink, 0.25)));
    visuals.warn_fg_color = colour(if theme == Theme::Dark {
        Colour::hex(0xF5C15C)
    } else {
        Colour::hex(0x8A4B00)
    });
    (visuals.error_fg_color, visuals.hyperlink_color) = (colour(palette.danger), accent);
    (visuals.slider_trailing_fill, visuals.indent_has_left_vline) = (true, false);
    // Without this the caret's blink repaints an idle window.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    let states = [
        (
            &mut widgets.noninteractive,
            0.1,
            Stroke::new(1.0, shade(0.2)),
        ),
        (&mut widgets.inactive, 0.13, Stroke::NONE),
        (&mut widgets.hovered, 0.21, Stroke::NONE),
        (&mut widgets.open, 0.21, Stroke::NONE),
        (&mut widgets.active, 0.28, Stroke::new(1.5, accent)),
    ];
    for (widget, depth, edge) in states {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) =
            (shade(depth + 0.06), shade(depth), edge);
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(1.5, ink), CornerRadius::same(6), 0.0);
    }
}
