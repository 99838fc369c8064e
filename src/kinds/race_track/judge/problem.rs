//! The race track as Programmers judges it.

use std::ops::RangeInclusive;

use crate::grid::Size;
use crate::kind::{CodingSlip, JudgeProblem, JudgeSite, Kind, Signature, downcast};
use crate::kinds::race_track::generate::STYLES;
use crate::kinds::race_track::rules::RaceTrack;
use crate::random::{SeededRng, pick};
use crate::text::t;

/// The judge's boards are square, with a side in this range.
const SIDES: RangeInclusive<usize> = 3..=25;

pub const PROBLEM: JudgeProblem<RaceTrack> = JudgeProblem {
    signature: Signature {
        function: "solution",
        takes_size: false,
        matrix_with_underscores: "board",
        matrix_in_camel_case: "board",
        site: JudgeSite::PROGRAMMERS,
    },
    reuses_process: false,
    is_within_limits,
    trial_sizes,
    trial,
    hard_trials: &[
        include_str!("../boards/long-and-winding.ron"),
        include_str!("../boards/two-starts.ron"),
    ],
    simplifications,
    slips: &[CodingSlip {
        id: "corner-without-step",
        name: || t!("slip-corner-without-step"),
        about: || t!("slip-corner-without-step-about"),
        answer: |track| without_corner_steps(downcast(track)),
    }],
    trapped_mistake: |_| None,
};

fn is_within_limits(track: &RaceTrack) -> bool {
    let Size { rows, cols } = track.size();
    rows == cols && SIDES.contains(&rows) && track.answer().is_some()
}

fn trial_sizes() -> Vec<(Size, usize)> {
    let mut sizes = Vec::new();
    for side in SIDES {
        let trials = if side <= 10 { 110 } else { 14 };
        sizes.push((Size::new(side, side), trials));
    }
    sizes
}

/// Most are in the first style.
fn trial(track: &RaceTrack, random: &mut SeededRng) -> RaceTrack {
    let style = match pick(random, 8) {
        0..=5 => &STYLES[0],
        6 => &STYLES[1],
        _ => &STYLES[2],
    };
    let density = style.default_density - 15 + pick(random, 30) as u32;
    let mut track = track.clone();
    (style.fill)(&mut track, density, random);
    track
}

fn simplifications(track: &RaceTrack) -> Vec<RaceTrack> {
    let simpler = track.cells.simplifications(true);
    simpler.into_iter().map(RaceTrack::new).collect()
}

fn without_corner_steps(track: &RaceTrack) -> Option<i64> {
    let mut misread = track.clone();
    misread.corner_cost = track.corner_cost.saturating_sub(track.step_cost);
    misread.answer().map(|answer| answer as i64)
}
