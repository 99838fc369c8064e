//! What confined code may touch.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// For one source, which runs even where the system cannot confine it.
    WherePossible,
    /// For a class.
    Required,
    Off,
}

#[derive(Clone, Debug, Default)]
pub struct SandboxAccess {
    /// The temporary folder, in which it may write.
    pub folder: PathBuf,
    pub own_files: Option<PathBuf>,
    /// Where the code came from, and so where other people's may lie. It may lead into a zip.
    pub source: Option<PathBuf>,
    pub toolchain: Vec<PathBuf>,
    /// A compiler may write here too. The code that it has compiled may not.
    pub cache: Option<PathBuf>,
}

/// The parts of an installation that hold programs and libraries, and nothing of a person's.
const TOOLCHAIN_PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];

impl SandboxAccess {
    /// A toolchain may be installed straight into a home folder, or beside a class's work. Then only its
    /// own parts are opened.
    pub fn add_toolchain(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else {
            return;
        };
        let home = std::env::home_dir().unwrap_or_default();
        let private = [
            home.clone(),
            home.join(".local"),
            self.folder.clone(),
            self.source.clone().unwrap_or_default(),
        ];
        let holds = |other: &PathBuf| {
            let nearest = other
                .ancestors()
                .find_map(|above| above.canonicalize().ok());
            nearest.is_some_and(|real| real.starts_with(&path))
        };
        if private.iter().any(holds) {
            self.toolchain
                .extend(TOOLCHAIN_PARTS.map(|part| path.join(part)));
        } else {
            self.toolchain.push(path);
        }
    }
}

/// Whether a program's message tells of something that the system would not let it do.
pub fn is_denial(message: &str) -> bool {
    let lower = message.to_lowercase();
    let signs = [
        "permission denied",
        "permissionerror",
        "operation not permitted",
        "function not implemented",
        "accessdeniedexception",
        "access is denied",
    ];
    signs.iter().any(|sign| lower.contains(sign))
        || message.contains("EACCES")
        || message.contains("EPERM")
}
