//! Makes a Java file from a repository fit to compile alone. Every line keeps its number.

use std::ops::Range;

use crate::check::source::outline::{self, blank, blocks, masked, mentions, words};

const TEST_LIBRARIES: [&str; 5] = ["junit", "assertj", "hamcrest", "testng", "mockito"];
/// A member under one of these annotations is there only for the tests.
const TEST_ANNOTATIONS: [&str; 12] = [
    "Test",
    "ParameterizedTest",
    "RepeatedTest",
    "TestFactory",
    "Nested",
    "Before",
    "BeforeEach",
    "BeforeAll",
    "BeforeClass",
    "After",
    "AfterEach",
    "AfterAll",
];
const BUILT_IN_ANNOTATIONS: [&str; 6] = [
    "Override",
    "SuppressWarnings",
    "FunctionalInterface",
    "Deprecated",
    "SafeVarargs",
    "interface",
];

/// The statements that begin with this keyword and stand before any class.
fn statements(code: &str, keyword: &str) -> Vec<Range<usize>> {
    let head = &code[..code.find('{').unwrap_or(code.len())];
    let mut found = Vec::new();
    for (at, word) in words(head) {
        if word == keyword
            && let Some(length) = head[at..].find(';')
        {
            found.push(at..at + length + 1);
        }
    }
    found
}

/// The parts of the package's name, if there is one, and the byte just past its statement.
pub fn package(source: &str) -> (Vec<String>, usize) {
    let code = masked(source);
    let Some(statement) = statements(&code, "package").into_iter().next() else {
        return (Vec::new(), 0);
    };
    let parts = words(&code[statement.clone()]).skip(1);
    let parts = parts.map(|(_, word)| word.to_owned()).collect();
    (parts, statement.end)
}

/// No outermost class stays public, since the file can be named for only one.
pub fn drop_public(source: &mut String) {
    let code = masked(source);
    for block in blocks(&code).iter().filter(|block| block.inside.is_empty()) {
        for (at, word) in words(&code[block.header.clone()]) {
            let start = block.header.start + at;
            if word == "public" {
                blank(source, start..start + word.len());
            }
        }
    }
}

/// Blanks out a test library's imports and all that uses them. Says whether there were any.
pub fn drop_tests(source: &mut String, function: &str) -> bool {
    let code = masked(source);
    let mut imported = vec!["Assert", "Assertions", "Arguments"];
    let mut has_tests = false;
    for import in statements(&code, "import") {
        let statement = &code[import.clone()];
        if TEST_LIBRARIES.iter().any(|name| mentions(statement, name)) {
            has_tests = true;
            if !statement.contains('*') {
                imported.extend(words(statement).last().map(|(_, name)| name));
            }
            blank(source, import);
        }
    }
    if !has_tests {
        return false;
    }

    let all = blocks(&code);
    let is_class =
        |block: &outline::BraceBlock| outline::scope_in(&code[block.header.clone()]).is_some();
    for block in all
        .iter()
        .filter(|block| block.inside.iter().all(|&outer| is_class(&all[outer])))
    {
        let header = &code[block.header.clone()];
        let whole = block.header.start..block.end;
        let is_a_test = annotations(header).any(|(_, name)| TEST_ANNOTATIONS.contains(&name));
        let uses_the_library = words(&code[whole.clone()]).any(|(_, word)| {
            imported.contains(&word) || word.starts_with("assert") && word != "assert"
        });
        if is_a_test || uses_the_library && !is_class(block) && !mentions(header, function) {
            blank(source, whole);
            continue;
        }
        for (bytes, name) in annotations(header) {
            if !BUILT_IN_ANNOTATIONS.contains(&name) {
                let start = block.header.start;
                blank(source, start + bytes.start..start + bytes.end);
            }
        }
    }
    true
}

/// Each with its bytes, from its `@` to the end of any arguments.
fn annotations(header: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    words(header)
        .filter(|&(at, _)| header[..at].ends_with('@'))
        .map(|(at, name)| {
            let rest = &header[at + name.len()..];
            let arguments = if rest.starts_with('(') {
                rest.find(')').map_or(0, |end| end + 1)
            } else {
                0
            };
            (at - 1..at + name.len() + arguments, name)
        })
}
