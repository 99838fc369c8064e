//! What is said about an algorithm. Code outside a kind names one of its algorithms by this.

use crate::text::t;

/// A line of pseudocode, after the tags of the steps that light it (with spaces between them). The
/// lines are the body of a Python function, which a test runs.
pub type PseudocodeLine = (&'static str, &'static str);

#[derive(Debug)]
pub struct AlgorithmInfo {
    /// As on the command line. No two kinds share one.
    pub id: &'static str,
    pub name: fn() -> String,
    /// How it works; for a mistake, why it is tempting and where it breaks.
    pub about: fn() -> String,
    pub pseudocode: &'static [PseudocodeLine],
    /// For a mistake, the puzzle file of a small board on which it is wrong.
    pub defeated_by: Option<&'static str>,
}

impl PartialEq for AlgorithmInfo {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl AlgorithmInfo {
    pub fn is_mistake(&self) -> bool {
        self.defeated_by.is_some()
    }

    pub fn name(&self) -> String {
        (self.name)()
    }

    /// The name, marked as a mistake if it is one.
    pub fn label(&self) -> String {
        if self.is_mistake() {
            t!("mistake-label", name = self.name())
        } else {
            self.name()
        }
    }

    pub fn about(&self) -> String {
        (self.about)()
    }
}
