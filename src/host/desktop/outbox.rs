//! Takes events from any thread to the editor, and wakes the window for them.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use crate::host::Event;
use crate::host::interface::Screen;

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
