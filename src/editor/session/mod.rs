//! What someone is doing with a document. Each mode is one struct that owns its state and its jobs.
//!
//! Every tab has its own `Design`, `Learn` and `Play`, which work on what the tab's modes share.
//! There is one `Check`, since the code is the same on every tab, and one `Present`, which goes
//! from tab to tab. `app/session` has a widget of the same name for each.

mod answer;
mod camera;
mod check;
mod design;
mod learn;
mod play;
mod present;
mod shared;
mod shot_job;
mod viewport;

pub use answer::Answer;
pub use camera::{Camera, NATURAL_ZOOM};
pub use check::{Check, CheckNews, MOST_SOURCE_BYTES};
pub use design::{Analysis, Design, LineEdit};
pub use learn::{Clock, Learn, OpenLesson, Playback, SPEEDS, Side, Study};
pub use play::Play;
pub use present::{Present, Slide, Stride};
pub use shared::{Direction, Session, Shared};
