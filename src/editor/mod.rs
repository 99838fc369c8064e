//! The editor without its window: tabs, tools, history, background jobs and files.

mod analysing;
mod camera;
mod checking;
mod clipboard;
mod drawing;
mod exporting;
mod files;
mod generating;
mod history;
mod jobs;
mod lessons;
mod playback;
mod playing;
mod present;
mod prompt;
mod remembering;
mod shelf;
mod solving;
mod store;
mod tab;
mod tools;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

pub use crate::puzzle::{Pointer, Tool};
pub use camera::{Camera, NATURAL_ZOOM};
pub use checking::MOST_SOURCE_BYTES;
pub use exporting::{Boards, Exporting, Shows};
pub use generating::{Generated, Generating};
pub use jobs::{Job, Wake, Workers};
pub use lessons::{LESSONS, Lesson};
pub use playback::{Contest, Playback, SPEEDS};
pub use present::{Slide, Stride};
pub use prompt::{Answer, Prompt};
pub use shelf::{MOST_FILES, Shelved};
pub use store::{Look, Places, Settings};
pub use tab::{Mode, Origin, Study, Tab, TabId};

use self::checking::Checking;
use self::clipboard::Clipboard;
use self::jobs::PATIENCE;
use self::store::{OpenTab, Store, Task};

use crate::built_in::{self, example_puzzle, find_example};
use crate::error::Result;
use crate::export::Pixels;
use crate::format::Puzzle;
use crate::grid::Revision;
use crate::puzzle::{AlgorithmInfo, Clip, Tile, Toolbar};
use crate::text::Language;

/// Something that only the front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Ask where to save, starting from this path, and answer with `chose_save_path`.
    SavePath(TabId, PathBuf),
    /// The same for an export, which is answered with `export_to`.
    ExportPath(PathBuf),
    Copy(String),
    CopyPicture(Pixels),
}

/// A sentence that shows for a while. A warning stays until it is dismissed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub expires: Option<Duration>,
}

/// What is being closed, once its unsaved work is dealt with.
enum Leaving {
    Tab(TabId),
    Editor { discarded: Vec<TabId> },
}

pub struct Editor {
    pub tabs: Vec<Tab>,
    pub active: Option<TabId>,
    pub hand: Toolbar,
    pub settings: Settings,
    pub prompts: VecDeque<Prompt>,
    pub notices: Vec<Notice>,
    pub requests: Vec<Request>,
    /// Set while presenting.
    pub slide: Option<Slide>,
    pub checking: Checking,
    /// These two are set while their dialogs are open.
    pub generating: Option<Generating>,
    pub exporting: Option<Exporting>,
    pub has_quit: bool,
    pub workers: Workers,
    places: Places,
    store: Store,
    /// The time since the start, as of the last update.
    now: Duration,
    write_due: Option<Duration>,
    remembered: Settings,
    last_id: TabId,
    /// Tabs before this one were open in the last run.
    first_new_tab: TabId,
    opening: Vec<(TabId, PathBuf)>,
    /// The tab to show once its file has been read.
    awaited: Option<TabId>,
    leaving: Option<Leaving>,
    /// What was last copied, with the text that stands for it on the system's clipboard.
    clip: Option<(Clip, String)>,
    clipboard_job: Job<Revision, Clipboard>,
    shelf_revision: Revision,
    shelf: Job<(PathBuf, Revision), Result<Vec<Shelved>>>,
}

impl Editor {
    /// Opens the tabs of the last run and then `files`. With neither, it shows an example.
    pub fn new(places: Places, settings: Settings, files: &[PathBuf], wake: Wake) -> Self {
        let mut editor = Self {
            tabs: Vec::new(),
            active: None,
            hand: Toolbar {
                tool: Tool::Brush,
                tile: Tile::Wall,
            },
            remembered: settings.clone(),
            settings,
            prompts: VecDeque::new(),
            notices: Vec::new(),
            requests: Vec::new(),
            slide: None,
            checking: Checking::default(),
            generating: None,
            exporting: None,
            has_quit: false,
            store: Store::start(places.state.clone(), wake.clone()),
            workers: Workers::new(wake),
            places,
            now: Duration::ZERO,
            write_due: None,
            last_id: TabId(0),
            first_new_tab: TabId(0),
            opening: Vec::new(),
            awaited: None,
            leaving: None,
            clip: None,
            clipboard_job: Job::default(),
            shelf_revision: Revision::fresh(),
            shelf: Job::default(),
        };
        for tab in editor.settings.tabs.clone() {
            match tab {
                OpenTab::File(path) => editor.open(&path),
                OpenTab::Example(id) => editor.open_example(&id),
            }
        }
        editor.first_new_tab = TabId(editor.last_id.0 + 1);
        let last_active = TabId((editor.settings.active_tab as u64).saturating_add(1));
        (editor.active, editor.awaited) = (
            editor.find(last_active).map(|tab| tab.id).or(editor.active),
            Some(last_active),
        );
        files.iter().for_each(|path| editor.open(path));
        if editor.last_id == TabId(0) {
            editor.open_example(crate::kinds::KindId::ALL[0].info().examples[0].id);
        }
        editor.store.send(Task::FindOrphans);
        editor
    }

    pub fn tab(&self) -> Option<&Tab> {
        self.find(self.active?)
    }

    pub fn tab_mut(&mut self) -> Option<&mut Tab> {
        self.find_mut(self.active?)
    }

    fn find(&self, id: TabId) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.id == id)
    }

    fn find_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id == id)
    }

    fn next_id(&mut self) -> TabId {
        self.last_id.0 += 1;
        self.last_id
    }

    fn insert(&mut self, tab: Tab) -> &mut Tab {
        self.tabs
            .insert_mut(self.tabs.partition_point(|other| other.id < tab.id), tab)
    }

    /// Opens a puzzle in a new tab, and shows it.
    pub fn add(&mut self, puzzle: Puzzle, origin: Origin) -> &mut Tab {
        let id = self.next_id();
        self.activate(id);
        self.insert(Tab::new(id, puzzle, origin))
    }

    pub fn activate(&mut self, id: TabId) {
        if let Some(tab) = self.tab_mut() {
            tab.set_mode(tab.mode);
        }
        (self.active, self.awaited) = (Some(id), None);
    }

    /// Goes round to the next or the previous tab.
    pub fn cycle(&mut self, forwards: bool) {
        if let Some(index) = self.active_index() {
            self.activate(
                self.tabs
                    [(index + if forwards { 1 } else { self.tabs.len() - 1 }) % self.tabs.len()]
                .id,
            );
        }
    }

    /// Opens a copy, unless an untouched one is open already.
    pub fn open_example(&mut self, id: &str) {
        let Some((id, puzzle)) =
            find_example(id).map(|example| (example.id, example_puzzle(example)))
        else {
            return;
        };
        match self
            .tabs
            .iter()
            .find(|tab| tab.origin == Origin::Example(id) && *tab.puzzle() == puzzle)
        {
            Some(tab) => self.activate(tab.id),
            None => _ = self.add(puzzle, Origin::Example(id)),
        }
    }

    pub fn open_lesson(&mut self, lesson: &'static Lesson) {
        if let Some(puzzle) = lesson.puzzle() {
            let tab = self.add(puzzle, Origin::New);
            (tab.mode, tab.study) = (Mode::Learn, Study::Lessons);
            tab.turn_to(lesson, 0);
        }
    }

    /// Opens the board that defeats a mistake, with the mistake beside the textbook's method.
    pub fn open_defeating(&mut self, mistake: &'static AlgorithmInfo) {
        if let Some(puzzle) = built_in::defeating(mistake) {
            self.add(puzzle, Origin::New).study_mistake(mistake);
        }
    }

    /// The first Solve turns Live on, unless the user has switched it off.
    pub fn solve(&mut self) {
        let refuses_live = self.settings.refuses_live;
        if let Some(tab) = self.tab_mut() {
            tab.solving.is_live |= !refuses_live;
            tab.solving.solve(&tab.history);
        }
    }

    /// Examples and lessons that are untouched change their titles and notes too.
    pub fn speak(&mut self, language: Language) {
        language.activate();
        self.settings.language = Some(language.code());
        for tab in &mut self.tabs {
            let built_in = match (&tab.origin, &tab.lesson) {
                (Origin::Example(id), _) => find_example(id).map(example_puzzle),
                (Origin::New, Some(open)) => open.lesson.puzzle(),
                _ => None,
            };
            built_in
                .into_iter()
                .for_each(|puzzle| tab.history.reword(puzzle));
        }
    }

    pub fn set_live(&mut self, is_live: bool) {
        self.settings.refuses_live = !is_live;
        self.tab_mut()
            .into_iter()
            .for_each(|tab| tab.solving.is_live = is_live);
    }

    /// The folder of the user's own puzzles.
    pub fn folder(&self) -> PathBuf {
        self.settings
            .folder
            .clone()
            .unwrap_or_else(|| self.places.puzzles.clone())
    }

    pub fn shelf(&self) -> Option<&Result<Vec<Shelved>>> {
        self.shelf.latest().map(|(_, shelf)| shelf)
    }

    /// Looks at once for what other programs have done to the open files and to the folder.
    pub fn look_again(&mut self) {
        self.store.send(Task::Look);
        self.refresh_shelf();
    }

    fn refresh_shelf(&mut self) {
        self.shelf_revision = Revision::fresh();
    }

    /// Shows a sentence for as long as it takes to read. An empty one is dropped.
    pub fn tell(&mut self, text: String) {
        let expires =
            Some(self.now + Duration::from_millis(3000 + 60 * text.chars().count() as u64));
        self.notices
            .retain(|notice| notice.expires.is_none() || text.is_empty());
        self.notices
            .extend((!text.is_empty()).then_some(Notice { text, expires }));
    }

    /// Says why an edit was refused, if it was.
    pub fn report(&mut self, outcome: Result<()>) {
        self.tell(
            outcome
                .err()
                .map(|error| error.to_string())
                .unwrap_or_default(),
        );
    }

    pub fn warn(&mut self, text: String) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice {
            text,
            expires: None,
        });
    }

    /// Moves all background work along, and says how soon it needs to be called again, if at all.
    pub fn update(&mut self, now: Duration) -> Option<Duration> {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.workers.busy = 0;
        while let Ok(event) = self.store.events.try_recv() {
            self.handle(event);
        }
        self.workers.patience = Duration::ZERO;
        let folder = self.folder();
        self.shelf
            .want((folder.clone(), self.shelf_revision), move |progress| {
                shelf::scan(&folder, progress)
            });
        self.shelf.poll(&mut self.workers);
        self.update_clipboard();
        self.update_checking();
        self.update_exporting();
        self.workers.patience = PATIENCE;
        self.generating
            .iter_mut()
            .for_each(|generating| generating.update(&mut self.workers));
        (0..self.tabs.len()).for_each(|index| self.update_tab(index, elapsed));
        std::mem::take(&mut self.workers.failures)
            .into_iter()
            .for_each(|failure| self.warn(failure));
        self.notices
            .retain(|notice| notice.expires.is_none_or(|expires| expires > now));
        self.write_when_due();

        let is_playing = self.tab().is_some_and(|tab| tab.is_animating());
        let ticks = [
            is_playing.then_some(Duration::from_millis(16)),
            (self.workers.busy > 0).then_some(Duration::from_millis(100)),
        ];
        let deadlines = self
            .notices
            .iter()
            .map(|notice| notice.expires)
            .chain([self.write_due]);
        deadlines
            .flatten()
            .map(|deadline| deadline.saturating_sub(now))
            .chain(ticks.into_iter().flatten())
            .min()
    }

    /// Lets the tab on show catch up with an edit, in the middle of a frame.
    pub fn update_active(&mut self) {
        if let Some(index) = self.active_index() {
            self.update_tab(index, Duration::ZERO);
        }
    }

    fn update_tab(&mut self, index: usize, elapsed: Duration) {
        let is_stepping = Some(index) == self.active_index()
            && matches!(self.slide, Some(Slide::Answer | Slide::Playback));
        let remark = self.tabs[index].update(is_stepping, elapsed, &mut self.workers);
        self.tell(remark.unwrap_or_default());
    }

    fn active_index(&self) -> Option<usize> {
        self.tabs.iter().position(|tab| Some(tab.id) == self.active)
    }
}

#[cfg(test)]
pub mod tests;
