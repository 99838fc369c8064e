//! Carries out the editor's tasks in a browser. Each is done at once.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::BrowserFiles;
use super::page::WebPage;
use super::recovery::BrowserRecovery;
use crate::error::{Error, Result, io_error};
use crate::host::messages::{FileChange, FileTask, HostEvent, KnownFile, SaveConflict};
use crate::host::recovery_copy::RecoveryCopy;
use crate::import::{self, PuzzleReading};
use crate::model::{DocumentId, DocumentOrigin, Workbook};
use crate::text::t;

pub const SETTINGS: &str = "pathboard:1:settings";

pub struct Store {
    pub files: BrowserFiles,
    pub events: VecDeque<HostEvent>,
    page: Arc<dyn WebPage>,
    unsaved: BrowserRecovery,
    /// What each document last read or wrote, from which another tab's save can be told.
    open: BTreeMap<DocumentId, KnownFile>,
    /// Those whose file is known to have changed. Each is reported once.
    changed: BTreeSet<DocumentId>,
    /// Those whose unsaved work the store has refused.
    pub unkept: BTreeSet<DocumentId>,
}

impl Store {
    pub fn new(page: Arc<dyn WebPage>, unsaved: BrowserRecovery) -> Self {
        Self {
            files: BrowserFiles::new(page.clone()),
            events: VecDeque::new(),
            page,
            unsaved,
            open: BTreeMap::new(),
            changed: BTreeSet::new(),
            unkept: BTreeSet::new(),
        }
    }

    pub fn run(&mut self, task: FileTask) {
        match task {
            FileTask::Open { id, path } => {
                let readings = self.open(id, &path);
                self.events
                    .push_back(HostEvent::Opened { id, path, readings });
            }
            FileTask::Save {
                id,
                path,
                workbook,
                revision,
                force,
            } => {
                let event = match self.obstacle(id, &path) {
                    Some(obstacle) if !force => HostEvent::SaveRefused { id, path, obstacle },
                    _ => match self.save(id, &path, &workbook) {
                        Ok(()) => HostEvent::Saved { id, path, revision },
                        Err(error) => HostEvent::SaveFailed { id, error },
                    },
                };
                self.events.push_back(event);
            }
            FileTask::Export { path, bytes } => {
                self.page.download(&name_of(&path), &bytes);
                self.events.push_back(HostEvent::Exported(Ok(path)));
            }
            FileTask::WriteRecoveryCopy(id, copy) => {
                let outcome = self.unsaved.write(id, &copy, self.open.get(&id));
                self.report_copy(id, outcome);
            }
            FileTask::RemoveRecoveryCopy(id) => {
                self.unsaved.remove(id);
                self.unkept.remove(&id);
            }
            FileTask::WriteTabOrder(order) => self.unsaved.write_order(&order),
            FileTask::Close(id) => {
                self.unsaved.remove(id);
                self.unkept.remove(&id);
                self.open.remove(&id);
            }
            FileTask::Tidy(change) => {
                let outcome = self.tidy(&change);
                self.events.push_back(HostEvent::Tidied(change, outcome));
                self.report_changes();
            }
            FileTask::FindOrphans => {
                let (own, found) = self.unsaved.left_behind();
                if !own.is_empty() {
                    self.events.push_back(HostEvent::Resumed(own));
                }
                self.events.push_back(HostEvent::Orphans {
                    found,
                    damaged: Vec::new(),
                });
            }
            FileTask::Adopt(id, orphan) => {
                let outcome = self.unsaved.adopt(id, &orphan);
                self.report_copy(id, outcome);
                if let Some(file) = orphan.link {
                    self.open.insert(id, file);
                }
            }
            FileTask::Discard(orphan) => {
                self.page.remove(&orphan.copy.to_string_lossy());
                if let RecoveryCopy::Tab(workbook, _) = &orphan.contents {
                    self.put_in_trash(workbook);
                }
            }
            FileTask::Trash(workbook) => self.put_in_trash(&workbook),
            FileTask::WriteSettings(settings) => {
                // A reload gets this tab's own, and a new tab the latest. A store that fails is reported
                // where work is at stake.
                let text = serde_json::json!(settings).to_string();
                self.page.set_for_tab(SETTINGS, &text);
                self.page.set(SETTINGS, &text).ok();
            }
            FileTask::LookForChanges => {
                self.report_changes();
                self.events.push_back(HostEvent::Idle);
            }
        }
    }

    pub fn say_not_kept(&mut self, error: &Error) {
        self.events.push_back(HostEvent::Warning(t!(
            "browser-not-kept",
            cause = error.to_string()
        )));
    }

    fn report_copy(&mut self, id: DocumentId, outcome: Result<()>) {
        if outcome.is_ok() {
            self.unkept.remove(&id);
        } else {
            self.unkept.insert(id);
        }
        self.events
            .push_back(HostEvent::RecoveryCopyWritten(id, outcome));
    }

    fn open(&mut self, id: DocumentId, path: &Path) -> Result<Vec<PuzzleReading>> {
        let bytes = self.files.read(path)?;
        let readings = import::readings(&bytes).map_err(|error| error.in_file(path))?;
        if readings[0].is_puzzle_file {
            self.note(id, KnownFile::new(path, &bytes));
        }
        Ok(readings)
    }

    fn obstacle(&self, id: DocumentId, path: &Path) -> Option<SaveConflict> {
        let bytes = self.files.read(path).ok()?;
        match self.open.get(&id) {
            Some(file) if file.path == path && file.is_of(&bytes) => None,
            Some(file) if file.path == path => Some(SaveConflict::OutsideChange),
            _ => Some(SaveConflict::AnotherFile),
        }
    }

    /// The download makes it safe, even where the store fails.
    fn save(&mut self, id: DocumentId, path: &Path, workbook: &Workbook) -> Result<()> {
        let text = workbook.to_file()?;
        // A file in a folder's place would hide it.
        if self.files.is_folder(path) {
            return Err(io_error(&ErrorKind::IsADirectory.into(), path));
        }
        self.page.download(&name_of(path), text.as_bytes());
        self.unsaved.remove(id);
        if let Err(error) = self.files.write(path, &text) {
            self.say_not_kept(&error);
        }
        self.note(id, KnownFile::new(path, text.as_bytes()));
        Ok(())
    }

    fn note(&mut self, id: DocumentId, file: KnownFile) {
        self.open.insert(id, file);
        self.changed.remove(&id);
    }

    fn tidy(&mut self, change: &FileChange) -> Result<()> {
        self.files.change(change)?;
        for file in self.open.values_mut() {
            if let Some(path) = change.moved(&file.path) {
                file.path = path;
            }
        }
        Ok(())
    }

    fn put_in_trash(&mut self, workbook: &Workbook) {
        let name = DocumentOrigin::New
            .name_of(workbook)
            .replace(['/', '\\'], "-");
        let path = self
            .files
            .free_path(&BrowserFiles::trash().join(format!("{name}.ron")), None);
        self.events.push_back(HostEvent::Discarded {
            folder: t!("browser-trash").into(),
        });
        if let Err(error) = self.files.write(&path, &workbook.to_ron()) {
            self.say_not_kept(&error);
        }
    }

    fn report_changes(&mut self) {
        for (&id, file) in &self.open {
            let now = self.files.read(&file.path).ok();
            let is_unchanged = now.as_ref().is_some_and(|bytes| file.is_of(bytes));
            if !is_unchanged && self.changed.insert(id) {
                self.events.push_back(HostEvent::Changed {
                    id,
                    is_gone: now.is_none(),
                });
            }
        }
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name()
        .map(PathBuf::from)
        .unwrap_or_default()
        .display()
        .to_string()
}
