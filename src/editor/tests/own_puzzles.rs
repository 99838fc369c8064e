//! My puzzles, in a real folder.

use std::fs;

use super::{places, start};
use crate::editor::Editor;
use crate::editor::files::my_puzzles;
use crate::editor::gallery::GalleryFile;

fn listed(editor: &mut Editor) -> Vec<String> {
    editor.settle();
    let listing = editor.gallery.listing().unwrap().as_ref().unwrap();
    listing.files.iter().map(GalleryFile::name).collect()
}

#[test]
fn files_are_ordered_searched_and_tidied_and_a_tab_follows_its_file() {
    let home = tempfile::tempdir().unwrap();
    let top = places(&home).puzzles;
    fs::create_dir_all(top.join("old")).unwrap();
    for (name, title) in [
        ("week 10", ""),
        ("Week 2", "미로"),
        ("old/week 1", "긴 미로"),
    ] {
        let text = format!(r#"(title: "{title}", board: CityMap(cells: [".."]))"#);
        fs::write(top.join(format!("{name}.ron")), text).unwrap();
    }
    let mut editor = start(&home, &[top.join("week 10.ron")]);
    assert_eq!(listed(&mut editor), ["Week 2", "week 10"]);
    editor.gallery.search = "미로".into();
    assert_eq!(listed(&mut editor), ["Week 2", "week 1"]);
    editor.gallery.search.clear();

    my_puzzles::rename(&editor.workspace, top.join("week 10.ron"), "Week 2");
    editor.settle();
    editor.press("Nothing was changed", "OK");
    let untouched = fs::read_to_string(top.join("Week 2.ron")).unwrap();
    assert!(untouched.contains("미로"));

    my_puzzles::duplicate(&editor.workspace, top.join("Week 2.ron"));
    my_puzzles::move_into(&editor.workspace, top.join("week 10.ron"), &top.join("old"));
    my_puzzles::rename(&editor.workspace, top.join("old"), "term 1.5");
    assert_eq!(listed(&mut editor), ["Week 2", "Week 2 (2)"]);
    let moved = top.join("term 1.5/week 10.ron");
    assert_eq!(editor.document().path(), Some(moved.as_path()));
    assert!(!editor.document().is_modified());
    assert_eq!(editor.workspace.settings.recent, [moved]);

    editor.workspace.subfolder = Some(top.join("term 1.5"));
    assert_eq!(listed(&mut editor), ["week 1", "week 10"]);
}
