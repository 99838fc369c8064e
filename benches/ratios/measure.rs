//! Takes times and peak memory, and prints them as rows of a Markdown table.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// How long Pathboard took, and how long its baseline did.
pub struct Times {
    pub ours: Duration,
    pub baseline: Duration,
}

/// The best times of two pieces of work, since other load on the machine only ever adds time. They
/// take turns, and must give the same answer.
pub fn race<T: PartialEq + Debug>(
    rounds: usize,
    mut ours: impl FnMut() -> T,
    mut baseline: impl FnMut() -> T,
) -> Times {
    let mut best = Times {
        ours: Duration::MAX,
        baseline: Duration::MAX,
    };
    for _ in 0..rounds {
        let (our_answer, our_time) = timed(&mut ours);
        let (baseline_answer, baseline_time) = timed(&mut baseline);
        assert_eq!(our_answer, baseline_answer);
        best.ours = best.ours.min(our_time);
        best.baseline = best.baseline.min(baseline_time);
    }
    best
}

pub fn timed<T>(work: &mut dyn FnMut() -> T) -> (T, Duration) {
    let began = Instant::now();
    let answer = black_box(work());
    (answer, began.elapsed())
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The most memory that a process has held, in MiB. Only Linux tells this so simply.
pub fn peak_mib(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kib: u64 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024)
}

pub fn report_faster(work: &str, baseline_name: &str, Times { ours, baseline }: Times) {
    let ratio = baseline.div_duration_f64(ours);
    println!("| {work} | {baseline_name} | {ours:.1?} | {baseline:.1?} | {ratio:.1}x as fast |");
}

pub fn report_slower(work: &str, baseline_name: &str, Times { ours, baseline }: Times) {
    let ratio = ours.div_duration_f64(baseline);
    println!("| {work} | {baseline_name} | {ours:.1?} | {baseline:.1?} | {ratio:.1}x the time |");
}
