//! Submissions that print, crash, hang, hoard memory, start children or keep state.

use serde_json::Value;

use crate::check::submission;
use crate::{Desk, has_toolchain};

/// The right Python solution with these lines put at the start of its function.
fn desk_with(name: &str, lines: &str) -> Option<Desk> {
    let desk = Desk::new();
    let body: String = lines.lines().map(|line| format!("\n    {line}")).collect();
    desk.write(
        "a.py",
        &submission(name).replacen("):", &format!("):{body}"), 1),
    );
    has_toolchain("py").then_some(desk)
}

fn assert_verdict(lines: &str, verdict: &str, sign: &str) -> Option<(Desk, Value)> {
    let desk = desk_with("race.py", lines)?;
    let report = desk.run("check race-track a.py --json").json();
    assert!(
        report["verdict"] == verdict && report.to_string().contains(sign),
        "{report}"
    );
    assert_eq!(desk.path("temporary").read_dir().unwrap().count(), 0);
    Some((desk, report))
}

#[test]
fn debug_output_does_not_disturb_the_answer_and_is_shown_on_a_failure() {
    assert_verdict(
        "print(42, end='')\nprint('x', file=sys.stderr)",
        "pass",
        "boards_tried",
    );
    assert_verdict(
        "print('side', len(board))\nprint('oh', file=sys.stderr)\nreturn 0",
        "wrong-answer",
        "side 3\\noh",
    );
}

#[test]
fn a_crash_shows_its_message_and_is_shrunk() {
    if let Some((_, report)) =
        assert_verdict("assert len(board) < 7, 'too wide'", "crash", "too wide")
    {
        assert_eq!(report["board"], serde_json::json!(vec![[0; 7]; 7]));
    }
}

#[test]
fn endless_output_ends_at_the_limit() {
    assert_verdict(
        "while True: print('x' * 9999)",
        "crash",
        "\"limit\":\"output",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn runaway_memory_ends_at_the_limit() {
    assert_verdict(
        "hoard = [b'x' * 2**20 + b'y' for _ in range(3000)]\nwhile True: pass",
        "crash",
        "\"limit\":\"memory",
    );
}

#[test]
fn state_between_calls_is_a_warning_except_on_the_city_map() {
    let lines = "if hasattr(solution, 'used'): return -5\nsolution.used = True";
    assert_verdict(lines, "pass", "\"leaves_state\":true");
    if let Some(desk) = desk_with("city.py", lines) {
        let outcome = desk.run("check city-map a.py");
        assert!(
            outcome.status == 1 && outcome.stdout.contains("reset your globals"),
            "{}",
            outcome.stdout
        );
    }
}

#[cfg(target_os = "linux")]
mod children {
    use std::time::Duration;

    use super::*;

    /// Starts a grandchild, notes its number beside the temporary folder, and never returns.
    const HANG: &str = "import os, subprocess\nchild = subprocess.Popen(['sleep', '600'])\n\
        open('pid', 'w').write(str(child.pid))\nos.rename('pid', '../../pid')\nwhile True: pass";

    fn assert_nothing_is_left(desk: &Desk) {
        let pid = std::fs::read_to_string(desk.path("pid")).unwrap();
        let is_alive =
            || std::fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|line| !line.is_empty());
        assert!((0..500).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            !is_alive()
        }));
        assert_eq!(desk.path("temporary").read_dir().unwrap().count(), 0);
    }

    #[test]
    fn an_endless_loop_is_too_slow_and_its_children_die() {
        assert_verdict(HANG, "timeout", "board")
            .into_iter()
            .for_each(|(desk, _)| assert_nothing_is_left(&desk));
    }

    #[test]
    fn ctrl_c_leaves_nothing_behind() {
        let Some(desk) = desk_with("race.py", HANG) else {
            return;
        };
        let mut check = desk
            .command(&["check", "race-track", "a.py"])
            .spawn()
            .unwrap();
        while !desk.path("pid").exists() && check.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", check.id())])
            .status()
            .unwrap();
        assert!(!check.wait().unwrap().success());
        assert_nothing_is_left(&desk);
    }
}
