//! Reads the clipboard on a thread. Under X11 its owner must hand the text over, and may never do so.
//!
//! eframe would wait for that on the window's thread, so it is told to leave the clipboard's keys to us.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use egui::{Context, Event, Key};

use super::widgets::key_down;
use crate::host::Host;

/// Other input waits for the text this long.
const GRACE_PERIOD: Duration = Duration::from_secs(1);
/// Text that comes later than this would be a surprise.
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct BackgroundPaste {
    read: fn() -> Option<String>,
    asked: Option<PasteRequest>,
}

struct PasteRequest {
    at: Duration,
    answer: Receiver<Option<String>>,
    is_late: bool,
}

pub enum PasteEvent {
    Text(String),
    IsLate,
}

impl BackgroundPaste {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(read: fn() -> Option<String>) -> Self {
        Self { read, asked: None }
    }

    pub fn ask(&mut self, host: &dyn Host) {
        let (sender, answer) = channel();
        self.asked = Some(PasteRequest {
            at: host.now(),
            answer,
            is_late: false,
        });
        let read = self.read;
        let job = move || {
            sender.send(read()).ok();
        };
        host.spawn(Box::new(job), Duration::ZERO);
    }

    pub fn holds_input_back(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| !asked.is_late)
    }

    pub fn poll(&mut self, now: Duration) -> Option<PasteEvent> {
        let asked = self.asked.as_mut()?;
        let taken = now.saturating_sub(asked.at);
        match asked.answer.try_recv() {
            Err(TryRecvError::Empty) if taken >= GRACE_PERIOD && !asked.is_late => {
                asked.is_late = true;
                Some(PasteEvent::IsLate)
            }
            Err(TryRecvError::Empty) => None,
            answer => {
                self.asked = None;
                let text = answer.ok()??;
                if taken > TIMEOUT || text.is_empty() {
                    return None;
                }
                Some(PasteEvent::Text(text.replace("\r\n", "\n")))
            }
        }
    }

    /// Does with the clipboard's keys what eframe would have done.
    pub fn take_keys(&mut self, events: &mut Vec<Event>, host: &dyn Host) {
        if events.iter().any(is_paste_key) {
            events.retain(|event| !is_paste_key(event));
            self.ask(host);
        }
        for event in events {
            if is_shortcut(event, Key::C, Key::Copy) {
                *event = Event::Copy;
            } else if is_shortcut(event, Key::X, Key::Cut) {
                *event = Event::Cut;
            }
        }
    }
}

pub fn is_paste_key(event: &Event) -> bool {
    is_shortcut(event, Key::V, Key::Paste)
}

/// Ctrl with `letter`, or the dedicated key that some keyboards have.
fn is_shortcut(event: &Event, letter: Key, own_key: Key) -> bool {
    key_down(event)
        .is_some_and(|(key, modifiers)| key == own_key || key == letter && modifiers.command_only())
}

/// For a menu. The app passes it on to whatever reads the clipboard.
pub fn request_paste(context: &Context) {
    context.data_mut(|data| data.insert_temp(request_id(), true));
}

pub fn take_paste_request(context: &Context) -> bool {
    context
        .data_mut(|data| data.remove_temp(request_id()))
        .unwrap_or(false)
}

fn request_id() -> egui::Id {
    egui::Id::unique("paste request")
}
