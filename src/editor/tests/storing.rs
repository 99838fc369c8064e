use std::fs;

use super::*;

const FILE: &str = "(title: \"Old\", board: RaceTrack(cells: [\"..\"]))";

fn with_file(text: &str) -> (TempDir, PathBuf, Editor) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("경주로.ron");
    fs::write(&path, text).unwrap();
    let editor = start(&home, std::slice::from_ref(&path));
    (home, path, editor)
}

impl Editor {
    fn retitle(&mut self, title: &str) {
        self.shown()
            .history
            .edit(|puzzle| puzzle.title = title.into());
    }

    fn save_shown(&mut self) {
        self.save(self.active.unwrap());
        self.settle();
    }

    fn save_shown_as(&mut self, path: PathBuf) {
        self.chose_save_path(self.active.unwrap(), Some(path));
        self.settle();
    }
}

fn title_in(path: &PathBuf) -> String {
    Puzzle::load(path).unwrap().title
}

#[test]
fn unsaved_work_comes_back_after_a_kill_but_not_to_an_editor_running_beside() {
    let (home, path, mut first) = with_file(FILE);
    first.retitle("Mine");
    first.wait(5);
    assert!(start(&home, &[]).prompts.is_empty());

    // Dropping it without quitting leaves the disk as a kill does.
    drop(first);
    start(&home, &[]).press("Unsaved work", "Later");
    let mut second = start(&home, &[]);
    second.press("Unsaved work", "Restore");
    assert_eq!(
        (
            second.tabs.len(),
            second.shown().name(),
            second.shown().is_modified()
        ),
        (1, "Mine".into(), true)
    );
    second.save_shown();
    assert_eq!(title_in(&path), "Mine");
    drop(second);
    assert!(start(&home, &[]).prompts.is_empty());
}

#[test]
fn damaged_copies_and_settings_are_set_aside_and_never_block_the_start() {
    let home = tempfile::tempdir().unwrap();
    let (state, left) = (
        places(&home).state,
        places(&home).state.join("recovery/run-old"),
    );
    fs::create_dir_all(&left).unwrap();
    for (path, text) in [
        (left.join("lock"), ""),
        (left.join("1.ron"), "(title: \"Half"),
        (left.join("2.ron"), FILE),
        (state.join("settings.json"), "{"),
    ] {
        fs::write(path, text).unwrap();
    }
    let mut editor = start(&home, &[]);
    assert!(editor.notices[0].text.contains("set aside"));
    assert_eq!(fs::read_dir(state.join("damaged")).unwrap().count(), 1);
    editor.press("Unsaved work", "Restore");
    assert_eq!(editor.shown().name(), "Old");
}

#[test]
fn a_change_by_another_program_reloads_an_unedited_tab_and_is_never_overwritten_silently() {
    let (_home, path, mut editor) = with_file(FILE);
    fs::write(&path, FILE.replace("Old", "Theirs")).unwrap();
    editor.settle();
    assert_eq!(
        (editor.shown().name(), editor.shown().is_modified()),
        ("Theirs".into(), false)
    );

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
        |path: &PathBuf| fs::remove_file(path),
        |path: &PathBuf| fs::write(path, "(oops"),
    ] {
        let (_home, path, mut editor) = with_file(FILE);
        damage(&path).unwrap();
        editor.settle();
        assert_eq!(
            (
                editor.shown().name(),
                editor.shown().is_modified(),
                editor.notices.len()
            ),
            ("Old".into(), true, 1)
        );
    }
}

#[test]
fn a_failed_save_says_why_offers_save_as_and_leaves_the_tab_unsaved() {
    let (home, _, mut editor) = with_file(FILE);
    editor.retitle("Mine");
    editor.save_shown_as(home.path().join("missing/a.ron"));
    assert!(editor.prompts[0].text.contains("does not exist") && editor.shown().is_modified());
    editor.press("not saved", "Save As…");
    assert!(matches!(editor.requests[..], [Request::SavePath(..)]));
}

#[test]
fn adding_the_extension_never_replaces_a_file_unasked() {
    let (home, path, mut editor) = with_file(FILE);
    editor.open_example("race-judge-1");
    editor.save_shown_as(home.path().join("경주로"));
    editor.press("Replace the file", "Cancel");
    assert_eq!(title_in(&path), "Old");
    editor.save_shown_as(home.path().join("lesson 1.2"));
    assert_eq!(
        title_in(&home.path().join("lesson 1.2.ron")),
        "An empty lot"
    );
}

#[test]
fn comments_are_not_dropped_without_a_word() {
    let (_home, path, mut editor) = with_file(&format!("// mine\n{FILE}"));
    editor.save_shown();
    assert!(fs::read_to_string(&path).unwrap().contains("// mine"));
    editor.press("comments", "Save anyway");
    editor.save_shown();
    assert!(editor.prompts.is_empty() && !fs::read_to_string(&path).unwrap().contains("// mine"));
}

#[test]
fn an_import_asks_which_kind_and_never_saves_over_its_source() {
    let (_home, path, mut editor) = with_file("0 0\n1 0");
    editor.press("Which one", "City map");
    editor.save_shown();
    assert!(matches!(editor.requests[..], [Request::SavePath(..)]));
    assert_eq!(fs::read_to_string(path).unwrap(), "0 0\n1 0");
}

#[test]
fn a_bad_file_leaves_the_open_board_untouched() {
    let (home, _, mut editor) = with_file(FILE);
    fs::write(home.path().join("bad.ron"), "(\nboard: Maze())").unwrap();
    editor.open(&home.path().join("bad.ron"));
    editor.settle();
    assert!(editor.prompts[0].text.contains("bad.ron, line 2: “Maze”"));
    assert_eq!(
        (editor.tabs.len(), editor.shown().name()),
        (1, "Old".into())
    );
}

#[test]
fn quitting_asks_about_unsaved_work_and_the_tabs_come_back() {
    let (home, path, mut editor) = with_file(FILE);
    editor.retitle("Mine");
    editor.open_example("race-judge-2");
    editor.close(editor.active.unwrap());
    editor.open_example("race-judge-3");
    editor.retitle("Scribble");
    editor.settings.theme = Look::Dark;
    editor.wait(5);
    editor.quit();
    editor.press("Save your changes", "Cancel");
    editor.quit();
    editor.press("Save your changes", "Save");
    assert!(!editor.has_quit);
    editor.press("Save your changes", "Discard");
    assert!(editor.has_quit && title_in(&path) == "Mine");
    drop(editor);

    let editor = start(&home, &[]);
    assert_eq!(
        editor.tabs.iter().map(Tab::name).collect::<Vec<_>>(),
        ["Mine", "Three corners"]
    );
    assert!(
        editor.prompts.is_empty()
            && editor.settings.theme == Look::Dark
            && editor.settings.recent == [path]
    );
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
    let shelf = editor.shelf().unwrap().as_ref().unwrap();
    assert_eq!(
        shelf
            .iter()
            .map(|file| file.puzzle.as_ref().unwrap().is_ok())
            .collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn a_file_that_is_named_is_shown_in_front_of_the_tabs_of_the_last_run() {
    let (home, _, mut editor) = with_file(FILE);
    editor.quit();
    drop(editor);
    let named = home.path().join("named.ron");
    fs::write(&named, FILE).unwrap();
    let mut editor = start(&home, std::slice::from_ref(&named));
    assert_eq!(
        (editor.tabs.len(), editor.shown().path()),
        (2, Some(&named))
    );
}

#[test]
fn released_settings_and_recovery_copies_open_whole() {
    let released = std::path::Path::new("tests/format-1");
    let stored: serde_json::Value =
        serde_json::from_slice(&fs::read(released.join("settings.json")).unwrap()).unwrap();
    let read =
        serde_json::to_value(serde_json::from_value::<Settings>(stored.clone()).unwrap()).unwrap();
    assert!(
        stored
            .as_object()
            .unwrap()
            .iter()
            .all(|(key, value)| read[key] == *value),
        "{read}"
    );

    let home = tempfile::tempdir().unwrap();
    let run = places(&home).state.join("recovery/run-old");
    fs::create_dir_all(&run).unwrap();
    fs::write(run.join("lock"), "").unwrap();
    fs::copy(released.join("snakes.ron"), run.join("1.ron")).unwrap();
    fs::copy(released.join("recovery.link"), run.join("1.link")).unwrap();
    let mut editor = start(&home, &[]);
    editor.press("Unsaved work", "Restore");
    assert_eq!(
        editor.shown().puzzle(),
        &Puzzle::load(released.join("snakes.ron")).unwrap()
    );
    assert_eq!(
        editor.shown().origin,
        Origin::File {
            path: "puzzles/a.ron".into(),
            has_comments: true
        }
    );
}
