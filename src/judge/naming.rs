//! Names the known mistakes that give the same wrong answers as a submission.

use std::cmp::Reverse;
use std::ops::Range;

use super::examiner::{Examiner, WrongAnswer};
use super::failure::Failure;
use super::reply::Reply;
use super::trials::{Trial, defeats};
use crate::built_in;
use crate::kinds::Board;
use crate::puzzle::{AlgorithmInfo, Halt, Variant};

/// More wrong answers are looked for on trials of up to this many cells.
const MOST_CELLS: usize = 100;
/// With a process for each board, at most this many of those trials are run.
const MOST_RUN_ALONE: usize = 40;
/// A mistake is compared with at most this many wrong answers.
const MOST_COMPARED: usize = 200;

/// With no route, people return -1, 0, or whatever they use for infinity: anything but these.
const LIKELY_ANSWERS: Range<i64> = 1..400_000;

/// How well one variant of a mistake fits the wrong answers.
struct Fit {
    mistake: &'static AlgorithmInfo,
    agreements: usize,
}

/// The mistakes of which some variant gives the same answer on this board and on most failing
/// ones, the likeliest first.
pub fn resembled_mistakes(
    examiner: &mut Examiner,
    failure: &Failure,
    trials: &[Trial],
) -> Result<Vec<&'static AlgorithmInfo>, Halt> {
    gather_wrong_answers(examiner, trials)?;
    let sample = spread_evenly(examiner.wrong_answers(), MOST_COMPARED);

    let mut fits = Vec::new();
    for variant in failure.board.id().variants() {
        // Where there is truly no route, every mistake says so too, and explains nothing.
        if defeats(&failure.board, variant) && agrees(variant, &failure.board, &failure.reply) {
            fits.push(Fit {
                mistake: variant.mistake,
                agreements: count_agreements(variant, &sample),
            });
        }
    }
    fits.sort_by_key(|fit| Reverse(fit.agreements));

    let mut mistakes = Vec::new();
    for fit in &fits {
        let fits_most = 2 * fit.agreements > sample.len();
        // Mistakes often agree by chance, so one that fits far worse than the best is not named.
        let is_near_best = 10 * fit.agreements >= 9 * fits[0].agreements;
        if fits_most && is_near_best && !mistakes.contains(&fit.mistake) {
            mistakes.push(fit.mistake);
        }
    }
    Ok(mistakes)
}

/// Code that hangs or crashes where a mistake would is named for it, if it is also wrong just as
/// that mistake is on the mistake's own board.
pub fn trapped_mistake(
    examiner: &mut Examiner,
    failure: &Failure,
) -> Result<Option<&'static AlgorithmInfo>, Halt> {
    if failure.is_wrong_answer() {
        return Ok(None);
    }
    let Some(mistake) = failure.board.kind().trapped_mistake() else {
        return Ok(None);
    };
    let Some(puzzle) = built_in::defeating(mistake) else {
        return Ok(None);
    };
    let mistaken_answer = puzzle.board.answer_of(Variant { mistake, form: 0 });
    let failure_there = examiner.run_alone(&puzzle.board)?;
    let wrong_reply = failure_there.map(|failure| failure.reply);
    if wrong_reply.is_some() && wrong_reply == mistaken_answer.map(Reply::Number) {
        Ok(Some(mistake))
    } else {
        Ok(None)
    }
}

/// Finds more failing boards, so that one chance agreement names nothing.
fn gather_wrong_answers(examiner: &mut Examiner, trials: &[Trial]) -> Result<(), Halt> {
    let mut boards = Vec::new();
    for trial in trials {
        if trial.board.kind().size().count() <= MOST_CELLS {
            boards.push(trial.board.clone());
        }
    }
    if examiner.uses_batches() {
        examiner.run_batch(&boards)?;
        return Ok(());
    }
    for board in spread_evenly(&boards, MOST_RUN_ALONE) {
        if let Some(failure) = examiner.run_alone(board)?
            && failure.has_hit_a_limit()
        {
            break;
        }
    }
    Ok(())
}

/// At most so many of the items, at equal steps from the first.
fn spread_evenly<T>(items: &[T], most: usize) -> Vec<&T> {
    let step = items.len() / most + 1;
    items.iter().step_by(step).collect()
}

fn count_agreements(variant: Variant, sample: &[&WrongAnswer]) -> usize {
    sample
        .iter()
        .filter(|wrong| agrees(variant, &wrong.board, &wrong.reply))
        .count()
}

fn agrees(variant: Variant, board: &Board, reply: &Reply) -> bool {
    match board.answer_of(variant) {
        Some(answer) => *reply == Reply::Number(answer),
        None => means_no_route(reply),
    }
}

fn means_no_route(reply: &Reply) -> bool {
    match reply {
        Reply::Number(number) => !LIKELY_ANSWERS.contains(number),
        Reply::Other(_) => true,
        _ => false,
    }
}
