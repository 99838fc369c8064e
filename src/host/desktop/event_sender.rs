//! Takes events from any thread to the editor, and wakes the window for them.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use crate::host::interface::WindowCallbacks;
use crate::host::messages::HostEvent;

#[derive(Clone)]
pub struct EventSender {
    pub sender: Sender<HostEvent>,
    pub window: Arc<dyn WindowCallbacks>,
}

impl EventSender {
    pub fn send(&self, event: HostEvent) {
        // If the editor has gone, nobody wants the event.
        self.sender.send(event).ok();
        self.window.wake();
    }
}
