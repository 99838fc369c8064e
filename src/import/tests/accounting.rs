//! A reading accounts for all that looks like a part of its board, and says what it skipped.

use super::{RACE, TRACK, assert_all_read_as, assert_refusals, jumps, read_as};
use crate::file::TextFormat;
use crate::import::read::readings;

/// The matrix of each board that the window would offer.
fn boards(text: &str) -> Vec<String> {
    let mut all = readings(text.as_bytes()).unwrap();
    all.dedup_by_key(|reading| reading.number);
    all.iter()
        .map(|reading| TextFormat::Json.write(&reading.puzzle).trim().to_owned())
        .collect()
}

#[test]
fn a_string_of_several_lines_is_read_whole_and_alone() {
    let texts = [
        "let lot = \"..#\n.#.\n#..\n...\";",
        "let lot = \"\\\n    ..#\n    .#.\n    #..\n    ...\";",
        "let lot = r#\"..#\n.#.\n#..\n...\"#;",
        "let lot = \"..#\\n\\\n  .#.\\n\\\n  #..\\n\\\n  ...\";",
        "auto lot = R\"(001\n010\n100\n000)\";",
        "check(\n  `0 0 1\n0 1 0\n1 0 0\n0 0 0`,\n  100,\n)",
        "check('''0,0,1\n0,1,0\n1,0,0\n0,0,0''', 101)",
        "String lot = \"\"\"\n    001\n    010\n    100\n    000\"\"\";",
        "s = \"001\\n\" +\n    \"010\\n\" +\n    \"100\\n\" +\n    \"000\";",
        "rows = [\n  \"001\",\n  \"010\",\n  \"100\",\n  \"000\",\n]",
    ];
    assert_all_read_as("[[0,0,1],[0,1,0],[1,0,0],[0,0,0]]", RACE, &texts);
}

#[test]
fn each_game_of_a_text_is_a_board_of_its_own() {
    let both = [jumps("6: 44, 52: 9"), jumps("7: 33, 12: 80, 91: 15")];
    for text in [
        "Input 1\n1 1\n6 44\n52 9\nOutput 1\n9\nInput 2\n2 1\n7 33\n12 80\n91 15\nOutput 2\n6",
        "1 1\n6 44\n52 9\n2 1\n7 33\n12 80\n91 15",
        "2\n1 1\n6 44\n52 9\n\n2 1\n7 33\n12 80\n91 15",
        "2\n1\n6 44\n1\n52 9\n2\n7 33\n12 80\n1\n91 15",
        "2\n1,1\n6,44\n52,9\n2,1\n7,33 12,80\n91,15",
        "6 44\n52 9\n\n7 33\n12 80\n91 15",
        "Game 1\n6 44\n52 9\nGame 2\n7 33\n12 80\n91 15",
        "Ladders: 6-44\nSnakes: 52-9\nLadders: 7-33, 12-80\nSnakes: 91-15",
        "ladders = {6: 44}\nsnakes = {52: 9}\nladders = {7: 33, 12: 80}\nsnakes = {91: 15}",
    ] {
        assert_eq!(boards(text), both, "{text}");
        assert_refusals(None, &[(text, 0, "--board 2: 3 jumps")]);
    }
}

#[test]
fn jumps_are_found_however_they_are_written() {
    let texts = [
        "{1: 1, 8: 30, 64: 5}",
        "1 -> 1\n8 -> 30\n64 -> 5",
        "from,to\n1,1\n8,30\n64,5",
        "[(1, 1), (8, 30), (64, 5)]",
    ];
    assert_all_read_as(&jumps("1: 1, 8: 30, 64: 5"), None, &texts);
    let texts = [
        "End,Start\n30,8\n42,21\n5,64",
        "도착\t출발\n30\t8\n42\t21\n5\t64",
        "| destination | source |\n|---|---|\n| 30 | 8 |\n| 42 | 21 |\n| 5 | 64 |",
        "no,sort,to,from\n1,ladder,30,8\n2,ladder,42,21\n3,snake,5,64",
        "const game = `3 0\n8 30\n21 42\n64 5`;",
        "10 10\n8 30\n21 42\n64 5",
        "1. 8 -> 30\n2. 21 -> 42\n3. 64 -> 5",
        "Map<Integer, Integer> m = new HashMap<>();\nm.put(8, 30);\nm.put(21, 42); m.put(64, 5);",
        "board.addLadder(8, 30);\nboard.addSnake(64, 5);\nboard.addLadder(21, 42);",
        "ladders[8] = 30\nladders[21] = 42\nprint(ladders)\nsnakes[64] = 5",
        "[{from: 8, to: 30}, {to: 42, from: 21}, {id: 3, from: 64, to: 5}]",
        "[{\"start\": 8, \"end\": 30, \"type\": \"ladder\"},\n{\"start\": 21, \"end\": 42}, {\"start\": 64, \"end\": 5}]",
        "ladders = [{top: 30, bottom: 8}, {top: 42, bottom: 21}]\nsnakes = [{head: 64, tail: 5}]",
        "List.of(new Ladder(8, 30), new Ladder(21, 42), new Snake(64, 5))",
        "var ladders = Map.of(8, 30, 21, 42);\nvar snakes = Map.of(64, 5);",
        "Try this:\n```text\nLadders: 8→30, 21→42\nSnakes: 64→5\n```\nGood luck!",
        "사다리: 8-30, 21-42\n뱀: 64-5",
    ];
    assert_all_read_as(&jumps("8: 30, 21: 42, 64: 5"), None, &texts);
    let cases = [
        ("3\n8 30\n21 42\n1\n64 5", 1, "does not count"),
        ("8 -> 30\n21 -> 42\ntop -> 5", 3, "“top ->”"),
        ("8 30\n21\n64 5\n70 2", 2, "21"),
        ("m.put(8, 30);\nm.put(21, top);\nm.put(64, 5);", 2, "“top”"),
        ("jumps = {8: 30, 21: 42}\njumps[64] = 5", 2, "apart"),
    ];
    assert_refusals(None, &cases);
}

#[test]
fn doubled_braces_are_one_board() {
    let texts = [
        "array<array<int, 3>, 2> a{{ {{0, 0, 1}}, {{1, 0, 0}} }};",
        "Grid a = {{ {0, 0, 1}, {1, 0, 0} }};",
    ];
    assert_all_read_as(TRACK, RACE, &texts);
}

#[test]
fn a_sheet_keeps_every_row_and_column() {
    let texts = [
        "a; b,0,0,0\nc,1,0,0\nd|e,2,1,0",
        "\"a, b\";0;0;0\nc;1;0;0\nd;2;1;0",
        "x,y,z\n0,0,0\n\n1,0,0\n2,1,0",
        "x,y,z\n0,0,\n1,0,\n2,1,",
        "  A B C\n0 0 0 0\n1 1 0 0\n2 2 1 0",
        "[[0,0,0],[1,0,0],[2,1,0]]\nExplanation: 1 -> 2, then 2 -> 3",
        "name,A,B,C\n0,0,0,0\n1,1,0,0\n2,2,1,0",
        "y,x0,x1,x2\n0,0,0,0\n1,1,0,0\n2,2,1,0",
        "left,middle,right\n0,0,0\n1,0,0\n2,1,0",
        "0,0,0\n1,0,0\n2,1,0",
        "row,x,y,z\n0,0,0,0\n1,1,0,0\n2,2,1,0",
        ",x,y,z\n0,0,0,0\n1,1,0,0\n2,2,1,0",
        "\"Week 1\nMonday\",,\n0,0,0\n1,0,0\n2,1,0\nby Kim,,",
    ];
    assert_all_read_as("[[0,0,0],[1,0,0],[2,1,0]]", None, &texts);
    assert_eq!(boards("x,y\n2,2\n0,2\n0,0"), ["[[2,2],[0,2],[0,0]]"]);
    let apart = boards("0,0\n0,1\n\n1,0\n0,0");
    assert_eq!(apart, ["[[0,0],[0,1]]", "[[1,0],[0,0]]"]);
    let under_one_header = boards("x,y\n0,0\n0,1\n\n1,0\n0,0");
    assert_eq!(under_one_header, ["[[0,0],[0,1],[1,0],[0,0]]"]);
}

#[test]
fn only_excels_own_short_rows_are_filled_up() {
    let sheet = "1,,\n".repeat(15) + "1,,1\n" + &",1\n".repeat(3);
    let expected = format!("[{}[1,0,1]{}]", "[1,0,0],".repeat(15), ",[0,1,0]".repeat(3));
    assert_all_read_as(&expected, RACE, &[&sheet]);
    assert_refusals(RACE, &[(&sheet[4..], 16, "row 15")]);
    assert_refusals(RACE, &[(&(sheet + "1,,\n"), 17, "row 16")]);
}

#[test]
fn spaces_in_art_are_open_cells() {
    let texts = [
        "  #\n   \n # \n#  ",
        "  #\n   \n #\n#\n",
        "lot = [\"  #\", \"   \", \" # \", \"#  \"]",
    ];
    assert_all_read_as("[[0,0,1],[0,0,0],[0,1,0],[1,0,0]]", RACE, &texts);
}

#[test]
fn what_looks_like_a_row_is_never_dropped() {
    let cases = [
        ("0 1 0\n0 0 0\n...\n0 0 1", 3, "not all written"),
        ("010\n000\n…\n001", 3, "not all written"),
        ("0,1,0\n0,0,0\n...\n0,0,1\n0,0,0", 3, "not all written"),
        ("0 1 0\n0 0 0\n⋮", 3, "not all written"),
        ("O 0 1\n0 1 0\n1 0 0", 1, "“O”"),
        ("O,1,2\n0,1,0\n1,0,0", 1, "“O”"),
        ("O,0,1\nO,1,0\nO,0,0", 1, "“O”"),
        ("+0\n0010\n0000", 2, "row 1"),
        ("OOO\n010\n000", 1, "“O”"),
        ("0 0 0\n0 1 0\nand then\n0 0 1", 4, "apart"),
        ("0,0,0\n0,1,0\n0;0;1", 3, "apart"),
        ("Map: ..#\n.#.\n...", 1, "apart"),
        ("[[0,0],[[0,1]],[1,0]]", 1, "apart"),
    ];
    assert_refusals(RACE, &cases);
}

#[test]
fn both_of_two_fair_readings_are_offered() {
    let text = "0010\n0000\n0100\n\n1100";
    assert_eq!(
        boards(text),
        [
            "[[0,0,1,0],[0,0,0,0],[0,1,0,0]]",
            "[[0,0,1,0],[0,0,0,0],[0,1,0,0],[1,1,0,0]]"
        ]
    );
    let sheet = "0,,1,\n1,0,0,";
    assert_eq!(boards(sheet), [TRACK, "[[0,0,1,0],[1,0,0,0]]"]);
    assert_refusals(
        RACE,
        &[(text, 0, "Line 5 could be"), (sheet, 0, "--board 2: 2 × 4")],
    );
}

#[test]
fn a_reading_names_the_lines_that_it_skipped_and_marks_what_it_used() {
    let reading = read_as("Week 1\n\nx,y,z,w\ntop,0,0,1\nend,1,0,0\nThanks", RACE).unwrap();
    assert_eq!(reading.remarks[0], "Lines 1–3, 6 were skipped.");
    let mut used = Vec::new();
    for line in &reading.shown_lines {
        for bytes in &line.used {
            used.push((line.number, &line.text[bytes.clone()]));
        }
    }
    assert_eq!(used, [(4, "0,0,1"), (5, "1,0,0")]);
}

#[test]
fn what_is_plainly_a_puzzle_file_gets_a_puzzle_files_error() {
    let cases = [
        (
            "#![enable(implicit_some)]\n(\nboard: RaceTrack(cells: [\"..\", \"..\"], cost: 7))",
            3,
            "“cost”",
        ),
        ("#![enable(implicit_some)]\n[\"..\", \"..\"]", 2, "near"),
    ];
    assert_refusals(RACE, &cases);
}

#[test]
fn texts_in_old_encodings_are_read() {
    // There the guess leans to Korean, as a test of the program shows.
    if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ko")) {
        return;
    }
    for (encoding, title) in [
        (encoding_rs::SHIFT_JIS, "はじめての迷路"),
        (encoding_rs::SHIFT_JIS, "練習問題"),
        (encoding_rs::GBK, "迷宫问题"),
        (encoding_rs::WINDOWS_1251, "Задача"),
        (encoding_rs::EUC_KR, "김민수"),
        (encoding_rs::EUC_KR, "1주차 숙제"),
        (encoding_rs::WINDOWS_1252, "café"),
        (encoding_rs::WINDOWS_1252, "Größe 3 × 3"),
        (encoding_rs::WINDOWS_1252, "week 1 – Monday"),
    ] {
        let text = format!("(title: \"{title}\", board: CityMap(cells: [\".\"]))");
        let (bytes, _, _) = encoding.encode(&text);
        assert_eq!(read_as(bytes, None).unwrap().puzzle.title, title);
    }
}
