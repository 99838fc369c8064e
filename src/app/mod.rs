//! The window. It shows the editor's state and queues commands, and is the only module that knows egui.

mod actions;
mod analysis;
mod bars;
pub mod benchmark;
mod blocks;
mod canvas;
mod check;
mod command;
mod design;
mod dialogs;
mod export;
mod gallery;
mod generate;
mod learn;
mod number_list;
mod paint;
mod picker;
mod play;
mod slide;
mod stage;
mod style;
mod transport;
mod widgets;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use egui::{Align2, Context, Frame, Margin, Panel, ThemePreference, Ui, ViewportCommand, vec2};
use lucide_icons::Icon;

use self::canvas::Canvas;
use self::command::Command;
use self::dialogs::Dialog;
use self::picker::{Picker, Purpose};
use crate::editor::{Editor, Look, Mode, Places, Request, Settings, TabId};
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::text::{Language, t};

const PANEL_WIDTH: f32 = 336.0;
const SMALLEST_WINDOW: [f32; 2] = [640.0, 360.0];

/// Opens the window, and returns when it is closed.
pub fn run(files: Vec<PathBuf>) -> Result<()> {
    let places = Places::of_user();
    let settings = Settings::load(&places.state);
    Language::preferred(settings.language.as_deref()).activate();
    let is_sane = |size: &[f32; 2]| {
        size.iter()
            .all(|side| (SMALLEST_WINDOW[1]..16_384.0).contains(side))
    };
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("pathboard")
        .with_inner_size(
            settings
                .window_size
                .filter(is_sane)
                .unwrap_or([1280.0, 720.0]),
        )
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"))
                .unwrap_or_default(),
        );
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    let create = |creation: &eframe::CreationContext| {
        App::new(
            &creation.egui_ctx,
            places,
            settings,
            &files,
            Picker::new(true),
        )
    };
    let outcome = eframe::run_native(
        "Pathboard",
        options,
        Box::new(|creation| Ok(Box::new(create(creation)))),
    );
    crate::judge::stop_all();
    outcome.map_err(|error| {
        Error::new(if matches!(error, eframe::Error::WinitEventLoop(_)) {
            t!("error-no-display")
        } else {
            t!("error-no-graphics")
        })
    })
}

/// What has been told to the window system, so that it is told again only on a change.
#[derive(Default, PartialEq)]
struct Chrome {
    title: String,
    is_fullscreen: bool,
}

pub struct App {
    editor: Editor,
    started: Instant,
    /// The second is for the right side of a comparison.
    canvases: [Canvas; 2],
    picker: Picker,
    dialog: Option<Dialog>,
    export_preview: export::Preview,
    /// Commands from this frame's menus and buttons.
    queued: Vec<Command>,
    /// The cell that a panel's row or the strip points at in this frame.
    pointed: Option<Cell>,
    shown_tab: Option<TabId>,
    chrome: Chrome,
    had_popup: bool,
    is_space_a_tap: bool,
}

impl App {
    fn new(
        context: &Context,
        places: Places,
        settings: Settings,
        files: &[PathBuf],
        picker: Picker,
    ) -> Self {
        style::install(context);
        let waker = context.clone();
        Self {
            editor: Editor::new(
                places,
                settings,
                files,
                Arc::new(move || waker.request_repaint()),
            ),
            started: Instant::now(),
            canvases: Default::default(),
            picker,
            dialog: None,
            export_preview: None,
            queued: Vec::new(),
            pointed: None,
            shown_tab: None,
            chrome: Chrome::default(),
            had_popup: false,
            is_space_a_tap: false,
        }
    }

    fn is_modal(&self) -> bool {
        let has_dialog = self.dialog.is_some()
            || self.editor.generating.is_some()
            || self.editor.exporting.is_some();
        has_dialog || self.picker.is_open() || !self.editor.prompts.is_empty()
    }

    fn update_editor(&mut self, context: &Context) {
        if let Some(delay) = self.editor.update(self.started.elapsed()) {
            context.request_repaint_after(delay);
        }
        for request in std::mem::take(&mut self.editor.requests) {
            match request {
                Request::SavePath(tab, suggestion) => {
                    self.picker.ask(context, Purpose::Save(tab), suggestion)
                }
                Request::ExportPath(suggestion) => {
                    self.picker.ask(context, Purpose::Export, suggestion)
                }
                Request::Copy(text) => context.copy_text(text),
                Request::CopyPicture(pixels) => context.copy_image(
                    egui::ColorImage::from_rgba_premultiplied(pixels.size, &pixels.rgba),
                ),
            }
            context.request_repaint();
        }
        if self.editor.has_quit {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn update_window(&mut self, context: &Context) {
        let settings = &mut self.editor.settings;
        context.set_theme(match settings.theme {
            Look::System => ThemePreference::System,
            Look::Light => ThemePreference::Light,
            Look::Dark => ThemePreference::Dark,
        });
        let height = context.viewport_rect().height() * context.zoom_factor();
        let scale = f32::from(settings.scale_percent.unwrap_or(100)) / 100.0;
        let scale = if self.editor.slide.is_some() {
            (height / slide::HEIGHT * 20.0).round() / 20.0
        } else {
            scale
        };
        context.set_zoom_factor(scale.clamp(0.5, 5.0));
        let is_ordinary = context.input(|input| {
            input.viewport().fullscreen != Some(true) && input.viewport().maximized != Some(true)
        });
        if is_ordinary && !self.chrome.is_fullscreen {
            settings.window_size = Some(
                (context.viewport_rect().size() * context.zoom_factor())
                    .round()
                    .into(),
            );
        }
        if context.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.editor.look_again();
        }
        let titled = |tab: &crate::editor::Tab| {
            format!(
                "{}{} – Pathboard",
                tab.name(),
                if tab.is_modified() { " *" } else { "" }
            )
        };
        let chrome = Chrome {
            title: self.editor.tab().map_or("Pathboard".into(), titled),
            is_fullscreen: self.editor.slide.is_some(),
        };
        if chrome.title != self.chrome.title {
            context.send_viewport_cmd(ViewportCommand::Title(chrome.title.clone()));
        }
        if chrome.is_fullscreen != self.chrome.is_fullscreen {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(chrome.is_fullscreen));
        }
        self.chrome = chrome;
    }

    fn panels(&mut self, ui: &mut Ui) {
        let frame = |margin: Margin| Frame::side_top_panel(ui.style()).inner_margin(margin);
        let (top, bottom, side) = (
            frame(Margin {
                left: 6,
                right: 6,
                top: 2,
                bottom: 0,
            }),
            frame(Margin::symmetric(12, 2)),
            frame(Margin::same(12)),
        );
        Panel::top("menus").frame(top).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            self.menu_bar(ui);
            self.tab_bar(ui);
        });
        Panel::bottom("status")
            .frame(bottom)
            .show(ui, |ui| self.status_bar(ui));
        // In a narrow window the board comes first, and the gallery takes the panel's place only on request.
        let shows_panel = !self.editor.settings.hides_panel && self.editor.tab().is_some();
        let has_room = ui.available_width() >= 2.0 * PANEL_WIDTH + gallery::WIDTH || !shows_panel;
        let is_designing = self.editor.tab().is_none_or(|tab| tab.mode == Mode::Design);
        if !self.editor.settings.hides_gallery && has_room && is_designing {
            Panel::left("gallery")
                .exact_size(gallery::WIDTH)
                .resizable(false)
                .frame(side)
                .show(ui, |ui| self.gallery(ui));
        }
        if shows_panel {
            Panel::right("panel")
                .exact_size(PANEL_WIDTH.min(0.48 * ui.available_width()))
                .resizable(false)
                .frame(side)
                .show(ui, |ui| self.mode_panel(ui));
        }
        self.stage(ui);
    }

    fn mode_panel(&mut self, ui: &mut Ui) {
        let Some((id, mode)) = self.editor.tab().map(|tab| (tab.id, tab.mode)) else {
            return;
        };
        self.queued.extend(
            widgets::segments(ui, mode, &Mode::ALL.map(|mode| (mode, mode.name())))
                .map(Command::Mode),
        );
        egui::ScrollArea::vertical()
            .id_salt((id, mode as usize))
            .auto_shrink(false)
            .show(ui, |ui| match mode {
                Mode::Design => self.design_panel(ui),
                Mode::Learn => self.learn_panel(ui),
                Mode::Play => self
                    .editor
                    .tab_mut()
                    .into_iter()
                    .for_each(|tab| play::panel(ui, tab)),
                Mode::Check => self.check_panel(ui),
            });
    }

    fn notices(&mut self, context: &Context) {
        if self.editor.notices.is_empty() {
            return;
        }
        let area = egui::Area::new(egui::Id::unique("notices"))
            .order(egui::Order::Foreground)
            .anchor(Align2::RIGHT_BOTTOM, vec2(-8.0, -32.0));
        area.show(context, |ui| {
            let mut shown = 0;
            self.editor.notices.retain(|notice| {
                shown += 1;
                shown > 3
                    || Frame::popup(ui.style())
                        .inner_margin(10)
                        .show(ui, |ui| {
                            ui.set_width(298.0);
                            ui.horizontal_top(|ui| {
                                ui.allocate_ui_with_layout(
                                    vec2(258.0, 0.0),
                                    egui::Layout::top_down(egui::Align::Min),
                                    |ui| {
                                        ui.set_width(258.0);
                                        ui.add_space(5.0);
                                        if notice.expires.is_some() {
                                            _ = ui.label(&notice.text)
                                        } else {
                                            widgets::warning(ui, &notice.text)
                                        }
                                    },
                                );
                                !widgets::icon_button(
                                    ui,
                                    Icon::X,
                                    false,
                                    &t!("dismiss"),
                                    &t!("dismiss"),
                                )
                                .clicked()
                            })
                        })
                        .inner
                        .inner
            });
        });
    }

    /// One at a time: a path that is being asked for, else a prompt, else a dialog.
    fn modals(&mut self, context: &Context) {
        if self.picker.is_open() {
            match self.picker.show(context) {
                Some((Purpose::Open, paths)) => {
                    paths.iter().for_each(|path| self.editor.open(path))
                }
                Some((Purpose::Folder, mut paths)) => {
                    self.editor.settings.folder = paths.pop().or(self.editor.settings.folder.take())
                }
                Some((Purpose::Save(tab), mut paths)) => {
                    self.editor.chose_save_path(tab, paths.pop())
                }
                Some((Purpose::Export, paths)) => paths
                    .into_iter()
                    .for_each(|path| self.editor.export_to(path, false)),
                Some((Purpose::Source, paths)) => paths
                    .into_iter()
                    .for_each(|path| self.editor.checking.open(path)),
                None => {}
            }
        } else if !self.editor.prompts.is_empty() {
            dialogs::prompt(context, &mut self.editor);
        } else if self.editor.exporting.is_some() {
            export::dialog(context, &mut self.editor, &mut self.export_preview);
        } else if self.editor.generating.is_some() {
            generate::dialog(context, &mut self.editor);
        } else {
            self.dialog
                .take_if(|dialog| !dialog.show(context, &mut self.editor));
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.take_input(&context);
        self.editor.update_active();
        self.pointed = None;
        match self.editor.slide {
            Some(slide) => self.slide(ui, slide),
            None => self.panels(ui),
        }
        self.notices(&context);
        self.modals(&context);
        for command in std::mem::take(&mut self.queued) {
            self.run(&context, command);
        }
        self.had_popup = context.any_popup_open();
        self.update_window(&context);
        self.update_editor(&context);
    }
}

impl eframe::App for App {
    /// A covered window gets only this, so workers and recovery copies are looked after here too.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().close_requested()) && !self.editor.has_quit {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.editor.quit();
        }
        self.update_editor(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

#[cfg(test)]
mod tests;
