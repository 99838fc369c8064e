//! The queue and the marks of a breadth-first search, as the mistakes use them.
//!
//! Unlike `bfs.rs`, and like most people's code, a mistaken search ends as soon as it queues the
//! last square. Each method here is one step of playback.

use crate::kinds::snakes::rules::{Roll, SnakesAndLadders};
use crate::kinds::snakes::steps::{RollFate, SnakesOutcome, SnakesResult, SnakesStep, SquareQueue};
use crate::playback::Watch;
use crate::progress::Stopped;

/// A square that joined the queue. A mistake can queue one square many times.
#[derive(Clone, Copy)]
struct SquareVisit {
    roll: Roll,
    rolls: u32,
    /// The index of the visit from which the roll was made.
    parent: u32,
}

pub struct BfsState<'a, 'w> {
    board: &'a SnakesAndLadders,
    watch: &'a mut Watch<'w, SnakesStep>,
    /// The queue keeps what has left it, so that a game can be read back.
    visits: Vec<SquareVisit>,
    taken: usize,
    is_marked: Vec<bool>,
    has_won: bool,
}

impl<'a, 'w> BfsState<'a, 'w> {
    pub fn start(
        board: &'a SnakesAndLadders,
        watch: &'a mut Watch<'w, SnakesStep>,
    ) -> Result<Self, Stopped> {
        let first = board.first();
        let no_roll = Roll {
            die: 0,
            landed: first,
            rest: first,
        };
        let mut search = Self {
            board,
            watch,
            visits: vec![SquareVisit {
                roll: no_roll,
                rolls: 0,
                parent: 0,
            }],
            taken: 0,
            is_marked: vec![false; board.last() as usize + 1],
            has_won: false,
        };
        search.mark(first);
        search.see(SnakesStep::Start { square: first })?;
        Ok(search)
    }

    /// The oldest square in the queue, unless the search is over.
    pub fn take(&mut self) -> Result<Option<u32>, Stopped> {
        if self.has_won || self.taken == self.visits.len() {
            return Ok(None);
        }
        let visit = self.visits[self.taken];
        self.taken += 1;
        let square = visit.roll.rest;
        if square == self.board.last() {
            // The token starts on the last square.
            self.has_won = true;
            return Ok(None);
        }
        self.see(SnakesStep::take(self.board, square, visit.rolls))?;
        Ok(Some(square))
    }

    pub fn has_won(&self) -> bool {
        self.has_won
    }

    pub fn is_marked(&self, square: u32) -> bool {
        self.is_marked[square as usize]
    }

    pub fn mark(&mut self, square: u32) {
        self.is_marked[square as usize] = true;
    }

    /// Marks and queues the square on which a roll rests.
    pub fn push(&mut self, roll: Roll) -> Result<(), Stopped> {
        let fate = if roll.rest == self.board.last() {
            RollFate::Wins
        } else {
            RollFate::New
        };
        self.push_as(roll, fate)
    }

    pub fn push_as(&mut self, roll: Roll, fate: RollFate) -> Result<(), Stopped> {
        self.mark(roll.rest);
        let parent = self.taken - 1;
        let rolls = self.visits[parent].rolls + 1;
        self.visits.push(SquareVisit {
            roll,
            rolls,
            parent: parent as u32,
        });
        self.has_won = roll.rest == self.board.last();
        self.show_roll(roll, fate)
    }

    /// Queues a roll unless it rests on a marked square.
    pub fn push_if_new(&mut self, roll: Roll) -> Result<(), Stopped> {
        if self.is_marked(roll.rest) {
            self.show_roll(roll, RollFate::Seen)
        } else {
            self.push(roll)
        }
    }

    /// A roll from the square that was taken last.
    pub fn show_roll(&mut self, roll: Roll, fate: RollFate) -> Result<(), Stopped> {
        let visit = self.visits[self.taken - 1];
        let step = SnakesStep::Roll {
            from: visit.roll.rest,
            roll,
            rolls: visit.rolls + 1,
            fate,
        };
        self.see(step)
    }

    pub fn finish(&mut self) -> SnakesResult {
        if !self.has_won {
            self.see(SnakesStep::Done { rolls: None })?;
            return Ok(SnakesOutcome::Unreachable);
        }
        let mut visit = self.visits[self.visits.len() - 1];
        let rolls = Some(visit.rolls);
        self.see(SnakesStep::Done { rolls })?;
        let mut game = Vec::new();
        while visit.rolls > 0 {
            game.push(visit.roll);
            visit = self.visits[visit.parent as usize];
        }
        game.reverse();
        Ok(SnakesOutcome::Won(game))
    }

    /// Shows the watch a step, with the queue as it stands.
    pub fn see(&mut self, step: SnakesStep) -> Result<(), Stopped> {
        let waiting = self.visits[self.taken..].iter();
        let queue = waiting.map(|visit| (visit.roll.rest, visit.rolls));
        self.watch.see(step, || SquareQueue::new(queue))
    }
}
