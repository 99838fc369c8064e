//! The sentences that show in a corner of the window.

use std::time::Duration;

use crate::error::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// A warning has none, and stays until it is dismissed.
    pub expires: Option<Duration>,
}

#[derive(Default)]
pub struct Notices {
    list: Vec<Notice>,
    now: Duration,
}

impl Notices {
    /// The oldest first.
    pub fn list(&self) -> &[Notice] {
        &self.list
    }

    /// Shows a sentence for as long as it takes to read, in place of the last. An empty one is
    /// dropped.
    pub fn tell(&mut self, text: String) {
        if text.is_empty() {
            return;
        }
        let reading_time = Duration::from_millis(3000 + 60 * text.chars().count() as u64);
        self.list.retain(|notice| notice.expires.is_none());
        self.list.push(Notice {
            text,
            expires: Some(self.now + reading_time),
        });
    }

    /// Says why something was refused, if it was.
    pub fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.tell(error.to_string());
        }
    }

    pub fn warn(&mut self, text: String) {
        self.list.retain(|notice| notice.text != text);
        self.list.push(Notice {
            text,
            expires: None,
        });
    }

    pub fn dismiss(&mut self, index: usize) {
        self.list.remove(index);
    }

    pub fn update(&mut self, now: Duration) {
        self.now = now;
        self.list
            .retain(|notice| notice.expires.is_none_or(|expires| expires > now));
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.list.iter().filter_map(|notice| notice.expires).min()
    }
}
