//! A mistake: Dijkstra's algorithm with a car that always starts facing right.
//!
//! **Where it fails:** it charges a corner for a first step down, which the rules give for free.

use super::dijkstra;
use crate::grid::Heading;
use crate::kinds::race_track::route::Outcome;
use crate::kinds::race_track::rules::RaceTrack;
use crate::kinds::race_track::step::Step;
use crate::puzzle::{AlgorithmInfo, Stop, Watch};
use crate::text::t;

pub const INFO: AlgorithmInfo = AlgorithmInfo {
    id: "fixed-first-heading",
    name: || t!("algorithm-fixed-first-heading"),
    about: || t!("about-fixed-first-heading"),
    pseudocode: &[
        ("start", "heap = [(0, start, right)]  # always!"),
        ("", "while heap is not empty:"),
        ("take skip arrive", "  cost, cell, dir = cheapest in heap"),
        ("skip", "  if cost > best[cell][dir]: continue"),
        ("arrive", "  if cell is goal: return cost"),
        ("", "  for d in ahead, left, right:"),
        ("keep drop", "    new = cost + step + corners"),
        ("keep drop", "    if new < best[next][d]:"),
        ("keep", "      best[next][d] = new; push it"),
        ("dry", "return no route"),
    ],
    defeated_by: Some(include_str!("../boards/fixed-first-heading.ron")),
};

pub fn search(track: &RaceTrack, watch: &mut Watch<Step>) -> Result<Outcome, Stop> {
    let misread = track.clone().with_heading(Heading::Right);
    dijkstra::search(&misread, watch)
}
