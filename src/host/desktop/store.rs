//! The thread that saves documents, and writes exports, settings and recovery copies.
//!
//! Its tasks run in order. A file is read on a thread of its own, so that no write waits for it.
//! After each second with no task, it looks for changes that other programs have made to the open files.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::app_folders::AppFolders;
use super::event_sender::EventSender;
use super::file_changes;
use super::open_files::{OpenFiles, ReadFile};
use super::recovery::{self, RecoveryFolders};
use crate::error::{Error, Result};
use crate::file::disk;
use crate::host::interface::guarded;
use crate::host::messages::{FileTask, HostEvent};
use crate::host::recovery_copy::RecoveryCopy;
use crate::model::DocumentId;
use crate::text::Language;

const POLL_INTERVAL: Duration = Duration::from_secs(1);

pub struct Store {
    running: Mutex<Option<Running>>,
}

struct Running {
    messages: Sender<Message>,
    thread: JoinHandle<()>,
}

enum Message {
    /// With the language of its messages.
    Task(Box<FileTask>, Language),
    FileWasRead,
    Finish,
}

/// A file that is being read.
struct Read {
    id: DocumentId,
    path: PathBuf,
    outcome: Receiver<Result<ReadFile>>,
}

impl Store {
    /// Only a test reads with anything but `ReadFile::at`.
    pub fn start(
        places: AppFolders,
        outbox: EventSender,
        read: fn(&Path) -> Result<ReadFile>,
    ) -> Self {
        let (messages, inbox) = channel();
        let worker = Worker {
            recovery: RecoveryFolders::new(&places.state),
            open_files: OpenFiles::default(),
            places,
            outbox,
            read,
            reads: VecDeque::new(),
            to_itself: messages.clone(),
            owes_idle: false,
        };
        let thread = thread::spawn(move || worker.serve(&inbox));
        Self {
            running: Mutex::new(Some(Running { messages, thread })),
        }
    }

    pub fn send(&self, task: FileTask) {
        if let Ok(running) = self.running.lock()
            && let Some(running) = &*running
        {
            running
                .messages
                .send(Message::Task(Box::new(task), Language::current()))
                .ok();
        }
    }

    /// Waits for the tasks that are still queued, but not for files that are being read.
    pub fn finish(&self) {
        if let Ok(mut running) = self.running.lock()
            && let Some(Running { messages, thread }) = running.take()
        {
            messages.send(Message::Finish).ok();
            thread.join().ok();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.finish();
    }
}

struct Worker {
    places: AppFolders,
    recovery: RecoveryFolders,
    open_files: OpenFiles,
    outbox: EventSender,
    read: fn(&Path) -> Result<ReadFile>,
    /// In the order in which they were asked for, and will be answered.
    reads: VecDeque<Read>,
    to_itself: Sender<Message>,
    /// `HostEvent::Idle` waits for the reads.
    owes_idle: bool,
}

impl Worker {
    fn serve(mut self, inbox: &Receiver<Message>) {
        loop {
            let outcome = match inbox.recv_timeout(POLL_INTERVAL) {
                Ok(Message::FileWasRead) => Ok(()),
                Ok(Message::Task(task, language)) => {
                    language.activate();
                    guarded(|| self.run(*task))
                }
                Err(RecvTimeoutError::Timeout) => guarded(|| self.report_changes()),
                Ok(Message::Finish) | Err(RecvTimeoutError::Disconnected) => return,
            };
            if let Err(failure) = outcome {
                self.outbox.send(HostEvent::Warning(failure));
            }
            self.deliver_reads();
        }
    }

    fn run(&mut self, task: FileTask) {
        match task {
            FileTask::Open { id, path } => self.start_reading(id, path),
            FileTask::Save {
                id,
                path,
                workbook,
                revision,
                force,
            } => {
                let event = match self.open_files.obstacle(id, &path) {
                    Some(obstacle) if !force => HostEvent::SaveRefused { id, path, obstacle },
                    _ => match self.open_files.save(id, &path, &workbook) {
                        Ok(()) => HostEvent::Saved { id, path, revision },
                        Err(error) => HostEvent::SaveFailed { id, error },
                    },
                };
                // What was being read is older than what is saved.
                if let HostEvent::Saved { .. } = event {
                    self.reads.retain(|read| read.id != id);
                }
                self.outbox.send(event);
            }
            FileTask::Export { path, bytes } => {
                let written = disk::write(&path, &bytes);
                self.outbox
                    .send(HostEvent::Exported(written.map(|()| path)));
            }
            FileTask::WriteRecoveryCopy(id, copy) => {
                self.write_recovery_copy(id, &copy);
            }
            FileTask::RemoveRecoveryCopy(id) => self.recovery.remove_copy(id),
            FileTask::WriteTabOrder(order) => self.recovery.write_order(&order),
            FileTask::Close(id) => {
                self.recovery.remove_copy(id);
                self.open_files.close(id);
                self.reads.retain(|read| read.id != id);
            }
            FileTask::Tidy(change) => {
                let outcome = file_changes::make(&change);
                if outcome.is_ok() {
                    self.open_files.follow(&change);
                }
                self.outbox.send(HostEvent::Tidied(change, outcome));
            }
            FileTask::FindOrphans => {
                let (found, damaged) = self.recovery.find_orphans();
                self.outbox.send(HostEvent::Orphans { found, damaged });
            }
            FileTask::Adopt(id, orphan) => {
                if let Some(link) = orphan.link {
                    self.open_files.adopt(id, link);
                }
                // The old copy goes only once the new one is safe.
                if self.write_recovery_copy(id, &orphan.contents) {
                    recovery::remove(&orphan.copy);
                }
            }
            FileTask::Discard(orphan) => self.outbox.send(match self.recovery.discard(&orphan) {
                Ok(folder) => HostEvent::Discarded { folder },
                Err(error) => HostEvent::Warning(error.to_string()),
            }),
            FileTask::Trash(_) => {}
            FileTask::WriteSettings(settings) => {
                if let Err(error) = self.places.write_settings(settings) {
                    self.outbox.send(HostEvent::Warning(error.to_string()));
                }
            }
            FileTask::LookForChanges => {
                self.report_changes();
                self.owes_idle = true;
            }
        }
    }

    fn start_reading(&mut self, id: DocumentId, path: PathBuf) {
        let (sender, outcome) = channel();
        self.reads.push_back(Read {
            id,
            path: path.clone(),
            outcome,
        });
        let read = self.read;
        let store = self.to_itself.clone();
        let language = Language::current();
        thread::spawn(move || {
            language.activate();
            let file = guarded(|| read(&path)).unwrap_or_else(|failure| Err(Error::new(failure)));
            // If it was cancelled, nobody wants the file.
            sender.send(file).ok();
            store.send(Message::FileWasRead).ok();
        });
    }

    fn deliver_reads(&mut self) {
        while let Some(first) = self.reads.front()
            && let Ok(file) = first.outcome.try_recv()
            && let Some(Read { id, path, .. }) = self.reads.pop_front()
        {
            let readings = file.map(|file| self.open_files.open(id, file));
            self.outbox.send(HostEvent::Opened { id, path, readings });
        }
        if self.owes_idle && self.reads.is_empty() {
            self.owes_idle = false;
            self.outbox.send(HostEvent::Idle);
        }
    }

    /// Says whether it is safe.
    fn write_recovery_copy(&mut self, id: DocumentId, copy: &RecoveryCopy) -> bool {
        let outcome = self.recovery.write_copy(id, copy, self.open_files.link(id));
        let is_written = outcome.is_ok();
        self.outbox
            .send(HostEvent::RecoveryCopyWritten(id, outcome));
        is_written
    }

    fn report_changes(&mut self) {
        for change in self.open_files.changes() {
            self.outbox.send(change);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::editor::tests::{NoScreen, places};
    use crate::grid::Revision;
    use crate::host::recovery_copy::TabState;
    use crate::model::Workbook;

    fn never_read(_: &Path) -> Result<ReadFile> {
        loop {
            thread::park();
        }
    }

    #[test]
    fn a_read_that_never_ends_holds_up_no_write_and_can_be_cancelled() {
        let home = tempfile::tempdir().unwrap();
        let (sender, events) = channel();
        let store = Store::start(
            places(&home),
            EventSender {
                sender,
                screen: Arc::new(NoScreen),
            },
            never_read,
        );
        let workbook = Workbook::from_ron("(board: RaceTrack(cells: [\"..\"]))").unwrap();
        let next_event = || events.recv_timeout(Duration::from_secs(60)).unwrap();

        store.send(FileTask::Open {
            id: DocumentId(1),
            path: "slow.ron".into(),
        });
        store.send(FileTask::LookForChanges);
        let copy = RecoveryCopy::Tab(workbook.clone(), TabState::default());
        store.send(FileTask::WriteRecoveryCopy(DocumentId(2), copy));
        store.send(FileTask::Save {
            id: DocumentId(3),
            path: home.path().join("a.ron"),
            workbook,
            revision: Revision::fresh(),
            force: false,
        });
        assert!(matches!(
            next_event(),
            HostEvent::RecoveryCopyWritten(_, Ok(()))
        ));
        assert!(matches!(next_event(), HostEvent::Saved { .. }));
        assert!(places(&home).state.join("recovery").is_dir());

        store.send(FileTask::Close(DocumentId(1)));
        assert!(matches!(next_event(), HostEvent::Idle));
    }
}
