//! Breadth-first search over the squares on which the token can rest.
//!
//! **State:** the square alone, since nothing else affects the next roll.
//!
//! **Why it is right:** squares leave the queue in the order in which they joined it, so all that take k rolls
//! leave before any that takes k + 1. The first roll to rest on a square is therefore a quickest way there.

use super::step::{Fate, Queue, Step};
use super::{Roll, SnakesAndLadders, file};
use crate::puzzle::{Algorithm, Recorder, Stop, Unwatched, Watch};
use crate::text::t;

/// The pseudocode, with the three lines that its variations change.
pub const fn code(body: [(&'static str, &'static str); 3]) -> [(&'static str, &'static str); 9] {
    [
        ("start", "queue = [start]; rolls[start] = 0"),
        ("", "while queue is not empty:"),
        ("take", "  s = oldest in queue"),
        ("new seen slip", "  for each face of the die:"),
        body[0],
        body[1],
        body[2],
        ("new", "      rolls[rest] = rolls[s] + 1; push"),
        ("done", "return rolls[last]"),
    ]
}

pub const LAND: (&str, &str) = ("new seen slip", "    land = s + face");
pub const JUMP: (&str, &str) = ("new seen", "    rest = jump[land] or land");
pub const IS_NEW: (&str, &str) = ("new seen", "    if rest is new:");

pub const BFS: Algorithm = Algorithm {
    id: "bfs",
    is_mistake: false,
    code: &code([LAND, JUMP, IS_NEW]),
};

/// A square that joined the queue, and how it was reached.
#[derive(Clone, Copy)]
pub struct Visit {
    pub roll: Roll,
    pub rolls: u32,
    parent: u32,
}

/// A queue that keeps what has left it, so that a game can be read back.
pub struct Search {
    visits: Vec<Visit>,
    taken: usize,
}

impl Search {
    pub fn new(board: &SnakesAndLadders) -> Self {
        let mut visits = Vec::with_capacity(board.last() as usize + 1);
        visits.push(Visit {
            roll: Roll {
                die: 0,
                landed: board.first(),
                rest: board.first(),
            },
            rolls: 0,
            parent: 0,
        });
        Self { visits, taken: 0 }
    }

    #[inline(always)]
    pub fn take(&mut self) -> Option<Visit> {
        let visit = *self.visits.get(self.taken)?;
        self.taken += 1;
        Some(visit)
    }

    /// Queues a roll made from the square that was taken last.
    #[inline(always)]
    pub fn push(&mut self, roll: Roll, rolls: u32) {
        self.visits.push(Visit {
            roll,
            rolls,
            parent: self.taken as u32 - 1,
        });
    }

    pub fn shown(&self) -> Queue {
        let waiting = &self.visits[self.taken..];
        Queue {
            length: waiting.len(),
            front: waiting
                .iter()
                .take(14)
                .map(|visit| (visit.roll.rest, visit.rolls))
                .collect(),
        }
    }

    /// The first game found that rests on `square`.
    pub fn best_game(&self, square: u32) -> Option<Vec<Roll>> {
        let end = self
            .visits
            .iter()
            .rev()
            .filter(|visit| visit.roll.rest == square)
            .min_by_key(|visit| visit.rolls)?;
        let ancestors =
            std::iter::successors(Some(end), |visit| Some(&self.visits[visit.parent as usize]));
        let mut game: Vec<Roll> = ancestors
            .take(end.rolls as usize)
            .map(|visit| visit.roll)
            .collect();
        game.reverse();
        Some(game)
    }
}

/// `rests` says where a token that lands on each square comes to rest. The search goes on past the last
/// square's layer, so that every square that can be reached has one.
pub fn search(
    board: &SnakesAndLadders,
    rests: &[u32],
    watch: &mut impl Watch<Step>,
) -> Result<Search, Stop> {
    let (first, last) = (board.first(), board.last());
    let mut queue = Search::new(board);
    let mut is_seen = vec![false; rests.len()];
    is_seen[first as usize] = true;
    watch.see(Step::Start { square: first }, || queue.shown())?;

    let mut answer = None;
    while let Some(Visit {
        roll: Roll { rest: from, .. },
        rolls,
        ..
    }) = queue.take()
    {
        watch.see(
            Step::Take {
                square: from,
                cell: board.cell_of(from),
                rolls,
            },
            || queue.shown(),
        )?;
        if from == last {
            answer = Some(rolls);
            continue;
        }
        for die in 1..board.die + 1 {
            let Some(landed) = board.landing(from, die) else {
                break;
            };
            let roll = Roll {
                die,
                landed,
                rest: rests[landed as usize],
            };
            let mut fate = Fate::Seen;
            if !is_seen[roll.rest as usize] {
                is_seen[roll.rest as usize] = true;
                queue.push(roll, rolls + 1);
                fate = if roll.rest == last {
                    Fate::Wins
                } else {
                    Fate::New
                };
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
        }
    }
    watch
        .see(Step::Done { rolls: answer }, || queue.shown())
        .map(|()| queue)
}

/// Every layer, by the rules.
pub fn layers(
    board: &SnakesAndLadders,
    watch: &mut impl Watch<Step>,
) -> Result<(Search, super::step::Layers), Stop> {
    let mut layers = super::step::Layers::new(board.last());
    let search = search(
        board,
        &board.jump_table(),
        &mut Recorder {
            trace: &mut layers,
            next: watch,
        },
    )?;
    Ok((search, layers))
}

/// What a search shows to be odd about a board.
pub fn warnings(board: &SnakesAndLadders) -> Vec<String> {
    let (last, (_, layers)) = (board.last(), Unwatched::run(|watch| layers(board, watch)));
    let unused = || {
        board
            .jumps()
            .filter(|&(from, to)| from != to && layers.touched[from as usize].is_none())
    };
    let idle = || board.jumps().filter(|(from, to)| from == to);
    let warnings = [
        layers.rests[last as usize]
            .is_none()
            .then(|| t!("snakes-warn-unreachable", last = last)),
        board
            .jump(last)
            .filter(|&to| to != last)
            .map(|to| t!("snakes-warn-jump-on-last", to = to)),
        unused().next().map(|_| {
            t!(
                "snakes-warn-unused",
                count = unused().count(),
                jumps = file::listed(unused())
            )
        }),
        idle()
            .next()
            .map(|_| t!("snakes-warn-idle", jumps = file::listed(idle()))),
    ];
    warnings.into_iter().flatten().collect()
}
