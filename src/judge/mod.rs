//! Checks someone's own solution: finds a board on which it is wrong, shrinks it, and names the mistake.
//!
//! The code runs with the user's own rights, unsandboxed. Only an explicit request gets here; nothing in a
//! puzzle file can.

mod language;
mod process;
mod program;
mod report;
mod trials;

pub use language::{Language, kind_of};
pub use process::stop_all;
pub use program::Submission;
pub use report::{Failure, Report};
pub use trials::defeats;

use self::program::{Program, Reply};
use self::trials::{Trial, expected, is_legal};
use crate::built_in;
use crate::error::Error;
use crate::format::Puzzle;
use crate::kinds::{Board, KindId};
use crate::puzzle::{AlgorithmInfo, Halt, Progress, Variant};

/// Unless another is asked for, every check tries the same boards.
pub const USUAL_SEED: u64 = 1;
/// With a process for each board, only about this many are tried.
const MOST_FRESH_TRIALS: usize = 250;
/// Shrinking stops after starting this many processes.
const MOST_SHRINKING_RUNS: usize = 700;

/// Source code as it was saved or pasted. Web pages put no-break spaces in it, which no compiler takes.
pub fn source_text(bytes: &[u8]) -> Result<String, Error> {
    Ok(crate::format::decode(bytes)?
        .0
        .replace('\u{A0}', " ")
        .replace('\u{200B}', ""))
}

pub fn check(
    submission: &Submission,
    kind: KindId,
    seed: u64,
    progress: &Progress,
) -> Result<Report, Halt> {
    let mut examiner = Examiner::new(submission, kind, progress)?;
    let trials = trials::all(kind, seed, progress)?;
    let mut failure = None;
    for (index, batch) in trials.chunks(trials.len().div_ceil(8)).enumerate() {
        progress.report(index as u64, 12)?;
        let stride = if examiner.uses_batches {
            1
        } else {
            trials.len().div_ceil(MOST_FRESH_TRIALS)
        };
        let kept = batch
            .iter()
            .enumerate()
            .filter(|(at, trial)| trial.is_essential || at % stride == 0);
        failure = examiner.first_failure(
            &kept
                .map(|(_, trial)| trial.board.clone())
                .collect::<Vec<_>>(),
            None,
        )?;
        if failure.is_some() {
            break;
        }
    }
    let boards_tried = examiner.boards_tried;
    let failure = match failure {
        Some(failure) if failure.can_shrink() => Some(examiner.explain(failure, &trials, seed)?),
        other => other,
    };
    let failure = failure
        .map(|failure| examiner.name_trapped(failure))
        .transpose()?;
    Ok(Report {
        boards_tried,
        leaves_state: examiner.leaves_state,
        is_one_board: false,
        failure,
    })
}

/// Runs it on one board, which need not be inside the judge's limits.
pub fn check_board(
    submission: &Submission,
    board: &Board,
    progress: &Progress,
) -> Result<Report, Halt> {
    let failure = Examiner::new(submission, board.id(), progress)?.alone(board)?;
    Ok(Report {
        boards_tried: 1,
        leaves_state: false,
        is_one_board: true,
        failure,
    })
}

struct Examiner<'a> {
    program: Program,
    progress: &'a Progress,
    uses_batches: bool,
    leaves_state: bool,
    boards_tried: usize,
    runs: usize,
    /// Every wrong answer so far.
    wrong: Vec<(Board, Reply)>,
}

impl<'a> Examiner<'a> {
    fn new(submission: &Submission, kind: KindId, progress: &'a Progress) -> Result<Self, Halt> {
        let program = Program::prepare(submission, kind, progress)?;
        Ok(Self {
            uses_batches: program.takes_batches(),
            program,
            progress,
            leaves_state: false,
            boards_tried: 0,
            runs: 0,
            wrong: Vec::new(),
        })
    }

    /// The failures in one process, each with its board's index, and how many boards it got to.
    fn run(&mut self, boards: &[Board]) -> Result<(Vec<(usize, Failure)>, usize), Halt> {
        self.runs += 1;
        let (replies, printed) = self.program.run(boards, self.progress)?;
        let failure = |(index, (board, reply)): (usize, (&Board, &Reply))| {
            let (expected, printed) = (expected(board), printed.clone());
            let failure = || Failure {
                board: board.clone(),
                expected,
                reply: reply.clone(),
                printed,
                needs_history: false,
                resembles: Vec::new(),
            };
            (*reply != Reply::Number(expected)).then(|| (index, failure()))
        };
        let failures: Vec<(usize, Failure)> = boards
            .iter()
            .zip(&replies)
            .enumerate()
            .filter_map(failure)
            .collect();
        self.wrong.extend(
            failures
                .iter()
                .filter(|(_, failure)| failure.is_wrong_answer())
                .map(|(_, failure)| (failure.board.clone(), failure.reply.clone())),
        );
        Ok((failures, replies.len()))
    }

    fn alone(&mut self, board: &Board) -> Result<Option<Failure>, Halt> {
        Ok(self
            .run(std::slice::from_ref(board))?
            .0
            .pop()
            .map(|(_, failure)| failure))
    }

    /// The first of the boards that fails alone in a fresh process; with `like`, in the same way as that one.
    fn first_failure(
        &mut self,
        mut boards: &[Board],
        like: Option<&Failure>,
    ) -> Result<Option<Failure>, Halt> {
        let is_wanted = |failure: &Failure| {
            like.is_none_or(|like| failure.can_shrink() && like.verdict() == failure.verdict())
        };
        while !boards.is_empty() && (like.is_none() || self.runs < MOST_SHRINKING_RUNS) {
            let count = if self.uses_batches { boards.len() } else { 1 };
            let (failures, reached) = self.run(&boards[..count])?;
            // A board that runs into a limit costs seconds, so shrinking cannot afford many.
            self.runs += MOST_SHRINKING_RUNS / 3
                * failures
                    .iter()
                    .filter(|(_, failure)| !failure.can_shrink())
                    .count();
            let suspect = failures.into_iter().find(|(_, failure)| is_wanted(failure));
            let passed = suspect.as_ref().map_or(reached, |(index, _)| index + 1);
            self.boards_tried += passed;
            boards = &boards[passed..];
            let Some((_, suspect)) = suspect else {
                continue;
            };
            match if count == 1 {
                Some(suspect.clone())
            } else {
                self.alone(&suspect.board)?
            } {
                Some(failure) if is_wanted(&failure) => return Ok(Some(failure)),
                None if like.is_none() && suspect.board.kind().judge_reuses_process() => {
                    self.leaves_state = true;
                    return Ok(Some(Failure {
                        needs_history: true,
                        printed: String::new(),
                        ..suspect
                    }));
                }
                _ => {
                    (self.leaves_state, self.uses_batches) = (true, false);
                    self.wrong.clear();
                }
            }
        }
        Ok(None)
    }

    fn shrink(&mut self, mut failure: Failure) -> Result<Failure, Halt> {
        loop {
            let mut simpler = failure.board.simplifications();
            simpler.retain(|board| is_legal(board) && *board != failure.board);
            simpler.truncate(1 + 1_000_000 / failure.board.kind().size().count());
            match self.first_failure(&simpler, Some(&failure))? {
                Some(smaller) => failure = smaller,
                None => return Ok(failure),
            }
        }
    }

    /// Shrinks the board, searches the smaller sizes again, and names the mistakes that it resembles.
    fn explain(&mut self, failure: Failure, trials: &[Trial], seed: u64) -> Result<Failure, Halt> {
        self.runs = 0;
        let mut failure = self.shrink(failure)?;
        self.progress.report(10, 12)?;
        let smaller = trials::smaller_than(
            &failure.board,
            if self.uses_batches { 3000 } else { 150 },
            seed,
        );
        if let Some(smaller) = self.first_failure(&smaller, Some(&failure))? {
            failure = self.shrink(smaller)?;
        }
        self.progress.report(11, 12)?;
        // More failing boards, so that one chance agreement names nothing.
        let modest: Vec<Board> = trials
            .iter()
            .map(|trial| trial.board.clone())
            .filter(|board| board.kind().size().count() <= 100)
            .collect();
        if self.uses_batches {
            self.run(&modest)?;
        } else {
            for board in modest.iter().step_by(modest.len() / 40 + 1) {
                if self.alone(board)?.is_some_and(|other| !other.can_shrink()) {
                    break;
                }
            }
        }
        Ok(Failure {
            resembles: self.resemblances(&failure),
            ..failure
        })
    }

    /// Code that hangs or crashes where a mistake would is named for it, if it is also wrong just as that mistake
    /// is on the mistake's own board.
    fn name_trapped(&mut self, mut failure: Failure) -> Result<Failure, Halt> {
        let mistake = failure
            .board
            .kind()
            .trapped_mistake()
            .filter(|_| !failure.is_wrong_answer());
        if let Some((mistake, Puzzle { board, .. })) =
            mistake.zip(mistake.and_then(built_in::defeating))
        {
            let mistaken = board
                .answer_of(Variant { mistake, form: 0 })
                .map(Reply::Number);
            if self.alone(&board)?.map(|other| other.reply) == mistaken {
                failure.resembles = vec![mistake];
            }
        }
        Ok(failure)
    }

    /// The mistakes of which some variant gives the same answer on this board and on most failing ones.
    fn resemblances(&self, failure: &Failure) -> Vec<&'static AlgorithmInfo> {
        let agrees = |variant, board: &Board, reply: &Reply| match (board.answer_of(variant), reply)
        {
            (Some(answer), _) => *reply == Reply::Number(answer),
            // With no route, people return -1, 0, or whatever they use for infinity.
            (None, Reply::Number(number)) => !(1..400_000).contains(number),
            (None, _) => matches!(reply, Reply::Other(_)),
        };
        let sample: Vec<&(Board, Reply)> = self
            .wrong
            .iter()
            .step_by(self.wrong.len() / 200 + 1)
            .collect();
        let variants = failure
            .board
            .id()
            .variants()
            .into_iter()
            .filter(|&variant| agrees(variant, &failure.board, &failure.reply));
        let mut scored: Vec<_> = variants
            .map(|variant| {
                (
                    sample
                        .iter()
                        .filter(|(board, reply)| agrees(variant, board, reply))
                        .count(),
                    variant.mistake,
                )
            })
            .collect();
        // Mistakes often agree by chance, so one that fits far worse than the best is not named.
        let best = scored.iter().map(|&(agreed, _)| agreed).max().unwrap_or(0);
        scored.retain(|(agreed, _)| 2 * agreed > sample.len() && 10 * agreed >= 9 * best);
        scored.sort_by_key(|&(agreed, _)| std::cmp::Reverse(agreed));
        let is_first = |at: usize| scored[..at].iter().all(|earlier| earlier.1 != scored[at].1);
        (0..scored.len())
            .filter(|&at| is_first(at))
            .map(|at| scored[at].1)
            .collect()
    }
}
