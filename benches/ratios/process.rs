//! The whole `pathboard solve` process: its time and memory, and how they grow with the board.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use pathboard::{Board, Puzzle};

use crate::baselines;
use crate::boards::{self, scattered};
use crate::measure::{Times, median, peak_mib, race, report_faster, report_slower, timed};

/// With this and a file, the benchmark's own program is the heap version.
pub const AS_BASELINE: &str = "--as-baseline";

pub fn be_the_baseline(path: &str) {
    let rows = boards::rows_of_file(&std::fs::read_to_string(path).unwrap());
    println!("{}", baselines::heap_dijkstra(&rows).unwrap());
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.ron");
    race_the_heap_version(&file);
    report_analysis(&file);
    report_json(&file);

    // Each larger board has ten times the cells.
    report_growth("a fifth walls", &file, 1295, 4096, |side| {
        boards::track(&scattered(side, 20, 0)).into()
    });
    report_growth("open track", &file, 1295, 4096, |side| {
        boards::track(&scattered(side, 0, 0)).into()
    });
    report_growth("maze", &file, 1295, 4096, |side| {
        boards::track(&boards::maze(side)).into()
    });
    report_growth("city map with its exact count", &file, 1295, 4096, |side| {
        boards::map(&scattered(side, 10, 10)).into()
    });
    report_growth("snakes", &file, 316, 1000, |side| {
        let (board, _) = boards::snakes(side as u32);
        board.into()
    });
}

fn race_the_heap_version(file: &Path) {
    let baseline = std::env::current_exe().unwrap();
    let track = boards::track(&scattered(4096, 20, 0));
    Puzzle::new(track.into()).save(file).unwrap();
    let times = race(
        3,
        || run_program(pathboard(), &["solve"], file).first_line,
        || run_program(&baseline, &[AS_BASELINE], file).first_line,
    );
    report_faster(
        "`solve`, race track, 4096², a fifth walls",
        "the heap version as a process",
        times,
    );
}

fn report_analysis(file: &Path) {
    for (name, walls) in [
        ("a fifth walls", Some(20)),
        ("open", Some(0)),
        ("a maze", None),
    ] {
        let [baseline, ours] = [316, 1000].map(|side| {
            let rows = match walls {
                Some(walls) => scattered(side, walls, 0),
                None => boards::maze(side),
            };
            cost_of(&["analyse", "--json"], boards::track(&rows).into(), file).time
        });
        report_slower(
            &format!("`analyse`, race track, 1000², {name}"),
            "the same at 316²",
            Times { ours, baseline },
        );
    }
}

fn report_json(file: &Path) {
    let board: Board = boards::track(&boards::serpentine(4096)).into();
    let plain = cost_of(&["solve"], board.clone(), file).peak_mib;
    let json = cost_of(&["solve", "--json"], board, file).peak_mib;
    let ratio = json as f64 / plain as f64;
    println!(
        "| `solve --json`, a serpentine, 4096² | plain `solve` | {json} MiB | {plain} MiB | {ratio:.1}x the memory |"
    );
}

fn report_growth(
    name: &str,
    file: &Path,
    small_side: usize,
    large_side: usize,
    board: impl Fn(usize) -> Board,
) {
    let small = cost_of(&["solve"], board(small_side), file);
    let large = cost_of(&["solve"], board(large_side), file);
    let time_ratio = large.time.div_duration_f64(small.time);
    let memory_ratio = large.peak_mib as f64 / small.peak_mib as f64;
    println!(
        "| `solve`, {name}, {large_side}² | the same at {small_side}² \
         | {:.1?}, {} MiB | {:.1?}, {} MiB \
         | {time_ratio:.1}x the time, {memory_ratio:.1}x the memory |",
        large.time, large.peak_mib, small.time, small.peak_mib,
    );
}

struct Cost {
    time: Duration,
    peak_mib: u64,
}

/// The median time and the highest peak of three runs.
fn cost_of(arguments: &[&str], board: Board, file: &Path) -> Cost {
    Puzzle::new(board).save(file).unwrap();
    let mut times = Vec::new();
    let mut peak_mib = 0;
    for _ in 0..3 {
        let (outcome, time) = timed(&mut || run_program(pathboard(), arguments, file));
        times.push(time);
        peak_mib = outcome.peak_mib.max(peak_mib);
    }
    Cost {
        time: median(times),
        peak_mib,
    }
}

struct Outcome {
    first_line: String,
    /// As last seen before the program ended.
    peak_mib: u64,
}

fn pathboard() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_pathboard"))
}

fn run_program(program: &Path, arguments: &[&str], file: &Path) -> Outcome {
    let mut child = Command::new(program)
        .args(arguments)
        .arg(file)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // Read as it comes, or a long output would fill the pipe.
    let mut stdout = child.stdout.take().unwrap();
    let reader = std::thread::spawn(move || {
        let mut printed = String::new();
        stdout.read_to_string(&mut printed).unwrap();
        printed
    });
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        if let Some(mib) = peak_mib(child.id()) {
            peak = mib;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let printed = reader.join().unwrap();
    Outcome {
        first_line: printed.lines().next().unwrap().to_owned(),
        peak_mib: peak,
    }
}
