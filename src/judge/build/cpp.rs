//! Compiles a C++ submission, behind one function that the harness can call.

use std::ffi::OsString;

use super::builder::Builder;
use crate::puzzle::{Halt, Signature};

const HARNESS: &str = include_str!("../../../assets/judge/harness.cpp");
/// Stands in for GCC's `<bits/stdc++.h>` where the compiler has none.
const ALL_HEADERS: &str = include_str!("../../../assets/judge/bits/stdc++.h");
const SOURCE_FILE: &str = "solution.cpp";

const COMPILE_ARGUMENTS: &[&str] = &[
    "-O2",
    "-std=c++20",
    "-w",
    "-fmax-errors=3",
    "-idirafter",
    ".",
    "-o",
    "program.exe",
    "unit.cpp",
    "harness.cpp",
];

pub fn build(source: &str, builder: &Builder) -> Result<Vec<OsString>, Halt> {
    builder.write("bits/stdc++.h", ALL_HEADERS)?;
    builder.write(SOURCE_FILE, source)?;
    builder.write("unit.cpp", &compilation_unit(source, builder.signature))?;
    builder.write("harness.cpp", HARNESS)?;
    builder.compile(COMPILE_ARGUMENTS)?;

    let program = builder.folder.join("program.exe");
    Ok(builder.harness_command(&[program.into()], &[], SOURCE_FILE))
}

/// Includes the submission, and defines `pathboard_call` to call its function.
fn compilation_unit(source: &str, signature: &Signature) -> String {
    // LeetCode includes everything unasked. Programmers does not, and its solutions may have
    // globals named `map` or `y1`.
    let prelude = if signature.includes_everything || !source.contains("#include") {
        "#include <bits/stdc++.h>\nusing namespace std;\n"
    } else {
        ""
    };
    let object = if source.contains("class Solution") || source.contains("struct Solution") {
        "(new Solution())->"
    } else {
        ""
    };
    let size = if signature.takes_size {
        "pathboard_m, pathboard_n, "
    } else {
        ""
    };
    let function = signature.function;
    format!(
        "{prelude}\
         #include <vector>\n\
         #define main pathboard_main\n\
         #include \"{SOURCE_FILE}\"\n\
         #undef int\n\
         long long pathboard_call(int pathboard_m, int pathboard_n, \
         std::vector<std::vector<int>>& pathboard_board) {{\n\
         return {object}{function}({size}pathboard_board);\n\
         }}\n"
    )
}
