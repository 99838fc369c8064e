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
use super::recovery::RecoveryFolders;
use super::storage::DiskStorage;
use crate::error::{Error, Result};
use crate::host::file_store::{FileStore, ReadFile};
use crate::host::interface::guarded;
use crate::host::messages::{FileTask, HostEvent};
use crate::model::DocumentId;
use crate::text::Language;

const POLL_INTERVAL: Duration = Duration::from_secs(1);

pub struct FileThread {
    running: Mutex<Option<RunningThread>>,
}

struct RunningThread {
    messages: Sender<ThreadMessage>,
    thread: JoinHandle<()>,
}

enum ThreadMessage {
    /// With the language of its messages.
    Task(Box<FileTask>, Language),
    FileWasRead,
    Finish,
}

/// A file that is being read.
struct PendingRead {
    id: DocumentId,
    path: PathBuf,
    outcome: Receiver<Result<ReadFile>>,
}

impl FileThread {
    /// Only a test reads with anything but `read_file`.
    pub fn start(
        folders: AppFolders,
        outbox: EventSender,
        read: fn(&Path) -> Result<ReadFile>,
    ) -> Self {
        let (messages, inbox) = channel();
        let worker = FileWorker {
            store: FileStore::new(DiskStorage {
                recovery: RecoveryFolders::new(&folders.state),
                folders,
            }),
            outbox,
            read,
            reads: VecDeque::new(),
            to_itself: messages.clone(),
            owes_idle: false,
        };
        let thread = thread::spawn(move || worker.serve(&inbox));
        Self {
            running: Mutex::new(Some(RunningThread { messages, thread })),
        }
    }

    pub fn send(&self, task: FileTask) {
        if let Ok(running) = self.running.lock()
            && let Some(running) = &*running
        {
            let message = ThreadMessage::Task(Box::new(task), Language::current());
            running.messages.send(message).ok();
        }
    }

    /// Waits for the tasks that are still queued, but not for files that are being read.
    pub fn finish(&self) {
        if let Ok(mut running) = self.running.lock()
            && let Some(RunningThread { messages, thread }) = running.take()
        {
            messages.send(ThreadMessage::Finish).ok();
            thread.join().ok();
        }
    }
}

impl Drop for FileThread {
    fn drop(&mut self) {
        self.finish();
    }
}

struct FileWorker {
    store: FileStore<DiskStorage>,
    outbox: EventSender,
    read: fn(&Path) -> Result<ReadFile>,
    /// In the order in which they were asked for, and will be answered.
    reads: VecDeque<PendingRead>,
    to_itself: Sender<ThreadMessage>,
    /// `HostEvent::Idle` waits for the reads.
    owes_idle: bool,
}

impl FileWorker {
    fn serve(mut self, inbox: &Receiver<ThreadMessage>) {
        loop {
            let outcome = match inbox.recv_timeout(POLL_INTERVAL) {
                Ok(ThreadMessage::FileWasRead) => Ok(()),
                Ok(ThreadMessage::Task(task, language)) => {
                    language.activate();
                    guarded(|| self.run(*task))
                }
                Err(RecvTimeoutError::Timeout) => guarded(|| self.report_changes()),
                Ok(ThreadMessage::Finish) | Err(RecvTimeoutError::Disconnected) => return,
            };
            if let Err(failure) = outcome {
                self.outbox.send(HostEvent::Warning(failure));
            }
            self.deliver_reads();
        }
    }

    fn run(&mut self, task: FileTask) {
        match task {
            FileTask::Open { id, path } => return self.start_reading(id, path),
            FileTask::Close(id) => self.reads.retain(|read| read.id != id),
            _ => {}
        }
        for event in self.store.run(task) {
            match event {
                HostEvent::Idle => self.owes_idle = true,
                HostEvent::Saved { id, .. } => {
                    // What was being read is older than what is saved.
                    self.reads.retain(|read| read.id != id);
                    self.outbox.send(event);
                }
                _ => self.outbox.send(event),
            }
        }
    }

    fn report_changes(&mut self) {
        for change in self.store.outside_changes() {
            self.outbox.send(change);
        }
    }

    fn start_reading(&mut self, id: DocumentId, path: PathBuf) {
        let (sender, outcome) = channel();
        self.reads.push_back(PendingRead {
            id,
            path: path.clone(),
            outcome,
        });
        let read = self.read;
        let to_worker = self.to_itself.clone();
        let language = Language::current();
        thread::spawn(move || {
            language.activate();
            let file = guarded(|| read(&path)).unwrap_or_else(|failure| Err(Error::new(failure)));
            // If it was cancelled, nobody wants the file.
            sender.send(file).ok();
            to_worker.send(ThreadMessage::FileWasRead).ok();
        });
    }

    fn deliver_reads(&mut self) {
        while let Some(first) = self.reads.front()
            && let Ok(file) = first.outcome.try_recv()
            && let Some(PendingRead { id, path, .. }) = self.reads.pop_front()
        {
            self.outbox.send(self.store.finish_open(id, path, file));
        }
        if self.owes_idle && self.reads.is_empty() {
            self.owes_idle = false;
            self.outbox.send(HostEvent::Idle);
        }
    }
}

#[cfg(test)]
mod tests {

    use std::sync::Arc;

    use super::*;
    use crate::editor::tests::{NoScreen, places};
    use crate::grid::Revision;
    use crate::host::recovery_copy::{RecoveryCopy, TabState};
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
        let window = Arc::new(NoScreen);
        let store = FileThread::start(places(&home), EventSender { sender, window }, never_read);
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
        let first = next_event();
        assert!(matches!(first, HostEvent::RecoveryCopyWritten(_, Ok(()))));
        assert!(matches!(next_event(), HostEvent::Saved { .. }));
        assert!(places(&home).state.join("recovery").is_dir());

        store.send(FileTask::Close(DocumentId(1)));
        assert!(matches!(next_event(), HostEvent::Idle));
    }
}
