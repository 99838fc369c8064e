//! The bars around the window: menus, tabs and the status line.

use egui::{Align, Button, Layout, RichText, Sense, Ui, vec2};
use lucide_icons::Icon;

use super::command::{self, Command};
use super::{App, style, widgets};
use crate::editor::{Look, NATURAL_ZOOM, Tab};
use crate::format::Form;
use crate::text::{Language, t};

/// What a click on a tab asks for.
enum TabClick {
    Show,
    Close,
}

impl App {
    /// The command's label, with its shortcut.
    pub(super) fn tip(ui: &Ui, label: &str, command: Command) -> String {
        match command.shortcuts().first() {
            Some(keys) => t!(
                "tip-with-keys",
                label = label.trim_end_matches('…'),
                keys = ui.ctx().format_shortcut(keys)
            ),
            None => label.to_owned(),
        }
    }

    pub(super) fn command_icon(&mut self, ui: &mut Ui, command: Command, is_selected: bool) {
        let (label, is_enabled) = (command.label(), command.is_enabled(&self.editor));
        let tip = Self::tip(ui, &label, command);
        if ui
            .add_enabled_ui(is_enabled, |ui| {
                widgets::icon_button(ui, command.icon(), is_selected, &label, &tip)
            })
            .inner
            .clicked()
        {
            self.queued.push(command);
        }
    }

    fn menu_items(&mut self, ui: &mut Ui, groups: &[&[Command]]) {
        ui.set_min_width(230.0);
        (
            ui.spacing_mut().item_spacing.y,
            ui.spacing_mut().button_padding.x,
        ) = (0.0, 8.0);
        for (index, &group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &command in group {
                let keys = command
                    .shortcuts()
                    .first()
                    .map(|keys| ui.ctx().format_shortcut(keys))
                    .unwrap_or_default();
                let item = ui.add_enabled(
                    command.is_enabled(&self.editor),
                    Button::new(command.label()).shortcut_text(keys),
                );
                if item.accessible_name(command.label()).clicked() {
                    ui.close();
                    self.queued.push(command);
                }
            }
        }
    }

    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            (
                ui.spacing_mut().button_padding.x,
                ui.spacing_mut().item_spacing.x,
            ) = (9.0, 0.0);
            ui.menu_button(t!("menu-file"), |ui| self.menu_items(ui, command::FILE));
            ui.menu_button(t!("menu-edit"), |ui| {
                self.menu_items(ui, command::EDIT);
                ui.separator();
                ui.menu_button(t!("menu-copy-as"), |ui| {
                    self.menu_items(ui, &[&Form::ALL.map(Command::CopyAs)])
                });
            });
            ui.menu_button(t!("menu-board"), |ui| self.menu_items(ui, command::BOARD));
            ui.menu_button(t!("menu-view"), |ui| {
                self.menu_items(ui, command::VIEW);
                ui.separator();
                self.preference_menus(ui);
            });
            ui.menu_button(t!("menu-help"), |ui| self.menu_items(ui, command::HELP));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for command in [
                    Command::TogglePanel,
                    Command::ToggleGallery,
                    Command::Present,
                ] {
                    self.command_icon(ui, command, false);
                }
            });
        });
    }

    fn preference_menus(&mut self, ui: &mut Ui) {
        let settings = &mut self.editor.settings;
        ui.menu_button(t!("menu-theme"), |ui| {
            for (look, label) in [
                (Look::System, t!("theme-system")),
                (Look::Light, t!("theme-light")),
                (Look::Dark, t!("theme-dark")),
            ] {
                ui.radio_value(&mut settings.theme, look, label);
            }
        });
        ui.menu_button(t!("menu-scale"), |ui| {
            for percent in [100, 125, 150, 200] {
                if ui
                    .radio(
                        settings.scale_percent.unwrap_or(100) == percent,
                        format!("{percent}%"),
                    )
                    .clicked()
                {
                    settings.scale_percent = Some(percent);
                }
            }
        });
        ui.menu_button(t!("menu-language"), |ui| {
            for language in Language::all() {
                if ui
                    .radio(language == Language::current(), language.name())
                    .clicked()
                {
                    self.editor.speak(language);
                }
            }
        });
    }

    pub(super) fn tab_bar(&mut self, ui: &mut Ui) {
        let is_new_tab =
            std::mem::replace(&mut self.shown_tab, self.editor.active) != self.editor.active;
        let mut clicked = None;
        egui::ScrollArea::horizontal()
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden)
            .show(ui, |ui| {
                ui.style_mut().always_scroll_the_only_direction = true;
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    for tab in &self.editor.tabs {
                        let is_active = Some(tab.id) == self.editor.active;
                        clicked = clicked.take().or(tab_button(
                            ui,
                            tab,
                            is_active,
                            is_active && is_new_tab,
                        )
                        .map(|click| (tab.id, click)));
                    }
                    self.command_icon(ui, Command::New, false);
                });
            });
        match clicked {
            Some((id, TabClick::Show)) => self.editor.activate(id),
            Some((id, TabClick::Close)) => self.editor.close(id),
            None => {}
        }
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        let small = |text: String| RichText::new(text).size(13.0);
        ui.spacing_mut().interact_size.y = 20.0;
        let Some(tab) = self.editor.tab() else {
            ui.label("");
            return;
        };
        let state = match (tab.is_modified(), tab.path()) {
            _ if tab.is_reworking() => t!("working"),
            (true, _) => t!("status-unsaved"),
            (false, Some(_)) => t!("status-saved"),
            (false, None) => t!("status-no-file"),
        };
        let percent = tab.camera.zoom / NATURAL_ZOOM * 100.0;
        let zoom = format!("{percent:.0$}%", usize::from(percent < 10.0));
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 18.0;
                for text in [state, zoom, tab.size().to_string()] {
                    ui.label(small(text).weak());
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(small(tab.describe().unwrap_or_default())).truncate());
                });
            });
        });
    }
}

fn tab_button(
    ui: &mut Ui,
    tab: &Tab,
    is_active: bool,
    scrolls_into_view: bool,
) -> Option<TabClick> {
    let (name, visuals) = (tab.name(), ui.visuals().clone());
    let ink = if is_active {
        visuals.text_color()
    } else {
        visuals.weak_text_color()
    };
    let mut job = egui::text::LayoutJob::simple_singleline(
        name.clone(),
        egui::FontId::proportional(13.5),
        ink,
    );
    job.wrap = egui::text::TextWrapping::truncate_at_width(190.0);
    let text = ui.painter().layout_job(job);
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 44.0, 30.0), Sense::click());
    let spoken = if tab.is_modified() {
        t!("tab-unsaved", name = name.as_str())
    } else {
        t!("tab", name = name.as_str())
    };
    response.widget_info(|| {
        egui::WidgetInfo::selected(egui::accesskit::Role::Tab, true, is_active, &spoken)
    });
    if scrolls_into_view {
        ui.scroll_to_rect(rect.expand2(vec2(40.0, 0.0)), None);
    }
    let cross = ui.interact(
        egui::Rect::from_center_size(rect.right_center() - vec2(16.0, 0.0), vec2(20.0, 20.0)),
        response.id.with("close"),
        Sense::click(),
    );
    cross.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::accesskit::Role::Button,
            true,
            t!("tab-close", name = name.as_str()),
        )
    });

    let (painter, top) = (
        ui.painter(),
        egui::CornerRadius {
            nw: 7,
            ne: 7,
            sw: 0,
            se: 0,
        },
    );
    if is_active || response.contains_pointer() || response.has_focus() {
        painter.rect_filled(
            rect,
            top,
            if is_active {
                visuals.widgets.inactive.weak_bg_fill
            } else {
                visuals.faint_bg_color
            },
        );
    }
    if is_active || response.has_focus() {
        painter.rect_filled(rect.with_min_y(rect.bottom() - 2.0), 0.0, style::accent(ui));
    }
    painter.galley(
        rect.left_center() + vec2(12.0, -text.size().y / 2.0),
        text,
        ink,
    );
    if cross.hovered() || cross.has_focus() {
        painter.rect_filled(cross.rect, 5.0, visuals.widgets.active.weak_bg_fill);
    }
    if tab.is_modified() && !cross.hovered() {
        painter.circle_filled(cross.rect.center(), 4.0, ink);
    } else {
        painter.text(
            cross.rect.center(),
            egui::Align2::CENTER_CENTER,
            char::from(Icon::X),
            style::icons(13.0),
            visuals.weak_text_color(),
        );
    }
    let response =
        response.on_hover_text(tab.path().map_or(name, |path| path.display().to_string()));
    (cross.clicked() || response.middle_clicked())
        .then_some(TabClick::Close)
        .or(response.clicked().then_some(TabClick::Show))
}
