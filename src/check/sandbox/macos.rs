//! Seatbelt, through the system's `sandbox-exec`.

use std::ffi::OsString;
use std::io;
use std::process::Command;

use super::access::SandboxAccess;

const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow file-read-metadata)
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* file-map-executable (literal "/")
    (subpath "/bin") (subpath "/usr/bin") (subpath "/usr/lib") (subpath "/usr/libexec") (subpath "/usr/share")
    (subpath "/System/Library") (subpath "/System/Volumes/Preboot/Cryptexes") (subpath "/Library/Apple")
    (subpath "/Library/Developer") (subpath "/Applications/Xcode.app") (subpath "/private/var/select")
    (subpath "/private/var/db/timezone") (subpath "/private/etc/ssl")
    (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero") (subpath "/dev/fd"))
(allow file-read* file-write-data (literal "/dev/null"))
"#;
/// Pathboard itself uses files in the folder, and must not be led elsewhere by a link, or kept waiting.
const NO_SPECIAL_FILES: &str =
    "(deny file-link)\n(deny file-write-create (vnode-type SYMLINK FIFO))";

pub fn command(words: &[OsString], access: &SandboxAccess) -> io::Result<Command> {
    let mut rules = vec![(&access.folder, "file-write*")];
    rules.extend(access.cache.iter().map(|path| (path, "file-write*")));
    rules.extend(
        access
            .toolchain
            .iter()
            .chain(&access.own_files)
            .map(|path| (path, "")),
    );

    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut profile = PROFILE.to_owned();
    for (number, (path, more)) in rules.into_iter().enumerate() {
        // Seatbelt knows only real paths. As a parameter, a path cannot be read as a rule.
        if let Ok(real) = path.canonicalize() {
            let mut parameter = OsString::from(format!("P{number}="));
            parameter.push(real);
            command.arg("-D").arg(parameter);
            profile += &format!(
                "(allow file-read* file-map-executable {more} (subpath (param \"P{number}\")))\n"
            );
        }
    }
    command
        .arg("-p")
        .arg(profile + NO_SPECIAL_FILES)
        .args(words);
    Ok(command)
}
