//! When recovery copies and settings are written.

use std::time::Duration;

use super::Editor;
use super::store::{OpenTab, Task};
use super::tab::{Origin, Tab, TabId};

/// Unsaved work and changed settings are written this long after they first appear.
const WRITE_DELAY: Duration = Duration::from_secs(2);

impl Editor {
    /// Keeps the recovery copies and the settings in step with the tabs.
    pub(super) fn write_when_due(&mut self) {
        if self.has_quit {
            return;
        }
        for tab in self.tabs.iter_mut().filter(|tab| !tab.is_modified()) {
            tab.kept
                .take()
                .inspect(|_| self.store.send(Task::Release(tab.id)));
        }
        self.note_open_tabs();
        let is_unkept = |tab: &Tab| tab.is_modified() && tab.kept != Some(tab.history.revision());
        let is_behind = self.settings != self.remembered || self.tabs.iter().any(is_unkept);
        self.write_due = is_behind.then(|| self.write_due.unwrap_or(self.now + WRITE_DELAY));
        if self.write_due.take_if(|due| *due <= self.now).is_some() {
            for tab in self.tabs.iter_mut().filter(|tab| is_unkept(tab)) {
                tab.kept = Some(tab.history.revision());
                self.store.send(Task::Keep {
                    tab: tab.id,
                    puzzle: tab.puzzle().clone(),
                });
            }
            self.remember();
        }
    }

    fn note_open_tabs(&mut self) {
        if !self.opening.is_empty() {
            return;
        }
        let remembered = |tab: &Tab| match &tab.origin {
            Origin::File { path, .. } => Some((tab.id, OpenTab::File(path.clone()))),
            Origin::Example(id) => Some((tab.id, OpenTab::Example((*id).to_owned()))),
            Origin::New | Origin::Imported(_) => None,
        };
        let (ids, tabs): (Vec<TabId>, _) = self.tabs.iter().filter_map(remembered).unzip();
        self.settings.active_tab = ids
            .iter()
            .position(|&id| Some(id) == self.active)
            .unwrap_or_default();
        self.settings.tabs = tabs;
    }

    pub(super) fn remember(&mut self) {
        self.note_open_tabs();
        if self.settings != self.remembered {
            self.remembered = self.settings.clone();
            self.store.send(Task::Remember(self.settings.clone()));
        }
    }
}
