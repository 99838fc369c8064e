//! All that is on the screen: the tabs, the modes that span them, the dialogs and the notices.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::dialogs::{Dialogs, Picker, Prompt, Purpose};
use super::jobs::Workers;
use super::notices::Notices;
use super::session::{Check, Direction, Present, Stride};
use super::side_panel::SidePanel;
use super::tab::Mode;
use super::tabs::Tabs;
use crate::built_in::{self, example_puzzle, find_example};
use crate::document::{DocumentId, Lesson, Origin};
use crate::error::Error;
use crate::host::{Host, Settings, Task};
use crate::puzzle::{AlgorithmInfo, Toolbar};
use crate::text::{Language, t};

pub struct Workspace {
    pub tabs: Tabs,
    /// The same on every tab.
    pub toolbar: Toolbar,
    pub check: Check,
    /// Set while presenting the tab on show.
    pub present: Option<Present>,
    pub dialogs: Dialogs,
    pub notices: Notices,
    pub gallery_panel: SidePanel,
    pub mode_panel: SidePanel,
    pub settings: Settings,
    pub host: Arc<dyn Host>,
}

impl Workspace {
    pub fn new(host: Arc<dyn Host>, settings: Settings) -> Self {
        Self {
            tabs: Tabs::default(),
            toolbar: Toolbar::default(),
            check: Check::new(host.clone()),
            present: None,
            dialogs: Dialogs::default(),
            notices: Notices::default(),
            gallery_panel: SidePanel::default(),
            mode_panel: SidePanel::default(),
            settings,
            host,
        }
    }

    /// Opens a copy, unless an untouched one is open already.
    pub fn open_example(&mut self, id: &str) {
        let Some(example) = find_example(id) else {
            return;
        };
        let puzzle = example_puzzle(example);
        let origin = Origin::Example(example.id);
        for tab in self.tabs.all() {
            if tab.document().origin == origin && *tab.document().puzzle() == puzzle {
                self.tabs.activate(tab.id);
                return;
            }
        }
        self.tabs.add(puzzle, origin);
    }

    /// It takes the place of the last lesson, unless that has been edited or saved.
    pub fn open_lesson(&mut self, lesson: &'static Lesson) {
        let Some(puzzle) = lesson.puzzle() else {
            return;
        };
        let earlier = self.tabs.all().iter().position(|tab| {
            let document = tab.document();
            tab.learn.lesson.is_some() && document.origin == Origin::New && !document.is_modified()
        });
        let tab = self.tabs.add(puzzle, Origin::New);
        tab.set_mode(Mode::Learn);
        tab.learn.start_lesson(&tab.shared.document, lesson);
        let id = tab.id;
        if let Some(place) = earlier {
            self.remove_tab(self.tabs.all()[place].id);
            self.tabs.move_to(id, place);
        }
    }

    /// Opens the board that defeats a mistake, with the mistake beside the textbook's method.
    pub fn open_defeating(&mut self, mistake: &'static AlgorithmInfo) {
        if let Some(puzzle) = built_in::defeating(mistake) {
            self.tabs.add(puzzle, Origin::New).study_mistake(mistake);
        }
    }

    /// Without asking about unsaved work.
    pub fn remove_tab(&mut self, id: DocumentId) {
        self.tabs.remove(id);
        self.dialogs
            .prompts
            .retain(|prompt| prompt.document != Some(id));
        self.host.send(Task::Close(id));
    }

    pub fn is_in(&self, mode: Mode) -> bool {
        self.tabs.active().is_some_and(|tab| tab.mode() == mode)
    }

    /// The first Solve turns Live on, unless the user has switched it off.
    pub fn solve(&mut self) {
        if let Some(tab) = self.tabs.active_mut() {
            if !self.settings.refuses_live {
                tab.shared.answer.is_live = true;
            }
            tab.shared.solve();
        }
    }

    pub fn set_live(&mut self, is_live: bool) {
        self.settings.refuses_live = !is_live;
        if let Some(tab) = self.tabs.active_mut() {
            tab.shared.answer.is_live = is_live;
        }
    }

    /// Examples and lessons that are untouched change their titles and notes too.
    pub fn speak(&mut self, language: Language) {
        language.activate();
        self.settings.language = Some(language.code());
        for tab in self.tabs.all_mut() {
            let translated = match (&tab.document().origin, &tab.learn.lesson) {
                (Origin::Example(id), _) => find_example(id).map(example_puzzle),
                (Origin::New, Some(open)) => open.lesson.puzzle(),
                _ => None,
            };
            if let Some(puzzle) = translated {
                tab.document_mut().history.reword(puzzle);
            }
        }
    }

    pub fn start_presenting(&mut self) {
        self.present = self
            .tabs
            .active_mut()
            .map(|tab| Present::start(&mut tab.learn));
    }

    /// Goes to the first slide of the next or the previous tab, if there is one.
    pub fn present_neighbour(&mut self, direction: Direction) {
        if let Some(id) = self.tabs.neighbour(direction) {
            self.tabs.activate(id);
            self.start_presenting();
        }
    }

    pub fn advance_slide(&mut self, direction: Direction, stride: Stride) {
        if let Some(present) = &mut self.present
            && let Some(tab) = self.tabs.active_mut()
            && !present.advance(&mut tab.shared, &mut tab.learn, direction, stride)
        {
            self.present_neighbour(direction);
        }
    }

    /// The folder of the user's own puzzles.
    pub fn folder(&self) -> PathBuf {
        match &self.settings.folder {
            Some(chosen) => chosen.clone(),
            None => self.host.puzzles_folder(),
        }
    }

    /// `start` is a folder, or for saving the suggested file.
    pub fn ask_path(&mut self, purpose: Purpose, start: PathBuf) {
        self.dialogs.picker = Some(Picker::open(&*self.host, purpose, start));
        self.host.wake();
    }

    pub fn show_open_error(&mut self, error: &Error) {
        self.dialogs
            .ask(Prompt::error(t!("open-failed-title"), error));
    }

    /// Moves one tab's background work along.
    pub fn update_tab(&mut self, id: DocumentId, elapsed: Duration, workers: &mut Workers) {
        let is_on_show = self.tabs.active_id() == Some(id);
        let is_stepping = is_on_show && self.present.is_some_and(Present::needs_playback);
        let Some(tab) = self.tabs.get_mut(id) else {
            return;
        };
        tab.follow(workers);
        let outcome = if is_stepping {
            tab.learn
                .playback
                .update(&tab.shared.document, elapsed, workers)
        } else {
            tab.update(elapsed, workers)
        };
        self.notices.report(outcome);
        let overlaid = match self.present {
            Some(present) if is_on_show => present.overlaid(&tab.shared, &tab.learn),
            _ => tab.overlaid(),
        };
        tab.shared.viewport.follow(overlaid.focus_cell());
    }
}
