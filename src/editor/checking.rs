//! Check mode: the user's code, which all tabs share, and the verdict on it.

use std::path::PathBuf;

use super::Editor;
use super::jobs::Job;
use super::prompt::Prompt;
use super::tab::{Mode, Origin, TabId};
use crate::disk;
use crate::error::{Error, Result};
use crate::grid::Revision;
use crate::judge::{self, Language, Report, Submission};
use crate::kinds::KindId;
use crate::puzzle::{AlgorithmInfo, Variant};
use crate::text::t;

/// A text field is slow with more than this, and no judge takes so much.
pub const MOST_SOURCE_BYTES: usize = 200_000;

#[derive(Default)]
pub struct Checking {
    pub source: String,
    /// The source that the report is about.
    checked: String,
    reading: Job<Revision, Result<String>>,
    report: Job<Revision, Result<Report>>,
    /// The tab that shows the last counterexample.
    shown_in: Option<TabId>,
}

impl Checking {
    pub fn detected(&self) -> Option<(Language, KindId)> {
        Language::of_source(&self.source).zip(judge::kind_of(&self.source))
    }

    pub fn open(&mut self, path: PathBuf) {
        self.reading.want(Revision::fresh(), move |_| {
            Ok(disk::read(&path)
                .and_then(|bytes| source_text(&bytes).map_err(|error| error.in_file(&path))))
        });
    }

    pub fn report(&self) -> Option<&Result<Report>> {
        self.report.current()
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

    fn submission(&mut self) -> Option<(Submission, KindId)> {
        self.checked.clone_from(&self.source);
        let (language, kind) = self.detected()?;
        Some((
            Submission::Source(language, source_text(self.source.as_bytes()).ok()?),
            kind,
        ))
    }

    pub fn check(&mut self) {
        if let Some((submission, kind)) = self.submission() {
            self.report.want(Revision::fresh(), move |progress| {
                super::jobs::split(judge::check(&submission, kind, judge::USUAL_SEED, progress))
            });
        }
    }
}

fn source_text(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MOST_SOURCE_BYTES {
        Err(Error::new(t!("error-source-too-large")))
    } else {
        judge::source_text(bytes)
    }
}

impl Editor {
    pub fn is_checking(&self) -> bool {
        self.tab().is_some_and(|tab| tab.mode == Mode::Check)
    }

    pub(super) fn take_source(&mut self, source: Result<String>) {
        match source {
            Ok(source) => {
                self.checking.source = source;
                self.checking.cancel();
            }
            Err(error) => self
                .prompts
                .push_back(Prompt::error(t!("open-failed-title"), &error)),
        }
    }

    pub(super) fn paste_source(&mut self, text: &str) {
        self.take_source(source_text(text.as_bytes()));
    }

    /// The code gets only the judge's matrix, which holds no other ends or rules.
    pub fn can_check_board(&self) -> bool {
        let board = self.tab().map(|tab| &tab.puzzle().board);
        board
            .zip(self.checking.detected())
            .is_some_and(|(board, (_, kind))| {
                board.id() == kind && board.changed_fields().is_empty()
            })
    }

    pub fn check_board(&mut self) {
        let Some(((submission, _), tab)) = self.checking.submission().zip(self.tab_mut()) else {
            return;
        };
        tab.show_right_solution();
        let board = tab.puzzle().board.clone();
        self.checking
            .report
            .want(Revision::fresh(), move |progress| {
                super::jobs::split(judge::check_board(&submission, &board, progress))
            });
    }

    /// Shows the failing board with its right solution. An earlier one that is untouched makes way for it.
    pub fn show_counterexample(&mut self) {
        let Some(Ok(Report {
            failure: Some(failure),
            ..
        })) = self.checking.report()
        else {
            return;
        };
        let mut puzzle = failure.puzzle();
        puzzle.title = t!("check-counterexample");
        let earlier = self.checking.shown_in.and_then(|id| self.find(id));
        if let Some(earlier) = earlier.filter(|tab| tab.origin == Origin::New && !tab.is_modified())
        {
            self.remove(earlier.id);
        }
        let tab = self.add(puzzle, Origin::New);
        tab.set_mode(Mode::Check);
        tab.show_right_solution();
        self.checking.shown_in = self.active;
    }

    /// Learn mode has one form of each mistake. Where the counterexample fools only another, its own board is shown.
    pub fn watch_mistake(&mut self, mistake: &'static AlgorithmInfo) {
        let Some(Ok(Report {
            failure: Some(failure),
            ..
        })) = self.checking.report()
        else {
            return;
        };
        if !judge::defeats(&failure.board, Variant { mistake, form: 0 }) {
            self.tell(t!("check-other-form"));
            return self.open_defeating(mistake);
        }
        self.show_counterexample();
        self.tab_mut()
            .into_iter()
            .for_each(|tab| tab.study_mistake(mistake));
    }

    pub(super) fn update_checking(&mut self) {
        self.checking.reading.poll(&mut self.workers);
        if let Some((_, source)) = self.checking.reading.take() {
            self.take_source(source);
        }
        let is_new = self.checking.report.poll(&mut self.workers);
        // Someone who has gone back to drawing is not interrupted.
        if is_new
            && self.is_checking()
            && matches!(self.checking.report(), Some(Ok(report)) if !report.is_one_board)
        {
            self.show_counterexample();
        }
    }
}
