//! What is written without being asked for: recovery copies of unsaved work, and the settings.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::document::{DocumentId, Origin};
use crate::editor::tab::Tab;
use crate::editor::workspace::Workspace;
use crate::grid::Revision;
use crate::host::{OpenTab, Orphan, Settings, Task};

/// Unsaved work and changed settings are written this long after they first appear.
const DELAY: Duration = Duration::from_secs(2);

pub struct Autosave {
    /// The state that each recovery copy holds.
    copies: BTreeMap<DocumentId, Revision>,
    /// The order of the tabs, as it is stored beside the copies.
    written_order: Vec<DocumentId>,
    written_settings: Settings,
    due: Option<Duration>,
}

impl Autosave {
    pub fn new(settings: Settings) -> Self {
        Self {
            copies: BTreeMap::new(),
            written_order: Vec::new(),
            written_settings: settings,
            due: None,
        }
    }

    /// When something will next be written, if anything is waiting.
    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    pub fn update(&mut self, workspace: &Workspace, now: Duration) {
        self.remove_needless_copies(workspace);
        let tabs = workspace.tabs.all();
        let order = Self::order_to_store(workspace);
        let is_behind = workspace.settings != self.written_settings
            || order != self.written_order
            || tabs.iter().any(|tab| self.needs_copy(tab));
        if !is_behind {
            self.due = None;
            return;
        }
        if now < *self.due.get_or_insert(now + DELAY) {
            return;
        }

        self.write(workspace);
    }

    pub fn write(&mut self, workspace: &Workspace) {
        self.remove_needless_copies(workspace);
        self.due = None;
        let order = Self::order_to_store(workspace);
        for tab in workspace.tabs.all() {
            if self.needs_copy(tab) {
                self.copies
                    .insert(tab.id, tab.document().history.revision());
                let workbook = tab.document().workbook().clone();
                workspace.host.send(Task::WriteRecoveryCopy {
                    id: tab.id,
                    workbook,
                });
            }
        }
        if order != self.written_order {
            self.written_order.clone_from(&order);
            workspace.host.send(Task::WriteTabOrder(order));
        }
        self.write_settings(workspace);
    }

    /// The tabs that would come back after a crash. With no unsaved work the settings hold the order.
    fn order_to_store(workspace: &Workspace) -> Vec<DocumentId> {
        let tabs = workspace.tabs.all();
        let mut order = Vec::new();
        if !tabs.iter().any(|tab| tab.document().is_modified()) {
            return order;
        }
        for tab in tabs {
            let document = tab.document();
            if document.is_modified()
                || matches!(document.origin, Origin::File { .. } | Origin::Example(_))
            {
                order.push(tab.id);
            }
        }
        order
    }

    /// Writes the settings at once, and removes every recovery copy.
    pub fn finish(&mut self, workspace: &Workspace) {
        self.write_settings(workspace);
        for tab in workspace.tabs.all() {
            workspace.host.send(Task::Close(tab.id));
        }
    }

    /// Opens unsaved work from an editor that is no longer running. Restored from left to right, each
    /// tab gets the place that it had.
    pub fn restore(&mut self, workspace: &mut Workspace, orphan: Orphan) {
        let mut origin = Origin::New;
        if let Some(link) = &orphan.link {
            origin = Origin::File {
                path: link.path.clone(),
                has_comments: link.has_comments,
            };
            // The recovered board takes the place of its file's own tab.
            let is_twin =
                |tab: &&Tab| tab.document().origin == origin && !tab.document().is_modified();
            if let Some(twin) = workspace.tabs.all().iter().find(is_twin) {
                workspace.remove_tab(twin.id);
            }
        }
        let tab = workspace.tabs.add_unsaved(orphan.workbook.clone(), origin);
        let id = tab.id;
        self.copies.insert(id, tab.document().history.revision());
        if let Some(place) = orphan.place {
            workspace.tabs.move_to(id, place);
        }
        workspace.host.send(Task::Adopt(id, orphan));
    }

    /// Puts the tabs that can be opened again into the settings.
    pub fn note_open_tabs(workspace: &mut Workspace, has_quit: bool) {
        let settings = &mut workspace.settings;
        settings.tabs.clear();
        settings.active_tab = 0;
        for tab in workspace.tabs.all() {
            let open_tab = match &tab.document().origin {
                Origin::File { path, .. } => OpenTab::File(path.clone()),
                // After a crash it comes back from its recovery copy, and must not come twice.
                Origin::Example(_) if tab.document().is_modified() && !has_quit => continue,
                Origin::Example(id) => OpenTab::Example((*id).to_owned()),
                Origin::New | Origin::Lesson(_) | Origin::Imported(_) => continue,
            };
            if workspace.tabs.active_id() == Some(tab.id) {
                settings.active_tab = settings.tabs.len();
            }
            settings.tabs.push(open_tab);
        }
    }

    fn needs_copy(&self, tab: &Tab) -> bool {
        let document = tab.document();
        document.is_modified() && self.copies.get(&tab.id) != Some(&document.history.revision())
    }

    fn remove_needless_copies(&mut self, workspace: &Workspace) {
        self.copies.retain(|&id, _| {
            let is_needed = workspace
                .tabs
                .get(id)
                .is_some_and(|tab| tab.document().is_modified());
            if !is_needed {
                workspace.host.send(Task::RemoveRecoveryCopy(id));
            }
            is_needed
        });
    }

    fn write_settings(&mut self, workspace: &Workspace) {
        if workspace.settings != self.written_settings {
            self.written_settings = workspace.settings.clone();
            workspace
                .host
                .send(Task::WriteSettings(workspace.settings.clone()));
        }
    }
}
