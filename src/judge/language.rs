//! The languages that a submission may be in, and how to tell them apart.

use std::path::Path;

use crate::kinds::KindId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Cpp,
    Java,
    JavaScript,
}

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Python),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    pub fn of_source(source: &str) -> Option<Self> {
        if defines_solution_in_python(source) {
            Some(Self::Python)
        } else if contains_any(source, &["#include", "vector<"]) {
            Some(Self::Cpp)
        } else if contains_any(source, &["int[][]", "int [][]", "import java"]) {
            Some(Self::Java)
        } else if contains_any(source, &["function", "=>", "const ", "let "]) {
            Some(Self::JavaScript)
        } else {
            None
        }
    }
}

fn defines_solution_in_python(source: &str) -> bool {
    KindId::ALL.iter().any(|kind| {
        let function = kind.info().signature.function;
        source.contains(&format!("def {function}"))
    })
}

fn contains_any(source: &str, marks: &[&str]) -> bool {
    marks.iter().any(|mark| source.contains(mark))
}
