//! Check mode: the user's code, which all tabs share, and the verdict on it.

use std::path::PathBuf;
use std::sync::Arc;

use crate::document::DocumentId;
use crate::editor::jobs::{Job, Workers};
use crate::error::{Error, Result};
use crate::grid::Revision;
use crate::host::{CheckOn, Host};
use crate::judge::{self, Failure, Language, Report, Submission};
use crate::kinds::{Board, KindId};
use crate::text::t;

/// A text field is slow with more than this, and no judge takes so much.
pub const MOST_SOURCE_BYTES: usize = 200_000;

pub struct Check {
    pub source: String,
    /// The tab that shows the last counterexample.
    pub counterexample_tab: Option<DocumentId>,
    /// The source that the report is about.
    checked: String,
    reading: Job<Revision, String>,
    report: Job<Revision, Report>,
    host: Arc<dyn Host>,
}

/// What an update has for the rest of the editor.
pub enum CheckNews {
    /// A source file could not be read.
    Unreadable(Error),
    /// The search has found a board on which the code fails.
    Counterexample,
}

impl Check {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self {
            source: String::new(),
            counterexample_tab: None,
            checked: String::new(),
            reading: Job::default(),
            report: Job::default(),
            host,
        }
    }

    /// The language of some code and the kind that it solves, if both can be told.
    pub fn detect(source: &str) -> Option<(Language, KindId)> {
        Some((Language::of_source(source)?, judge::kind_of(source)?))
    }

    pub fn detected(&self) -> Option<(Language, KindId)> {
        Self::detect(&self.source)
    }

    pub fn open(&mut self, path: PathBuf) {
        let host = self.host.clone();
        self.reading.want(Revision::fresh(), move |_| {
            let bytes = host.read(&path)?;
            Ok(source_text(&bytes).map_err(|error| error.in_file(&path))?)
        });
    }

    pub fn paste(&mut self, text: &str) -> Result<()> {
        self.replace_source(source_text(text.as_bytes())?);
        Ok(())
    }

    pub fn report(&self) -> Option<&Result<Report>> {
        self.report.outcome()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.report.current()?.failure.as_ref()
    }

    pub fn is_stale(&self) -> bool {
        self.source != self.checked
    }

    pub fn progress(&self) -> Option<f32> {
        self.report.progress()
    }

    pub fn cancel(&mut self) {
        self.report.clear();
    }

    /// Searches for a board on which the code fails.
    pub fn search(&mut self) {
        if let Some((_, kind)) = self.detected() {
            self.run(CheckOn::Trials(kind));
        }
    }

    /// The code gets only the judge's matrix, which holds no other ends or rules.
    pub fn can_run_on(&self, board: &Board) -> bool {
        let is_its_kind = self.detected().is_some_and(|(_, kind)| kind == board.id());
        is_its_kind && board.changed_fields().is_empty()
    }

    pub fn run_on(&mut self, board: Board) {
        self.run(CheckOn::OneBoard(board));
    }

    pub fn update(&mut self, workers: &mut Workers) -> Option<CheckNews> {
        self.reading.poll(workers);
        match self.reading.take() {
            Some((_, Ok(source))) => self.replace_source(source),
            Some((_, Err(error))) => return Some(CheckNews::Unreadable(error)),
            None => {}
        }
        if self.report.poll(workers)
            && let Some(report) = self.report.current()
            && report.failure.is_some()
            && !report.is_one_board
        {
            return Some(CheckNews::Counterexample);
        }
        None
    }

    fn replace_source(&mut self, source: String) {
        self.source = source;
        self.cancel();
    }

    fn run(&mut self, on: CheckOn) {
        self.checked.clone_from(&self.source);
        let (Some((language, _)), Ok(source)) =
            (self.detected(), source_text(self.source.as_bytes()))
        else {
            return;
        };
        let code = Submission::Source(language, source);
        let host = self.host.clone();
        self.report.want(Revision::fresh(), move |progress| {
            host.check(&code, &on, progress)
        });
    }
}

fn source_text(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MOST_SOURCE_BYTES {
        return Err(Error::new(t!("error-source-too-large")));
    }
    judge::source_text(bytes)
}
