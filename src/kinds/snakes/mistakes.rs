//! Six well-known ways to get snakes and ladders wrong.
//!
//! - **Chaining jumps** takes a second jump from where the first ends, and never leaves a cycle of them.
//! - **Optional jumps** lets the token stay on a snake's head or a ladder's foot.
//! - **Never taking snakes** misses boards where a snake leads to a better ladder, or cannot be avoided.
//! - **Marking both ends** skips a jump because the token once rested on its first square.
//! - **No zigzag** reads every row left to right, and so finds the jumps of every second row mirrored.
//! - **Greedy** takes the roll that gets furthest, which can pass a ladder or go round for ever.

use super::bfs::{IS_NEW, JUMP, LAND, Search, Visit, code};
use super::step::{Fate, Step};
use super::{Roll, SnakesAndLadders};
use crate::grid::Cell;
use crate::puzzle::{Algorithm, Stop, Watch};

pub const CHAIN_JUMPS: Algorithm = Algorithm {
    id: "chain-jumps",
    is_mistake: true,
    code: &code([
        ("new seen slip", "    rest = s + face"),
        ("new seen slip", "    while jump[rest]: follow it  # !"),
        IS_NEW,
    ]),
};

pub const OPTIONAL_JUMPS: Algorithm = Algorithm {
    id: "optional-jumps",
    is_mistake: true,
    code: &code([
        LAND,
        ("new seen slip", "    for rest in jump[land], land:  # !"),
        ("new seen slip", "     if rest is new:"),
    ]),
};

pub const NEVER_TAKE_SNAKES: Algorithm = Algorithm {
    id: "never-take-snakes",
    is_mistake: true,
    code: &code([
        LAND,
        JUMP,
        ("new seen slip", "    if rest >= land and is new:  # !"),
    ]),
};

pub const MARK_BOTH_ENDS: Algorithm = Algorithm {
    id: "mark-both-ends",
    is_mistake: true,
    code: &code([
        LAND,
        JUMP,
        ("new seen slip", "    if land is unmarked: mark both  # !"),
    ]),
};

pub const NO_ZIGZAG: Algorithm = Algorithm {
    id: "no-zigzag",
    is_mistake: true,
    code: &code([
        LAND,
        ("new seen", "    rest = board[row][(land-1) % n]  # !"),
        IS_NEW,
    ]),
};

pub const GREEDY: Algorithm = Algorithm {
    id: "greedy",
    is_mistake: true,
    code: &[
        ("start", "s = start; rolls = 0"),
        ("take slip", "while s is not last:"),
        ("new", "  try each face of the die"),
        ("new", "  s = the furthest rest  # only!"),
        ("new", "  rolls += 1"),
        ("done", "return rolls"),
    ],
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Vec<Roll>),
    Unreachable,
    /// The algorithm would never end. It goes round from this square.
    Loops(u32),
}

impl Outcome {
    pub fn game(&self) -> Option<&[Roll]> {
        if let Self::Won(game) = self {
            Some(game)
        } else {
            None
        }
    }
}

impl From<Option<Vec<Roll>>> for Outcome {
    fn from(game: Option<Vec<Roll>>) -> Self {
        game.map_or(Self::Unreachable, Self::Won)
    }
}

/// The jumps as they seem to someone who numbers every row from the left.
pub fn table_without_zigzag(board: &SnakesAndLadders) -> Vec<u32> {
    let seen = |square: u32| {
        let cell = Cell::new(
            board.cell_of(square).row,
            (square as usize - 1) % board.size.cols,
        );
        board.jump(board.square_at(cell)).unwrap_or(square)
    };
    std::iter::once(0)
        .chain((1..=board.last()).map(seen))
        .collect()
}

/// Where following jump after jump ends from each square, or `None` if it never does.
fn chain_ends(board: &SnakesAndLadders) -> Vec<Option<u32>> {
    let jumps = board.jump_table();
    let (mut ends, mut is_met) = (vec![None; jumps.len()], vec![false; jumps.len()]);
    for first in 0..jumps.len() {
        let (mut square, mut chain) = (first, Vec::new());
        while !std::mem::replace(&mut is_met[square], true) {
            chain.push(square);
            square = jumps[square] as usize;
        }
        let end = if jumps[square] as usize == square {
            Some(square as u32)
        } else {
            ends[square]
        };
        chain.into_iter().for_each(|link| ends[link] = end);
    }
    ends
}

/// The one thing that a search gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    ChainsJumps,
    JumpsAreOptional,
    ShunsSnakes,
    MarksBothEnds,
}

/// Breadth-first search with a slip. Like most people's, it returns as soon as it reaches the last square.
pub fn slipping_search(
    board: &SnakesAndLadders,
    slip: Slip,
    high_faces_first: bool,
    watch: &mut impl Watch<Step>,
) -> Result<Outcome, Stop> {
    let (first, last) = (board.first(), board.last());
    let rests = if slip == Slip::ChainsJumps {
        chain_ends(board)
    } else {
        board.jump_table().into_iter().map(Some).collect()
    };
    let mut queue = Search::new(board);
    let mut is_marked = vec![false; rests.len()];
    is_marked[first as usize] = true;
    watch.see(Step::Start { square: first }, || queue.shown())?;

    'search: while let Some(Visit {
        roll: Roll { rest: from, .. },
        rolls,
        ..
    }) = queue.take().filter(|_| first != last)
    {
        watch.see(
            Step::Take {
                square: from,
                cell: board.cell_of(from),
                rolls,
            },
            || queue.shown(),
        )?;
        for die in (1..=board.die).map(|die| {
            if high_faces_first {
                board.die + 1 - die
            } else {
                die
            }
        }) {
            let Some(landed) = board.landing(from, die) else {
                continue;
            };
            let Some(rest) = rests[landed as usize] else {
                return watch
                    .see(Step::Loop { square: landed }, || queue.shown())
                    .map(|()| Outcome::Loops(landed));
            };
            let declined = (slip == Slip::JumpsAreOptional && rest != landed).then_some(landed);
            for stop in std::iter::once(rest).chain(declined) {
                let fate = match slip {
                    Slip::ShunsSnakes if rest < landed => Fate::Shunned,
                    Slip::MarksBothEnds if is_marked[landed as usize] => Fate::Marked,
                    _ if slip != Slip::MarksBothEnds && is_marked[stop as usize] => Fate::Seen,
                    _ if stop != rest => Fate::Declined,
                    _ if stop == last => Fate::Wins,
                    _ => Fate::New,
                };
                let roll = Roll {
                    die,
                    landed,
                    rest: stop,
                };
                let is_queued = matches!(fate, Fate::New | Fate::Wins | Fate::Declined);
                if is_queued {
                    is_marked[stop as usize] = true;
                    is_marked[landed as usize] |= slip == Slip::MarksBothEnds;
                    queue.push(roll, rolls + 1);
                }
                watch.see(
                    Step::Roll {
                        from,
                        roll,
                        rolls: rolls + 1,
                        fate,
                    },
                    || queue.shown(),
                )?;
                if is_queued && stop == last {
                    break 'search;
                }
            }
        }
    }
    let game = queue.best_game(last);
    watch.see(
        Step::Done {
            rolls: game.as_ref().map(|game| game.len() as u32),
        },
        || queue.shown(),
    )?;
    Ok(game.into())
}

pub fn greedy(board: &SnakesAndLadders, watch: &mut impl Watch<Step>) -> Result<Outcome, Stop> {
    let (mut from, mut game) = (board.first(), Vec::new());
    let mut is_seen = vec![false; board.last() as usize + 1];
    watch.see(Step::Start { square: from }, Default::default)?;
    while from != board.last() {
        if std::mem::replace(&mut is_seen[from as usize], true) {
            return watch
                .see(Step::Loop { square: from }, Default::default)
                .map(|()| Outcome::Loops(from));
        }
        let rolls = game.len() as u32;
        watch.see(
            Step::Take {
                square: from,
                cell: board.cell_of(from),
                rolls,
            },
            Default::default,
        )?;
        let moving = (1..=board.die)
            .rev()
            .filter(|&die| board.landing(from, die).is_some());
        let roll = moving
            .map(|die| board.roll(from, die))
            .max_by_key(|roll| roll.rest)
            .expect("a 1 always moves");
        watch.see(
            Step::Roll {
                from,
                roll,
                rolls: rolls + 1,
                fate: Fate::New,
            },
            Default::default,
        )?;
        game.push(roll);
        from = roll.rest;
    }
    watch
        .see(
            Step::Done {
                rolls: Some(game.len() as u32),
            },
            Default::default,
        )
        .map(|()| Outcome::Won(game))
}
