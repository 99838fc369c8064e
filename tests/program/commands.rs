//! The subcommands: what goes to which stream, with which exit status.

use crate::{Desk, finish};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("track.txt", "Input: board = [[0,0,1],[0,0,0],[1,0,0]]");
    desk.write(
        "city.ron",
        "(title: \"<길>\", board: CityMap(cells: [\".+.\", \"..#\", \"#..\"]))",
    );
    desk
}

#[test]
fn bad_input_and_bad_usage_exit_with_2_and_name_the_cause() {
    let desk = desk();
    desk.write(
        "bad.ron",
        "(\nboard: CityMap(\ncells: [\"..\"],\nmodulus: 1))",
    );
    for (line, cause) in [
        ("solve bad.ron", "bad.ron, line 4: modulus is 1"),
        ("solve missing.ron", "does not exist"),
        ("solve track.txt", "--kind race-track"),
        ("solve city.ron --algorithm bfs", "Choose from: dp"),
        ("generate snakes --size 2000x2", "1,000 a side"),
        (
            "generate snakes --size 5x5 --defeats bfs",
            "is a right algorithm",
        ),
        ("export city.ron -o a.gif", ".svg, .png or .pdf"),
        ("export city.ron -o nowhere/a.png", "does not exist"),
        ("generate snakes --size 5x5 -o a.png", "use export"),
        ("export city.ron --paper a4 -o a.png", "need a PDF"),
        ("convert city.ron --to json -o city.ron", "would replace"),
        ("solve", "Missing: <FILE>"),
        ("solve city.ron --jsn", "Did you mean --json?"),
        ("convert city.ron --to go", "Choose from: json"),
        ("generate snakes --size big", "ROWSxCOLUMNS"),
        ("generate snakes --size 5x5 --seed x", "whole number"),
        ("check snakes -- no-such-program", "could not be started"),
    ] {
        let outcome = desk.run(line);
        assert!(outcome.status == 2 && outcome.stdout.is_empty(), "{line}");
        assert!(outcome.stderr.contains(cause), "{line}: {}", outcome.stderr);
    }
}

#[test]
fn the_language_changes_words_but_no_answer_json_or_file() {
    let desk = desk();
    let speaking = |language: &str, line: &str| {
        finish(
            desk.command(&line.split(' ').collect::<Vec<_>>())
                .env("PATHBOARD_LANG", language),
        )
        .stdout
    };
    for line in [
        "solve city.ron --json",
        "analyse city.ron --json",
        "generate snakes --size 6x6 --seed 1",
    ] {
        assert_eq!(speaking("ko", line), speaking("en", line));
    }
    assert!(speaking("ko", "solve city.ron").starts_with("1\n경로"));
    assert_eq!(
        speaking("tlh", "solve city.ron"),
        speaking("en", "solve city.ron")
    );
}

#[test]
fn every_command_and_option_has_help() {
    for command in [
        "", "solve", "convert", "analyse", "generate", "export", "check",
    ] {
        let outcome = desk().run(&format!("{command} --help"));
        assert!(outcome.status == 0 && outcome.stdout.contains("Usage:"));
        assert!(
            !outcome.stdout.contains("No localization"),
            "{}",
            outcome.stdout
        );
    }
}

#[test]
fn a_wish_that_is_not_met_exits_with_1_and_writes_nothing() {
    let desk = desk();
    let outcome = desk.run("generate city-map --size 3x3 --answer 7 -o out.ron");
    assert!(
        outcome.status == 1
            && outcome.stderr.contains("impossible")
            && !desk.path("out.ron").exists()
    );
}

#[test]
fn a_generated_file_notes_the_command_that_makes_it_again() {
    let desk = desk();
    let first = desk
        .run("generate race-track --size 7x9 --style maze --unique --set heading=down --set goal=4,6")
        .stdout;
    let command = first
        .split("notes: \"pathboard ")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    assert_eq!(desk.run(command).stdout, first);
}

#[test]
fn exports_are_the_files_that_their_names_say() {
    let desk = desk();
    for (name, start) in [
        ("a.svg", &b"<svg"[..]),
        ("a.PNG", b"\x89PNG"),
        ("a.pdf", b"%PDF"),
    ] {
        assert_eq!(
            desk.run(&format!("export city.ron --solution -o {name}"))
                .status,
            0
        );
        assert!(std::fs::read(desk.path(name)).unwrap().starts_with(start));
    }
}

#[cfg(all(target_os = "linux", feature = "gui"))]
#[test]
fn with_no_display_it_points_to_the_subcommands() {
    let desk = desk();
    let mut command = desk.command(&[]);
    command.env_clear().env("HOME", desk.path("."));
    let outcome = finish(&mut command);
    assert!(
        outcome.status == 2
            && outcome.stderr.contains("no display")
            && outcome.stderr.contains("solve FILE")
    );
}
