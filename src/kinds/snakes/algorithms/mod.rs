//! The algorithms for snakes and ladders, a file each. Read `bfs.rs` first.
//!
//! `fast.rs` is the tuned engine that gives the bare answers. The others are plain loops, written
//! to be watched: each `watch.see(..)` is one step of Learn mode, and can be skipped when reading.

pub mod bfs;
pub mod chain_jumps;
mod fast;
pub mod greedy;
pub mod mark_both_ends;
pub mod never_take_snakes;
pub mod no_zigzag;
pub mod optional_jumps;
mod search;
