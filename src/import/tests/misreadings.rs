//! Texts that hold more than a board: each is read rightly, or refused with its true cause.

use super::{
    CITY, SNAKES, assert_all_read_as, assert_refused, matrix, read_as, size_of_board, with_size,
};
use crate::import::read::{read, readings};

#[test]
fn an_answer_beside_a_literal_is_no_board_and_no_row() {
    let texts = [
        "테스트 1\n입력값 〉\t2, 3, [[0, 2, 0], [0, 0, 1]]\n기댓값 〉\t0\n실행 결과 〉\t테스트를 통과하였습니다.",
        "입력값 〉\t2, 3, [[0, 2, 0], [0, 0, 1]]\n기댓값 〉\t1\n실행 결과 〉\t실행한 결괏값 2이 기댓값 1과 다릅니다.\n출력 〉\t2",
        "Input\t[[0,2,0],[0,0,1]]\nOutput\t1\nExpected\t0",
    ];
    assert_all_read_as(CITY, None, &texts);
    let texts = [
        "TESTS = [\n  (\n    [\n      [-1, 2, -1],\n      [-1, -1, 5],\n    ],\n    1,\n  ),\n]",
        "check(\n  1,\n  [[-1, 2, -1],\n   [-1, -1, 5]],\n);",
    ];
    assert_all_read_as(SNAKES, None, &texts);
}

#[test]
fn a_size_beside_a_list_of_jumps_is_the_size() {
    let jumps = "ladders = {3: 22}\nsnakes = {27: 9}\n";
    for (stated, size) in [
        ("ROWS = 5\nCOLS = 6", "5 × 6"),
        ("const NUM_ROWS: usize = 7;", "7 × 7"),
        ("Board: 6x6", "6 × 6"),
        ("# an 8 × 7 board", "8 × 7"),
        ("보드 크기: 6", "6 × 6"),
        ("#define BOARD_SIZE 36", "6 × 6"),
        ("int N = 30;", "5 × 6"),
        ("LAST_SQUARE = 64", "8 × 8"),
        ("A board of 49 squares", "7 × 7"),
        (
            "WIDTH = 800\nHEIGHT = 600\nCELL_SIZE = 60\nDICE_SIZE = 6\nrow = 3",
            "10 × 10",
        ),
        ("A ladder climbs 19 squares.", "10 × 10"),
    ] {
        for text in [format!("{stated}\n\n{jumps}"), format!("{jumps}\n{stated}")] {
            let reading = read_as(&text, None).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(size_of_board(&reading).to_string(), size, "{text}");
        }
    }
    let two = readings(b"Board: 6x6\n3 -> 22\n27 -> 9\n\nBoard: 8x8\n4 -> 60\n61 -> 9").unwrap();
    let sizes: Vec<usize> = two.iter().map(|one| size_of_board(one).rows).collect();
    assert_eq!(sizes, [6, 8]);

    let unclear = format!("ROWS = 6\nCOLS = 6\nTOTAL_SQUARES = 64\n{jumps}");
    assert!(matrix(&unclear, None).contains("more than one size"));
    assert!(matrix(format!("Board: 5x5\n{jumps}"), None).contains("size as 5 × 5"));
    let reading = read(unclear.as_bytes(), &with_size("9", "4")).unwrap();
    assert_eq!(size_of_board(&reading).count(), 36);
}

#[test]
fn other_columns_and_other_names_leave_the_jumps_as_they_are() {
    let texts = [
        "| From | To | Change |\n|--|--|--|\n| 7 | 30 | +23 |\n| 52 | 11 | -41 |",
        "length,to,from\n23,30,7\n41,11,52",
        "ladders = [{head: 30, tail: 7}]\nsnakes = [{head: 52, tail: 11}]",
        "snakes = {7: 30, 52: 11}",
        "Snakes and ladders: {7: 30, 52: 11}",
        "def setUp(self):\n    self.jumps = {7: 30, 52: 11}",
        "ladders = {\n  7: 30,  # past the snake\n}\nsnakes = {\n  52: 11,\n}",
    ];
    assert_all_read_as(&matrix("7 -> 30\n52 -> 11", None), None, &texts);
}

#[test]
fn a_jump_that_goes_the_wrong_way_or_counts_from_zero_is_refused() {
    assert_refused("ladders = {5: 20, 40: 15}", 1, "ladder from 40 to 15");
    let text = "Ladders\n5 20\n40 15\nSnakes\n60 8";
    assert_refused(text, 3, "ladder from 40 to 15");
    let text = "from,to,type\n5,20,ladder\n8,60,snake";
    assert_refused(text, 3, "snake from 8 to 60");
    assert_refused("[Ladder(20, 5), Snake(60, 8)]", 1, "ladder from 20 to 5");
    assert_refused("{2: 19, 26: 0}", 1, "counted from 0");
    assert_refused("[[2, 19], [26, 0]]", 1, "counted from 0");
    assert_refused("4 19\n26 0", 2, "counted from 0");
    assert_refused("[[-1,-1,-1],[-1,0,-1],[-1,7,-1]]", 1, "counted from 0");
}

#[test]
fn a_slip_at_the_start_of_a_jump_is_not_blamed_on_a_grid() {
    assert_refused("start,end\n2,15\nNaN,35\n17,13", 3, "number of a square");
}

#[test]
fn a_file_of_another_sort_is_called_what_it_is() {
    let tiled = "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" tilewidth=\"16\">\n<data encoding=\"csv\">\n1,2,1,\n1,1,2\n</data></map>";
    let cases: [(&[u8], &str); 8] = [
        (b"PK\x03\x04\x14\0\0\0", "zip"),
        (b"\x89PNG\r\n\x1A\n\0\0", "picture"),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF", "picture"),
        (b"<svg viewBox=\"0 0 2 2\">\n<path d=\"M 0 1\n1 0\"/></svg>", "picture"),
        (b"%PDF-1.7\n0 1\n1 0", "PDF"),
        (b"\x1F\x8B\x08\0", "compressed"),
        (tiled.as_bytes(), "Tiled"),
        (br#"{"layers": [{"data": [1, 2, 1, 1]}], "orientation": "orthogonal", "tilewidth": 16}"#, "Tiled"),
    ];
    for (bytes, cause) in cases {
        let refusal = matrix(bytes, None);
        assert!(refusal.contains(cause), "{refusal}");
    }
}
