//! Design mode: the tools, the history, and the live answer.

use proptest::prelude::*;

use super::{new_editor, stroke};
use crate::editor::workspace::Tab;
use crate::error::Result;
use crate::grid::{Cell, Heading, ResizeAnchor, Size, Turn};
use crate::kind::{Tool, Toolbar};
use crate::kinds::city_map::CityMap;
use crate::kinds::race_track::RaceTrack;
use crate::kinds::{Board, KindId};
use crate::model::{Document, DocumentId, Origin, Puzzle};
use crate::scene::{Point, centre};
use crate::testing::{puzzles, seeded};
use crate::text::t;
use crate::tiles::{Endpoint, Tile};

fn tab_of(puzzle: Puzzle) -> Tab {
    Tab::new(DocumentId(1), Document::new(puzzle, Origin::New))
}

pub fn track(rows: &[&str]) -> Tab {
    tab_of(Puzzle::new(RaceTrack::from_rows(rows).unwrap().into()))
}

pub fn art(tab: &Tab) -> Vec<String> {
    let cells = tab.board().kind().cells().unwrap();
    let rows = 0..tab.document().size().rows;
    rows.map(|row| cells.row_symbols(row)).collect()
}

fn drag_with(tab: &mut Tab, tool: Tool, erases: bool, cells: &[(usize, usize)]) -> Result<()> {
    let toolbar = Toolbar {
        tool,
        ..Toolbar::default()
    };
    let points = Vec::from_iter(cells.iter().map(|&cell| centre(cell.into())));
    for pointer in stroke(&points, erases) {
        tab.point(pointer, toolbar)?;
    }
    Ok(())
}

pub fn drag(tab: &mut Tab, tool: Tool, cells: &[(usize, usize)]) {
    drag_with(tab, tool, false, cells).unwrap();
}

fn erase(tab: &mut Tab, tool: Tool, cells: &[(usize, usize)]) {
    drag_with(tab, tool, true, cells).unwrap();
}

fn invert(board: &mut Board) {
    if let Some(cells) = board.kind_mut().cells_mut() {
        cells.invert();
    }
}

#[test]
fn a_fast_drag_leaves_no_gaps_repeats_its_first_cell_and_is_one_step() {
    let mut tab = track(&[".....", "..#..", "....."]);
    drag(&mut tab, Tool::Brush, &[(1, 0), (1, 4)]);
    assert_eq!(art(&tab)[1], "#####");
    drag(&mut tab, Tool::Brush, &[(1, 1), (1, 3), (0, 3)]);
    assert_eq!(art(&tab), [".....", "#...#", "....."]);

    let document = tab.document_mut();
    document.history.undo();
    document.history.undo();
    assert!(!document.is_modified());
    assert!(!document.history.can_undo());
}

#[test]
fn fill_and_invert_spare_the_ends_and_the_right_button_erases() {
    let mut tab = track(&["..#.", "..#.", "..#."]);
    drag(&mut tab, Tool::Fill, &[(1, 1)]);
    assert_eq!(art(&tab), [".##.", "###.", "###."]);
    erase(&mut tab, Tool::Rectangle, &[(1, 0), (2, 1)]);
    tab.change_board(0, invert);
    assert_eq!(art(&tab), ["...#", "##.#", "##.."]);
}

#[test]
fn a_selection_moves_over_other_cells_without_harm_and_pastes_into_another_kind() {
    let map = CityMap::from_rows(&[".+...", "..#..", "....."]).unwrap();
    let mut tab = tab_of(Puzzle::new(map.into()));
    drag(&mut tab, Tool::Select, &[(0, 1), (1, 1)]);
    drag(&mut tab, Tool::Select, &[(0, 1), (0, 2)]);
    assert_eq!(art(&tab), ["..+..", ".....", "....."]);
    drag(&mut tab, Tool::Select, &[(0, 2), (0, 3)]);
    assert_eq!(art(&tab), ["...+.", "..#..", "....."]);

    tab.design.drawing.select_all(&mut tab.shared).unwrap();
    let clip = tab.design.drawing.copy(&mut tab.shared).unwrap();
    let mut other = track(&["###", "###"]);
    let remark = other.design.drawing.paste(&mut other.shared, clip).unwrap();
    let losses = format!("{} {}", t!("paste-opens-signs"), t!("paste-is-cut"));
    assert_eq!(remark, Some(losses));
    assert_eq!(art(&other), ["...", "..#"]);
}

fn jumps(tab: &Tab) -> Vec<(u32, u32)> {
    let rows = tab.board().kind().list().unwrap().rows(0..9);
    rows.iter()
        .map(|row| (row.numbers[0], row.numbers[1]))
        .collect()
}

#[test]
fn jumps_are_drawn_chained_moved_and_removed() {
    let mut tab = tab_of(Puzzle::new(KindId::SnakesAndLadders.blank(Size::new(3, 3))));
    drag(&mut tab, Tool::Brush, &[(2, 1), (1, 1)]);
    drag(&mut tab, Tool::Brush, &[(1, 1), (0, 1)]);
    assert_eq!(jumps(&tab), [(2, 5), (5, 8)]);
    drag(&mut tab, Tool::Brush, &[(1, 1)]);
    drag(&mut tab, Tool::Brush, &[(0, 1), (2, 0)]);
    assert_eq!(jumps(&tab), [(2, 5), (5, 1)]);

    let refusal = drag_with(&mut tab, Tool::Brush, false, &[(1, 1), (2, 1)]).unwrap_err();
    assert!(refusal.to_string().contains("Two jumps"));
    erase(&mut tab, Tool::Brush, &[(2, 1)]);
    assert_eq!(jumps(&tab), [(5, 1)]);
}

#[test]
fn live_solving_follows_edits_and_an_old_answer_is_marked() {
    let mut editor = new_editor();
    assert!(editor.shown().shared.answer.latest().is_none());
    editor.workspace.solve();
    editor.settle();
    drag(editor.shown(), Tool::Brush, &[(0, 2)]);
    editor.settle();
    let change = editor.shown().shared.answer.change();
    assert_eq!(change.unwrap(), "2,100 → 2,700");

    editor.workspace.set_live(false);
    editor.document().history.undo();
    editor.settle();
    assert!(editor.shown().displayed().is_stale);
    editor.workspace.solve();
    editor.settle();
    assert!(!editor.shown().displayed().is_stale);
    assert!(!editor.shown().shared.answer.is_live);
}

/// On a grid of half cells, from just outside the board.
fn some_point(number: usize) -> Point {
    let x = (number % 17) as f64 / 2.0 - 1.0;
    let y = (number / 17 % 17) as f64 / 2.0 - 1.0;
    Point::new(x, y)
}

fn set_some_rule(tab: &mut Tab, which: usize, number: usize) {
    let fields = tab.board().kind().fields();
    let number = (1 + number % 99).to_string();
    for text in [&number, "0,0", "left", "bounce", "off-board"] {
        if let Ok(field) = fields[which % fields.len()].parsed(text) {
            tab.change_board(0, move |board| board.kind_mut().set(&field));
            return;
        }
    }
}

/// One of every sort of edit, chosen and aimed by four numbers. It may well be refused.
fn edit(tab: &mut Tab, [sort, a, b, c]: [usize; 4]) {
    let toolbar = Toolbar {
        tool: Tool::ALL[c % 5],
        tile: Tile::ALL[c / 5 % 3],
        ..Toolbar::default()
    };
    let drawing = &mut tab.design.drawing;
    let shared = &mut tab.shared;
    match sort % 16 {
        0..=5 => {
            for pointer in stroke(&[a, b, c].map(some_point), sort % 16 == 0) {
                tab.point(pointer, toolbar).ok();
            }
        }
        6 => {
            let size = Size::new(1 + a % 8, 1 + b % 8);
            let anchor = ResizeAnchor(Cell::new(c % 3, c / 3 % 3));
            tab.change_board(0, move |board| board.kind_mut().resize(size, anchor));
        }
        7 => {
            let turns = [
                Turn::FlipLeftRight,
                Turn::FlipUpDown,
                Turn::Clockwise,
                Turn::Anticlockwise,
            ];
            tab.change_board(0, move |board| board.kind_mut().turn(turns[a % 4]));
        }
        8 => tab.change_board(0, invert),
        9 => drawing.delete(shared).unwrap(),
        10 => {
            if let Some(clip) = drawing.copy(shared) {
                drawing.paste(shared, clip).unwrap();
            }
        }
        11 => drawing.place_end(shared, [Endpoint::Start, Endpoint::Goal][a % 2]),
        12 => {
            drawing
                .move_cursor(shared, Heading::ALL[a % 4], true, toolbar)
                .ok();
            drawing.release_shift(shared, toolbar).ok();
        }
        13 => shared
            .document
            .history
            .edit(|puzzle| puzzle.title = format!("제목 \"{a}\"")),
        14 => tab.change_board(0, |board| board.kind_mut().clear()),
        _ => set_some_rule(tab, a, b),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_edits_undo_to_the_first_board_redo_to_the_last_and_reload_equal(
        first in puzzles(6),
        edits in proptest::collection::vec(proptest::array::uniform4(0..10_000usize), 0..40),
    ) {
        let mut tab = tab_of(first.clone());
        let mut states = vec![first];
        for numbers in edits {
            edit(&mut tab, numbers);
            let puzzle = tab.document().puzzle();
            prop_assert_eq!(&Puzzle::from_ron(&puzzle.to_ron()).unwrap(), puzzle);
            states.push(puzzle.clone());
        }
        states.dedup();

        let document = tab.document_mut();
        for state in states.iter().rev() {
            prop_assert_eq!(document.puzzle(), state);
            document.history.undo();
        }
        prop_assert!(!document.is_modified());
        for state in &states {
            prop_assert_eq!(document.puzzle(), state);
            document.history.redo();
        }
    }
}

#[test]
fn a_large_selection_moves_on_a_worker_and_stays_afloat() {
    let mut rows = vec![".".repeat(400); 400];
    rows[5].replace_range(5..6, "#");
    rows[310].replace_range(310..311, "#");
    let mut editor = new_editor();
    let puzzle = Puzzle::new(RaceTrack::from_rows(&rows).unwrap().into());
    editor.workspace.tabs.add(puzzle, Origin::New);
    editor.settle();
    drag(editor.shown(), Tool::Select, &[(0, 0), (299, 299)]);
    for (from, to) in [((9, 9), (29, 29)), ((29, 29), (10, 10))] {
        drag(editor.shown(), Tool::Select, &[from, to]);
        assert!(editor.shown().design.drawing.is_busy());
        editor.settle();
    }
    rows[5].replace_range(5..6, ".");
    rows[6].replace_range(6..7, "#");
    assert_eq!(art(editor.shown()), rows);
}
