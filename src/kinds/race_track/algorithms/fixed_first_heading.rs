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
        ("start", "heap = [(0, start, RIGHT)]  # always!"),
        ("", "while heap:"),
        ("take skip arrive", "  cost, cell, d = heappop(heap)"),
        ("skip", "  if cost > best[cell, d]: continue"),
        ("arrive", "  if cell == goal: return cost"),
        ("", "  for to, e in moves(cell, d):"),
        ("keep drop", "    new = cost + price(d, e)"),
        ("keep drop", "    if new < best[to, e]:"),
        ("keep", "      best[to, e] = new"),
        ("keep", "      heappush(heap, (new, to, e))"),
        ("dry", "return -1"),
    ],
    defeated_by: Some(include_str!("../boards/fixed-first-heading.ron")),
};

pub fn search(track: &RaceTrack, watch: &mut Watch<Step>) -> Result<Outcome, Stop> {
    let misread = track.clone().with_heading(Heading::Right);
    dijkstra::search(&misread, watch)
}
