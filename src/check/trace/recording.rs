//! A run as the tracer wrote it: the lines, and every change of every variable.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::Value;

use crate::check::reply::ProgramReply;

/// A whole number, or else how Python writes the value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(untagged)]
pub enum TracedValue {
    Number(i64),
    Text(String),
}

/// The indices of a table's entry, or the parts of a queue's item.
pub type TracedKey = Vec<TracedValue>;

#[derive(Default)]
pub struct Recording {
    /// The line that each step ran.
    pub lines: Vec<u32>,
    pub is_cut: bool,
    /// `None` if the process ended first.
    pub reply: Option<ProgramReply>,
    /// The plain variables, each with the step of its change. `None` is one that has gone.
    pub texts: Vec<(usize, String, Option<String>)>,
    pub tables: BTreeMap<String, TracedTable>,
    pub queues: BTreeMap<String, TracedQueue>,
}

/// A name can stand for one container after another, as when a search is called twice. Each is a
/// lifetime.
#[derive(Default)]
pub struct TracedTable {
    pub lives: Vec<TableLifetime>,
}

pub struct TableLifetime {
    pub born: usize,
    pub writes: Vec<TableWrite>,
}

pub struct TableWrite {
    pub step: usize,
    pub key: TracedKey,
    pub value: Option<TracedValue>,
}

#[derive(Default)]
pub struct TracedQueue {
    /// It is a deque, or items have been taken out of it in place.
    pub is_certain: bool,
    pub changes: Vec<QueueChange>,
}

pub struct QueueChange {
    pub step: usize,
    pub added: Vec<TracedKey>,
    pub removed: Vec<TracedKey>,
    pub first: Vec<String>,
}

type TracedStep = (
    String,
    u32,
    BTreeMap<String, Option<String>>,
    BTreeMap<String, (bool, Vec<(TracedKey, Option<TracedValue>)>)>,
    BTreeMap<String, (bool, Vec<TracedKey>, Vec<TracedKey>, Vec<String>)>,
);

impl TracedValue {
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }
}

impl fmt::Display for TracedValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Text(text) => out.write_str(text),
        }
    }
}

impl Recording {
    /// One for each board that the tracer came to. A last line that is cut short is left out.
    pub fn all_in(written: &str) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for line in written.lines() {
            if line == r#"["board"]"# {
                all.push(Self::default());
            }
            let Some(recording) = all.last_mut() else {
                continue;
            };
            if let Ok(step) = serde_json::from_str(line) {
                recording.add(step);
                continue;
            }
            let record: Value = line.parse().unwrap_or_default();
            match (record[0].as_str(), record[1].as_str()) {
                (Some("cut"), _) => recording.is_cut = true,
                (Some("answer"), Some(text)) => recording.reply = Some(ProgramReply::read(text)),
                (Some("crash"), Some(text)) => {
                    recording.reply = Some(ProgramReply::Crash(text.trim_end().to_owned()))
                }
                _ => {}
            }
        }
        all
    }

    fn add(&mut self, (_, line, texts, tables, queues): TracedStep) {
        let step = self.lines.len();
        self.lines.push(line);
        self.texts
            .extend(texts.into_iter().map(|(name, text)| (step, name, text)));
        for (name, (is_new, writes)) in tables {
            let lives = &mut self.tables.entry(name).or_default().lives;
            if is_new {
                lives.push(TableLifetime {
                    born: step,
                    writes: Vec::new(),
                });
            }
            if let Some(life) = lives.last_mut() {
                for (key, value) in writes {
                    life.writes.push(TableWrite { step, key, value });
                }
            }
        }
        for (name, (is_certain, added, removed, first)) in queues {
            let queue = self.queues.entry(name).or_default();
            queue.is_certain |= is_certain;
            queue.changes.push(QueueChange {
                step,
                added,
                removed,
                first,
            });
        }
    }
}

impl TracedTable {
    pub fn life_at(&self, step: usize) -> Option<&TableLifetime> {
        self.lives.iter().rfind(|life| life.born <= step)
    }

    pub fn writes(&self) -> impl Iterator<Item = &TableWrite> {
        self.lives.iter().flat_map(|life| &life.writes)
    }

    /// Whether anything was written to it after it was made.
    pub fn has_changed(&self) -> bool {
        self.lives
            .iter()
            .any(|life| life.writes.iter().any(|write| write.step > life.born))
    }

    /// What fills it before anything is worked out: the commonest value at its birth.
    pub fn blank(&self) -> Option<&TracedValue> {
        let life = self.lives.first()?;
        let mut counts: BTreeMap<&TracedValue, usize> = BTreeMap::new();
        for write in life.writes.iter().take_while(|one| one.step == life.born) {
            if let Some(value) = &write.value {
                *counts.entry(value).or_default() += 1;
            }
        }
        let (value, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        // A dictionary is often born with the start in it, once for each heading.
        let is_new = |key: &TracedKey| life.writes[..count].iter().all(|first| first.key != *key);
        let is_added = |write: &TableWrite| write.step > life.born && is_new(&write.key);
        let is_start = count <= 4 && life.writes.iter().any(is_added);
        if is_start { None } else { Some(value) }
    }
}

impl TableLifetime {
    /// The last write to each entry that it has after this step.
    pub fn entries_at(&self, step: usize) -> BTreeMap<&TracedKey, &TableWrite> {
        let mut entries = BTreeMap::new();
        for write in self.writes.iter().take_while(|write| write.step <= step) {
            if write.value.is_some() {
                entries.insert(&write.key, write);
            } else {
                entries.remove(&write.key);
            }
        }
        entries
    }
}

impl TracedQueue {
    /// Each item that it holds after this step, with how many of it.
    pub fn items_at(&self, step: usize) -> BTreeMap<&TracedKey, usize> {
        let mut items: BTreeMap<&TracedKey, usize> = BTreeMap::new();
        for change in self.changes.iter().take_while(|change| change.step <= step) {
            for item in &change.added {
                *items.entry(item).or_default() += 1;
            }
            for item in &change.removed {
                if let Some(count) = items.remove(item)
                    && count > 1
                {
                    items.insert(item, count - 1);
                }
            }
        }
        items
    }
}
