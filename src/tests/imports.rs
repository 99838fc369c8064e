//! Reads from the source text which module uses which.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// `["kinds", "snakes", "rules"]`. The crate's root is empty.
pub type Module = Vec<String>;

pub fn module_of(file: &Path) -> Module {
    let file = file.with_extension("");
    let parts = file.iter().map(|part| part.to_str().unwrap().to_owned());
    let mut module: Module = parts.collect();
    module.retain(|part| part != "mod" && part != "lib");
    module
}

pub fn without_comments(text: &str) -> String {
    let lines = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}

/// Each module, with one that it uses. A name that is re-exported counts for where it is defined.
pub fn uses(texts: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let mut mentions = Vec::new();
    let mut exports = BTreeMap::new();
    for (module, text) in texts {
        for statement in without_comments(text).split(';') {
            let is_export = statement.contains("pub use ");
            for path in paths_in(statement, module, texts) {
                if is_export {
                    exports.insert([&module[..], &path[path.len() - 1..]].concat(), path);
                } else {
                    mentions.push((module.clone(), path));
                }
            }
        }
    }

    let mut found = BTreeSet::new();
    for (user, mut path) in mentions {
        while !texts.contains_key(&path) {
            match exports.get(&path) {
                Some(origin) => path = origin.clone(),
                None => path.truncate(path.len() - 1),
            }
        }
        if path != user {
            found.insert((user, path));
        }
    }
    found
}

/// The paths into this crate that a statement of `module` spells out, each from the crate's root.
fn paths_in(statement: &str, module: &Module, texts: &BTreeMap<Module, String>) -> Vec<Module> {
    let tokens = tokens(statement);
    let mut rest = &tokens[..];
    let mut paths = Vec::new();
    while let [before, first, separator, ..] = rest {
        let is_child = texts.contains_key(&[&module[..], std::slice::from_ref(first)].concat());
        let is_ours = is_child || ["crate", "super", "self"].contains(&first.as_str());
        rest = &rest[1..];
        // `pub(in crate::a)` says who may use a thing, and uses nothing itself.
        if is_ours && before != "::" && before != "in" && separator == "::" {
            read_tree(&mut rest, module.clone(), &mut paths);
        }
    }
    paths
}

/// Reads `a::b::{c, d::e}`.
fn read_tree(rest: &mut &[String], mut path: Module, paths: &mut Vec<Module>) {
    loop {
        match rest.split_off_first().unwrap().as_str() {
            "crate" => path.clear(),
            "super" => path.truncate(path.len() - 1),
            "self" => {}
            "{" => {
                while rest[0] != "}" {
                    read_tree(rest, path.clone(), paths);
                    // Past any `as name`, and the comma.
                    while rest[0] != "}" && rest.split_off_first().unwrap() != "," {}
                }
                rest.split_off_first();
                return;
            }
            name => path.push(name.to_owned()),
        }
        if rest.first().is_none_or(|next| next != "::") {
            paths.push(path);
            return;
        }
        rest.split_off_first();
    }
}

/// Words, `::` and single marks, after one empty token.
fn tokens(text: &str) -> Vec<String> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = vec![String::new()];
    let mut previous = ' ';
    for letter in text.chars() {
        if is_in_word(previous) && is_in_word(letter) || previous == ':' && letter == ':' {
            tokens.last_mut().unwrap().push(letter);
        } else if !letter.is_whitespace() {
            tokens.push(letter.to_string());
        }
        previous = letter;
    }
    tokens
}

/// The uses that lie on a circle. Within each folder, a subfolder counts as one thing, and so does
/// the folder's own `mod.rs`.
pub fn circles(uses: &BTreeSet<(Module, Module)>) -> Vec<String> {
    let mut arrows = BTreeSet::new();
    for (user, used) in uses {
        let shared = user.iter().zip(used).take_while(|(a, b)| a == b).count();
        let sibling = |module: &Module| module[..module.len().min(shared + 1)].join("::") + "::";
        let name = |module: &Module| {
            if module.len() == shared {
                sibling(module) + "mod"
            } else {
                sibling(module)
            }
        };
        arrows.insert((name(user), name(used)));
    }
    // An arrow that none leads to, or that leads on to none, is on no circle.
    loop {
        let before = arrows.clone();
        arrows.retain(|(from, to)| {
            before.iter().any(|arrow| arrow.1 == *from) && before.iter().any(|arrow| arrow.0 == *to)
        });
        if arrows == before {
            return arrows
                .iter()
                .map(|(from, to)| format!("{from} uses {to}"))
                .collect();
        }
    }
}

#[test]
fn a_circle_is_found_through_exports_braces_and_folders() {
    let circles_with = |last: &str| {
        let files = [
            ("lib.rs", ""),
            (
                "a/mod.rs",
                "pub use self::one::{First, Second}; pub use two::Third;",
            ),
            ("a/one.rs", "use super::{Third as Other, three::inner};"),
            ("a/two.rs", "// use super::First;"),
            ("a/three/mod.rs", ""),
            ("a/three/inner.rs", last),
        ];
        let texts = files.map(|(file, text)| (module_of(Path::new(file)), text.to_owned()));
        circles(&uses(&texts.into()))
    };
    assert_eq!(circles_with("use crate::a::Third;"), [""; 0]);
    assert_eq!(
        circles_with("fn f() { crate::a::Second::new(); }"),
        ["a::one:: uses a::three::", "a::three:: uses a::one::"]
    );
}
