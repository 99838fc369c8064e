//! Copying a link, and following it in another editor.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::new_editor;
use crate::editor::Editor;
use crate::editor::dialogs::SimpleDialog;
use crate::editor::session::LearnSection;
use crate::editor::workspace::Mode;
use crate::file::LinkScope;
use crate::host::{ClipboardContent, MemoryHost};
use crate::limits::BrowserLimits;
use crate::model::ViewSpec;

const SITE: &str = "https://example.org/pathboard/";

fn editor_with_a_site() -> (Arc<MemoryHost>, Editor) {
    let host = Arc::new(MemoryHost::default());
    let mut editor = Editor::in_memory(&host, &[]);
    editor.workspace.settings.site = Some(SITE.to_owned());
    (host, editor)
}

fn link_of(host: &MemoryHost, editor: &mut Editor, scope: LinkScope) -> String {
    editor.copy_link(scope);
    editor.settle();
    match host.world().clipboard.take() {
        Some(ClipboardContent::Text(link)) => link,
        other => panic!("{other:?}"),
    }
}

fn following(link: &str) -> Editor {
    let (_, mut editor) = editor_with_a_site();
    editor.paste_and_settle(link);
    editor
}

fn kept_link() -> String {
    let text = std::fs::read_to_string("tests/format-2/link.txt").unwrap();
    text.trim().to_owned()
}

fn link_holding(text: &[u8]) -> String {
    let payload = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text, 1));
    format!("{SITE}#v1={payload}")
}

fn refusal(link: &str) -> String {
    let editor = following(link);
    assert_eq!(editor.tab_count(), 1, "{link}");
    editor.prompt_text().to_owned()
}

#[test]
fn a_link_brings_the_board_and_the_view() {
    let views: [fn(&mut Editor); 5] = [
        |_| {},
        |editor| editor.workspace.solve(),
        |editor| editor.shown().set_mode(Mode::Play),
        |editor| {
            editor.shown().set_mode(Mode::Learn);
            editor.settle();
            editor.shown().learn.playback.clock.go_to(3);
        },
        |editor| {
            editor.shown().set_mode(Mode::Learn);
            editor.shown().learn.choose(LearnSection::Compare);
        },
    ];
    for example in crate::built_in::examples().step_by(3) {
        for view in views {
            let (host, mut editor) = editor_with_a_site();
            editor.workspace.open_example(example.id);
            view(&mut editor);
            editor.settle();
            let link = link_of(&host, &mut editor, LinkScope::Board);
            assert!(link.starts_with(&format!("{SITE}#v1=")));

            let mut other = following(&link);
            assert_eq!(other.shown().board(), editor.shown().board());
            assert_eq!(other.document().name(), editor.document().name());
            assert_eq!(other.shown().mode(), editor.shown().mode());
            assert_eq!(other.shown().as_page(), editor.shown().as_page());
        }
    }
}

#[test]
fn a_kept_link_opens_beside_unsaved_work_however_a_chat_has_wrapped_it() {
    let link = kept_link();
    let (start, end) = link.split_at(60);
    for text in [
        link.clone(),
        format!("<{link}>"),
        format!("{link}.\r\n"),
        format!("{start}\r\n  {end}"),
        format!("{link} see you"),
    ] {
        let (_, mut editor) = editor_with_a_site();
        editor.retitle("Mine");
        editor.paste_and_settle(&text);
        assert_eq!(editor.document().name(), "경주로", "{text}");
        assert_eq!(editor.document().size().cols, 3);
        let spec = editor.shown().as_page().spec;
        assert!(matches!(spec, ViewSpec::Answer { .. }));
        assert_eq!(editor.workspace.tabs.all()[0].document().name(), "Mine");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = kept_link();
    for length in link.find('=').unwrap() + 1..link.len() {
        assert!(refusal(&link[..length]).contains("cut short"), "{length}");
    }
}

#[test]
fn a_newer_or_oversized_link_is_refused_by_name() {
    assert!(refusal(&kept_link().replace("#v1=", "#v2=")).contains("newer"));
    BrowserLimits::OF_A_BROWSER.impose();
    assert!(refusal(&link_holding(&vec![b' '; 9 << 20])).contains("8 MiB"));
    let row = ".".repeat(501);
    let wide = format!("view\n(puzzle: 1)\n(board: RaceTrack(cells: [\"{row}\"]))");
    assert!(refusal(&link_holding(wide.as_bytes())).contains("500 a side"));
}

#[test]
fn a_link_too_long_for_a_chat_offers_a_file() {
    let (host, mut editor) = editor_with_a_site();
    let jumps: String = (2..2000_u64)
        .map(|from| format!("{from}: {},", from.pow(5) % 9973 + 1))
        .collect();
    editor.paste(format!(
        "(notes: \"Secret\", board: SnakesAndLadders(width: 100, height: 100, jumps: {{{jumps}}}))"
    ));
    editor.settle();
    editor.copy_link(LinkScope::Board);
    editor.settle();
    assert_eq!(host.world().clipboard, None);
    editor.press("too long", "Save a file");
    editor.answer_picker(vec!["sent.ron".into()]);
    let sent =
        String::from_utf8(host.world().files[std::path::Path::new("sent.ron")].clone()).unwrap();
    assert!(sent.contains("jumps") && !sent.contains("Secret"));
}

const LESSON: &str = r#"// Secret
(version: 2, notes: "Secret", puzzles: [
    (title: "First", board: CityMap(cells: [".."])),
    (notes: "Secret", board: CityMap(cells: ["...", "..."])), // Secret
], pages: [
    (puzzle: 2, caption: "How many?"), // Secret
    (puzzle: 2, show: Answer(algorithm: "dp"), caption: "Three"),
])"#;

#[test]
fn a_link_holds_what_is_on_show_and_more_only_by_choice() {
    for (scope, is_in_lesson, boards, captions) in [
        (LinkScope::Board, false, 1, &[][..]),
        (LinkScope::Board, true, 1, &["How many?"]),
        (LinkScope::Workbook, true, 2, &["How many?", "Three"]),
    ] {
        let (host, mut editor) = editor_with_a_site();
        editor.paste_and_settle(LESSON);
        editor.shown().turn_to(1);
        if is_in_lesson {
            editor.shown().open_lessons();
        }
        let link = link_of(&host, &mut editor, scope);
        let mut other = following(&link);
        assert_eq!(other.document().size().count(), 6);
        let workbook = other.workbook();
        assert_eq!(workbook.count(), boards);
        let pages = workbook.pages().iter();
        assert!(pages.map(|page| &page.caption).eq(captions));
        assert!(!workbook.to_ron().contains("Secret"));
    }
}

#[test]
fn the_first_link_asks_for_the_site() {
    let mut editor = new_editor();
    editor.copy_link(LinkScope::Board);
    let dialog = &editor.workspace.dialogs.simple;
    assert!(matches!(dialog, Some(SimpleDialog::Naming(_))));
}
