//! Reads a submission's source code, and tells which kind of puzzle it solves.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::PackedFile;
use super::definition::solution_names;
use super::language::CodeLanguage;
use super::notebook::{code_in_markdown, code_in_notebook};
use crate::check::sandbox::Confinement;
use crate::check::toolchain::ToolPaths;
use crate::error::{Error, Result};
use crate::file::decode;
use crate::file::folders::has_extension;
use crate::kinds::KindId;
use crate::text::t;

/// Source code as it was saved or pasted. Web pages put no-break and zero-width spaces in it,
/// which no compiler takes.
pub fn source_text(bytes: &[u8]) -> Result<String> {
    let (text, _) = decode(bytes)?;
    Ok(text.replace('\u{A0}', " ").replace('\u{200B}', ""))
}

/// Whether a file in a class's folder is worth reading for code.
pub fn may_hold_code(path: &Path) -> bool {
    let is_text = ["txt", "md", "markdown", "ipynb"]
        .iter()
        .any(|ending| has_extension(path, ending));
    is_text || path.extension().is_none() || CodeLanguage::of_path(path).is_some()
}

/// Tells the kind from the function's name or, where kinds share a name, from its parameters.
pub fn kind_of(source: &str) -> Option<KindId> {
    let in_post = code_in_markdown(source);
    let source = in_post.as_deref().unwrap_or(source);
    let mut sharing_a_name = Vec::new();
    for &kind in KindId::ALL {
        let Some(signature) = kind.signature() else {
            continue;
        };
        let function = signature.function;
        if solution_names().filter(|&name| name == function).count() > 1 {
            sharing_a_name.push((kind, signature));
        } else if source.contains(function) {
            return Some(kind);
        }
    }
    for (kind, signature) in sharing_a_name {
        if let Some(list) = parameters_of(signature.function, source) {
            // A call with a matrix written out has commas too.
            let takes_size = list.matches(',').count() == 2 && !list.starts_with('[');
            if takes_size == signature.takes_size {
                return Some(kind);
            }
        }
    }
    None
}

/// What stands in the first brackets that follow the function's name, less Python's `self`.
fn parameters_of(function: &str, source: &str) -> Option<String> {
    for (at, _) in source.match_indices(function) {
        // JavaScript may have `name = function (` or `name = (`.
        let rest = source[at + function.len()..].trim_start();
        let rest = rest.trim_start_matches('=').trim_start();
        let rest = rest.trim_start_matches("function").trim_start();
        if let Some(inside) = rest.strip_prefix('(') {
            let list = inside.split(')').next()?;
            return Some(list.replace("self,", ""));
        }
    }
    None
}

/// A solution's text, with the files, the confinement and the tools that it is run with.
#[derive(Clone, Debug)]
pub struct SourceCode {
    pub language: CodeLanguage,
    pub text: String,
    /// Pasted code has none. It may lead into a zip.
    pub file: Option<PathBuf>,
    pub own_files: ReadableFiles,
    pub confinement: Confinement,
    pub tool_paths: ToolPaths,
}

/// What a solution may read. Its helpers are looked for among these.
#[derive(Clone, Debug, Default)]
pub enum ReadableFiles {
    #[default]
    None,
    Folder(PathBuf),
    Zip {
        zip: PathBuf,
        files: Vec<Arc<PackedFile>>,
    },
}

impl SourceCode {
    /// Reads a source that is checked alone. The language is told by the file's ending, or else from the text.
    pub fn read(bytes: &[u8], file: Option<&Path>) -> Result<Self> {
        let mut text = source_text(bytes)?;
        let mut language = file.and_then(CodeLanguage::of_path);
        if let Some(cells) = code_in_notebook(&text) {
            text = source_text(cells.as_bytes())?;
            language = Some(CodeLanguage::Python);
        } else if file.is_some_and(|file| has_extension(file, "ipynb")) {
            return Err(Error::new(t!("error-notebook-damaged")));
        }
        let language = language
            .or_else(|| CodeLanguage::of_source(&text))
            .ok_or_else(|| Error::new(t!("error-which-language")))?;
        let file = file.and_then(|file| std::path::absolute(file).ok());
        let folder = file.as_deref().and_then(Path::parent).map(Path::to_owned);
        Ok(Self {
            language,
            text,
            own_files: folder.map_or(ReadableFiles::None, ReadableFiles::Folder),
            file,
            confinement: Confinement::WherePossible,
            tool_paths: ToolPaths::new(),
        })
    }

    /// The folder that holds its file, if it may read the other files there.
    pub fn folder(&self) -> Option<&Path> {
        self.own_folder().and(self.file.as_deref()?.parent())
    }

    pub fn own_folder(&self) -> Option<&Path> {
        match &self.own_files {
            ReadableFiles::Folder(folder) => Some(folder),
            ReadableFiles::None | ReadableFiles::Zip { .. } => None,
        }
    }

    /// Writes the files of its zip, if it came in one, to this folder, which becomes its own.
    pub fn unpack_to(&mut self, folder: &Path) -> std::io::Result<()> {
        let ReadableFiles::Zip { zip, files } = &self.own_files else {
            return Ok(());
        };
        for file in files {
            let path = folder.join(&file.path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, &file.bytes)?;
        }
        let file = self.file.as_ref();
        let inside = file.and_then(|file| file.strip_prefix(zip).ok());
        self.file = inside.map(|inside| folder.join(inside));
        self.own_files = ReadableFiles::Folder(folder.to_owned());
        Ok(())
    }
}
