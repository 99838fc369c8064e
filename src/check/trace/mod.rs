//! Runs someone's Python on a board, and records it so that it can be watched there.
//!
//! The tracer records every container, and knows no puzzle. `layout` finds those that are shaped like
//! the board, `reading` learns what they mean, and `wrong_entry` finds where one first goes wrong.

mod frame;
mod layout;
mod origin;
mod reading;
mod recording;
mod run;
mod wrong_entry;

pub use self::frame::TraceFrame;
pub use self::run::{Trace, trace};
