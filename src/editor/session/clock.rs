//! Where playback stands, and how it moves: by steps, by key moments, or with time.

use std::sync::Arc;
use std::time::Duration;

use super::shared::Direction;
use crate::playback::Timeline;

/// Steps a second.
pub const SPEEDS: [u32; 7] = [1, 2, 5, 20, 100, 2000, 100_000];
/// After a stall, playing does not leap ahead by more than this many seconds.
const MAX_TICK: f64 = 0.25;

/// How far one key goes during playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackStride {
    Step,
    KeyMoment,
}

pub struct PlaybackClock {
    pub is_playing: bool,
    /// Where to stand once the steps have been counted, if not at the start.
    pub first_step: Option<u64>,
    /// One of `SPEEDS`.
    pub speed: u32,
    /// With the fraction of a step that playing has gathered.
    position: f64,
    /// `None` until the steps have been counted.
    timeline: Option<Arc<Timeline>>,
}

impl Default for PlaybackClock {
    fn default() -> Self {
        Self {
            is_playing: false,
            first_step: None,
            speed: 2,
            position: 0.0,
            timeline: None,
        }
    }
}

impl PlaybackClock {
    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_deref()
    }

    /// It pauses at the first step.
    pub fn set_timeline(&mut self, timeline: Option<Arc<Timeline>>) {
        self.timeline = timeline;
        let first = self.first_step.take_if(|_| self.timeline.is_some());
        self.go_to(first.unwrap_or(0));
    }

    pub fn position(&self) -> u64 {
        self.position as u64
    }

    /// Zero until they have been counted.
    pub fn steps(&self) -> u64 {
        self.timeline().map_or(0, |timeline| timeline.steps)
    }

    pub fn last(&self) -> u64 {
        self.steps().saturating_sub(1)
    }

    /// Pauses there, or at the last step if that comes sooner.
    pub fn go_to(&mut self, position: u64) {
        self.position = position.min(self.last()) as f64;
        self.is_playing = false;
    }

    pub fn step(&mut self, direction: Direction) {
        match direction {
            Direction::Forwards => self.go_to(self.position() + 1),
            Direction::Backwards => self.go_to(self.position().saturating_sub(1)),
        }
    }

    /// With no key moment that way, it goes to the end or the start.
    pub fn go_to_key_moment(&mut self, direction: Direction) {
        let here = self.position();
        let moments = match self.timeline() {
            Some(timeline) => timeline.key_moments.as_slice(),
            None => &[],
        };
        let target = match direction {
            Direction::Forwards => {
                let passed = moments.partition_point(|&moment| moment <= here);
                moments.get(passed).copied().unwrap_or(self.last())
            }
            Direction::Backwards => {
                let earlier = moments.partition_point(|&moment| moment < here);
                moments[..earlier].last().copied().unwrap_or(0)
            }
        };
        self.go_to(target);
    }

    /// Says whether it moved.
    pub fn stride(&mut self, direction: Direction, stride: PlaybackStride) -> bool {
        let before = self.position();
        match stride {
            PlaybackStride::Step => self.step(direction),
            PlaybackStride::KeyMoment => self.go_to_key_moment(direction),
        }
        self.position() != before
    }

    pub fn play_or_pause(&mut self) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.is_at_end() {
            self.position = 0.0;
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.position() == self.last()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if !self.is_playing || self.timeline.is_none() {
            return;
        }
        self.position += elapsed.as_secs_f64().min(MAX_TICK) * f64::from(self.speed);
        if self.position() >= self.last() {
            self.go_to(self.last());
        }
    }
}
