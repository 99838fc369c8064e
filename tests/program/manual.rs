//! The commands and files that the README and `docs` show.
//!
//! In a `console` block, each line that starts with `$ pathboard` is run, and must print the lines below it.
//! A line of `...` stands for the rest. A `ron` block must be a puzzle.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Desk, has_toolchain};

fn pages() -> Vec<(PathBuf, String)> {
    let manual = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = manual
        .chain(["README.md", "README.ko.md"].map(PathBuf::from))
        .filter(|path| path.is_file());
    pages
        .map(|path| {
            (
                path.clone(),
                fs::read_to_string(path).unwrap().replace("\r\n", "\n"),
            )
        })
        .collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language))
}

#[test]
fn every_command_prints_what_is_shown() {
    let mut count = 0;
    for (path, page) in pages() {
        let desk = Desk::new();
        for folder in ["saves/examples", "docs/examples"] {
            fs::create_dir_all(desk.path(folder)).unwrap();
            for file in fs::read_dir(folder)
                .unwrap()
                .map(|entry| entry.unwrap().path())
            {
                fs::copy(&file, desk.0.path().join(&file)).unwrap();
            }
        }
        for exchange in blocks(&page, "console").flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let arguments = line
                .strip_prefix("pathboard ")
                .or(line.strip_prefix("cargo run --release -- "));
            if line.contains(".py") && !has_toolchain("py") {
                continue;
            }
            let outcome = desk.run(arguments.unwrap_or_else(|| panic!("{path:?}: {line}")));
            let printed = outcome.stderr + &outcome.stdout;
            let is_as_shown = match shown.trim().strip_suffix("...") {
                Some(start) => printed.starts_with(start) && outcome.status < 2,
                None => printed.trim() == shown.trim(),
            };
            assert!(is_as_shown, "{path:?}: {line}\n{printed}");
            count += 1;
        }
    }
    assert!(count >= 10);
}

#[test]
fn every_puzzle_file_that_is_shown_opens() {
    let pages = pages();
    let files: Vec<&str> = pages
        .iter()
        .flat_map(|(_, page)| blocks(page, "ron"))
        .collect();
    assert!(files.len() >= 3);
    files
        .into_iter()
        .for_each(|file| _ = pathboard::Puzzle::from_ron(file).unwrap());
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, page) in pages() {
        for target in page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
        {
            let folder = path.parent().unwrap_or(Path::new("."));
            assert!(
                target.starts_with("http") || folder.join(target).exists(),
                "{path:?}: {target}"
            );
        }
    }
}
