//! Names what a judge has installed and this computer lacks, so that it is not taken for the code's fault.

use std::ffi::OsStr;

use crate::error::Error;
use crate::text::t;

/// `program` is the one that ran the code, and `message` what it said on failing.
pub fn missing_package(message: &str, program: &OsStr, has_libraries: bool) -> Option<Error> {
    let has_any = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    let pip = |package: &str| format!("\"{}\" -m pip install {package}", program.display());
    let (package, command) =
        if has_libraries && has_any(&["named 'sortedcontainers'", "name 'Sorted"]) {
            ("sortedcontainers", pip("sortedcontainers"))
        } else if has_any(&["No module named 'numpy'"]) {
            ("numpy", pip("numpy"))
        } else if has_libraries && has_any(&["Cannot find module 'lodash'"]) {
            ("lodash", "npm install --global lodash".to_owned())
        } else {
            return None;
        };
    Some(Error::new(t!(
        "error-missing-package",
        package = package,
        command = command
    )))
}
