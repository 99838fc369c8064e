//! The whole `pathboard solve` process: its time and memory, and how they grow with the board.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use pathboard::{Board, Puzzle};

use crate::boards::{self, scattered};
use crate::{baselines, median, peak_mib, race, report_faster};

/// With this and a file, the benchmark's own program is the heap version.
pub const AS_BASELINE: &str = "--as-baseline";

pub fn be_the_baseline(path: &str) {
    let rows = boards::rows_of_file(&std::fs::read_to_string(path).unwrap());
    println!("{}", baselines::heap_dijkstra(&rows).unwrap());
}

/// The first line that it prints, and its peak memory as last seen before it ended.
fn watch(program: &Path, first: &str, file: &Path) -> (String, u64) {
    let mut child = Command::new(program)
        .arg(first)
        .arg(file)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut peak, mut printed) = (0, String::new());
    while child.try_wait().unwrap().is_none() {
        peak = peak_mib(child.id()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    child
        .stdout
        .take()
        .unwrap()
        .read_to_string(&mut printed)
        .unwrap();
    (printed.lines().next().unwrap().to_owned(), peak)
}

fn solve(file: &Path) -> (String, u64) {
    watch(Path::new(env!("CARGO_BIN_EXE_pathboard")), "solve", file)
}

fn growth(name: &str, file: &Path, sides: [usize; 2], board: impl Fn(usize) -> Board) {
    let [(small_time, small_mib), (time, mib)] = sides.map(|side| {
        Puzzle::new(board(side)).save(file).unwrap();
        let timed = |_| {
            Some(Instant::now())
                .map(|began| (solve(file).1, began.elapsed()))
                .unwrap()
        };
        let (peaks, times): (Vec<u64>, Vec<Duration>) = (0..3).map(timed).unzip();
        (median(times), peaks.into_iter().max().unwrap())
    });
    println!(
        "| `solve`, {name}, {}² | the same at {}² | {time:.1?}, {mib} MiB | {small_time:.1?}, {small_mib} MiB | {:.1}x the time, {:.1}x the memory |",
        sides[1],
        sides[0],
        time.div_duration_f64(small_time),
        mib as f64 / small_mib as f64,
    );
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let (file, baseline) = (
        folder.path().join("board.ron"),
        std::env::current_exe().unwrap(),
    );
    Puzzle::new(boards::track(&scattered(4096, 20, 0)).into())
        .save(&file)
        .unwrap();
    let times = race(
        3,
        || solve(&file).0,
        || watch(&baseline, AS_BASELINE, &file).0,
    );
    report_faster(
        "`solve`, race track, 4096², a fifth walls",
        "the heap version as a process",
        times,
    );

    // Each larger board has ten times the cells.
    growth("a fifth walls", &file, [1295, 4096], |side| {
        boards::track(&scattered(side, 20, 0)).into()
    });
    growth("open track", &file, [1295, 4096], |side| {
        boards::track(&scattered(side, 0, 0)).into()
    });
    growth("maze", &file, [1295, 4096], |side| {
        boards::track(&boards::maze(side)).into()
    });
    growth(
        "city map with its exact count",
        &file,
        [1295, 4096],
        |side| boards::map(&scattered(side, 10, 10)).into(),
    );
    growth("snakes", &file, [316, 1000], |side| {
        boards::snakes(side as u32).0.into()
    });
}
