//! Keys and clicks that came while the editor could not take them. They are played later, in order.

use std::collections::VecDeque;

use egui::Event;

use super::background_paste::is_paste_key;

/// How much input the editor can take in one frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputBudget {
    Nothing,
    /// Any action could start slow work, for which the next must wait.
    OneAction,
    Everything,
}

#[derive(Default)]
pub struct InputQueue {
    events: VecDeque<Event>,
}

impl InputQueue {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Takes this frame's events, and returns those whose turn it is.
    pub fn pass(&mut self, new: Vec<Event>, budget: InputBudget) -> Vec<Event> {
        self.events.extend(new);
        let mut due = Vec::new();
        while budget != InputBudget::Nothing
            && let Some(event) = self.events.pop_front()
        {
            let is_last = is_paste_key(&event)
                || self.starts_a_tap(&event)
                || budget == InputBudget::OneAction && is_action(&event);
            due.push(event);
            if is_last {
                break;
            }
        }
        due
    }

    /// A slider sees no click whose press and release come in one frame.
    fn starts_a_tap(&self, event: &Event) -> bool {
        let is_release =
            |later: &Event| matches!(later, Event::PointerButton { pressed: false, .. });
        matches!(event, Event::PointerButton { pressed: true, .. })
            && self.events.iter().any(is_release)
    }

    pub fn put_first(&mut self, event: Event) {
        self.events.push_front(event);
    }
}

fn is_action(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. }
            | Event::PointerButton { .. }
            | Event::Paste(_)
            | Event::Cut
            | Event::AccessKitActionRequest(_)
    )
}
