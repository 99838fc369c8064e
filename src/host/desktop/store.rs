//! The thread that opens and saves documents, and writes exports, settings and recovery copies.
//!
//! Its tasks run in order and are never cancelled. After each second with none, it looks for
//! changes that other programs have made to the open files.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::open_files::OpenFiles;
use super::outbox::Outbox;
use super::places::Places;
use super::recovery::{self, Recovery};
use super::tidying;
use crate::disk;
use crate::document::DocumentId;
use crate::error::Result;
use crate::format::Workbook;
use crate::host::{Event, Task, guarded};
use crate::text::Language;

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

pub struct Store {
    running: Mutex<Option<Running>>,
}

struct Running {
    /// Each task comes with the language of its messages.
    tasks: Sender<(Task, Language)>,
    thread: JoinHandle<()>,
}

impl Store {
    pub fn start(places: Places, outbox: Outbox) -> Self {
        let (tasks, inbox) = channel();
        let worker = Worker {
            recovery: Recovery::new(&places.state),
            open_files: OpenFiles::default(),
            places,
            outbox,
        };
        let thread = thread::spawn(move || worker.serve(&inbox));
        Self {
            running: Mutex::new(Some(Running { tasks, thread })),
        }
    }

    pub fn send(&self, task: Task) {
        if let Ok(running) = self.running.lock()
            && let Some(running) = &*running
        {
            running.tasks.send((task, Language::current())).ok();
        }
    }

    /// Waits for the tasks that are still queued.
    pub fn finish(&self) {
        if let Ok(mut running) = self.running.lock()
            && let Some(Running { tasks, thread }) = running.take()
        {
            drop(tasks);
            thread.join().ok();
        }
    }
}

struct Worker {
    places: Places,
    recovery: Recovery,
    open_files: OpenFiles,
    outbox: Outbox,
}

impl Worker {
    fn serve(mut self, inbox: &Receiver<(Task, Language)>) {
        loop {
            let outcome = match inbox.recv_timeout(BETWEEN_LOOKS) {
                Ok((task, language)) => {
                    language.activate();
                    guarded(|| self.run(task))
                }
                Err(RecvTimeoutError::Timeout) => guarded(|| self.report_changes()),
                Err(RecvTimeoutError::Disconnected) => return,
            };
            if let Err(failure) = outcome {
                self.outbox.send(Event::Trouble(failure));
            }
        }
    }

    fn run(&mut self, task: Task) {
        match task {
            Task::Open { id, path } => {
                let readings = self.open_files.open(id, &path);
                self.outbox.send(Event::Opened { id, path, readings });
            }
            Task::Save {
                id,
                path,
                workbook,
                revision,
                force,
            } => {
                let event = match self.open_files.obstacle(id, &path) {
                    Some(obstacle) if !force => Event::SaveRefused { id, path, obstacle },
                    _ => match self.open_files.save(id, &path, &workbook) {
                        Ok(()) => Event::Saved { id, path, revision },
                        Err(error) => Event::SaveFailed { id, error },
                    },
                };
                self.outbox.send(event);
            }
            Task::Export { path, bytes } => {
                let written = disk::write(&path, &bytes);
                self.outbox.send(Event::Exported(written.map(|()| path)));
            }
            Task::WriteRecoveryCopy { id, workbook } => {
                if let Err(error) = self.write_recovery_copy(id, &workbook) {
                    self.outbox.send(Event::RecoveryFailed(error));
                }
            }
            Task::RemoveRecoveryCopy(id) => self.recovery.remove_copy(id),
            Task::WriteTabOrder(order) => self.recovery.write_order(&order),
            Task::Close(id) => {
                self.recovery.remove_copy(id);
                self.open_files.close(id);
            }
            Task::Tidy(change) => {
                let outcome = tidying::make(&change);
                if outcome.is_ok() {
                    self.open_files.follow(&change);
                }
                self.outbox.send(Event::Tidied(outcome.map(|()| change)));
            }
            Task::FindOrphans => {
                let (found, damaged) = self.recovery.find_orphans();
                self.outbox.send(Event::Orphans { found, damaged });
            }
            Task::Adopt(id, orphan) => {
                if let Some(link) = orphan.link {
                    self.open_files.adopt(id, link);
                }
                // The old copy goes only once the new one is safe.
                match self.write_recovery_copy(id, &orphan.workbook) {
                    Ok(()) => recovery::remove(&orphan.copy),
                    Err(error) => self.outbox.send(Event::RecoveryFailed(error)),
                }
            }
            Task::Discard(orphan) => recovery::remove(&orphan.copy),
            Task::WriteSettings(settings) => {
                if let Err(error) = self.places.write_settings(settings) {
                    self.outbox.send(Event::Trouble(error.to_string()));
                }
            }
            Task::LookForChanges => {
                self.report_changes();
                self.outbox.send(Event::Idle);
            }
        }
    }

    fn write_recovery_copy(&mut self, id: DocumentId, workbook: &Workbook) -> Result<()> {
        self.recovery
            .write_copy(id, workbook, self.open_files.link(id))
    }

    fn report_changes(&mut self) {
        for change in self.open_files.changes() {
            self.outbox.send(change);
        }
    }
}
