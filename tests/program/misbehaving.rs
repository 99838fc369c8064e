//! Submissions that print, crash, hang, hoard memory, start children or keep state.

use serde_json::Value;

use crate::support::{Folder, has_toolchain, submission};

/// Holds the right Python solution as `a.py`, with these lines put at the start of its function.
fn folder_with(name: &str, lines: &str) -> Folder {
    let mut body = String::new();
    for line in lines.lines() {
        body += &format!("\n    {line}");
    }
    let source = submission(name).replacen("):", &format!("):{body}"), 1);
    let folder = Folder::new();
    folder.write("a.py", &source);
    folder
}

/// Checks `a.py`. The report must have this verdict, and `sign` somewhere in it.
fn assert_verdict(folder: &Folder, verdict: &str, sign: &str) -> Value {
    let report = folder.run("check race-track a.py --json").json();
    assert_eq!(report["verdict"], verdict, "{report}");
    assert!(report.to_string().contains(sign), "{report}");
    folder.assert_no_temporary_files();
    report
}

#[test]
fn debug_output_does_not_disturb_the_answer_and_is_shown_on_a_failure() {
    if !has_toolchain("py") {
        return;
    }
    let right = "import sys\nprint(42, end='')\nprint('x', file=sys.stderr)";
    assert_verdict(&folder_with("race.py", right), "pass", "boards_tried");

    let wrong = "import sys\nprint('side', len(board))\nprint('oh', file=sys.stderr)\nreturn 0";
    assert_verdict(
        &folder_with("race.py", wrong),
        "wrong-answer",
        "side 3\\noh",
    );
}

#[test]
fn a_crash_shows_its_message_and_is_shrunk() {
    if !has_toolchain("py") {
        return;
    }
    let folder = folder_with("race.py", "assert len(board) < 7, 'too wide'");
    let report = assert_verdict(&folder, "crash", "too wide");
    assert_eq!(report["board"], serde_json::json!(vec![[0; 7]; 7]));
}

#[test]
fn endless_output_ends_at_the_limit() {
    if !has_toolchain("py") {
        return;
    }
    let folder = folder_with("race.py", "while True: print('x' * 9999)");
    assert_verdict(&folder, "crash", "\"limit\":\"output");
}

#[test]
fn runaway_memory_ends_at_the_limit() {
    if !has_toolchain("py") {
        return;
    }
    let lines = "hoard = [b'x' * 2**20 + b'y' for _ in range(3000)]\nwhile True: pass";
    let folder = folder_with("race.py", lines);
    assert_verdict(&folder, "crash", "\"limit\":\"memory");
}

#[test]
fn state_between_calls_is_wrong_only_where_the_judge_reuses_its_process() {
    if !has_toolchain("py") {
        return;
    }
    let lines = "if hasattr(solution, 'used'): return -5\nsolution.used = True";
    let folder = folder_with("race.py", lines);
    assert_verdict(&folder, "pass", "\"leaves_state\":true");

    let outcome = folder_with("city.py", lines).run("check city-map a.py");
    let report = outcome.stdout;
    assert_eq!(outcome.status, 1, "{report}");
    assert!(report.contains("reset your globals"), "{report}");
}

#[cfg(target_os = "linux")]
mod children {
    use std::time::Duration;

    use super::*;

    /// Starts a grandchild, notes its number in the temporary folder, and never returns.
    const HANG: &str = "import os, subprocess\nchild = subprocess.Popen(['sleep', '600'])\n\
        open('new', 'w').write(str(child.pid))\nos.rename('new', 'pid')\nwhile True: pass";

    /// Waits up to five seconds for the process to die.
    fn dies_soon(pid: &str) -> bool {
        for _ in 0..500 {
            std::thread::sleep(Duration::from_millis(10));
            // One that is dead but not yet reaped has an empty command line.
            let command_line = std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default();
            if command_line.is_empty() {
                return true;
            }
        }
        false
    }

    fn assert_nothing_is_left(folder: &Folder) {
        let pid = std::fs::read_to_string(folder.path("pid")).unwrap();
        assert!(dies_soon(&pid));
        folder.assert_no_temporary_files();
    }

    #[test]
    fn an_endless_loop_is_stopped_and_its_children_die() {
        if !has_toolchain("py") {
            return;
        }
        let folder = folder_with("race.py", HANG);
        // This signal changes nothing.
        assert_eq!(signal_a_check(&folder, "CONT"), Some(1));
        assert_nothing_is_left(&folder);
    }

    fn signal_a_check(folder: &Folder, signal: &str) -> Option<i32> {
        signal_a_run(
            folder,
            &mut folder.command(&["check", "race-track", "a.py"]),
            signal,
        )
    }

    /// Sends the signal once the loop is running, and returns the exit status.
    fn signal_a_run(
        folder: &Folder,
        command: &mut std::process::Command,
        signal: &str,
    ) -> Option<i32> {
        let mut check = command.spawn().unwrap();
        while !folder.path("pid").exists() && check.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
            for entry in folder.path("temporary").read_dir().unwrap().flatten() {
                std::fs::copy(entry.path().join("pid"), folder.path("pid")).ok();
            }
        }
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", check.id())])
            .status()
            .unwrap();
        check.wait().unwrap().code()
    }

    #[test]
    fn ctrl_c_leaves_nothing_behind() {
        if !has_toolchain("py") {
            return;
        }
        let folder = folder_with("race.py", HANG);
        assert_eq!(signal_a_check(&folder, "INT"), Some(130));
        assert_nothing_is_left(&folder);
    }

    #[test]
    fn a_check_under_nohup_outlives_a_hang_up() {
        if !has_toolchain("py") {
            return;
        }
        let folder = folder_with("race.py", HANG);
        let plain = folder.command(&["check", "race-track", "a.py"]);
        let mut command = std::process::Command::new("nohup");
        command
            .arg(plain.get_program())
            .args(plain.get_args())
            .current_dir(folder.path(""))
            .env("TMPDIR", folder.path("temporary"))
            .stdout(std::process::Stdio::null());
        assert_eq!(signal_a_run(&folder, &mut command, "HUP"), Some(1));
        assert_nothing_is_left(&folder);
    }

    #[test]
    fn a_killed_check_takes_the_loop_with_it_and_the_next_clears_its_folder() {
        if !has_toolchain("py") {
            return;
        }
        let folder = folder_with("race.py", HANG);
        assert_eq!(signal_a_check(&folder, "KILL"), None);
        assert_eq!(folder.path("temporary").read_dir().unwrap().count(), 1);

        folder.write("b.py", &submission("race.py"));
        assert_eq!(folder.run("check race-track b.py").status, 0);
        assert_nothing_is_left(&folder);
    }
}
