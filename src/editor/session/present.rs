//! Presenting one tab: the question, then the answer, then playback, or else its lesson's pages.
//!
//! It moves the tab's own answer, playback and lesson along, so they are where it left them.

use super::learn::{Learn, Playback};
use super::shared::{Direction, Shared};
use crate::puzzle::Overlaid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slide {
    Question,
    Answer,
    Playback,
    /// A tab that holds a lesson shows its pages instead of the other three.
    Lesson,
}

/// How far one key goes during playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Step,
    KeyMoment,
}

#[derive(Clone, Copy)]
pub struct Present {
    slide: Slide,
}

impl Present {
    pub fn start(learn: &mut Learn) -> Self {
        learn.playback.clock.go_to(0);
        let Some(open) = &mut learn.lesson else {
            return Self {
                slide: Slide::Question,
            };
        };
        open.go_to(0);
        Self {
            slide: Slide::Lesson,
        }
    }

    pub fn slide(self) -> Slide {
        self.slide
    }

    /// Playback gets ready behind the answer, so that the next key finds it waiting.
    pub fn needs_playback(self) -> bool {
        matches!(self.slide, Slide::Answer | Slide::Playback)
    }

    pub fn overlaid(self, shared: &Shared, learn: &Learn) -> Overlaid {
        match self.slide {
            Slide::Question => Overlaid::default(),
            Slide::Answer => shared.answer_overlaid().unless_stale(),
            Slide::Playback => learn.playback.overlaid(),
            Slide::Lesson => learn.lesson_overlaid(),
        }
    }

    /// Says whether this tab had anything more that way.
    pub fn advance(
        &mut self,
        shared: &mut Shared,
        learn: &mut Learn,
        direction: Direction,
        stride: Stride,
    ) -> bool {
        let playback = &mut learn.playback;
        let is_at_first_step = playback.clock.position() == 0;
        match (self.slide, direction) {
            (Slide::Lesson, _) => return learn.turn_page(direction),
            (Slide::Question, Direction::Forwards) | (Slide::Playback, Direction::Backwards)
                if is_at_first_step =>
            {
                shared.solve();
                self.slide = Slide::Answer;
            }
            (Slide::Question, _) => return false,
            (Slide::Answer, Direction::Backwards) => self.slide = Slide::Question,
            (Slide::Answer, Direction::Forwards) if playback.is_too_long() => return false,
            (Slide::Answer, Direction::Forwards) => self.slide = Slide::Playback,
            (Slide::Playback, Direction::Forwards) if has_no_more_steps(playback) => return false,
            (Slide::Playback, _) => match stride {
                Stride::Step => playback.clock.step(direction),
                Stride::KeyMoment => playback.clock.go_to_key_moment(direction),
            },
        }
        true
    }
}

fn has_no_more_steps(playback: &Playback) -> bool {
    let is_at_end =
        playback.clock.timeline().is_some() && playback.clock.position() == playback.clock.last();
    is_at_end || playback.is_too_long()
}
