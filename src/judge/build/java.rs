//! Compiles a Java submission, with what LeetCode supplies unasked.

use std::ffi::OsString;
use std::path::Path;

use super::builder::Builder;
use crate::puzzle::Halt;

const HARNESS: &str = include_str!("../../../assets/judge/PathboardHarness.java");
/// LeetCode has JavaFX's `Pair`, which most installations of Java lack.
const PAIR: &str = include_str!("../../../assets/judge/Pair.java");
const SOURCE_FILE: &str = "Solution.java";

const IMPORTED_PACKAGES: &[&str] = &[
    "java.util",
    "java.util.function",
    "java.util.stream",
    "java.math",
    "javafx.util",
];

const COMPILE_ARGUMENTS: &[&str] = &[
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-Xmaxerrs",
    "8",
    "-d",
    ".",
    SOURCE_FILE,
    "PathboardHarness.java",
    "javafx/util/Pair.java",
];

const RUN_ARGUMENTS: &[&str] = &[
    "-Xmx768m",
    "-Xss256m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-cp",
    ".",
    "PathboardHarness",
];

pub fn build(source: &str, builder: &Builder) -> Result<Vec<OsString>, Halt> {
    builder.write(SOURCE_FILE, &compilation_unit(source))?;
    builder.write("PathboardHarness.java", HARNESS)?;
    builder.write("javafx/util/Pair.java", PAIR)?;
    builder.compile(COMPILE_ARGUMENTS)?;

    // The `java` beside the compiler is of the same version.
    let java = Path::new(&builder.tool[0]).with_file_name("java");
    Ok(builder.harness_command(&[java.into()], RUN_ARGUMENTS, SOURCE_FILE))
}

/// LeetCode's imports go on the first line, so that the user's line numbers hold.
fn compilation_unit(source: &str) -> String {
    let mut imports = String::new();
    for package in IMPORTED_PACKAGES {
        imports += &format!("import {package}.*; ");
    }
    let lines: Vec<&str> = source.lines().map(adapted_line).collect();
    imports + &lines.join("\n")
}

/// A package line is blanked, and no class is public, since the file can be named for only one.
fn adapted_line(line: &str) -> &str {
    if line.starts_with("public class ") {
        &line["public ".len()..]
    } else if line.trim_start().starts_with("package ") {
        ""
    } else {
        line
    }
}
