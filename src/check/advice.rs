//! What must change in code that runs here before the judge will take it, and what to know of the run.

use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JudgeAdvice {
    /// This function must be a method of an outermost class named `Solution`.
    InSolution(String),
    /// This function must stand in no class.
    TopLevel(String),
    /// It uses this file, which lies beside it.
    Helper(String),
    /// This method must not be private.
    NotPrivate(String),
    /// The marks that Markdown puts round code.
    Fences,
    Package,
    Tests,
    Exports,
    Main,
    /// What the compiler says of its types.
    Types(String),
    /// This line, which is outside the function, failed or ended the program.
    StopsEarly(String),
    /// This line needs a newer Python than the judge has.
    NewerPython(String),
}

/// About the check itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckWarning {
    Unconfined,
    NoSanitizer,
}

impl CheckWarning {
    pub fn sentence(self) -> String {
        match self {
            Self::Unconfined => t!("check-ran-unconfined"),
            Self::NoSanitizer => t!("check-no-sanitizer"),
        }
    }
}

impl JudgeAdvice {
    /// From the first line that a harness writes.
    pub fn from_harness(line: &str) -> Vec<Self> {
        let mut all = Vec::new();
        for item in line.split('\t') {
            match item.split_once(':') {
                Some(("in-solution", function)) => all.push(Self::InSolution(function.to_owned())),
                Some(("top-level", function)) => all.push(Self::TopLevel(function.to_owned())),
                Some(("helper", name)) => all.push(Self::Helper(name.to_owned())),
                Some(("private", function)) => all.push(Self::NotPrivate(function.to_owned())),
                Some(("stops", line)) => all.push(Self::StopsEarly(line.to_owned())),
                Some(("newer", line)) => all.push(Self::NewerPython(line.to_owned())),
                None if item == "tests" => all.push(Self::Tests),
                _ => {}
            }
        }
        all
    }

    pub fn sentence(&self) -> String {
        match self {
            Self::InSolution(function) => t!("advice-in-solution", function = function.as_str()),
            Self::TopLevel(function) => t!("advice-top-level", function = function.as_str()),
            Self::Helper(name) => t!("advice-helper", name = name.as_str()),
            Self::NotPrivate(function) => t!("advice-not-private", function = function.as_str()),
            Self::StopsEarly(line) => t!("advice-stops-early", line = line.as_str()),
            Self::NewerPython(line) => t!("advice-newer-python", line = line.as_str()),
            Self::Fences => t!("advice-fences"),
            Self::Package => t!("advice-package"),
            Self::Tests => t!("advice-tests"),
            Self::Exports => t!("advice-exports"),
            Self::Main => t!("advice-main"),
            Self::Types(message) => t!("advice-types", message = message.as_str()),
        }
    }
}
