//! The editor without its window. It reaches the outside world only through its `Host`.
//!
//! `Workspace` is what is on the screen. `Editor` adds the work that goes on behind it, and hands
//! each event from the host, and each answer to a prompt, to the part that it concerns.

pub mod actions;
pub mod clipboard;
pub mod dialogs;
pub mod files;
mod gallery;
pub mod importer;
pub mod inbox;
mod jobs;
mod session;
mod unsaved;
mod workspace;

pub use self::gallery::{FolderListing, GalleryFile, GalleryPreview};
pub use self::session::{
    AnnotationTool, Annotator, Camera, ComparePlayback, ComparedSide, Direction, LearnSection,
    LearnSession, LineEdit, MAX_SOURCE_BYTES, NATURAL_ZOOM, PlaybackClock, PlaybackStride,
    Presentation, SPEEDS, TabContext, TracePlayback, ViewPlayer,
};
pub use self::workspace::{Mode, Notices, Tab, Workspace};

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use self::clipboard::Clipboard;
use self::dialogs::{PickerPurpose, Prompt, PromptChoice, SimpleDialog};
use self::files::saving::{self, SaveAllQueue};
use self::files::{Autosave, CloseState, FileOpener, my_puzzles, outside_changes};
use self::gallery::Gallery;
use self::importer::Importer;
use self::inbox::{HandInBatch, HandInInbox};
use self::jobs::{GRACE_PERIOD, Workers};
use self::session::{CheckEvent, MarksSession};
use crate::check;
use crate::file::folders::has_extension;
use crate::file::{Link, LinkScope, TextFormat};
use crate::host::{FileChange, FileTask, Host, HostEvent, OrphanedCopy, Settings};
use crate::model::{DocumentId, DocumentOrigin};
use crate::text::t;

/// How soon the next frame is needed while something moves, and while a progress bar shows.
const ANIMATION_TICK: Duration = Duration::from_millis(16);
const PROGRESS_TICK: Duration = Duration::from_millis(100);

pub struct Editor {
    pub workspace: Workspace,
    pub gallery: Gallery,
    adding_files: Importer,
    inbox: HandInInbox,
    clipboard: Clipboard,
    opening: FileOpener,
    closing: CloseState,
    saving_all: SaveAllQueue,
    autosave: Autosave,
    workers: Workers,
    /// The host's time at the last update.
    now: Duration,
}

impl Editor {
    /// Opens the tabs of the last run and then `files`. With neither, it shows an example.
    pub fn new(host: Arc<dyn Host>, settings: Settings, files: &[PathBuf]) -> Self {
        let mut workspace = Workspace::new(host.clone(), settings.clone());
        let opening = FileOpener::at_start(&mut workspace, files);
        host.send(FileTask::FindOrphans);
        Self {
            workspace,
            gallery: Gallery::default(),
            adding_files: Importer::default(),
            inbox: HandInInbox::default(),
            clipboard: Clipboard::default(),
            opening,
            closing: CloseState::Nothing,
            saving_all: SaveAllQueue::default(),
            autosave: Autosave::new(settings),
            workers: Workers::new(host),
            now: Duration::ZERO,
        }
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.closing, CloseState::Done)
    }

    /// Whether any job was running at the last update.
    pub fn is_busy(&self) -> bool {
        self.workers.is_busy
    }

    /// Shows the tab that already has this file, or else reads it into a new one.
    pub fn open(&mut self, path: &Path) {
        self.opening.open(&mut self.workspace, path);
    }

    /// A file that is taking a while to open, and how long it has taken.
    pub fn slow_file(&self) -> Option<(&Path, Duration)> {
        self.opening.slow_file(self.now)
    }

    pub fn cancel_slow_file(&mut self) {
        self.opening.cancel_slow_file(&self.workspace);
    }

    /// In Check mode, source files and folders are code. Hand-ins go to the tab on show. Anything else
    /// is opened.
    pub fn take_dropped(&mut self, mut paths: Vec<PathBuf>) {
        let workspace = &mut self.workspace;
        if workspace.is_in(Mode::Check) {
            let is_code = |path: &mut PathBuf| {
                check::CodeLanguage::of_path(path).is_some()
                    || ["ipynb", "zip", "md"]
                        .iter()
                        .any(|ending| has_extension(path, ending))
                    || workspace.host.look_up(path).is_folder
            };
            let code = paths.extract_if(.., is_code).collect();
            workspace.check.open(code);
        }
        match workspace.tabs.active_id() {
            Some(tab) if !paths.is_empty() => self.inbox.add(HandInBatch {
                tab,
                paths,
                may_be_boards: true,
            }),
            _ => {
                for path in paths {
                    self.open(&path);
                }
            }
        }
    }

    /// Asks first if there are unsaved changes.
    pub fn close(&mut self, id: DocumentId) {
        self.close_all(vec![id]);
    }

    /// Asks about each in turn. Cancel keeps those that have not been discarded by then.
    pub fn close_all(&mut self, ids: Vec<DocumentId>) {
        if !self.has_quit() {
            self.closing = CloseState::Tabs {
                ids,
                discarded: Vec::new(),
            };
            self.go_on_closing();
        }
    }

    pub fn save_all(&mut self) {
        self.saving_all = SaveAllQueue::start(&mut self.workspace);
    }

    /// Asks about each piece of unsaved work, and then ends.
    pub fn quit(&mut self) {
        if matches!(self.closing, CloseState::Nothing | CloseState::Tabs { .. }) {
            self.closing = CloseState::Editor {
                discarded: Vec::new(),
            };
            self.go_on_closing();
        }
    }

    pub fn copy(&mut self) {
        self.clipboard.copy(&mut self.workspace);
    }

    pub fn copy_as(&mut self, form: TextFormat) {
        self.clipboard.copy_as(&mut self.workspace, form);
    }

    pub fn copy_link(&mut self, scope: LinkScope) {
        self.clipboard.copy_link(&mut self.workspace, scope);
    }

    /// The link that the editor was started by takes the place of the first example.
    #[cfg_attr(
        not(test),
        allow(dead_code, reason = "only a browser starts at a link")
    )]
    pub fn start_at(&mut self, link: String) {
        self.opening.remove_first_example(&mut self.workspace);
        self.clipboard.follow_link(link);
    }

    /// Writes the recovery copies and the settings now, because the editor may be ended unasked.
    pub fn keep_everything(&mut self) {
        if !self.has_quit() {
            self.note_open_tabs();
            self.autosave.write(&self.workspace);
        }
    }

    pub fn paste(&mut self, text: String) {
        if Link::is_one(&text) {
            self.clipboard.follow_link(text);
        } else if !inbox::paste(&mut self.workspace, &text) {
            self.clipboard.paste(&mut self.workspace, text);
        }
    }

    /// The paste that follows is to add boards to the tab on show.
    pub fn expect_boards(&mut self) {
        if let Some(id) = self.workspace.tabs.active_id() {
            self.clipboard
                .expect_paste_for(id, self.workspace.host.now());
        }
    }

    /// Looks at once for what other programs have done to the open files and to the folder.
    pub fn look_again(&mut self) {
        self.workspace.host.send(FileTask::LookForChanges);
        self.gallery.refresh();
    }

    /// Answers the first prompt.
    pub fn answer_prompt(&mut self, choice: PromptChoice) {
        let prompt = self.workspace.dialogs.prompts.pop_front();
        self.carry_out(choice, prompt);
    }

    /// Answers the first of the questions above the board.
    pub fn answer_question(&mut self, choice: PromptChoice) {
        let question = self.workspace.dialogs.questions.remove(0);
        if !matches!(choice, PromptChoice::Cancel) {
            self.carry_out(choice, Some(question));
        }
    }

    fn carry_out(&mut self, choice: PromptChoice, prompt: Option<Prompt>) {
        let workspace = &mut self.workspace;
        match choice {
            PromptChoice::Cancel => self.give_up(),
            PromptChoice::Save(work) => files::saving_work::save(workspace, work),
            PromptChoice::SaveAs(id) => saving::save_as(workspace, id),
            PromptChoice::Write { id, path, force } => saving::write(workspace, id, path, force),
            PromptChoice::Discard(work) => {
                self.closing.discard(workspace, work);
                self.go_on_closing();
            }
            PromptChoice::Export(path) => actions::export::write(workspace, &path),
            PromptChoice::SaveMarks(id, file, path) => inbox::save(workspace, id, file, path, true),
            PromptChoice::PutHandInsAway(id) => {
                if let Some(tab) = workspace.tabs.get_mut(id) {
                    tab.marks = MarksSession::default();
                }
            }
            PromptChoice::RunUnconfined => workspace.check.class.run(true),
            PromptChoice::SaveVerdicts(path) => actions::class_check::save(workspace, path, true),
            PromptChoice::SaveCode(path) => files::code_file::save(workspace, path, true),
            PromptChoice::ReplaceCode(does_agree) => workspace.check.answer_replacing(does_agree),
            PromptChoice::CopyLink(scope, link) => clipboard::links::copy(workspace, scope, link),
            PromptChoice::SaveLinked(workbook) => {
                let id = workspace.tabs.add(workbook, DocumentOrigin::New).id;
                saving::save_as(workspace, id);
            }
            PromptChoice::Erase(path) => {
                workspace.host.send(FileTask::Tidy(FileChange::Erase(path)))
            }
            PromptChoice::Reload(id) => outside_changes::reload(workspace, id),
            PromptChoice::Restore => {
                let ticked = take_ticked(workspace, prompt);
                self.restore(ticked);
            }
            PromptChoice::Forget => {
                for orphan in take_ticked(workspace, prompt) {
                    workspace.host.send(FileTask::Discard(orphan));
                }
            }
            PromptChoice::Import(reading, destination) => {
                importer::import(workspace, vec![*reading], destination)
            }
            PromptChoice::ImportAll(puzzles, destination) => {
                importer::put_puzzles(workspace, puzzles, destination)
            }
        }
    }

    /// Answers the question for a path. No paths means Cancel.
    pub fn answer_picker(&mut self, mut paths: Vec<PathBuf>) {
        let Some(picker) = self.workspace.dialogs.picker.take() else {
            return;
        };
        if paths.is_empty() {
            if let PickerPurpose::Save(_) | PickerPurpose::Marks(..) | PickerPurpose::Code =
                picker.purpose
            {
                self.give_up();
            }
            return;
        }
        // The system's dialog has asked already whether to replace a file.
        let may_replace = picker.waiting_for.is_some();
        let workspace = &mut self.workspace;
        match picker.purpose {
            PickerPurpose::Open => {
                for path in paths {
                    self.open(&path);
                }
            }
            PickerPurpose::Add(id) => self.adding_files.start(workspace.host.clone(), id, paths),
            PickerPurpose::HandIns(tab) | PickerPurpose::HandInFolder(tab) => {
                self.inbox.add(HandInBatch {
                    tab,
                    paths,
                    may_be_boards: false,
                })
            }
            PickerPurpose::Folder => workspace.settings.folder = paths.pop(),
            PickerPurpose::Save(id) => {
                saving::save_to_chosen(workspace, id, &paths[0], may_replace)
            }
            PickerPurpose::Export => {
                actions::export::export_to(workspace, paths.remove(0), may_replace)
            }
            PickerPurpose::Marks(id, file) => {
                inbox::save(workspace, id, file, paths.remove(0), may_replace)
            }
            PickerPurpose::Code => files::code_file::save(workspace, paths.remove(0), may_replace),
            PickerPurpose::Verdicts => {
                actions::class_check::save(workspace, paths.remove(0), may_replace)
            }
            PickerPurpose::Source | PickerPurpose::SourceFolder => workspace.check.open(paths),
        }
    }

    /// Moves all background work along, and says how soon it needs to be called again, if at all.
    pub fn update(&mut self) -> Option<Duration> {
        self.update_at(self.workspace.host.now())
    }

    /// Lets the tab on show catch up with an edit, in the middle of a frame.
    pub fn update_active(&mut self) {
        if let Some(id) = self.workspace.tabs.active_id() {
            self.workspace
                .update_tab(id, Duration::ZERO, &mut self.workers);
        }
        actions::present::update(&mut self.workspace, Duration::ZERO, &mut self.workers);
    }

    fn update_at(&mut self, now: Duration) -> Option<Duration> {
        let elapsed = now.saturating_sub(self.now);
        self.now = now;
        self.workspace.notices.update(now);
        while let Some(event) = self.workspace.host.next_event() {
            self.handle(event);
        }
        self.update_jobs(elapsed);
        for path in self.inbox.update(&mut self.workspace, &mut self.workers) {
            self.open(&path);
        }
        let place = self.workspace.tabs.active().map(|tab| (tab.id, tab.mode()));
        self.workspace.notices.follow(place);
        if !self.has_quit() {
            self.note_open_tabs();
            self.autosave.update(&mut self.workspace, now);
        }
        self.next_delay()
    }

    fn update_jobs(&mut self, elapsed: Duration) {
        let workspace = &mut self.workspace;
        let workers = &mut self.workers;
        workers.is_busy = false;

        workers.grace_period = Duration::ZERO;
        self.gallery.update(workspace, workers);
        self.clipboard.update(workspace, workers);
        self.adding_files.update(workspace, workers);
        let checked_board = workspace
            .tabs
            .active()
            .filter(|tab| tab.mode() == Mode::Check)
            .map(|tab| tab.document().board_revision());
        match workspace.check.update(
            &workspace.settings.tool_paths,
            checked_board,
            elapsed,
            workers,
        ) {
            Some(CheckEvent::Unreadable(error)) => workspace.show_open_error(&error),
            Some(CheckEvent::WouldReplace) => workspace.dialogs.ask(Prompt::replace_code()),
            // Someone who has gone back to drawing is not interrupted.
            Some(CheckEvent::Counterexample) if workspace.is_in(Mode::Check) => {
                actions::counterexample::show(workspace)
            }
            Some(CheckEvent::Counterexample) | None => {}
        }
        actions::export::update(workspace, workers);

        workers.grace_period = GRACE_PERIOD;
        if let Some(generate) = &mut workspace.dialogs.generate {
            generate.update(workers);
        }
        match (&mut workspace.dialogs.simple, workspace.tabs.active()) {
            (Some(SimpleDialog::Resize(resize)), _) => resize.update(workers),
            (Some(SimpleDialog::Mistakes(table)), Some(tab)) => {
                table.update(tab.document(), workers)
            }
            _ => {}
        }
        let ids: Vec<DocumentId> = workspace.tabs.all().iter().map(|tab| tab.id).collect();
        for id in ids {
            workspace.update_tab(id, elapsed, workers);
        }
        actions::present::update(workspace, elapsed, workers);
        for message in workers.errors.drain(..) {
            workspace.notices.warn(message);
        }
    }

    fn next_delay(&self) -> Option<Duration> {
        let mut delays = Vec::new();
        if self.workspace.tabs.active().is_some_and(Tab::is_animating)
            || self
                .workspace
                .present
                .as_ref()
                .is_some_and(Presentation::is_animating)
            || self.workspace.check.is_animating()
        {
            delays.push(ANIMATION_TICK);
        }
        if self.is_busy() || self.opening.is_waiting() {
            delays.push(PROGRESS_TICK);
        }
        let deadlines = [self.workspace.notices.next_expiry(), self.autosave.due()];
        for deadline in deadlines.into_iter().flatten() {
            delays.push(deadline.saturating_sub(self.now));
        }
        delays.into_iter().min()
    }

    fn handle(&mut self, event: HostEvent) {
        let workspace = &mut self.workspace;
        match event {
            HostEvent::Opened { id, path, readings } if self.opening.is_waiting_for(id) => {
                self.opening.finish(workspace, id, path, readings)
            }
            HostEvent::Opened { id, path, readings } => {
                outside_changes::finish_reload(workspace, id, path, readings)
            }
            HostEvent::Saved { id, path, revision } => {
                saving::finish(workspace, id, path, revision);
                self.gallery.refresh();
                self.saving_all.go_on_after(workspace, id);
                if workspace.dialogs.prompts.is_empty() {
                    self.go_on_closing();
                }
            }
            HostEvent::SaveRefused { id, path, obstacle } => workspace
                .dialogs
                .ask(Prompt::save_refused(id, path, obstacle)),
            HostEvent::SaveFailed { id, error } => {
                workspace.dialogs.ask(Prompt::save_failed(id, &error))
            }
            HostEvent::Changed { id, is_gone } => outside_changes::notice(workspace, id, is_gone),
            HostEvent::Orphans { found, damaged } => {
                for path in damaged {
                    let file = path.display().to_string();
                    workspace.notices.warn(t!("recovery-damaged", file = file));
                }
                if !found.is_empty() {
                    workspace.dialogs.ask(Prompt::recovered(found));
                }
            }
            HostEvent::Resumed(orphans) => {
                self.opening.remove_first_example(workspace);
                self.restore(orphans);
            }
            HostEvent::Discarded { folder } => {
                let folder = folder.display().to_string();
                workspace
                    .notices
                    .tell(t!("recovered-discarded", folder = folder));
                self.gallery.refresh();
            }
            // In a browser, a puzzle that is dropped or picked joins My puzzles.
            HostEvent::Dropped(paths) => {
                self.take_dropped(paths);
                self.gallery.refresh();
            }
            HostEvent::Exported(outcome) => {
                let was_unsaved = outcome
                    .as_ref()
                    .is_ok_and(|path| files::saving_work::finish_writing(workspace, path));
                actions::export::finish(workspace, outcome);
                if was_unsaved && workspace.dialogs.prompts.is_empty() {
                    self.go_on_closing();
                }
            }
            HostEvent::Copied(is_done) => workspace.finish_copy(is_done),
            HostEvent::Tidied(change, outcome) => {
                my_puzzles::finish(workspace, change, outcome);
                self.gallery.refresh();
            }
            HostEvent::RecoveryCopyWritten(id, outcome) => {
                self.autosave.copy_was_written(workspace, id, outcome)
            }
            HostEvent::Picked { request, paths } => {
                if workspace.dialogs.picker_waiting_for(request).is_some() {
                    self.answer_picker(paths);
                    self.gallery.refresh();
                }
            }
            HostEvent::NoDialog { request } => {
                if let Some(picker) = workspace.dialogs.picker_waiting_for(request) {
                    picker.waiting_for = None;
                }
            }
            HostEvent::Warning(text) => workspace.notices.warn(text),
            HostEvent::Idle => {}
        }
    }

    /// The user has cancelled a step of something longer.
    fn give_up(&mut self) {
        self.closing.cancel();
        self.saving_all = SaveAllQueue::default();
    }

    fn restore(&mut self, mut orphans: Vec<OrphanedCopy>) {
        // Those with no place come last, and so are on show.
        orphans.sort_by_key(|orphan| orphan.place.unwrap_or(usize::MAX));
        for orphan in orphans {
            self.autosave.restore(&mut self.workspace, orphan);
        }
    }

    fn go_on_closing(&mut self) {
        if self.closing.go_on(&mut self.workspace) {
            self.note_open_tabs();
            self.autosave.finish(&self.workspace);
        }
    }

    /// Not while files are being read, or their tabs would be forgotten.
    fn note_open_tabs(&mut self) {
        if !self.opening.is_waiting() {
            let has_quit = self.has_quit();
            Autosave::note_open_tabs(&mut self.workspace, has_quit);
        }
    }
}

/// The recovered work that an answer is about. The rest is asked about again.
fn take_ticked(workspace: &mut Workspace, prompt: Option<Prompt>) -> Vec<OrphanedCopy> {
    let mut ticked = Vec::new();
    let mut rest = Vec::new();
    for work in prompt.map(|prompt| prompt.recovered).unwrap_or_default() {
        if work.is_ticked {
            ticked.push(work.orphan);
        } else {
            rest.push(work.orphan);
        }
    }
    if !rest.is_empty() {
        workspace.dialogs.ask(Prompt::recovered(rest));
    }
    ticked
}

/// A job may still hold the host, so the writes that are queued are waited for here.
impl Drop for Editor {
    fn drop(&mut self) {
        self.workspace.host.finish_tasks();
    }
}

#[cfg(test)]
pub mod tests;
