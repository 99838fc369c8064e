//! The sentences that the window tells the user in passing, and the warnings that stay.

use std::time::Duration;

use super::tab::Mode;
use crate::error::Result;
use crate::model::DocumentId;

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
    /// The tab and the mode that were on show at the last update.
    place: Option<(DocumentId, Mode)>,
    /// Whether something has been told since then.
    has_new_notice: bool,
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
        self.has_new_notice = true;
        self.drop_passing();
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
        self.withdraw(&text);
        self.list.push(Notice {
            text,
            expires: None,
        });
    }

    /// For a warning that has ceased to be true.
    pub fn withdraw(&mut self, text: &str) {
        self.list.retain(|notice| notice.text != text);
    }

    pub fn dismiss(&mut self, index: usize) {
        self.list.remove(index);
    }

    pub fn update(&mut self, now: Duration) {
        self.now = now;
        self.list
            .retain(|notice| notice.expires.is_none_or(|expires| expires > now));
    }

    /// What was told of one tab or mode is dropped when another is shown.
    pub fn follow(&mut self, place: Option<(DocumentId, Mode)>) {
        if place != self.place && !self.has_new_notice {
            self.drop_passing();
        }
        self.place = place;
        self.has_new_notice = false;
    }

    pub fn drop_passing(&mut self) {
        self.list.retain(|notice| notice.expires.is_none());
    }

    pub fn next_expiry(&self) -> Option<Duration> {
        self.list.iter().filter_map(|notice| notice.expires).min()
    }
}
