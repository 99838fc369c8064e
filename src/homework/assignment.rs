//! Which puzzles of a workbook are set, and how their boards are known again in a hand-in.

use crate::format::{Puzzle, Workbook};
use crate::kinds::{Board, Shot};

/// The places of the puzzles that students are to do. A board of which a page shows more than the
/// question is a worked example, and so is any copy of it.
pub fn set_puzzles(workbook: &Workbook) -> Vec<usize> {
    let mut worked: Vec<usize> = workbook
        .pages()
        .iter()
        .filter(|page| page.shot != Shot::Question)
        .map(|page| page.puzzle)
        .collect();
    worked.sort_unstable();
    worked.dedup();
    let mut set = Vec::new();
    for (index, puzzle) in workbook.puzzles().enumerate() {
        if worked
            .iter()
            .all(|&example| workbook.puzzle(example).board != puzzle.board)
        {
            set.push(index);
        }
    }
    set
}

/// Of the board and its rules, and not of its title. Hand-ins hold it, so it must never change.
pub fn fingerprint(board: &Board) -> String {
    digest(&Puzzle::new(board.clone()).to_ron())
}

/// 48 bits of the FNV-1a hash, which the page's script can work out too. It is no secret code.
pub fn digest(text: &str) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    format!("{:012x}", hash & 0xffff_ffff_ffff)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PageOptions {
    /// It says whether an attempt is the best.
    pub is_practice: bool,
    /// A student does only the puzzle of their own number.
    pub is_one_each: bool,
}
