//! `pathboard check` with real interpreters and compilers. A wrong submission is a right one with a slip put in.

use serde_json::Value;

use crate::{Desk, finish, has_toolchain};

pub fn submission(name: &str) -> String {
    std::fs::read_to_string(format!("tests/submissions/{name}")).unwrap()
}

fn check(desk: &Desk, name: &str, source: &str) -> (i32, Value) {
    let kind = ["race-track", "city-map", "snakes"]
        .into_iter()
        .find(|kind| kind[..4] == name[..4])
        .unwrap();
    desk.write(name, source);
    let outcome = desk.run(&format!("check {kind} {name} --json -o found.ron"));
    (outcome.status, outcome.json())
}

/// Each slip is the text to replace, its replacement, the mistake that makes, and the most cells it should need.
fn assert_judged(name: &str, slips: &[(&str, &str, &str, usize)]) {
    if !has_toolchain(name.split('.').next_back().unwrap()) {
        return;
    }
    let (desk, right) = (Desk::new(), submission(name));
    let (status, report) = check(&desk, name, &right);
    assert!(
        status == 0 && report["verdict"] == "pass",
        "{name}: {report}"
    );
    assert!(
        report["boards_tried"].as_u64() > Some(700),
        "{name}: {report}"
    );
    for &(good, bad, mistake, most_cells) in slips {
        assert!(right.contains(good), "{name}: {good}");
        let (status, report) = check(&desk, name, &right.replace(good, bad));
        assert!(
            status == 1 && report["verdict"] == "wrong-answer",
            "{name}: {report}"
        );
        assert_eq!(
            report["resembles"][0].as_str().unwrap_or_default(),
            mistake,
            "{name}: {report}"
        );
        let rows = report["board"].as_array().unwrap();
        assert!(
            rows.len() * rows[0].as_array().unwrap().len() <= most_cells,
            "{name}: {report}"
        );
        let answer: i64 = desk
            .run("solve found.ron")
            .stdout
            .lines()
            .next()
            .unwrap()
            .parse()
            .unwrap();
        assert!(
            report["expected"] == answer && report["got"] != report["expected"],
            "{report}"
        );
    }
    assert_eq!(desk.path("temporary").read_dir().unwrap().count(), 0);
}

#[test]
fn python() {
    let ties =
        "(r, c)\n            if 0 <= r < n and 0 <= c < n and not board[r][c] and new <= best";
    assert_judged(
        "race.py",
        &[
            ("(r, c, way)\n", "(r, c)\n", "one-cost-per-cell", 16),
            (
                &ties
                    .replace("(r, c)", "(r, c, way)")
                    .replace("<= best", "< best"),
                ties,
                "one-cost-per-cell",
                25,
            ),
            ("min(costs)", "min(costs) + 7", "", 9),
        ],
    );
    assert_judged(
        "city.py",
        &[("[c] == 0", "[c] != 1", "ignore-straight-only", 4)],
    );
    let optional =
        "for rest in {land, land if jump[land] < 0 else jump[land]}:\n                  if";
    let one_jump = "rest = land if jump[land] < 0 else jump[land]\n                if";
    assert_judged(
        "snakes.py",
        &[
            (one_jump, optional, "optional-jumps", 16),
            (
                "jump[land] < 0",
                "jump[land] < land",
                "never-take-snakes",
                16,
            ),
        ],
    );
}

#[test]
fn cpp() {
    assert_judged(
        "race.cpp",
        &[
            ("{0, 0, -1, 0}", "{0, 0, 0, 0}", "fixed-first-heading", 9),
            ("answer = 1e9", "answer = 25 * 25 * 100", "", 625),
        ],
    );
    assert_judged(
        "city.cpp",
        &[("[c] == 1", "[c] != 0", "straight-only-as-wall", 3)],
    );
    assert_judged(
        "snakes.cpp",
        &[("up % 2 ? n - 1 - along : along", "along", "no-zigzag", 16)],
    );
}

#[test]
fn java() {
    assert_judged(
        "race.java",
        &[(
            "4 * (r * n + c) + way",
            "r * n + c",
            "one-cost-per-cell",
            16,
        )],
    );
    assert_judged(
        "city.java",
        &[("down[c]) % MOD", "down[c])", "late-modulus", 18 * 18)],
    );
    assert_judged(
        "snakes.java",
        &[(
            "if (rolls.put",
            "if (rest >= land && rolls.put",
            "never-take-snakes",
            25,
        )],
    );
}

#[test]
fn javascript() {
    assert_judged(
        "race.js",
        &[(", [0, -1], [-1, 0]", "", "right-down-only", 25)],
    );
    assert_judged(
        "city.js",
        &[("[c] === 0", "[c] !== 1", "ignore-straight-only", 4)],
    );
    let chained = "let rest = land;\nfor (let hops = 0; jump[rest] > 0 && hops < 500; hops++) rest = jump[rest];";
    assert_judged(
        "snakes.js",
        &[(
            "const rest = jump[land] < 0 ? land : jump[land];",
            chained,
            "chain-jumps",
            9,
        )],
    );
}

#[test]
fn chaining_jumps_for_ever_is_too_slow_and_is_named() {
    if has_toolchain("js") {
        let endless = "let rest = land;\nwhile (jump[rest] > 0) rest = jump[rest];";
        let source = submission("snakes.js")
            .replace("const rest = jump[land] < 0 ? land : jump[land];", endless);
        let (_, report) = check(&Desk::new(), "snakes.js", &source);
        assert!(
            report["verdict"] == "timeout" && report["resembles"][0] == "chain-jumps",
            "{report}"
        );
    }
}

#[test]
fn java_may_use_leetcodes_pair_and_keep_a_main_class() {
    if has_toolchain("java") {
        let source = submission("snakes.java")
            .replace("= board.length", "= new Pair<>(board.length, 0).getKey()");
        assert_eq!(
            check(
                &Desk::new(),
                "snakes.java",
                &(source + "public class Main {}")
            )
            .0,
            0
        );
    }
}

#[test]
fn leetcodes_priority_queue_is_supplied() {
    let queued = "const queue = new MinPriorityQueue((entry) => entry[1]);\nqueue.enqueue([1, 0]);\n\
        rolls.set = (...entry) => { Map.prototype.set.apply(rolls, entry); queue.enqueue(entry); };\n\
        for (let square, count; !queue.isEmpty() && ([square, count] = queue.dequeue()); )";
    if has_toolchain("js") {
        let source =
            submission("snakes.js").replace("for (const [square, count] of rolls)", queued);
        assert!(source.contains(queued) && check(&Desk::new(), "snakes.js", &source).0 == 0);
    }
}

#[test]
fn a_compile_error_has_the_users_own_line_number() {
    for (name, place) in [
        ("race.py", "line 3"),
        ("snakes.cpp", "solution.cpp:3"),
        ("snakes.java", "Solution.java:3"),
        ("snakes.js", "solution.js:3"),
    ] {
        if has_toolchain(name.split('.').next_back().unwrap()) {
            let (desk, mut lines) = (
                Desk::new(),
                submission(name)
                    .lines()
                    .map(str::to_owned)
                    .collect::<Vec<_>>(),
            );
            lines.insert(2, "]]".to_owned());
            desk.write(name, &lines.join("\n"));
            let outcome = desk.run(&format!(
                "check {} {name}",
                if name == "race.py" {
                    "race-track"
                } else {
                    "snakes"
                }
            ));
            assert!(
                outcome.status == 2 && outcome.stderr.contains(place),
                "{}",
                outcome.stderr
            );
        }
    }
}

#[test]
fn a_missing_toolchain_is_named() {
    let desk = Desk::new();
    desk.write("a.js", &submission("race.js"));
    let outcome = finish(
        desk.command(&["check", "race-track", "a.js"])
            .env("PATHBOARD_NODE", "no-such-node"),
    );
    assert!(
        outcome.status == 2
            && outcome
                .stderr
                .contains("JavaScript was not found (tried: no-such-node)")
    );
}

#[cfg(unix)]
#[test]
fn any_command_can_be_checked() {
    let outcome = finish(&mut Desk::new().command(&[
        "check",
        "snakes",
        "--json",
        "--",
        "sh",
        "-c",
        "echo hello; echo 1",
    ]));
    let report = outcome.json();
    assert!(
        outcome.status == 1 && report["got"] == 1 && report["board"].as_array().unwrap().len() <= 3,
        "{report}"
    );
}
