//! The window at 4096 x 4096 against itself at 25 x 25.

use std::time::Duration;

use pathboard::Board;
use pathboard::benchmark::BenchWindow;

use crate::boards::{self, scattered};
use crate::measure::{Times, median, peak_mib, race, report_slower};

const FRAMES: u16 = 300;

/// The time of each frame in one state of the window.
struct Scenario {
    name: &'static str,
    frames: Vec<Duration>,
}

pub fn run() {
    measure("race track", |side| {
        boards::track(&scattered(side, 20, 0)).into()
    });
    measure("city map", |side| {
        boards::map(&scattered(side, 10, 10)).into()
    });
    measure_strip();
    measure_slow_work();
}

/// The slowest frame during work on the whole board, against an ordinary frame. A shared machine stalls
/// now and then, so the best of three tries counts.
fn measure_slow_work() {
    let folder = tempfile::tempdir().unwrap();
    let mut best = [
        ("opening", Duration::MAX),
        ("filling", Duration::MAX),
        ("moving a selection", Duration::MAX),
        ("saving", Duration::MAX),
    ];
    let mut ordinary = Vec::new();
    for attempt in 0..3 {
        let home = folder.path().join(attempt.to_string());
        let saved = folder.path().join("saved.ron");
        let mut window = BenchWindow::new(boards::track(&scattered(4096, 20, 0)).into(), &home);
        ordinary.extend(window.frames(FRAMES, false));
        let saving = window.save(&saved);
        // This window has drawn nothing of the large board yet.
        let mut small = BenchWindow::new(
            boards::track(&scattered(25, 20, 0)).into(),
            &home.join("small"),
        );
        let frames = [
            small.open(&saved),
            window.fill(),
            window.move_selection(),
            saving,
        ];
        for ((_, best), frames) in best.iter_mut().zip(frames) {
            *best = frames.into_iter().max().unwrap().min(*best);
        }
    }
    let baseline = median(ordinary);
    for (work, ours) in best {
        report_slower(
            &format!("the slowest frame, {work}, 4096²"),
            "an ordinary frame",
            Times { ours, baseline },
        );
    }
}

/// A long workbook against one that just fills the strip.
fn measure_strip() {
    let folder = tempfile::tempdir().unwrap();
    let [long, short] = [1000, 10].map(|count| {
        let mut window = BenchWindow::new(
            boards::track(&scattered(25, 20, 0)).into(),
            &folder.path().join(count.to_string()),
        );
        window.repeat_board(count);
        window.scroll_strip(FRAMES)
    });
    let work = format!(
        "a frame, scrolling 1,000 boards of 25² (slowest {:.0?})",
        long.iter().max().unwrap()
    );
    report_slower(
        &work,
        "the same with 10",
        Times {
            ours: median(long),
            baseline: median(short),
        },
    );
}

fn measure(name: &str, board: impl Fn(usize) -> Board) {
    let folder = tempfile::tempdir().unwrap();
    // Linux starts its count of peak memory again on this.
    std::fs::write("/proc/self/clear_refs", "5").ok();
    let mut large = BenchWindow::new(board(4096), &folder.path().join("4096"));
    let mut small = BenchWindow::new(board(25), &folder.path().join("25"));

    let times = race(
        2001,
        || stroke_and_undo(&mut large),
        || stroke_and_undo(&mut small),
    );
    let work = format!("a stroke and its undo, {name}, 4096²");
    report_slower(&work, "the same at 25²", times);

    for stroke in 0..200 {
        large.stroke(100 + 19 * stroke);
    }
    let on_small = run_scenarios(&mut small);
    let on_large = run_scenarios(&mut large);
    for (large, small) in on_large.into_iter().zip(on_small) {
        report_frames(name, large, small);
    }

    large.settle();
    let peak = peak_mib(std::process::id()).unwrap_or_default();
    println!(
        "| peak memory, {name}, 4096², solved, with overlays and 200 strokes | | {peak} MiB | | |"
    );
}

fn stroke_and_undo(window: &mut BenchWindow) {
    window.stroke(12);
    assert!(window.undo());
}

/// Each scenario starts from the state that the one before it left.
fn run_scenarios(window: &mut BenchWindow) -> Vec<Scenario> {
    let mut scenarios = vec![at_rest(window, "fitted"), painting(window, "painting")];
    // With Live on, each frame of painting starts a new solve.
    window.solve();
    scenarios.push(painting(window, "painting while solving"));
    window.settle();
    scenarios.push(at_rest(window, "solved, fitted"));
    window.zoom_to(48.0);
    scenarios.push(at_rest(window, "solved, zoomed in"));
    scenarios.push(painting(window, "zoomed in, painting while solving"));
    scenarios
}

fn at_rest(window: &mut BenchWindow, name: &'static str) -> Scenario {
    let frames = window.frames(FRAMES, false);
    Scenario { name, frames }
}

fn painting(window: &mut BenchWindow, name: &'static str) -> Scenario {
    let frames = window.frames(FRAMES, true);
    Scenario { name, frames }
}

fn report_frames(kind: &str, large: Scenario, small: Scenario) {
    let scenario = large.name;
    let slowest = large.frames.iter().max().unwrap();
    let work = format!("a frame, {kind}, 4096², {scenario} (slowest {slowest:.0?})");
    let times = Times {
        ours: median(large.frames),
        baseline: median(small.frames),
    };
    report_slower(&work, "the same at 25²", times);
}
