//! Presenting: the question, then the answer, then playback, then the next tab.

use super::Editor;
use super::tab::Tab;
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

impl Slide {
    fn first_of(tab: &mut Tab) -> Self {
        tab.playback.go_to(0);
        match &tab.lesson {
            Some(open) => {
                tab.turn_to(open.lesson, 0);
                Self::Lesson
            }
            None => Self::Question,
        }
    }

    pub fn overlaid(self, tab: &Tab) -> Overlaid {
        match self {
            Self::Question => Overlaid::default(),
            Self::Answer => Some(tab.solution())
                .filter(|solution| !solution.is_stale)
                .unwrap_or_default(),
            Self::Playback => tab.step(),
            Self::Lesson => tab.lesson_page(),
        }
    }
}

impl Editor {
    pub fn present(&mut self) {
        self.slide = self.tab_mut().map(Slide::first_of);
    }

    /// Moves to the first slide of the next or the previous tab, if there is one.
    pub fn present_neighbour(&mut self, forwards: bool) {
        let index = self.active_index().unwrap_or_default();
        if let Some(tab) = index
            .checked_add_signed(if forwards { 1 } else { -1 })
            .and_then(|index| self.tabs.get(index))
        {
            self.active = Some(tab.id);
            self.present();
        }
    }

    pub fn advance(&mut self, forwards: bool, stride: Stride) {
        let (Some(slide), Some(tab)) = (self.slide, self.tab_mut()) else {
            return;
        };
        let next = match (slide, forwards) {
            (Slide::Question, true) | (Slide::Playback, false) if tab.playback.position() == 0 => {
                tab.solving.solve(&tab.history);
                Some(Slide::Answer)
            }
            (Slide::Question, _) => None,
            (Slide::Answer, true) => (!tab.playback.is_too_long()).then_some(Slide::Playback),
            (Slide::Answer, false) => Some(Slide::Question),
            (Slide::Playback, true)
                if tab.playback.timeline().is_some()
                    && tab.playback.position() == tab.playback.last() =>
            {
                None
            }
            (Slide::Playback, true) if tab.playback.is_too_long() => None,
            (Slide::Playback, _) => {
                if stride == Stride::Step {
                    tab.playback.step(forwards)
                } else {
                    tab.playback.go_to_key_moment(forwards)
                }
                Some(slide)
            }
            (Slide::Lesson, _) => tab.turn_page(forwards).then_some(slide),
        };
        match next {
            Some(next) => self.slide = Some(next),
            None => self.present_neighbour(forwards),
        }
    }
}
