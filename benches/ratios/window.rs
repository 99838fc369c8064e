//! The window at 4096 x 4096 against itself at 25 x 25.

use std::time::Duration;

use pathboard::Board;
use pathboard::benchmark::Window;

use crate::boards::{self, scattered};
use crate::{median, peak_mib, race, report_slower};

type Scenario = fn(&mut Window) -> Vec<Duration>;

const FRAMES: u16 = 300;

/// They run in this order on one window.
const SCENARIOS: [(&str, Scenario); 6] = [
    ("fitted", |window| window.frames(FRAMES, false)),
    ("painting", |window| window.frames(FRAMES, true)),
    // With Live on, each frame of painting starts a new solve.
    ("painting while solving", |window| {
        window.solve();
        window.frames(FRAMES, true)
    }),
    ("solved, fitted", |window| {
        window.settle();
        window.frames(FRAMES, false)
    }),
    ("solved, zoomed in", |window| {
        window.zoom_to(48.0);
        window.frames(FRAMES, false)
    }),
    ("zoomed in, painting while solving", |window| {
        window.frames(FRAMES, true)
    }),
];

fn measure(name: &str, board: impl Fn(usize) -> Board) {
    let folder = tempfile::tempdir().unwrap();
    // Linux starts its count of peak memory again on this.
    std::fs::write("/proc/self/clear_refs", "5").ok();
    let [mut large, mut small] =
        [4096, 25].map(|side| Window::new(board(side), &folder.path().join(side.to_string())));
    let stroke = |window: &mut Window| {
        window.stroke(12);
        assert!(window.undo());
    };
    let times = race(2001, || stroke(&mut large), || stroke(&mut small));
    report_slower(
        &format!("a stroke and its undo, {name}, 4096²"),
        "the same at 25²",
        times,
    );
    (0..200).for_each(|stroke| large.stroke(100 + 19 * stroke));

    let [small_times, large_times] =
        [&mut small, &mut large].map(|window| SCENARIOS.map(|(_, scenario)| scenario(window)));
    for (((scenario, _), large), small) in SCENARIOS.iter().zip(large_times).zip(small_times) {
        let slowest = large.iter().max().unwrap();
        report_slower(
            &format!("a frame, {name}, 4096², {scenario} (slowest {slowest:.0?})"),
            "the same at 25²",
            [large, small].map(median),
        );
    }
    large.settle();
    let peak = peak_mib(std::process::id()).unwrap_or_default();
    println!(
        "| peak memory, {name}, 4096², solved, with overlays and 200 strokes | | {peak} MiB | | |"
    );
}

pub fn run() {
    measure("race track", |side| {
        boards::track(&scattered(side, 20, 0)).into()
    });
    measure("city map", |side| {
        boards::map(&scattered(side, 10, 10)).into()
    });
}
