//! Random boards in every form, amid random text, come back the same or are refused.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use rand::SeedableRng;

use super::read_as;
use crate::file::TextFormat;
use crate::kinds::Board;
use crate::model::Puzzle;
use crate::random::{SeededRng, pick};
use crate::testing::boards;

const BEFORE: &[&str] = &[
    "",
    "",
    "\n\n",
    "Week 3\n",
    "Example 1:\n\n",
    "예제 입력 2\n",
    "Here is the board, as promised:\n",
    "// from the lesson on 2024-03-05\n",
    "import sys\nlimit = 25\n",
    "dirs = [[0,1],[1,0],[0,-1],[-1,0]]\n",
    "It's \"easy\" (see [1]).\n\n",
    "```text\n",
    "# Homework\n\n",
];
const AFTER: &[&str] = &[
    "",
    "",
    "\n\n",
    "Output: 1100\n",
    "\nAnswer\n100\n",
    "예제 출력 2\n21\n",
    "Thanks, and see you at 5.\n",
    "print(solution(board), 900)\n",
    "```\n",
    "// 0 is open, 1 is a wall\n",
    "\n3800\n",
];
const DELIMITERS: &[&str] = &[",", ";", "\t", ", "];

fn one_of<'a>(random: &mut SeededRng, choices: &[&'a str]) -> &'a str {
    choices[pick(random, choices.len())]
}

fn cells_of(board: &Board) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for row in 0..board.kind().size().rows {
        let numbers = board.kind().matrix_row(row);
        rows.push(numbers.iter().map(i64::to_string).collect());
    }
    rows
}

fn joined(rows: &[Vec<String>], between: &str) -> String {
    rows.iter().map(|row| row.join(between) + "\n").collect()
}

fn sheet(board: &Board, random: &mut SeededRng) -> String {
    let mut rows = cells_of(board);
    let width = rows[0].len();
    let has_labels = pick(random, 2) == 0;
    if has_labels {
        for (index, row) in rows.iter_mut().enumerate() {
            row.insert(0, format!("row {index}"));
        }
    }
    if pick(random, 2) == 0 {
        let mut header: Vec<String> = (0..width).map(|col| format!("c{col}")).collect();
        if has_labels {
            header.insert(0, String::new());
        }
        rows.insert(0, header);
    }
    if pick(random, 3) == 0 {
        let mut title = vec![String::new(); rows[0].len()];
        rows.insert(0, title.clone());
        title[0] = "\"Lesson 2, part 1\"".to_owned();
        rows.insert(0, title);
    }
    joined(&rows, one_of(random, DELIMITERS))
}

fn jump_list(board: &Board, random: &mut SeededRng) -> Option<String> {
    let jumps = board.kind().list()?.rows(0..100);
    let (header, pattern, footer) = [
        ("", "A -> B", ""),
        ("from,to\n", "A,B", ""),
        ("end;start\n", "B;A", ""),
        ("", "jumps.put(A, B);", ""),
        ("jumps = {\n", "  A: B,", "}\n"),
        ("[\n", "{from: A, to: B},", "]\n"),
    ][pick(random, 6)];
    if jumps.is_empty() {
        return None;
    }
    let mut text = header.to_owned();
    for jump in jumps {
        text += &pattern
            .replace('A', &jump.numbers[0].to_string())
            .replace('B', &jump.numbers[1].to_string());
        text += "\n";
    }
    Some(text + footer)
}

fn rows_of_text(board: &Board, random: &mut SeededRng) -> String {
    let Some(cells) = board.kind().cells() else {
        return joined(&cells_of(board), " ");
    };
    let art: String = (0..cells.size().rows)
        .map(|row| cells.row_symbols(row) + "\n")
        .collect();
    match pick(random, 3) {
        0 => art,
        1 => joined(&cells_of(board), ""),
        _ => joined(&cells_of(board), " "),
    }
}

fn written(board: &Board, random: &mut SeededRng) -> String {
    // Such a first row is a size line, to a person too, unless a size or brackets stand before it.
    let first_row = board.kind().matrix_row(0);
    let opens_with_a_size = first_row.len() == 2 && first_row.iter().all(|&number| number > 0);
    let form = if opens_with_a_size {
        0
    } else {
        pick(random, 6)
    };
    match form {
        0 => TextFormat::ALL[pick(random, 5)].write(&Puzzle::new(board.clone())),
        1 | 2 => sheet(board, random),
        3 => rows_of_text(board, random),
        4 => {
            let size = board.kind().size().to_string().replace('×', "");
            format!("{size}\n{}", rows_of_text(board, random))
        }
        _ => {
            let quote = one_of(random, &["\"", "`", "\"\"\""]);
            let rows = rows_of_text(board, random);
            format!("run({quote}{}{quote}, 1000);\n", rows.trim_end())
        }
    }
}

fn surrounded(text: &str, random: &mut SeededRng) -> String {
    let text = format!("{}{text}{}", one_of(random, BEFORE), one_of(random, AFTER));
    text.replace('\n', one_of(random, &["\n", "\r\n"]))
}

fn jumps_of(board: &Board) -> Vec<Vec<u32>> {
    let list = board.kind().list();
    let rows = list.map(|list| list.rows(0..100)).unwrap_or_default();
    rows.iter().map(|row| row.numbers.to_vec()).collect()
}

const CASES: usize = 20_000;

/// Boards are the same if `contents` gives the same for them. Most texts must be read, or
/// an importer that refused everything would pass.
fn assert_never_misread<T: PartialEq>(
    write: fn(&Board, &mut SeededRng) -> Option<String>,
    contents: fn(&Board) -> T,
) {
    let strategy = boards(6);
    let mut runner = TestRunner::deterministic();
    let mut random = SeededRng::seed_from_u64(15);
    let mut right = 0;
    let mut refused = Vec::new();
    let mut misread = Vec::new();
    for _ in 0..CASES {
        let board = strategy.new_tree(&mut runner).unwrap().current();
        let Some(text) = write(&board, &mut random) else {
            continue;
        };
        let text = surrounded(&text, &mut random);
        match read_as(&text, Some(board.id())) {
            Ok(reading) if contents(&reading.puzzle.board) == contents(&board) => right += 1,
            Ok(_) => misread.push(text),
            Err(_) => refused.push(text),
        }
    }
    let first_few =
        |texts: &[String]| format!("{}: {:#?}", texts.len(), &texts[..texts.len().min(30)]);
    assert!(misread.is_empty(), "misread {}", first_few(&misread));
    let summary = format!("read {right}, refused {}", first_few(&refused));
    assert!(right > 9 * refused.len(), "{summary}");
}

#[test]
fn a_matrix_comes_back_the_same_or_is_refused() {
    assert_never_misread(|board, random| Some(written(board, random)), cells_of);
}

#[test]
fn a_list_of_jumps_comes_back_the_same_or_is_refused() {
    assert_never_misread(jump_list, jumps_of);
}
