//! Files, recovery copies and settings, on a real disk.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::{places, start};
use crate::editor::Editor;
use crate::editor::dialogs::PickerPurpose;
use crate::editor::files::saving;
use crate::editor::gallery::GalleryPreview;
use crate::host::{Settings, ThemeSetting};
use crate::model::{Origin, Puzzle};

const FILE: &str = "(title: \"Old\", board: RaceTrack(cells: [\"..\"]))";

fn with_file(text: &str) -> (TempDir, PathBuf, Editor) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("경주로.ron");
    fs::write(&path, text).unwrap();
    let editor = start(&home, std::slice::from_ref(&path));
    (home, path, editor)
}

impl Editor {
    fn save_shown(&mut self) {
        let id = self.shown().id;
        saving::save(&mut self.workspace, id);
        self.settle();
    }

    fn save_shown_as(&mut self, path: PathBuf) {
        let id = self.shown().id;
        saving::save_as(&mut self.workspace, id);
        self.pick_and_settle(path);
    }

    fn asks_where_to_save(&self) -> bool {
        let picker = self.workspace.dialogs.picker.as_ref();
        picker.is_some_and(|picker| matches!(picker.purpose, PickerPurpose::Save(_)))
    }
}

/// Leaves files in the recovery folder as an editor that was killed would.
fn leave_behind(home: &TempDir, files: &[(&str, &str)]) {
    let run = places(home).state.join("recovery/run-old");
    fs::create_dir_all(&run).unwrap();
    fs::write(run.join("lock"), "").unwrap();
    for (name, text) in files {
        fs::write(run.join(name), text).unwrap();
    }
}

fn title_in(path: &Path) -> String {
    Puzzle::load(path).unwrap().title
}

#[test]
fn unsaved_work_comes_back_after_a_kill_but_not_to_an_editor_running_beside() {
    let (home, path, mut first) = with_file(FILE);
    first.retitle("Mine");
    first.wait(5);
    assert!(!start(&home, &[]).has_prompt());

    // Dropping it without quitting leaves the disk as a kill does.
    drop(first);
    start(&home, &[]).press("Unsaved work", "Later");
    let mut second = start(&home, &[]);
    second.press("Unsaved work", "Restore");
    assert_eq!(second.tab_count(), 1);
    assert_eq!(second.document().name(), "Mine");
    assert!(second.document().is_modified());
    second.save_shown();
    assert_eq!(title_in(&path), "Mine");
    drop(second);
    assert!(!start(&home, &[]).has_prompt());
}

#[test]
fn damaged_copies_and_settings_are_set_aside_and_never_block_the_start() {
    let home = tempfile::tempdir().unwrap();
    let state = places(&home).state;
    leave_behind(&home, &[("1.ron", "(title: \"Half"), ("2.ron", FILE)]);
    fs::write(state.join("settings.json"), "{").unwrap();
    let mut editor = start(&home, &[]);
    assert!(editor.first_notice().contains("set aside"));
    assert_eq!(fs::read_dir(state.join("damaged")).unwrap().count(), 1);
    editor.press("Unsaved work", "Restore");
    assert_eq!(editor.document().name(), "Old");
}

#[test]
fn a_change_by_another_program_reloads_an_unedited_tab_and_is_never_overwritten_silently() {
    let (_home, path, mut editor) = with_file(FILE);
    fs::write(&path, FILE.replace("Old", "Theirs")).unwrap();
    editor.settle();
    assert_eq!(editor.document().name(), "Theirs");
    assert!(!editor.document().is_modified());

    editor.retitle("Mine");
    fs::write(&path, FILE.replace("Old", "Theirs again")).unwrap();
    editor.settle();
    editor.press("has changed", "Keep my board");
    editor.save_shown();
    assert_eq!(title_in(&path), "Theirs again");
    editor.press("has changed", "Replace");
    assert_eq!(title_in(&path), "Mine");
}

#[test]
fn a_file_that_is_deleted_or_broken_leaves_its_board_open_and_unsaved() {
    for damage in [
        |path: &Path| fs::remove_file(path),
        |path: &Path| fs::write(path, "(oops"),
    ] {
        let (_home, path, mut editor) = with_file(FILE);
        damage(&path).unwrap();
        editor.settle();
        assert_eq!(editor.document().name(), "Old");
        assert!(editor.document().is_modified());
        assert_eq!(editor.workspace.notices.list().len(), 1);
    }
}

#[test]
fn a_failed_save_says_why_offers_save_as_and_leaves_the_tab_unsaved() {
    let (home, _, mut editor) = with_file(FILE);
    editor.retitle("Mine");
    editor.save_shown_as(home.path().join("missing/a.ron"));
    assert!(editor.prompt_text().contains("does not exist"));
    assert!(editor.document().is_modified());
    editor.press("not saved", "Save As…");
    assert!(editor.asks_where_to_save());
}

#[test]
fn adding_the_extension_never_replaces_a_file_unasked() {
    let (home, path, mut editor) = with_file(FILE);
    editor.workspace.open_example("race-judge-1");
    editor.save_shown_as(home.path().join("경주로"));
    editor.press("Replace the file", "Cancel");
    assert_eq!(title_in(&path), "Old");
    editor.save_shown_as(home.path().join("lesson 1.2"));
    let saved = home.path().join("lesson 1.2.ron");
    assert_eq!(title_in(&saved), "An empty lot");
}

#[test]
fn comments_survive_an_edit_and_a_save() {
    let (_home, path, mut editor) = with_file(&format!("// mine\n{FILE}"));
    fs::write(&path, format!("// mine\n// and more\n{FILE}")).unwrap();
    editor.settle();
    editor.retitle("New");
    editor.save_shown();
    assert!(!editor.has_prompt());
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with("// mine\n// and more\n(\n    version: 1,\n    title: \"New\""));
}

#[test]
fn a_recovery_copy_of_release_2_gets_its_comments_back_from_its_file() {
    let (home, path, editor) = with_file(&format!("// mine\n{FILE}"));
    drop(editor);
    let link = serde_json::json!({"path": path, "has_comments": true, "contents": 0});
    leave_behind(&home, &[("1.ron", FILE), ("1.link", &link.to_string())]);
    let mut editor = start(&home, &[]);
    editor.press("Unsaved work", "Restore");
    assert!(editor.workbook().to_ron().starts_with("// mine\n"));
}

#[test]
fn an_import_asks_which_kind_and_never_saves_over_its_source() {
    let (_home, path, mut editor) = with_file("0 0\n1 0");
    editor.press("Which one", "City map");
    editor.save_shown();
    assert!(editor.asks_where_to_save());
    assert_eq!(fs::read_to_string(path).unwrap(), "0 0\n1 0");
}

#[test]
fn a_bad_file_leaves_the_open_board_untouched() {
    let (home, _, mut editor) = with_file(FILE);
    fs::write(home.path().join("bad.ron"), "(\nboard: Maze())").unwrap();
    editor.open(&home.path().join("bad.ron"));
    editor.settle();
    assert!(editor.prompt_text().contains("bad.ron, line 2: “Maze”"));
    assert_eq!(editor.tab_count(), 1);
    assert_eq!(editor.document().name(), "Old");
}

#[test]
fn quitting_asks_about_unsaved_work_and_the_tabs_come_back() {
    let (home, path, mut editor) = with_file(FILE);
    editor.retitle("Mine");
    editor.workspace.open_example("race-judge-2");
    let example = editor.shown().id;
    editor.close(example);
    editor.workspace.open_example("race-judge-3");
    editor.retitle("Scribble");
    editor.workspace.settings.theme = ThemeSetting::Dark;
    editor.wait(5);
    editor.quit();
    editor.press("Save your changes", "Cancel");
    editor.quit();
    editor.press("Save your changes", "Save");
    assert!(!editor.has_quit());
    editor.press("Save your changes", "Discard");
    assert!(editor.has_quit());
    assert_eq!(title_in(&path), "Mine");
    drop(editor);

    let editor = start(&home, &[]);
    assert_eq!(editor.tab_names(), ["Mine", "Three corners"]);
    assert!(!editor.has_prompt());
    assert_eq!(editor.workspace.settings.theme, ThemeSetting::Dark);
    assert_eq!(editor.workspace.settings.recent, [path]);
}

#[test]
fn a_broken_file_in_the_folder_spoils_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(places(&home).puzzles.join("examples")).unwrap();
    for (name, text) in [
        ("a.ron", "(oops"),
        ("b.ron", FILE),
        ("c.txt", FILE),
        ("examples/d.ron", FILE),
    ] {
        fs::write(places(&home).puzzles.join(name), text).unwrap();
    }
    let editor = start(&home, &[]);
    let files = &editor.gallery.listing().unwrap().as_ref().unwrap().files;
    assert_eq!(files.len(), 2);
    assert!(matches!(files[0].preview, GalleryPreview::Broken(_)));
    assert!(matches!(files[1].preview, GalleryPreview::Workbook(_)));
}

#[test]
fn a_file_that_is_named_is_shown_in_front_of_the_tabs_of_the_last_run() {
    let (home, _, mut editor) = with_file(FILE);
    editor.quit();
    drop(editor);
    let named = home.path().join("named.ron");
    fs::write(&named, FILE).unwrap();
    let mut editor = start(&home, std::slice::from_ref(&named));
    assert_eq!(editor.tab_count(), 2);
    assert_eq!(editor.document().path(), Some(named.as_path()));
}

#[test]
fn released_settings_and_recovery_copies_open_whole() {
    let released = Path::new("tests/format-1");
    let bytes = fs::read(released.join("settings.json")).unwrap();
    let stored: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
    let settings: Settings = serde_json::from_slice(&bytes).unwrap();
    let read = serde_json::to_value(settings).unwrap();
    for (key, value) in stored.as_object().unwrap() {
        assert_eq!(&read[key], value, "{key}");
    }

    let home = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(released.join(name)).unwrap();
    let (copy, link) = (read("snakes.ron"), read("recovery.link"));
    leave_behind(&home, &[("1.ron", &copy), ("1.link", &link)]);
    let mut editor = start(&home, &[]);
    editor.press("Unsaved work", "Restore");
    let document = editor.document();
    assert_eq!(
        document.puzzle(),
        &Puzzle::load(released.join("snakes.ron")).unwrap()
    );
    assert_eq!(document.origin, Origin::File("puzzles/a.ron".into()));
}

#[test]
fn all_recovered_work_is_listed_in_order_and_what_is_discarded_is_kept_for_a_week() {
    let (home, _, mut first) = with_file(FILE);
    first.retitle("1");
    for number in 2..=12 {
        let puzzle = Puzzle::from_ron(&FILE.replace("Old", &number.to_string())).unwrap();
        first.workspace.tabs.add_unsaved(puzzle, Origin::New);
    }
    first.wait(5);
    drop(first);

    let mut second = start(&home, &[]);
    let listed = &mut second.workspace.dialogs.prompts[0].recovered;
    assert_eq!(listed.len(), 12);
    for (index, work) in listed.iter_mut().enumerate() {
        assert_eq!(work.label, format!("{} · 1 × 2", index + 1));
        work.is_ticked = index == 9;
    }
    second.press("Unsaved work", "Discard");
    second.press("Unsaved work", "Restore");
    assert_eq!(second.tab_count(), 11);

    let discarded = places(&home).state.join("discarded");
    let mut entries = fs::read_dir(discarded).unwrap();
    let kept = entries.next().unwrap().unwrap().path();
    assert_eq!(title_in(&kept), "10");
    for (days, is_kept) in [(6, true), (8, false)] {
        let then = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
        let file = fs::File::options().append(true).open(&kept).unwrap();
        file.set_modified(then).unwrap();
        drop(file);
        start(&home, &[]);
        assert_eq!(kept.exists(), is_kept);
    }
}

#[test]
fn a_slow_open_is_named_and_can_be_cancelled() {
    let (home, _, mut editor) = with_file(FILE);
    let path = home.path().join("slow.ron");
    fs::write(&path, FILE).unwrap();
    editor.open(&path);
    assert_eq!(editor.slow_file(), None);
    editor.now = editor.workspace.host.now() + Duration::from_secs(1);
    assert_eq!(editor.slow_file().unwrap().0, path);
    editor.cancel_slow_file();
    editor.settle();
    assert_eq!((editor.tab_count(), editor.slow_file()), (1, None));
}
