//! Pathboard's speed, as ratios to plain baselines that are measured in the same run.
//!
//! `cargo bench` runs every part; `cargo bench -- solvers`, `process` or `window` runs one.

mod baselines;
mod boards;
mod process;
mod solvers;
mod window;

use std::hint::black_box;
use std::time::{Duration, Instant};

fn main() {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    let is_wanted =
        |part: &str| arguments.is_empty() || arguments.iter().any(|argument| argument == part);
    if let [flag, path] = &arguments[..]
        && flag == process::AS_BASELINE
    {
        return process::be_the_baseline(path);
    }
    println!("| work | baseline | Pathboard | baseline | ratio |\n|---|---|---|---|---|");
    for (name, part) in [
        ("solvers", solvers::run as fn()),
        ("process", process::run),
        ("window", window::run),
    ] {
        if is_wanted(name) {
            part();
        }
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The best times of two pieces of work, since other load on the machine only ever adds time. They take turns, and
/// must give the same answer.
fn race<T: PartialEq + std::fmt::Debug>(
    rounds: usize,
    mut ours: impl FnMut() -> T,
    mut theirs: impl FnMut() -> T,
) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        let answers =
            [(0, &mut ours as &mut dyn FnMut() -> T), (1, &mut theirs)].map(|(side, work)| {
                let began = Instant::now();
                let answer = black_box(work());
                times[side].push(began.elapsed());
                answer
            });
        assert_eq!(answers[0], answers[1]);
    }
    times.map(|times| times.into_iter().min().unwrap())
}

fn report_faster(work: &str, baseline: &str, [ours, theirs]: [Duration; 2]) {
    println!(
        "| {work} | {baseline} | {ours:.1?} | {theirs:.1?} | {:.1}x as fast |",
        theirs.div_duration_f64(ours)
    );
}

fn report_slower(work: &str, baseline: &str, [ours, theirs]: [Duration; 2]) {
    println!(
        "| {work} | {baseline} | {ours:.1?} | {theirs:.1?} | {:.1}x the time |",
        ours.div_duration_f64(theirs)
    );
}

/// The most memory that a process has held, in MiB. Only Linux tells this so simply.
fn peak_mib(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next())?;
    Some(kib.parse::<u64>().ok()? / 1024)
}
