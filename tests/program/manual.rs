//! The commands and files that the README and `docs` show.
//!
//! In a `console` block, each line that starts with `$ pathboard` is run, and must print the lines
//! below it. A line of `...` stands for the rest. A `ron` block must be a puzzle.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Folder, has_toolchain};

struct Page {
    path: PathBuf,
    text: String,
}

impl Page {
    /// What stands in each fenced block of this language.
    fn blocks(&self, language: &str) -> Vec<&str> {
        // Cut at the fences, every second part is inside a block.
        let blocks = self.text.split("```").skip(1).step_by(2);
        blocks
            .filter_map(|block| block.strip_prefix(language))
            .collect()
    }
}

fn pages() -> Vec<Page> {
    let mut paths = entries_of("docs");
    paths.extend(entries_of("docs/ko"));
    paths.extend(
        [
            "README.md",
            "README.ko.md",
            "CHANGELOG.md",
            "CHANGELOG.ko.md",
            "CONTRIBUTING.md",
            "CONTRIBUTING.ko.md",
        ]
        .map(PathBuf::from),
    );

    let mut pages = Vec::new();
    for path in paths {
        if path.is_file() {
            let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            pages.push(Page { path, text });
        }
    }
    pages
}

fn entries_of(directory: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

fn folder_with_examples() -> Folder {
    let folder = Folder::new();
    for examples in ["saves/examples", "docs/examples"] {
        fs::create_dir_all(folder.path(examples)).unwrap();
        for file in entries_of(examples) {
            fs::copy(&file, folder.path(&file)).unwrap();
        }
    }
    folder
}

fn assert_prints(folder: &Folder, page: &Path, line: &str, shown: &str) {
    let arguments = line
        .strip_prefix("pathboard ")
        .or(line.strip_prefix("cargo run --release -- "));
    let Some(arguments) = arguments else {
        panic!("{page:?}: {line}");
    };
    let outcome = folder.run(arguments);
    let printed = outcome.stderr + &outcome.stdout;
    let is_as_shown = match shown.trim().strip_suffix("...") {
        Some(start) => printed.starts_with(start) && outcome.status < 2,
        None => printed.trim() == shown.trim(),
    };
    assert!(is_as_shown, "{page:?}: {line}\n{printed}");
}

#[test]
fn every_command_prints_what_is_shown() {
    let mut count = 0;
    let mut tried = HashSet::new();
    for page in pages() {
        // A translation that shows the very same commands and output needs no second run.
        if !tried.insert(page.blocks("console").concat()) {
            continue;
        }
        let folder = folder_with_examples();
        for block in page.blocks("console") {
            for exchange in block.split("\n$ ").skip(1) {
                let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                if line.contains(".py") && !has_toolchain("py") {
                    continue;
                }
                assert_prints(&folder, &page.path, line, shown);
                count += 1;
            }
        }
    }
    assert!(count >= 10);
}

#[test]
fn every_puzzle_file_that_is_shown_opens() {
    let mut count = 0;
    for page in pages() {
        for file in page.blocks("ron") {
            let folder = Folder::new();
            folder.write("shown.ron", file);
            let outcome = folder.run("solve shown.ron --all");
            assert_eq!(outcome.stderr, "");
            count += 1;
        }
    }
    assert!(count >= 3);
}

#[test]
fn every_link_leads_to_a_file() {
    for Page { path, text } in pages() {
        let directory = path.parent().unwrap_or(Path::new("."));
        for link in text.split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                target.starts_with("http") || directory.join(target).exists(),
                "{path:?}: {target}"
            );
        }
    }
}
