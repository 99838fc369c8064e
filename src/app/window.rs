//! The app that eframe runs, on the desktop and in a browser alike.

use egui::{ColorImage, Context, Ui, ViewportCommand};

use super::shell::Shell;
use super::state::State;
use super::style;
use crate::editor::Editor;
use crate::host::{Copied, Screen};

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
            // The question about unsaved work must be seen.
            if !editor.has_quit() {
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
                context.send_viewport_cmd(ViewportCommand::Focus);
                context.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                    egui::UserAttentionType::Critical,
                ));
            }
        }
        self.update_editor(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// The system can end the program with no question, as from the Dock or on logging out.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.state.editor.keep_everything();
    }
}
