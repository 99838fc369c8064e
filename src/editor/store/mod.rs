//! The one thread that touches the editor's files. Its tasks run in order and are never cancelled.
//!
//! It knows what each tab's file held when it was last read or written, so it can tell a change by another
//! program: it looks once a second, and again before every save.

mod recovery;
mod settings;

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

pub use recovery::Orphan;
use serde::{Deserialize, Serialize};
pub use settings::{Look, OpenTab, Places, Settings};

use self::recovery::Recovery;
use super::jobs::{Wake, guarded};
use super::tab::TabId;
use crate::disk;
use crate::error::{Error, Result};
use crate::format::{self, Puzzle, Reading};
use crate::grid::Revision;
use crate::text::Language;

pub enum Task {
    Open {
        tab: TabId,
        path: PathBuf,
    },
    /// Without `force`, it refuses to write over anything but what the tab last read or wrote.
    Save {
        tab: TabId,
        path: PathBuf,
        puzzle: Puzzle,
        revision: Revision,
        force: bool,
    },
    Export {
        path: PathBuf,
        bytes: Vec<u8>,
    },
    Keep {
        tab: TabId,
        puzzle: Puzzle,
    },
    /// Removes the tab's recovery copy.
    Release(TabId),
    Close(TabId),
    FindOrphans,
    Adopt(TabId, Orphan),
    Discard(Orphan),
    Remember(Settings),
    /// Looks for changes now, and then answers `Idle`.
    Look,
}

pub enum Event {
    Opened {
        tab: TabId,
        path: PathBuf,
        readings: Result<Vec<Reading>>,
    },
    Saved {
        tab: TabId,
        path: PathBuf,
        revision: Revision,
    },
    /// The path holds a change by another program, or else is some other file.
    Refused {
        tab: TabId,
        path: PathBuf,
        is_own_file: bool,
    },
    SaveFailed {
        tab: TabId,
        error: Error,
    },
    Changed {
        tab: TabId,
        is_gone: bool,
    },
    Orphans {
        found: Vec<Orphan>,
        damaged: Vec<PathBuf>,
    },
    Exported(Result<PathBuf>),
    KeepFailed(Error),
    Trouble(String),
    Idle,
}

/// A tab's file, and a hash of what it held.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub path: PathBuf,
    pub has_comments: bool,
    contents: u64,
}

struct Watched {
    link: Link,
    /// The time and length when it was last looked at, if it was there.
    stamp: Option<(SystemTime, u64)>,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    fs::metadata(path)
        .and_then(|about| Ok((about.modified()?, about.len())))
        .ok()
}

/// If a later Rust hashes differently, saving a recovered board merely asks first.
fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

pub struct Store {
    tasks: Option<Sender<(Task, Language)>>,
    pub events: Receiver<Event>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    pub fn start(state: PathBuf, wake: Wake) -> Self {
        let ((tasks, inbox), (outbox, events)) = (channel(), channel());
        let thread = thread::spawn(move || {
            let mut clerk = Clerk {
                recovery: Recovery::new(&state),
                state,
                watched: BTreeMap::new(),
            };
            loop {
                let events = match inbox.recv_timeout(Duration::from_secs(1)) {
                    Ok((task, language)) => {
                        Language::activate(language);
                        guarded(|| clerk.run(task))
                    }
                    Err(RecvTimeoutError::Timeout) => guarded(|| clerk.changes()),
                    Err(RecvTimeoutError::Disconnected) => return,
                };
                for event in events.unwrap_or_else(|failure| vec![Event::Trouble(failure)]) {
                    outbox.send(event).ok();
                    wake();
                }
            }
        });
        Self {
            tasks: Some(tasks),
            events,
            thread: Some(thread),
        }
    }

    pub fn send(&self, task: Task) {
        self.tasks
            .as_ref()
            .and_then(|tasks| tasks.send((task, Language::current())).ok());
    }
}

/// Waits for the writes that are still queued.
impl Drop for Store {
    fn drop(&mut self) {
        self.tasks = None;
        self.thread.take().and_then(|thread| thread.join().ok());
    }
}

struct Clerk {
    state: PathBuf,
    recovery: Recovery,
    watched: BTreeMap<TabId, Watched>,
}

impl Clerk {
    fn run(&mut self, task: Task) -> Vec<Event> {
        let mut events = Vec::new();
        match task {
            Task::Open { tab, path } => events.push(Event::Opened {
                tab,
                readings: self.open(tab, &path),
                path,
            }),
            Task::Save {
                tab,
                path,
                puzzle,
                revision,
                force,
            } => events.push(match self.obstacle(tab, &path) {
                Some(is_own_file) if !force => Event::Refused {
                    tab,
                    path,
                    is_own_file,
                },
                _ => match self.save(tab, &path, &puzzle) {
                    Ok(()) => Event::Saved {
                        tab,
                        path,
                        revision,
                    },
                    Err(error) => Event::SaveFailed { tab, error },
                },
            }),
            Task::Keep { tab, puzzle } => {
                events.extend(self.keep(tab, &puzzle).err().map(Event::KeepFailed))
            }
            Task::Export { path, bytes } => {
                events.push(Event::Exported(disk::write(&path, &bytes).map(|()| path)))
            }
            Task::Release(tab) => self.recovery.release(tab),
            Task::Close(tab) => {
                self.recovery.release(tab);
                self.watched.remove(&tab);
            }
            Task::FindOrphans => {
                let (found, damaged) = self.recovery.find_orphans();
                events.push(Event::Orphans { found, damaged });
            }
            Task::Adopt(tab, orphan) => {
                self.watched
                    .extend(orphan.link.map(|link| (tab, Watched { link, stamp: None })));
                // The old copy goes only once the new one is safe.
                let adopted = self
                    .keep(tab, &orphan.puzzle)
                    .map(|()| recovery::remove(&orphan.copy));
                events.extend(adopted.err().map(Event::KeepFailed));
            }
            Task::Discard(orphan) => recovery::remove(&orphan.copy),
            Task::Remember(settings) => events.extend(
                settings
                    .save(&self.state)
                    .err()
                    .map(|error| Event::Trouble(error.to_string())),
            ),
            Task::Look => events.extend(self.changes().into_iter().chain([Event::Idle])),
        }
        events
    }

    fn keep(&mut self, tab: TabId, puzzle: &Puzzle) -> Result<()> {
        self.recovery.keep(
            tab,
            puzzle,
            self.watched.get(&tab).map(|watched| &watched.link),
        )
    }

    fn open(&mut self, tab: TabId, path: &Path) -> Result<Vec<Reading>> {
        // A pipe or a device could block this thread, and every save behind it.
        if fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir()) {
            return Err(Error::new(crate::text::t!("error-not-text")).in_file(path));
        }
        let (stamp, bytes) = (stamp(path), disk::read(path)?);
        let readings = format::readings(&bytes).map_err(|error| error.in_file(path))?;
        if readings[0].is_puzzle_file {
            let link = Link {
                path: path.to_owned(),
                has_comments: readings[0].has_comments,
                contents: hash(&bytes),
            };
            self.watched.insert(tab, Watched { link, stamp });
        }
        Ok(readings)
    }

    /// If saving would destroy something, says whether that is in the tab's own file.
    fn obstacle(&self, tab: TabId, path: &Path) -> Option<bool> {
        let link = self
            .watched
            .get(&tab)
            .map(|watched| &watched.link)
            .filter(|link| disk::is_same_file(&link.path, path));
        let is_unchanged = link
            .is_some_and(|link| disk::read(path).is_ok_and(|bytes| hash(&bytes) == link.contents));
        (path.is_file() && !is_unchanged).then_some(link.is_some())
    }

    fn save(&mut self, tab: TabId, path: &Path, puzzle: &Puzzle) -> Result<()> {
        let text = puzzle.to_ron();
        disk::write(path, text.as_bytes())?;
        let link = Link {
            path: path.to_owned(),
            has_comments: false,
            contents: hash(text.as_bytes()),
        };
        self.watched.insert(
            tab,
            Watched {
                link,
                stamp: stamp(path),
            },
        );
        Ok(())
    }

    fn changes(&mut self) -> Vec<Event> {
        let change = |(&tab, watched): (&TabId, &mut Watched)| {
            let now = stamp(&watched.link.path);
            let is_touched = std::mem::replace(&mut watched.stamp, now) != now;
            let is_same = || {
                disk::read(&watched.link.path)
                    .is_ok_and(|bytes| hash(&bytes) == watched.link.contents)
            };
            (is_touched && !is_same()).then_some(Event::Changed {
                tab,
                is_gone: now.is_none(),
            })
        };
        self.watched.iter_mut().filter_map(change).collect()
    }
}
