//! The comments of a hand-written file come back when it is written again.

use crate::import::fuzz::read_every_way;
use crate::model::{Puzzle, Workbook};

const PUZZLE: &str = r#"// Week 3
#![enable(implicit_some)]
(
    title: "Not // a comment", // the name
    /* two
       lines */
    board: SnakesAndLadders( // the board
        width: 6, height: 6, // square
        jumps: {
            // ladders
            2: 15, // short
            14: 35, /* long */ // very
            // snakes
            17: 13,
            // no more
        },
        die: 4 // small
    ),
) // done
// the end
"#;

const WORKBOOK: &str = r#"// Term 1
(version: 2, puzzles: [
    // easy
    (board: CityMap(cells: [
        "..", // top
        "..",
    ])),
    // hard
    (board: CityMap(cells: ["..."], goal: (0, 1))), // not too hard
], pages: [
    (puzzle: 2, caption: "Why?"), // ask first
])
"#;

fn comments_in(text: &str) -> Vec<&str> {
    let lines = text.lines().filter(|line| !line.contains("Not //"));
    lines
        .filter_map(|line| Some(line.split_once("// ")?.1))
        .collect()
}

#[test]
fn each_stays_by_its_field_and_in_order() {
    let written = Puzzle::from_ron(PUZZLE).unwrap().to_ron();
    assert_eq!(
        written,
        r#"// Week 3
(
    version: 1,
    title: "Not // a comment", // the name
    /* two
       lines */
    board: SnakesAndLadders( // the board
        width: 6,
        height: 6, // square
        jumps: {
            // ladders
            2: 15, // short
            14: 35, /* long */
            // very
            // snakes
            17: 13,
            // no more
        },
        die: 4, // small
        start: FirstSquare,
        overshoot: Stay,
    ),
) // done
// the end
"#
    );
    read_every_way(PUZZLE.as_bytes());
    read_every_way(WORKBOOK.as_bytes());
}

#[test]
fn one_whose_field_is_gone_keeps_its_place_in_the_order() {
    let mut puzzle = Puzzle::from_ron(PUZZLE).unwrap();
    let before = puzzle.to_ron();
    puzzle.board.kind_mut().clear();
    assert_eq!(comments_in(&puzzle.to_ron()), comments_in(&before));
    let untitled = puzzle.with_title("").unwrap().to_ron();
    assert!(untitled.contains("(\n    // the name\n"), "{untitled}");
    assert!(Puzzle::from_ron(&untitled).is_ok());
}

#[test]
fn those_of_a_workbook_move_with_their_boards_and_pages() {
    let mut workbook = Workbook::from_ron(WORKBOOK).unwrap();
    assert_eq!(comments_in(&workbook.to_ron()), comments_in(WORKBOOK));
    workbook.move_puzzle(1, 0);
    assert_eq!(
        comments_in(&workbook.to_ron()),
        ["Term 1", "hard", "not too hard", "easy", "top", "ask first"]
    );
    workbook.remove(0);
    assert_eq!(comments_in(&workbook.to_ron()), ["Term 1", "easy", "top"]);
}

#[test]
fn they_make_it_no_other_puzzle() {
    let plain = "(board: CityMap(cells: [\"..\"]))";
    assert_eq!(
        Puzzle::from_ron(&format!("// mine\n{plain}")),
        Puzzle::from_ron(plain)
    );
}
