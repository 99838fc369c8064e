use proptest::prelude::*;

use super::*;
use crate::RaceTrack;
use crate::grid::{Cell, Heading, Size};
use crate::kinds::{Board, KindId};
use crate::puzzle::{Anchor, CellBoard, End, Turn};
use crate::scene::{Point, centre};
use crate::testing::{puzzles, seeded};
use crate::text::t;

fn tab_of(board: Board) -> Tab {
    Tab::new(TabId(1), Puzzle::new(board), Origin::New)
}

fn track(rows: &[&str]) -> Tab {
    tab_of(Board::RaceTrack(RaceTrack::from_rows(rows).unwrap()))
}

fn art(tab: &Tab) -> Vec<String> {
    (0..tab.size().rows)
        .map(|row| tab.board().cells().unwrap().row_symbols(row))
        .collect()
}

fn drag(tab: &mut Tab, tool: Tool, erases: bool, cells: &[(usize, usize)]) -> Result<()> {
    let (hand, at) = (
        Toolbar {
            tool,
            tile: Tile::Wall,
        },
        |index: usize| centre(cells[index].into()),
    );
    tab.point(Pointer::Press { at: at(0), erases }, hand)?;
    (1..cells.len()).try_for_each(|index| tab.point(Pointer::Drag(at(index)), hand))?;
    tab.point(Pointer::Release, hand)
}

#[test]
fn a_fast_drag_leaves_no_gaps_repeats_its_first_cell_and_is_one_step() {
    let mut tab = track(&[".....", "..#..", "....."]);
    drag(&mut tab, Tool::Brush, false, &[(1, 0), (1, 4)]).unwrap();
    assert_eq!(art(&tab)[1], "#####");
    drag(&mut tab, Tool::Brush, false, &[(1, 1), (1, 3), (0, 3)]).unwrap();
    assert_eq!(art(&tab), [".....", "#...#", "....."]);
    (0..2).for_each(|_| tab.history.undo());
    assert!(!tab.is_modified() && !tab.history.can_undo());
}

#[test]
fn fill_and_invert_spare_the_ends_and_the_right_button_erases() {
    let mut tab = track(&["..#.", "..#.", "..#."]);
    drag(&mut tab, Tool::Fill, false, &[(1, 1)]).unwrap();
    assert_eq!(art(&tab), [".##.", "###.", "###."]);
    drag(&mut tab, Tool::Rectangle, true, &[(1, 0), (2, 1)]).unwrap();
    tab.rework(0, |board| board.kind_mut().cells_mut().unwrap().invert());
    assert_eq!(art(&tab), ["...#", "##.#", "##.."]);
}

#[test]
fn a_selection_moves_over_other_cells_without_harm_and_pastes_into_another_kind() {
    let mut tab = tab_of(Board::CityMap(
        crate::CityMap::from_rows(&[".+...", "..#..", "....."]).unwrap(),
    ));
    drag(&mut tab, Tool::Select, false, &[(0, 1), (1, 1)]).unwrap();
    drag(&mut tab, Tool::Select, false, &[(0, 1), (0, 2)]).unwrap();
    assert_eq!(art(&tab), ["..+..", ".....", "....."]);
    drag(&mut tab, Tool::Select, false, &[(0, 2), (0, 3)]).unwrap();
    assert_eq!(art(&tab), ["...+.", "..#..", "....."]);

    tab.select_all();
    let mut other = track(&["###", "###"]);
    assert_eq!(
        other.paste(&tab.copy().unwrap()),
        format!("{} {}", t!("paste-opens-signs"), t!("paste-is-cut"))
    );
    assert_eq!(art(&other), ["...", "..#"]);
}

#[test]
fn jumps_are_drawn_chained_moved_and_removed() {
    let mut tab = tab_of(KindId::SnakesAndLadders.blank(Size::new(3, 3)));
    let jumps = |tab: &Tab| {
        let rows = tab.board().list().unwrap().rows(0..9);
        rows.iter()
            .map(|row| (row.numbers[0], row.numbers[1]))
            .collect::<Vec<_>>()
    };
    drag(&mut tab, Tool::Brush, false, &[(2, 1), (1, 1)]).unwrap();
    drag(&mut tab, Tool::Brush, false, &[(1, 1), (0, 1)]).unwrap();
    assert_eq!(jumps(&tab), [(2, 5), (5, 8)]);
    drag(&mut tab, Tool::Brush, false, &[(1, 1)]).unwrap();
    drag(&mut tab, Tool::Brush, false, &[(0, 1), (2, 0)]).unwrap();
    assert_eq!(jumps(&tab), [(2, 5), (5, 1)]);
    assert!(
        drag(&mut tab, Tool::Brush, false, &[(1, 1), (2, 1)])
            .unwrap_err()
            .to_string()
            .contains("Two jumps")
    );
    drag(&mut tab, Tool::Brush, true, &[(2, 1)]).unwrap();
    assert_eq!(jumps(&tab), [(5, 1)]);
}

#[test]
fn live_solving_follows_edits_and_an_old_answer_is_marked() {
    let home = tempfile::tempdir().unwrap();
    let mut editor = start(&home, &[]);
    assert!(editor.shown().solving.latest().is_none());
    editor.solve();
    editor.settle();
    drag(editor.shown(), Tool::Brush, false, &[(0, 2)]).unwrap();
    editor.settle();
    assert_eq!(editor.shown().solving.change().unwrap(), "2,100 → 2,700");
    editor.set_live(false);
    editor.shown().history.undo();
    editor.settle();
    assert!(editor.shown().solution().is_stale);
    editor.solve();
    editor.settle();
    assert!(!editor.shown().solution().is_stale && !editor.shown().solving.is_live);
}

/// One of every sort of edit, chosen and aimed by four numbers.
fn edit(tab: &mut Tab, [sort, a, b, c]: [usize; 4]) {
    let point = |number: usize| {
        Point::new(
            (number % 17) as f64 / 2.0 - 1.0,
            (number / 17 % 17) as f64 / 2.0 - 1.0,
        )
    };
    let hand = Toolbar {
        tool: Tool::ALL[c % 5],
        tile: Tile::ALL[c / 5 % 3],
    };
    match sort % 16 {
        0..=5 => {
            let pointers = [
                Pointer::Press {
                    at: point(a),
                    erases: sort == 0,
                },
                Pointer::Drag(point(b)),
                Pointer::Drag(point(c)),
                Pointer::Release,
            ];
            pointers
                .into_iter()
                .for_each(|pointer| _ = tab.point(pointer, hand));
        }
        6 => tab.rework(0, move |board| {
            board.kind_mut().resize(
                Size::new(1 + a % 8, 1 + b % 8),
                Anchor(Cell::new(c % 3, c / 3 % 3)),
            )
        }),
        7 => tab.rework(0, move |board| {
            board.kind_mut().turn(
                [
                    Turn::FlipLeftRight,
                    Turn::FlipUpDown,
                    Turn::Clockwise,
                    Turn::Anticlockwise,
                ][a % 4],
            )
        }),
        8 => tab.rework(0, |board| {
            board.kind_mut().cells_mut().map_or((), CellBoard::invert)
        }),
        9 => tab.delete(),
        10 => tab.copy().into_iter().for_each(|clip| _ = tab.paste(&clip)),
        11 => tab.place_end([End::Start, End::Goal][a % 2]),
        12 => {
            _ = tab
                .move_cursor(Heading::ALL[a % 4], true, hand)
                .and(tab.release_shift(hand))
        }
        13 => tab
            .history
            .edit(|puzzle| puzzle.title = format!("제목 \"{a}\"")),
        14 => tab.rework(0, |board| board.kind_mut().clear()),
        _ => {
            let fields = tab.board().fields();
            let texts = [
                (1 + b % 99).to_string(),
                "0,0".into(),
                "left".into(),
                "bounce".into(),
                "off-board".into(),
            ];
            let field = texts
                .iter()
                .find_map(|text| fields[a % fields.len()].parsed(text).ok());
            tab.history.edit(|puzzle| {
                field
                    .iter()
                    .for_each(|field| puzzle.board.kind_mut().set(field))
            });
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_edits_undo_to_the_first_board_redo_to_the_last_and_reload_equal(
        first in puzzles(6),
        edits in proptest::collection::vec(proptest::array::uniform4(0..10_000usize), 0..40),
    ) {
        let mut tab = Tab::new(TabId(1), first.clone(), Origin::New);
        let mut states = vec![first];
        for numbers in edits {
            edit(&mut tab, numbers);
            prop_assert_eq!(&Puzzle::from_ron(&tab.puzzle().to_ron()).unwrap(), tab.puzzle());
            states.push(tab.puzzle().clone());
        }
        states.dedup();
        for state in states.iter().rev() {
            prop_assert_eq!(tab.puzzle(), state);
            tab.history.undo();
        }
        prop_assert!(!tab.is_modified());
        for state in &states {
            prop_assert_eq!(tab.puzzle(), state);
            tab.history.redo();
        }
    }
}
