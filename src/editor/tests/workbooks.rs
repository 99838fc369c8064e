//! Making a workbook, rearranging it, and keeping it safe.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{new_editor, start};
use crate::editor::actions::{export, generate};
use crate::editor::dialogs::{
    Destination, GenerateAnswer, MistakeTable, PickerPurpose, SimpleDialog,
};
use crate::editor::{Editor, importer};
use crate::export::ExportFormat;
use crate::grid::Size;
use crate::host::MemoryHost;
use crate::kinds::KindId;
use crate::model::{Origin, Puzzle, Workbook};

pub const LESSON: &str = include_str!("../../../tests/format-2/lesson.ron");

pub fn with_lesson() -> Editor {
    let mut editor = new_editor();
    editor.paste_and_settle(LESSON);
    editor
}

fn names(editor: &mut Editor) -> Vec<String> {
    editor.workbook().puzzles().map(Puzzle::name).collect()
}

#[test]
fn each_rearrangement_is_one_step_and_undo_shows_what_it_changed() {
    let mut editor = with_lesson();
    let first = editor.workbook().clone();
    editor.shown().move_board(0, 2).unwrap();
    editor.shown().duplicate_board(0).unwrap();
    assert_eq!(
        names(&mut editor),
        ["City map", "City map", "A short game", "Warm-up"]
    );
    assert!(editor.shown().remove_board(3).unwrap().contains("(4)"));

    let history = &mut editor.document().history;
    history.undo();
    assert_eq!(history.puzzle().title, "Warm-up");
    history.undo();
    history.undo();
    assert_eq!(*history.workbook(), first);
    assert!(!history.can_undo());
}

#[test]
fn turning_to_another_board_keeps_live_and_never_shows_the_last_answer() {
    let mut editor = with_lesson();
    editor.workspace.solve();
    for (index, answer) in [(1, 3), (0, 1600), (2, 1)] {
        editor.shown().turn_to(index);
        assert!(editor.shown().shared.answer.latest().is_none());
        editor.settle();
        let solved = editor.shown().shared.answer.latest().unwrap();
        assert_eq!(solved.solution.answer(), Some(answer));
    }
}

#[test]
fn a_paste_of_several_boards_can_take_them_all() {
    let mut editor = new_editor();
    let text = "[[0,0],[0,0]]\n\n[[0,1,0],[0,0,0],[0,0,0]]";
    editor.paste_and_settle(text);
    editor.press("Which", "Take all 2: City map");
    assert_eq!(names(&mut editor), ["City map", "City map"]);

    editor.expect_boards();
    editor.paste_and_settle(text);
    editor.press("Which", "Take all 2: Race track");
    assert_eq!(
        names(&mut editor),
        ["City map", "City map", "Race track", "Race track"]
    );
    assert_eq!(editor.tab_count(), 2);
}

#[test]
fn files_and_tabs_join_with_their_pages_and_a_broken_file_stops_them_all() {
    let host = Arc::new(MemoryHost::default());
    for (name, text) in [
        ("lesson.ron", LESSON),
        ("tiny.ron", r#"(board: CityMap(cells: [".."]))"#),
        ("broken.ron", "(board: CityMap("),
    ] {
        host.world().files.insert(name.into(), text.into());
    }
    let mut editor = Editor::in_memory(&host, &[]);
    let id = editor.shown().id;
    for (second, count) in [("broken.ron", 1), ("lesson.ron", 5)] {
        editor
            .workspace
            .ask_path(PickerPurpose::Add(id), PathBuf::new());
        editor.answer_picker(vec!["tiny.ron".into(), second.into()]);
        editor.settle();
        assert_eq!(names(&mut editor).len(), count);
    }
    assert!(editor.prompt_text().contains("broken.ron"));
    assert_eq!(names(&mut editor)[1], "tiny");
    assert_eq!(editor.workbook().pages()[0].puzzle, 2);

    editor.workspace.open_example("city-judge-1");
    let other = editor.shown().id;
    importer::add_open_tabs(&mut editor.workspace, other);
    assert_eq!(names(&mut editor).len(), 6);
}

#[test]
fn a_workbook_is_recovered_saved_and_reloaded_whole() {
    let home = tempfile::tempdir().unwrap();
    let workbook = Workbook::from_ron(LESSON).unwrap();
    let mut editor = start(&home, &[]);
    editor.paste_and_settle(LESSON);
    editor.wait(3);
    drop(editor);

    let mut editor = start(&home, &[]);
    let (restore, _) = editor.workspace.dialogs.prompts[0].choices[0].clone();
    editor.answer_prompt(restore);
    assert_eq!(*editor.workbook(), workbook);
    let path = home.path().join("week.ron");
    editor.write_shown(path.clone());
    editor.settle();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), LESSON);

    editor.shown().turn_to(2);
    std::fs::write(&path, workbook.puzzle(1).to_ron()).unwrap();
    editor.settle();
    assert_eq!(names(&mut editor), ["City map"]);
    editor.document().history.undo();
    assert_eq!(*editor.workbook(), workbook);
}

#[test]
fn a_class_set_opens_as_a_workbook_with_its_answers_spread() {
    let mut editor = new_editor();
    generate::open(&mut editor.workspace, 15, None);
    editor.settle();
    generate::answer(&mut editor.workspace, GenerateAnswer::Use);
    assert!(editor.document().is_modified());
    let puzzles = editor.workbook().puzzles();
    let mut answers: Vec<_> = puzzles.map(|puzzle| puzzle.board.answer()).collect();
    answers.sort();
    assert_eq!(answers.len(), 15);
    assert!(
        answers.chunk_by(|a, b| a == b).all(|same| same.len() <= 3),
        "{answers:?}"
    );
}

#[test]
fn the_added_boards_catch_what_got_through_and_are_fit_for_a_judge() {
    for kind in [KindId::RaceTrack, KindId::CityMap, KindId::SnakesAndLadders] {
        let mut editor = new_editor();
        let blank = Puzzle::new(kind.blank(Size::new(4, 4)));
        let id = editor.workspace.tabs.add(blank, Origin::New).id;
        editor.workspace.dialogs.simple = Some(SimpleDialog::Mistakes(MistakeTable::new(kind)));
        for expected in [kind.mistakes().len(), 0] {
            editor.settle();
            let Some(SimpleDialog::Mistakes(table)) = &editor.workspace.dialogs.simple else {
                panic!()
            };
            assert!(table.rows().is_some());
            assert_eq!(table.let_through().len(), expected);
            let missing = table.missing_boards();
            for puzzle in &missing {
                assert!(puzzle.board.changed_fields().is_empty(), "{}", puzzle.title);
            }
            if expected > 0 {
                importer::put_puzzles(&mut editor.workspace, missing, Destination::Workbook(id));
            }
        }
    }
}

#[test]
fn a_typed_ending_picks_the_format_which_is_then_remembered() {
    let host = Arc::new(MemoryHost::default());
    let mut editor = Editor::in_memory(&host, &[]);
    export::open_export(&mut editor.workspace, None);
    editor.settle();
    export::export_to(&mut editor.workspace, "booklet.pdf".into(), false);
    editor.settle();
    assert_eq!(host.world().files.len(), 1);
    assert!(host.world().files[Path::new("booklet.pdf")].starts_with(b"%PDF"));
    export::open_export(&mut editor.workspace, None);
    assert_eq!(editor.export_dialog().options.format, ExportFormat::Pdf);
}
