//! Stepping through an algorithm: how its loop is watched, and what is known of a run and of one step.

mod timeline;
mod watch;

pub use self::timeline::{MAX_PLAYBACK_STEPS, PlaybackFrame, SeekTarget, Timeline};
pub use self::watch::{Step, Watch};
