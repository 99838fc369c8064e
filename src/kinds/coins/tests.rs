//! The editor and the window work on a kind that they have never heard of.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::editor::actions::export;
use crate::editor::dialogs::ExportAnswer;
use crate::editor::files::saving;
use crate::editor::{Direction, Editor, Mode};
use crate::export::ExportFormat;
use crate::file::TextFormat;
use crate::grid::Cell;
use crate::host::{ClipboardContent, MemoryHost};
use crate::kind::{PointerEvent, Toolbar};
use crate::scene::centre;

const FILE: &str = "(board: Coins(piles: [[1, 3, 1], [1, 5, 1]]))";

fn with_file() -> (Arc<MemoryHost>, Editor) {
    let host = Arc::new(MemoryHost::default());
    let path = PathBuf::from("purse.ron");
    host.world().files.insert(path.clone(), FILE.into());
    let editor = Editor::in_memory(&host, &[path]);
    (host, editor)
}

fn text_of(host: &MemoryHost, path: &str) -> String {
    String::from_utf8(host.world().files[Path::new(path)].clone()).unwrap()
}

fn headline(editor: &mut Editor) -> String {
    editor.settle();
    let answer = &editor.shown().shared.answer;
    answer.latest().unwrap().solution.headline()
}

fn drop_coin(editor: &mut Editor, cell: Cell) {
    let press = PointerEvent::Press {
        at: centre(cell),
        erases: false,
    };
    for pointer in [press, PointerEvent::Release] {
        editor.shown().point(pointer, Toolbar::default()).unwrap();
    }
}

#[test]
fn it_is_opened_edited_solved_stepped_saved_and_exported() {
    let (host, mut editor) = with_file();
    assert_eq!(editor.shown().document().name(), "purse");

    editor.workspace.solve();
    assert_eq!(headline(&mut editor), "10 coins");
    drop_coin(&mut editor, Cell::new(0, 1));
    assert_eq!(headline(&mut editor), "11 coins");

    editor.shown().set_mode(Mode::Learn);
    for sentence in [
        "(0, 0) gets 1.",
        "(0, 1) gets 5.",
        "(0, 2) gets 6.",
        "(1, 0) gets 2.",
    ] {
        editor.settle();
        let playback = &mut editor.shown().learn.playback;
        assert_eq!(playback.frame().unwrap().sentence, sentence);
        playback.clock.step(Direction::Forwards);
    }

    let id = editor.shown().id;
    saving::save(&mut editor.workspace, id);
    editor.settle();
    assert!(text_of(&host, "purse.ron").contains("piles: [[1, 4, 1], [1, 5, 1]]"));
    let mut reopened = Editor::in_memory(&host, &["purse.ron".into()]);
    assert_eq!(reopened.shown().board(), editor.shown().board());

    export::open_export(&mut editor.workspace, None);
    let dialog = editor.workspace.dialogs.export.as_mut().unwrap();
    dialog.options.format = ExportFormat::Svg;
    editor.settle();
    export::answer_export(&mut editor.workspace, ExportAnswer::Save);
    editor.answer_picker(vec!["step".into()]);
    editor.settle();
    // The step on show has filled all but the last cell.
    let svg = text_of(&host, "step.svg");
    assert!(svg.contains("Σ10"));
    assert!(!svg.contains("Σ11"));
}

#[test]
fn it_is_copied_as_code_and_gets_a_recovery_copy() {
    let (host, mut editor) = with_file();
    editor.copy_as(TextFormat::Python);
    editor.settle();
    let Some(ClipboardContent::Text(code)) = host.world().clipboard.clone() else {
        panic!("nothing was copied");
    };
    assert!(code.starts_with("board = ["), "{code}");
    assert!(code.contains("[1, 5, 1]"), "{code}");

    drop_coin(&mut editor, Cell::new(1, 0));
    editor.update();
    assert!(host.world().recovery_copies.is_empty());
    host.world().now += std::time::Duration::from_secs(3);
    editor.update();
    let tab = editor.shown();
    let copy = host.world().recovery_copies[&tab.id].clone();
    assert!(
        matches!(copy, crate::host::RecoveryCopy::Tab(kept, _) if kept == *tab.document().workbook())
    );
}

#[cfg(feature = "gui")]
#[test]
fn the_window_draws_and_presents_it_and_offers_no_part_that_it_lacks() {
    use egui::{Key, Modifiers};

    use crate::editor::Mode;

    let mut window = crate::app::tests::Window::new();
    window.paste(FILE);
    assert!(window.shows("A click drops a coin."));
    window.drag(&[(1, 2)]);
    window.keys(Modifiers::NONE, &[Key::F11, Key::PageDown]);
    assert!(window.shows("11 coins"));
    window.keys(Modifiers::NONE, &[Key::Escape]);

    assert!(window.shows("Learn"));
    assert!(!window.shows("Play") && !window.shows("Check"));
    window.keys(Modifiers::COMMAND, &[Key::Num3, Key::G]);
    assert!(window.workspace().is_in(Mode::Design));
    assert!(!window.shows("Use this board"));
}
