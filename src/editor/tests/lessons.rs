//! Lessons of one's own, and presenting.

use super::workbooks::with_lesson;
use super::{new_editor, stroke};
use crate::built_in::LESSONS;
use crate::editor::Editor;
use crate::editor::actions::{present, text};
use crate::editor::dialogs::SimpleDialog;
use crate::editor::session::{
    AnnotationTool, Direction, LearnSection, PlaybackStride, Presentation, ViewPlayer,
};
use crate::editor::workspace::{Mode, Tab};
use crate::grid::{Cell, ResizeAnchor, Size};
use crate::model::Workbook;
use crate::scene::{Point, Rect, Vec2};
use crate::text::Language;
use crate::views::Annotation;

fn give_words(editor: &mut Editor, text: &str) {
    let Some(SimpleDialog::Naming(mut naming)) = editor.workspace.dialogs.simple.take() else {
        panic!("nothing is asked")
    };
    naming.text = text.to_owned();
    text::apply(&mut editor.workspace, naming);
    editor.settle();
}

fn present(editor: &mut Editor) -> &mut Presentation {
    editor.settle();
    editor.workspace.present.as_mut().unwrap()
}

fn player(editor: &mut Editor) -> &ViewPlayer {
    editor.shown().learn.lesson.player().unwrap()
}

/// Puts each sort of view on the screen in turn.
fn show_each(editor: &mut Editor, mut then: impl FnMut(&mut Editor)) {
    let steps: [fn(&mut Tab); 6] = [
        |_| {},
        |tab| tab.shared.solve(),
        |tab| {
            tab.design
                .analysis
                .choose(Some(&tab.board().id().analyses()[0]))
        },
        |tab| tab.learn.playback.clock.go_to(9),
        |tab| tab.learn.why.ask(Cell::new(0, 1)),
        |tab| tab.learn.compare.clock.go_to(4),
    ];
    for (index, step) in steps.into_iter().enumerate() {
        if index == 3 {
            editor.shown().set_mode(Mode::Learn);
        }
        if index == 5 {
            editor.shown().learn.choose(LearnSection::Compare);
        }
        editor.settle();
        step(editor.shown());
        editor.settle();
        then(editor);
    }
}

#[test]
fn whatever_is_on_screen_becomes_a_page_with_its_zoom() {
    let mut editor = new_editor();
    let camera = &mut editor.shown().shared.viewport.camera;
    camera.frame(Size::new(4, 4), Rect::new(-200.0, -200.0, 200.0, 200.0));
    camera.zoom_about(Vec2::ZERO, 2.0);
    show_each(&mut editor, |editor| {
        text::ask_for_caption(&mut editor.workspace);
        give_words(editor, " Look ");
    });
    let workbook = editor.workbook().clone();
    let text = workbook.to_ron();
    let shows: Vec<&str> = text
        .lines()
        .filter_map(|line| line.trim().strip_prefix("show: "))
        .collect();
    assert_eq!(shows.len(), 6);
    let parts = [
        "Question",
        "Answer(",
        "Analysis(",
        "step: 10)",
        "Why(cell: (0, 1)",
        "step: 5)",
    ];
    for (line, part) in shows.iter().zip(parts) {
        assert!(line.contains(part), "{line}");
    }
    let first = &workbook.pages()[0];
    assert_eq!(first.zoom, Some(Rect::new(1.0, 1.0, 3.0, 3.0)));
    assert_eq!(first.caption, "Look");
    assert_eq!(Workbook::from_ron(&text), Ok(workbook));
}

#[test]
fn with_no_pages_presenting_starts_from_what_is_on_screen() {
    show_each(&mut new_editor(), |editor| {
        let on_screen = editor.shown().spec();
        present::start(&mut editor.workspace);
        assert_eq!(present(editor).player.spec_now(), on_screen);
        present::stop(&mut editor.workspace);
    });
}

#[test]
fn a_page_follows_its_board_and_says_what_is_gone() {
    let mut editor = with_lesson();
    editor.shown().open_lessons();
    let open = |editor: &mut Editor, index| {
        let tab = editor.shown();
        tab.learn.lesson.go_to(&mut tab.shared.document, index);
        editor.settle();
    };
    for (index, gone) in [
        (2, "Step 7 is gone"),
        (3, "(1, 1)"),
        (4, "Cell (2, 2) is no longer"),
    ] {
        open(&mut editor, index);
        assert_eq!(player(&mut editor).warnings(true), [""; 0]);
        editor.shown().change_board(0, |board| {
            let size = Size::new(1, 2);
            board.kind_mut().resize(size, ResizeAnchor::default());
        });
        editor.settle();
        let warnings = player(&mut editor).warnings(true);
        assert!(warnings[0].contains(gone), "{warnings:?}");
        editor.document().history.undo();
    }
    open(&mut editor, 1);
    editor
        .shown()
        .change_board(0, |board| board.kind_mut().clear());
    editor.settle();
    let answer = player(&mut editor).still().unwrap();
    assert_eq!(answer.headline().unwrap(), "₩1,100");
}

#[test]
fn presenting_goes_from_the_question_through_playback_to_the_next_tab() {
    let mut editor = new_editor();
    let first = editor.shown().id;
    editor.workspace.open_lesson(&LESSONS[0]);
    editor.workspace.tabs.activate(first);
    present::start(&mut editor.workspace);
    let mut seen = Vec::new();
    loop {
        let present = present(&mut editor);
        let has_view = present.player.displayed().view.is_some();
        seen.push((present.is_lesson(), present.index(), has_view));
        let workspace = &mut editor.workspace;
        if !present::advance(workspace, Direction::Forwards, PlaybackStride::KeyMoment) {
            break;
        }
    }
    assert!(seen.len() > 10);
    seen.dedup();
    assert_eq!(
        seen[..5],
        [
            (false, 0, false),
            (false, 1, true),
            (false, 2, true),
            (true, 0, false),
            (true, 1, true)
        ]
    );
}

#[test]
fn annotations_change_the_document_only_when_they_are_kept() {
    let mut editor = with_lesson();
    let before = editor.document().history.revision();
    present::start(&mut editor.workspace);
    for tool in [
        AnnotationTool::Pen,
        AnnotationTool::Spotlight,
        AnnotationTool::Spotlight,
        AnnotationTool::Label,
    ] {
        present(&mut editor).annotator.tool = Some(tool);
        for pointer in stroke(&[Point::new(0.5, 0.5), Point::new(2.2, 1.234)], false) {
            present::point(&mut editor.workspace, pointer);
        }
    }
    editor.settle();
    give_words(&mut editor, "Here");
    assert_eq!(editor.document().history.revision(), before);
    present::keep_annotations(&mut editor.workspace);
    let end = Point::new(2.2, 1.23);
    assert_eq!(
        editor.workbook().pages()[0].annotations[1..],
        [
            Annotation::Pen(vec![Point::new(0.5, 0.5), end]),
            Annotation::Spotlight(Rect::new(0.0, 0.0, 3.0, 2.0)),
            Annotation::Label(end, "Here".into())
        ]
    );
    assert_eq!(present(&mut editor).index(), 0);
}

#[test]
fn autoplay_turns_every_page_and_stops_at_the_last() {
    let mut editor = with_lesson();
    present::start(&mut editor.workspace);
    present(&mut editor).set_autoplay(true);
    let mut seen = Vec::new();
    for _ in 0..50 {
        editor.wait(1);
        seen.push(present(&mut editor).index());
    }
    seen.dedup();
    assert_eq!(seen, [0, 1, 2, 3, 4, 5, 6, 7]);
    assert!(!present(&mut editor).is_autoplaying);
}

#[test]
fn a_copy_of_a_built_in_lesson_keeps_the_language_that_it_was_made_in() {
    let mut editor = new_editor();
    editor.workspace.open_lesson(&LESSONS[0]);
    let built_in = editor.shown().id;
    editor.workspace.speak(Language::from_locale("ko"));
    let korean = LESSONS[0].workbook().unwrap();
    editor.workspace.copy_lesson(built_in);
    editor.workspace.speak(Language::default());
    assert_eq!(*editor.workbook(), korean);
    let original = editor.workspace.tabs.document(built_in).unwrap();
    assert_ne!(*original.workbook(), korean);
}

#[test]
fn an_annotation_stays_on_later_slides_and_gives_nothing_away_on_earlier_ones() {
    let mut editor = new_editor();
    editor.workspace.solve();
    editor.settle();
    present::start(&mut editor.workspace);
    let present = editor.workspace.present.as_mut().unwrap();
    let shared = &mut editor.workspace.tabs.active_mut().unwrap().shared;
    present
        .annotate(shared, Annotation::Pen(vec![Point::new(0.5, 0.5)]))
        .unwrap();
    for (slide, count) in [(2, 1), (0, 0), (1, 1)] {
        present.go_to(shared, slide);
        assert_eq!(present.all_annotations(shared).len(), count);
    }
    for (slide, is_erased) in [(0, false), (1, true), (1, false)] {
        present.go_to(shared, slide);
        assert_eq!(present.erase_last_annotation(shared), is_erased);
    }
}
