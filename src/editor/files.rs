//! Opening, saving, closing and quitting, and what the store reports back.

use std::path::{Path, PathBuf};

use super::prompt::{Answer, Prompt};
use super::store::{Event, Orphan, Task};
use super::tab::{Origin, Tab, TabId};
use super::{Editor, Leaving, Request};
use crate::disk;
use crate::error::Result;
use crate::format::Reading;
use crate::text::t;

impl Editor {
    /// Shows the tab that already has this file, or else reads it into a new one.
    pub fn open(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let is_same = |known: &PathBuf| *known == path || disk::is_same_file(known, &path);
        let open = self
            .tabs
            .iter()
            .find(|tab| tab.path().is_some_and(is_same))
            .map(|tab| tab.id);
        let known = open.or_else(|| {
            self.opening
                .iter()
                .find(|(_, known)| is_same(known))
                .map(|(tab, _)| *tab)
        });
        let tab = known.unwrap_or_else(|| self.next_id());
        if known.is_none() {
            self.opening.push((tab, path.clone()));
            self.store.send(Task::Open { tab, path });
        }
        if open.is_some() {
            self.activate(tab)
        } else {
            self.awaited = Some(tab)
        }
    }

    /// Opens what a text holds, after asking if it can be read in more than one way.
    pub(super) fn import(&mut self, readings: Result<Vec<Reading>>, origin: Origin) {
        match readings {
            Err(error) => self
                .prompts
                .push_back(Prompt::error(t!("open-failed-title"), &error)),
            Ok(readings) if readings.len() > 1 => self
                .prompts
                .push_back(Prompt::which_board(readings, &origin)),
            Ok(readings) => {
                for reading in readings {
                    self.add(reading.puzzle, origin.clone());
                    self.tell(reading.remarks.join(" "));
                }
            }
        }
    }

    pub fn save(&mut self, id: TabId) {
        match self.find(id).map(|tab| tab.origin.clone()) {
            Some(Origin::File { path, .. }) => self.save_to(id, path),
            _ => self.save_as(id),
        }
    }

    pub fn save_as(&mut self, id: TabId) {
        let Some(tab) = self.find(id) else { return };
        let suggestion = tab
            .path()
            .cloned()
            .unwrap_or_else(|| self.suggested_path(tab));
        self.requests.push(Request::SavePath(id, suggestion));
    }

    pub(super) fn suggested_path(&self, tab: &Tab) -> PathBuf {
        let safe = |letter: char| {
            if letter.is_control() || "/\\:*?\"<>|".contains(letter) {
                '-'
            } else {
                letter
            }
        };
        // The usual folder is made when it is first needed. If that fails, so will the save, which says why.
        if self.settings.folder.is_none() {
            std::fs::create_dir_all(self.folder()).ok();
        }
        let name: String = tab.name().chars().take(60).map(safe).collect();
        self.folder().join(format!("{name}.ron"))
    }

    /// Takes the front end's answer to `Request::SavePath`.
    pub fn chose_save_path(&mut self, id: TabId, path: Option<PathBuf>) {
        let Some(mut path) = path.and_then(|path| std::path::absolute(path).ok()) else {
            return self.leaving = None;
        };
        if !disk::has_extension(&path, "ron") && !path.is_dir() {
            path.add_extension("ron");
        }
        self.save_to(id, path);
    }

    fn save_to(&mut self, id: TabId, path: PathBuf) {
        match self.find(id).map(|tab| &tab.origin) {
            Some(Origin::File {
                path: own,
                has_comments: true,
            }) if disk::is_same_file(own, &path) => {
                self.prompts.push_back(Prompt::drops_comments(id, &path));
            }
            _ => self.write(id, path, false),
        }
    }

    fn write(&mut self, id: TabId, path: PathBuf, force: bool) {
        let Some(tab) = self.find_mut(id) else { return };
        tab.history.end_step();
        let (puzzle, revision) = (tab.puzzle().clone(), tab.history.revision());
        self.store.send(Task::Save {
            tab: id,
            path,
            puzzle,
            revision,
            force,
        });
    }

    /// Asks first if there are unsaved changes.
    pub fn close(&mut self, id: TabId) {
        self.leaving = Some(Leaving::Tab(id));
        self.go_on_leaving();
    }

    /// Asks about each tab with unsaved changes, and then requests the end.
    pub fn quit(&mut self) {
        if !matches!(self.leaving, Some(Leaving::Editor { .. })) {
            self.leaving = Some(Leaving::Editor {
                discarded: Vec::new(),
            });
            self.go_on_leaving();
        }
    }

    fn go_on_leaving(&mut self) {
        let is_in_the_way = |tab: &&Tab| match &self.leaving {
            Some(Leaving::Tab(id)) => tab.is_modified() && tab.id == *id,
            Some(Leaving::Editor { discarded }) => {
                tab.is_modified() && !discarded.contains(&tab.id)
            }
            None => false,
        };
        if let Some(tab) = self.tabs.iter().find(is_in_the_way) {
            self.slide = None;
            self.active = Some(tab.id);
            return self.prompts.push_front(Prompt::unsaved(tab));
        }
        match self.leaving.take() {
            Some(Leaving::Tab(id)) => self.remove(id),
            Some(Leaving::Editor { .. }) => {
                self.remember();
                self.has_quit = true;
                self.tabs
                    .iter()
                    .for_each(|tab| self.store.send(Task::Close(tab.id)));
            }
            None => {}
        }
    }

    pub(super) fn remove(&mut self, id: TabId) {
        let Some(index) = self.tabs.iter().position(|tab| tab.id == id) else {
            return;
        };
        self.tabs.remove(index);
        self.prompts.retain(|prompt| prompt.tab != Some(id));
        self.store.send(Task::Close(id));
        if self.active == Some(id) {
            self.active = self.tabs.get(index).or(self.tabs.last()).map(|tab| tab.id);
        }
    }

    /// Answers the first prompt.
    pub fn answer(&mut self, answer: Answer) {
        self.prompts.pop_front();
        match answer {
            Answer::Cancel => self.leaving = None,
            Answer::Save(tab) => self.save(tab),
            Answer::SaveAs(tab) => self.save_as(tab),
            Answer::Write { tab, path, force } => self.write(tab, path, force),
            Answer::Discard(tab) => {
                match &mut self.leaving {
                    Some(Leaving::Editor { discarded }) => discarded.push(tab),
                    _ => self.remove(tab),
                }
                self.go_on_leaving();
            }
            Answer::Export(path) => self.export_to(path, true),
            Answer::Reload(tab) => self.reload(tab),
            Answer::Restore(orphans) => orphans.into_iter().for_each(|orphan| self.restore(orphan)),
            Answer::Forget(orphans) => orphans
                .into_iter()
                .for_each(|orphan| self.store.send(Task::Discard(orphan))),
            Answer::Import(reading, origin) => self.import(Ok(vec![*reading]), origin),
        }
    }

    fn reload(&mut self, id: TabId) {
        if let Some(path) = self.find(id).and_then(Tab::path) {
            self.store.send(Task::Open {
                tab: id,
                path: path.clone(),
            });
        }
    }

    fn restore(&mut self, orphan: Orphan) {
        let link = orphan.link.clone();
        let origin = link.map_or(Origin::New, |link| Origin::File {
            path: link.path,
            has_comments: link.has_comments,
        });
        // The recovered board takes the place of its file's own tab.
        let is_twin =
            |tab: &&Tab| !tab.is_modified() && tab.path().is_some() && tab.origin == origin;
        if let Some(twin) = self.tabs.iter().find(is_twin) {
            self.remove(twin.id);
        }
        let tab = self.add(orphan.puzzle.clone(), origin);
        (tab.saved, tab.kept) = (None, Some(tab.history.revision()));
        let id = tab.id;
        self.store.send(Task::Adopt(id, orphan));
    }

    pub(super) fn handle(&mut self, event: Event) {
        match event {
            Event::Opened {
                tab,
                path,
                readings,
            } => match self.opening.iter().position(|(id, _)| *id == tab) {
                Some(index) => {
                    self.opening.remove(index);
                    self.opened(tab, path, readings);
                }
                None => self.reloaded(tab, path, readings),
            },
            Event::Saved {
                tab,
                path,
                revision,
            } => {
                self.settings.note_recent(&path);
                self.refresh_shelf();
                if let Some(tab) = self.find_mut(tab) {
                    (tab.saved, tab.origin) = (
                        Some(revision),
                        Origin::File {
                            path,
                            has_comments: false,
                        },
                    );
                }
                if self.prompts.is_empty() {
                    self.go_on_leaving();
                }
            }
            Event::Refused {
                tab,
                path,
                is_own_file,
            } => self
                .prompts
                .push_back(Prompt::refused(tab, path, is_own_file)),
            Event::SaveFailed { tab, error } => {
                self.prompts.push_back(Prompt::save_failed(tab, &error))
            }
            Event::Changed { tab, is_gone } => self.changed(tab, is_gone),
            Event::Orphans { found, damaged } => {
                damaged.iter().for_each(|path| {
                    self.warn(t!("recovery-damaged", file = path.display().to_string()))
                });
                self.prompts
                    .extend((!found.is_empty()).then(|| Prompt::recovered(found)));
            }
            Event::KeepFailed(error) => self.warn(t!("recovery-failed", cause = error.to_string())),
            Event::Trouble(text) => self.warn(text),
            Event::Exported(outcome) => self.exported(outcome),
            Event::Idle => {}
        }
    }

    fn opened(&mut self, id: TabId, path: PathBuf, readings: Result<Vec<Reading>>) {
        let is_awaited = self.awaited.take_if(|awaited| *awaited == id).is_some();
        match readings {
            // A tab from the last run whose file has gone is not worth a dialog.
            Err(error) if id < self.first_new_tab => self.warn(error.to_string()),
            Ok(mut readings) if readings[0].is_puzzle_file => {
                let Reading {
                    puzzle,
                    remarks,
                    has_comments,
                    ..
                } = readings.swap_remove(0);
                if id >= self.first_new_tab {
                    self.settings.note_recent(&path);
                }
                self.insert(Tab::new(id, puzzle, Origin::File { path, has_comments }));
                if is_awaited {
                    self.activate(id);
                }
                self.active.get_or_insert(id);
                self.tell(remarks.join(" "));
            }
            readings => self.import(readings, Origin::Imported(path)),
        }
    }

    /// The file's contents become a step of the history, so even this can be undone.
    fn reloaded(&mut self, id: TabId, path: PathBuf, readings: Result<Vec<Reading>>) {
        let Some(tab) = self.find_mut(id) else { return };
        let file = path.display().to_string();
        match readings.map(|mut readings| readings.swap_remove(0)) {
            Ok(Reading {
                puzzle,
                has_comments,
                is_puzzle_file: true,
                ..
            }) => {
                tab.history.edit(|current| *current = puzzle);
                (tab.saved, tab.origin) = (
                    Some(tab.history.revision()),
                    Origin::File { path, has_comments },
                );
                self.tell(t!("reloaded", file = file));
            }
            other => {
                tab.saved = None;
                self.warn(t!(
                    "reload-failed",
                    cause = other.err().map_or(file, |error| error.to_string())
                ));
            }
        }
    }

    fn changed(&mut self, id: TabId, is_gone: bool) {
        let Some(tab) = self.find_mut(id) else { return };
        let Some(path) = tab.path().cloned() else {
            return;
        };
        if !tab.is_modified() && !is_gone {
            return self.reload(id);
        }
        // No state of this tab is on the disk any more.
        let was_modified = tab.is_modified();
        tab.saved = None;
        if !was_modified {
            self.warn(t!("deleted-text", file = path.display().to_string()));
        } else if self.prompts.iter().all(|prompt| prompt.tab != Some(id)) {
            self.prompts.push_back(Prompt::changed(id, &path, is_gone));
        }
    }
}
