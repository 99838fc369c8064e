//! The two things for which the desktop host needs the window: being woken, and the clipboard.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use crate::host::{Copied, Event};

pub trait Screen: Send + Sync {
    fn wake(&self);

    fn copy(&self, copied: Copied);
}

/// Takes events from any thread to the editor.
#[derive(Clone)]
pub struct Outbox {
    pub sender: Sender<Event>,
    pub screen: Arc<dyn Screen>,
}

impl Outbox {
    pub fn send(&self, event: Event) {
        // If the editor has gone, nobody wants the event.
        self.sender.send(event).ok();
        self.screen.wake();
    }
}
