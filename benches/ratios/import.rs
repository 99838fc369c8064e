//! How the time to import a text grows with its length, for each of the importer's readers.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::measure::{median, timed};

/// Makes a text with about this many cells.
type Writer = fn(usize) -> String;

const SMALL: usize = 160_000;

pub fn run() {
    let forms: [(&str, Writer); 6] = [
        ("an array literal", |cells| {
            format!("[{}]", rows(cells, "[", ",", "],\n"))
        }),
        ("a sheet", |cells| rows(cells, "", ",", "\n")),
        ("rows of numbers", |cells| rows(cells, "", " ", "\n")),
        ("digits in a string", |cells| {
            format!("s = `{}`", rows(cells, "", "", "\n"))
        }),
        ("a list of jumps", |cells| {
            (3..cells / 10)
                .map(|from| format!("{from} -> 1\n"))
                .collect()
        }),
        ("a board amid prose", |cells| {
            "It's (not) \"a row\", or 12.\n".repeat(cells / 20) + "[[0,2]]"
        }),
    ];
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    for (name, write) in forms {
        let small = time_to_import(&write(SMALL), &file);
        let large = time_to_import(&write(10 * SMALL), &file);
        let ratio = large.div_duration_f64(small);
        println!(
            "| importing {name} | a tenth of the text \
             | {large:.1?} | {small:.1?} | {ratio:.1}x the time |"
        );
    }
}

fn rows(cells: usize, before: &str, between: &str, after: &str) -> String {
    let side = cells.isqrt();
    let row: Vec<&str> = (0..side).map(|col| ["0", "2", "0", "1"][col % 4]).collect();
    format!("{before}{}{after}", row.join(between)).repeat(side)
}

/// The median of five runs of the whole `convert` process.
fn time_to_import(text: &str, file: &Path) -> Duration {
    std::fs::write(file, text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pathboard"));
    command.arg("convert").arg(file).args(["--to", "ron"]);
    if text.contains("->") {
        command.args(["--set", "width=400", "--set", "height=400"]);
    }
    let mut times = Vec::new();
    for _ in 0..5 {
        let (output, time) = timed(&mut || command.output().unwrap());
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        times.push(time);
    }
    median(times)
}
