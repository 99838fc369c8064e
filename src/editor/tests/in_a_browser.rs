//! The editor on the browser's host, in a page that is only memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::NoScreen;
use crate::editor::Editor;
use crate::editor::actions::export;
use crate::editor::dialogs::{ExportAnswer, PickerPurpose};
use crate::editor::files::{my_puzzles, saving};
use crate::editor::jobs::{Job, Workers};
use crate::file::TextFormat;
use crate::host::{BrowserHost, ClipboardContent, Host, HostEvent, StorageError, WebPage};
use crate::limits::BrowserLimits;

const FILE: &str = "(title: \"Old\", board: RaceTrack(cells: [\"..\"]))";

const LINK: &str = include_str!("../../../tests/format-2/link.txt");

type Keys = Mutex<BTreeMap<String, String>>;

/// One tab. Tabs of one browser have the same `store`.
#[derive(Default)]
struct Page {
    store: Arc<Keys>,
    own_store: Keys,
    fault: Mutex<Option<StorageError>>,
    downloads: Keys,
    exports: Mutex<Vec<String>>,
    seconds: AtomicU64,
}

impl WebPage for Page {
    fn now(&self) -> Duration {
        Duration::from_secs(self.seconds.load(Ordering::Relaxed))
    }

    fn random(&self) -> u32 {
        1
    }

    fn address(&self) -> String {
        "https://example.org/".to_owned()
    }

    fn keys(&self) -> Vec<String> {
        self.store.lock().unwrap().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.store.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        if let Some(fault) = *self.fault.lock().unwrap() {
            return Err(fault);
        }
        self.store.lock().unwrap().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.store.lock().unwrap().remove(key);
    }

    fn get_for_tab(&self, key: &str) -> Option<String> {
        self.own_store.lock().unwrap().get(key).cloned()
    }

    fn set_for_tab(&self, key: &str, value: &str) {
        let mut store = self.own_store.lock().unwrap();
        store.insert(key.into(), value.into());
    }

    fn pick(&self, _: bool) {}

    fn download(&self, name: &str, bytes: &[u8]) {
        let text = String::from_utf8_lossy(bytes).into_owned();
        self.downloads.lock().unwrap().insert(name.into(), text);
    }

    fn export(&self, name: &str, _: &str, _: &[String]) {
        self.exports.lock().unwrap().push(name.into());
    }

    fn stop_export(&self) {
        self.exports.lock().unwrap().clear();
    }

    fn copy(&self, _: ClipboardContent) {}
}

/// One load of a page.
struct Run {
    host: Arc<BrowserHost>,
    editor: Editor,
}

impl Run {
    fn new(page: &Arc<Page>, name: &str, live_runs: &[&str]) -> Self {
        BrowserLimits::OF_A_BROWSER.impose();
        let live_runs = live_runs.iter().map(|&run| run.to_owned()).collect();
        let host = BrowserHost::new(page.clone(), Arc::new(NoScreen), name.into(), live_runs);
        let host = Arc::new(host);
        let editor = Editor::new(host.clone(), host.settings(), &[]);
        let mut run = Self { host, editor };
        run.settle();
        run
    }

    fn settle(&mut self) {
        for _ in 0..6 {
            self.host.work();
            self.editor.update();
        }
    }

    fn open(&mut self, name: &str, text: &str) {
        let workspace = &mut self.editor.workspace;
        workspace.ask_path(PickerPurpose::Open, PathBuf::new());
        let path = self.host.receive(name, text.into(), Duration::ZERO);
        self.host.picked(vec![path]);
        self.settle();
    }

    fn retitle(&mut self, title: &str) {
        self.editor.retitle(title);
        self.editor.keep_everything();
        self.settle();
    }

    fn save(&mut self) {
        let id = self.editor.shown().id;
        saving::save(&mut self.editor.workspace, id);
        self.settle();
    }

    fn choose(&mut self, label: &str) {
        let choices = &self.editor.workspace.dialogs.prompts[0].choices;
        let (choice, _) = choices.iter().find(|(_, own)| own == label).unwrap();
        self.editor.answer_prompt(choice.clone());
        self.settle();
    }

    fn question(&self) -> Option<&str> {
        Some(&self.editor.workspace.dialogs.prompts.front()?.text)
    }

    fn stored(&self, path: &str) -> String {
        String::from_utf8(self.host.read(Path::new(path)).unwrap()).unwrap()
    }
}

fn beside(page: &Page) -> Arc<Page> {
    Arc::new(Page {
        store: page.store.clone(),
        ..Page::default()
    })
}

#[test]
fn a_reload_brings_back_its_own_work_unasked_and_once() {
    let page = Arc::default();
    Run::new(&page, "a", &[]).retitle("Mine");
    for name in ["b", "c"] {
        let mut run = Run::new(&page, name, &[]);
        assert_eq!(run.editor.tab_names(), ["Mine"]);
        assert_eq!(run.question(), None);
        assert!(run.editor.document().is_modified());
        run.editor.keep_everything();
    }
}

#[test]
fn the_work_of_another_tab_is_offered_only_once_that_tab_is_closed() {
    let page = Arc::default();
    Run::new(&page, "a", &[]).retitle("Theirs");
    assert_eq!(Run::new(&beside(&page), "b", &["a"]).question(), None);

    let mut later = Run::new(&beside(&page), "c", &[]);
    later.choose("Restore");
    assert!(later.editor.tab_names().contains(&"Theirs".to_owned()));
}

#[test]
fn two_tabs_never_save_over_each_other_unasked() {
    let page = Arc::default();
    let mut first = Run::new(&page, "a", &[]);
    let mut second = Run::new(&beside(&page), "b", &["a"]);
    first.open("a.ron", FILE);
    second.open("a.ron", FILE);
    first.retitle("First");
    second.retitle("Second");
    first.save();
    second.save();
    assert!(second.question().unwrap().contains("a.ron"));
    assert!(second.stored("/puzzles/a.ron").contains("First"));
    assert!(page.downloads.lock().unwrap()["a.ron"].contains("First"));
}

#[test]
fn another_file_of_the_same_name_is_kept_beside_the_first() {
    let mut run = Run::new(&Arc::default(), "a", &[]);
    run.open("a.ron", FILE);
    let bytes = FILE.replace("Old", "New").into();
    let path = run.host.receive("a.ron", bytes, Duration::ZERO);
    run.host.tell(HostEvent::Dropped(vec![path]));
    run.settle();
    assert_eq!(run.editor.tab_names()[1..], ["Old", "New"]);
    assert_eq!(run.stored("/puzzles/a.ron"), FILE);
    assert!(run.stored("/puzzles/a (2).ron").contains("New"));
}

#[test]
fn a_store_that_fails_is_reported_and_saving_still_downloads() {
    for (fault, word) in [
        (StorageError::Full, "full"),
        (StorageError::Forbidden, "does not let"),
    ] {
        let page: Arc<Page> = Arc::default();
        let mut run = Run::new(&page, "a", &[]);
        run.open("a.ron", FILE);
        *page.fault.lock().unwrap() = Some(fault);
        run.retitle("Mine");
        assert!(run.editor.first_notice().contains(word));
        assert!(run.host.has_unkept_work());

        run.save();
        assert!(page.downloads.lock().unwrap()["a.ron"].contains("Mine"));
        assert!(!run.host.has_unkept_work());
    }
}

#[test]
fn a_deleted_file_goes_to_the_trash_and_from_there_only_after_a_question() {
    let mut run = Run::new(&Arc::default(), "a", &[]);
    run.open("a.ron", FILE);
    my_puzzles::throw_away(&mut run.editor.workspace, "/puzzles/a.ron".into());
    run.settle();
    assert!(run.editor.document().is_modified());
    my_puzzles::throw_away(&mut run.editor.workspace, "/puzzles/Trash/a.ron".into());
    assert_eq!(run.stored("/puzzles/Trash/a.ron"), FILE);
    run.choose("Delete for good");
    assert!(run.host.list(Path::new("/puzzles")).unwrap().is_empty());
}

#[test]
fn a_copy_is_confirmed_only_once_the_browser_has_made_it() {
    let mut run = Run::new(&Arc::default(), "a", &[]);
    run.editor.copy_as(TextFormat::Ron);
    run.settle();
    assert!(run.editor.workspace.notices.list().is_empty());
    run.host.tell(HostEvent::Copied(false));
    run.settle();
    assert!(run.editor.first_notice().contains("Nothing was copied"));
}

#[test]
fn what_release_2_hid_by_its_name_is_listed_again() {
    let page: Arc<Page> = Arc::default();
    for name in ["Race track", "Race track/a.ron", ".draft.ron"] {
        page.set(&format!("pathboard:1:file:/puzzles/{name}"), FILE)
            .unwrap();
    }
    let settings = r#"{"tabs": [{"file": "/puzzles/Race track"}]}"#;
    page.set("pathboard:1:settings", settings).unwrap();
    let run = Run::new(&page, "a", &[]);
    let listing = run.editor.gallery.listing().unwrap().as_ref().unwrap();
    let names: Vec<String> = listing.files.iter().map(|file| file.name()).collect();
    assert_eq!(names, [".draft", "Race track"]);
    assert_eq!(listing.folders, [Path::new("/puzzles/Race track")]);
    assert_eq!(run.editor.tab_names(), ["Old"]);
}

#[test]
fn an_untouched_link_comes_back_only_to_its_own_tab() {
    let page = Arc::default();
    let mut run = Run::new(&page, "a", &[]);
    run.editor.start_at(LINK.to_owned());
    run.settle();
    run.editor.keep_everything();
    assert_eq!(Run::new(&beside(&page), "b", &[]).question(), None);
    for name in ["c", "d"] {
        let mut reloaded = Run::new(&page, name, &[]);
        assert_eq!(reloaded.editor.tab_names(), ["경주로"]);
        assert_eq!(reloaded.question(), None);
        assert!(!reloaded.editor.document().is_modified());
    }
}

#[test]
fn the_judges_largest_board_fits_and_a_larger_one_is_refused_by_name() {
    let map = |side: usize| {
        let rows = format!("\"{}\",", ".".repeat(side)).repeat(side);
        format!("(board: CityMap(cells: [{rows}]))")
    };
    let mut run = Run::new(&Arc::default(), "a", &[]);
    run.open("a.ron", &map(500));
    assert_eq!(run.editor.document().size().rows, 500);
    run.open("b.ron", &map(501));
    let refusal = run.question().unwrap();
    assert!(refusal.contains("In a browser a board can be 500 a side"));
}

#[test]
fn a_job_that_runs_long_is_stopped_and_says_so() {
    let page: Arc<Page> = Arc::default();
    let run = Run::new(&page, "a", &[]);
    let mut workers = Workers::new(run.host.clone());
    let mut job: Job<u8, ()> = Job::default();
    job.want(1, move |progress| {
        loop {
            page.seconds.fetch_add(1, Ordering::Relaxed);
            progress.check()?;
        }
    });
    job.poll(&mut workers);
    run.host.work();
    job.poll(&mut workers);
    assert!(workers.errors[0].contains("limit of 2 seconds"));
}

#[test]
fn an_export_goes_to_the_worker_and_cancel_ends_it() {
    let page: Arc<Page> = Arc::default();
    let mut run = Run::new(&page, "a", &[]);
    for is_cancelled in [true, false] {
        export::open_export(&mut run.editor.workspace, None);
        run.settle();
        export::answer_export(&mut run.editor.workspace, ExportAnswer::Save);
        run.settle();
        let name = page.exports.lock().unwrap()[0].clone();
        if is_cancelled {
            export::answer_export(&mut run.editor.workspace, ExportAnswer::Cancel);
            assert!(page.exports.lock().unwrap().is_empty());
        } else {
            run.host.exported(Ok(name.into()));
            run.settle();
        }
        assert!(run.editor.workspace.dialogs.export.is_none());
    }
}

/// What a release has put in a browser's store must come back in every later one.
#[test]
fn a_kept_store_opens_whole() {
    let kept = std::fs::read("tests/format-2/browser-store.json").unwrap();
    let page = Arc::new(Page {
        store: Arc::new(serde_json::from_slice(&kept).unwrap()),
        ..Page::default()
    });
    let mut run = Run::new(&page, "new", &[]);
    run.choose("Restore");
    assert_eq!(run.editor.tab_names(), ["Old", "Mine"]);
    assert_eq!(run.stored("/puzzles/a.ron"), FILE);
}

#[test]
fn a_link_at_the_start_takes_the_place_of_the_example() {
    let mut run = Run::new(&Arc::default(), "a", &[]);
    run.editor.start_at(LINK.to_owned());
    run.settle();
    assert_eq!(run.editor.tab_names(), ["경주로"]);
}
