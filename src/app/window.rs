//! The app that eframe runs, on the desktop and in a browser alike.

use egui::{ColorImage, Context, Event, RawInput, Ui, ViewportCommand};

use super::background_paste::{BackgroundPaste, PasteEvent, take_paste_request};
use super::input_queue::{InputBudget, InputQueue};
use super::shell::AppShell;
use super::state::AppState;
use super::style;
use super::widgets::finish_typing;
use crate::editor::Editor;
use crate::host::{ClipboardContent, WindowCallbacks};
use crate::text::t;

impl WindowCallbacks for Context {
    fn wake(&self) {
        self.request_repaint();
    }

    fn copy(&self, copied: ClipboardContent) {
        match copied {
            ClipboardContent::Text(text) => self.copy_text(text),
            ClipboardContent::Picture(pixels) => self.copy_image(
                ColorImage::from_rgba_premultiplied(pixels.size, &pixels.rgba),
            ),
        }
        self.request_repaint();
    }
}

pub struct App {
    pub state: AppState,
    shell: AppShell,
    waiting: InputQueue,
    /// With none, eframe reads the clipboard.
    pub paste: Option<BackgroundPaste>,
    /// The window was closed while an edit was being made.
    is_close_waiting: bool,
}

impl App {
    pub fn new(context: &Context, editor: Editor) -> Self {
        style::install(context);
        Self {
            state: AppState::new(editor),
            shell: AppShell::default(),
            waiting: InputQueue::default(),
            paste: None,
            is_close_waiting: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.shell.show(ui, &mut self.state);
        self.update_editor(ui.ctx());
        if take_paste_request(ui.ctx()) {
            match &mut self.paste {
                Some(paste) => paste.ask(&*self.state.editor.workspace.host),
                None => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            }
        }
    }

    fn budget(&self) -> InputBudget {
        let paste = self.paste.as_ref();
        match self.state.tab() {
            _ if paste.is_some_and(BackgroundPaste::holds_input_back) => InputBudget::Nothing,
            Some(tab) if tab.design.drawing.is_busy() => InputBudget::Nothing,
            Some(tab) if !tab.shared.is_small() => InputBudget::OneAction,
            _ => InputBudget::Everything,
        }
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
    /// Input waits its turn behind a slow edit, and behind a paste.
    fn raw_input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let workspace = &mut self.state.editor.workspace;
        let now = workspace.host.now();
        match self.paste.as_mut().and_then(|paste| paste.poll(now)) {
            Some(PasteEvent::Text(text)) => self.waiting.put_first(Event::Paste(text)),
            Some(PasteEvent::IsLate) => workspace.notices.tell(t!("paste-is-slow")),
            None => {}
        }
        let budget = self.budget();
        input.events = self.waiting.pass(std::mem::take(&mut input.events), budget);
        if let Some(paste) = &mut self.paste {
            paste.take_keys(&mut input.events, &*self.state.editor.workspace.host);
        }
        if !self.waiting.is_empty() || self.budget() == InputBudget::Nothing {
            context.request_repaint();
        }
    }

    /// A covered window gets only this, so workers and recovery copies are looked after here too.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().close_requested())
            && !self.state.editor.has_quit()
        {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.is_close_waiting = true;
            // A field gets one frame in which to take what is typed in it.
            if context.text_edit_focused() {
                finish_typing(context);
                context.request_repaint();
                return;
            }
        }
        if self.is_close_waiting && self.budget() != InputBudget::Nothing {
            self.is_close_waiting = false;
            let editor = &mut self.state.editor;
            editor.quit();
            // The question about unsaved work must be seen.
            if !editor.has_quit() {
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
                context.send_viewport_cmd(ViewportCommand::Focus);
                let urgency = egui::UserAttentionType::Critical;
                context.send_viewport_cmd(ViewportCommand::RequestUserAttention(urgency));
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
