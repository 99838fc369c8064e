//! A lesson's page as pictures and words, for a slide or a homework page to lay out.

use super::board::board_picture;
use crate::format::{Page, Puzzle};
use crate::kinds::{Shot, Shown};
use crate::puzzle::{Overlaid, Progress, Seek, Solved, Stop};
use crate::scene::Picture;

pub struct PageContents {
    /// One, or the two sides of a comparison.
    pub figures: Vec<Figure>,
    /// The answer, if the page shows one.
    pub headline: Option<String>,
    /// What is said besides the caption.
    pub asides: Vec<String>,
}

pub struct Figure {
    pub picture: Picture,
    /// For a side of a comparison: its algorithm, and its answer or its step.
    pub heading: Option<[String; 2]>,
}

impl PageContents {
    pub fn of(puzzle: &Puzzle, page: &Page, progress: &Progress) -> Result<Self, Stop> {
        let shown = page.shot.show(&puzzle.board, progress)?;
        let mut contents = Self {
            figures: Vec::new(),
            headline: shown.headline(),
            asides: shown.sentences(),
        };
        if let Shown::Comparison(comparison) = &shown
            && let Shot::Comparison { overlays, step, .. } = &page.shot
        {
            for index in 0..comparison.sides.len() {
                let solved = &comparison.sides[index];
                let (mut overlaid, said) = side_at(puzzle, solved, *step, progress)?;
                overlaid.marks.extend(comparison.ring_for(index));
                contents.figures.push(Figure {
                    picture: picture_of(puzzle, page, overlaid.with_overlays(overlays)),
                    heading: Some([solved.algorithm.label(), said]),
                });
                contents.asides.extend(solved.verdict());
            }
            let steps = comparison.sides[0]
                .solution
                .work()
                .max(comparison.sides[1].solution.work());
            if let Some(step) = *step
                && step >= steps
            {
                contents.asides.push(Seek::Step(step).why_not_found(steps));
            }
        } else {
            contents.figures.push(Figure {
                picture: picture_of(puzzle, page, shown.overlaid()),
                heading: None,
            });
        }
        if page.shot == Shot::Question && page.caption.is_empty() {
            contents.asides.push(puzzle.board.kind().statement());
        }
        contents
            .asides
            .extend(page.lost_mark(puzzle.board.kind().size()));
        Ok(contents)
    }
}

/// One side of a comparison at a step, or its answer if it has ended by then.
fn side_at(
    puzzle: &Puzzle,
    solved: &Solved,
    step: Option<u64>,
    progress: &Progress,
) -> Result<(Overlaid, String), Stop> {
    if let Some(step) = step
        && step < solved.solution.work().saturating_sub(1)
    {
        let shot = Shot::Step {
            algorithm: solved.algorithm,
            seek: Seek::Step(step),
        };
        if let Shown::Step(frame) = shot.show(&puzzle.board, progress)? {
            return Ok((Overlaid::of(frame.view), frame.sentence));
        }
    }
    Ok((
        Overlaid::of(solved.solution.clone()),
        solved.solution.headline(),
    ))
}

/// With the page's marks and zoom.
fn picture_of(puzzle: &Puzzle, page: &Page, overlaid: Overlaid) -> Picture {
    let mut picture = board_picture(puzzle, &overlaid.with_marks(&page.marks), false);
    if let Some(zoom) = page.zoom
        && zoom.intersect(picture.bounds).area() > 0.0
    {
        let part = zoom.intersect(picture.bounds);
        return picture.cropped_to(part);
    }
    // Notes in the margin are part of the page.
    for mark in &page.marks {
        if !mark.is_off(puzzle.board.kind().size()) {
            picture.bounds = picture.bounds.union(mark.bounds());
        }
    }
    picture
}
