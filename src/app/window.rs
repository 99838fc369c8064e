//! Opens the window, and joins it to an editor on the desktop.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{ColorImage, Context, Ui, ViewportBuilder, ViewportCommand};

use super::shell::Shell;
use super::state::State;
use super::style;
use crate::editor::Editor;
use crate::error::{Error, Result};
use crate::host::{Copied, Desktop, Places, Screen, Settings};
use crate::judge;
use crate::text::{Language, t};

const USUAL_SIZE: [f32; 2] = [1280.0, 720.0];
const SMALLEST_SIZE: [f32; 2] = [640.0, 360.0];
const LONGEST_SIDE: f32 = 16_384.0;

/// Returns when the window is closed.
pub fn run(files: Vec<PathBuf>) -> Result<()> {
    let places = Places::of_user();
    let settings = places.read_settings();
    Language::preferred(settings.language.as_deref()).activate();

    let options = eframe::NativeOptions {
        viewport: viewport(&settings),
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        let context = &creation.egui_ctx;
        let host = Desktop::new(places, Arc::new(context.clone())).with_dialogs();
        let editor = Editor::new(Arc::new(host), settings, &files);
        Ok(Box::new(App::new(context, editor)))
    });
    let outcome = eframe::run_native("Pathboard", options, create);
    judge::stop_all();
    match outcome {
        Ok(()) => Ok(()),
        Err(eframe::Error::WinitEventLoop(_)) => Err(Error::new(t!("error-no-display"))),
        Err(_) => Err(Error::new(t!("error-no-graphics"))),
    }
}

fn viewport(settings: &Settings) -> ViewportBuilder {
    let is_sane = |side: &f32| (SMALLEST_SIZE[1]..LONGEST_SIDE).contains(side);
    let size = match settings.window_size {
        Some(size) if size.iter().all(is_sane) => size,
        _ => USUAL_SIZE,
    };
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    ViewportBuilder::default()
        .with_app_id("pathboard")
        .with_inner_size(size)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_icon(icon.unwrap_or_default())
}

impl Screen for Context {
    fn wake(&self) {
        self.request_repaint();
    }

    fn copy(&self, copied: Copied) {
        match copied {
            Copied::Text(text) => self.copy_text(text),
            Copied::Picture(pixels) => self.copy_image(ColorImage::from_rgba_premultiplied(
                pixels.size,
                &pixels.rgba,
            )),
        }
        self.request_repaint();
    }
}

pub struct App {
    pub state: State,
    shell: Shell,
}

impl App {
    pub fn new(context: &Context, editor: Editor) -> Self {
        style::install(context);
        Self {
            state: State::new(editor),
            shell: Shell::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.shell.show(ui, &mut self.state);
        self.update_editor(ui.ctx());
    }

    fn update_editor(&mut self, context: &Context) {
        if let Some(delay) = self.state.editor.update() {
            context.request_repaint_after(delay);
        }
        if self.state.editor.has_quit() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

impl eframe::App for App {
    /// A covered window gets only this, so workers and recovery copies are looked after here too.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        let editor = &mut self.state.editor;
        if context.input(|input| input.viewport().close_requested()) && !editor.has_quit() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            editor.quit();
        }
        self.update_editor(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
