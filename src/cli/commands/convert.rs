//! `pathboard convert` writes boards in another form: as text, as one workbook, or as test data.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::cli::input::{FoundPuzzle, SourceArgs};
use crate::cli::output::{remark, remark_on, write_out};
use crate::cli::overwrite::OverwriteArgs;
use crate::cli::test_data;
use crate::error::{Error, Result};
use crate::file::folders::has_extension;
use crate::file::{TextFormat, disk};
use crate::import::{self, ImportHints};
use crate::text::t;

#[derive(clap::Args)]
pub struct ConvertArgs {
    #[command(flatten)]
    sources: SourceArgs,
    #[arg(long, value_name = "FORM")]
    to: ConvertTarget,
    #[arg(short, long, value_name = "OUT")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: OverwriteArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ConvertTarget {
    Form(TextFormat),
    /// A folder of inputs and answers, as a judge takes them.
    Tests,
}

impl ValueEnum for ConvertTarget {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<ConvertTarget>> = LazyLock::new(|| {
            let mut all = TextFormat::ALL.map(ConvertTarget::Form).to_vec();
            all.push(ConvertTarget::Tests);
            all
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Form(form) => form.id(),
            Self::Tests => "tests",
        }))
    }
}

pub fn run(options: &ConvertArgs) -> Result<()> {
    // A source is never replaced by a form that holds less, not even when forced.
    for file in &options.sources.files {
        let stays_ron =
            options.to == ConvertTarget::Form(TextFormat::Ron) && has_extension(file, "ron");
        if options.is_out(file) && !stays_ron {
            return Err(over_source(file));
        }
    }
    options.overwrite.check(options.out.as_deref())?;
    match options.to {
        ConvertTarget::Form(TextFormat::Ron) => write_workbook(options),
        ConvertTarget::Form(form) => write_form(options, form),
        ConvertTarget::Tests => {
            let Some(folder) = &options.out else {
                return Err(Error::new(t!("error-tests-need-folder")));
            };
            if !options.overwrite.force && !test_data::tests_in(folder).is_empty() {
                return Err(Error::new(t!("error-tests-exist")).in_file(folder));
            }
            test_data::write(&options.boards()?, folder)
        }
    }
}

impl ConvertArgs {
    fn boards(&self) -> Result<Vec<FoundPuzzle>> {
        if self.sources.all {
            return self.sources.read_each();
        }
        let puzzle = self.sources.read_one()?;
        Ok(vec![FoundPuzzle {
            puzzle,
            file: self.sources.files[0].clone(),
            number: self.sources.input.board.unwrap_or(1),
        }])
    }

    fn is_out(&self, file: &Path) -> bool {
        matches!(&self.out, Some(out) if disk::is_same_file(out, file))
    }
}

fn over_source(file: &Path) -> Error {
    Error::new(t!("error-over-source")).in_file(file)
}

fn is_workbook(file: &Path) -> Result<bool> {
    let (workbook, _) = import::read_all(&disk::read(file)?, &ImportHints::default())?;
    Ok(!workbook.is_plain())
}

fn write_form(options: &ConvertArgs, form: TextFormat) -> Result<()> {
    let boards = options.boards()?;
    let mut text = String::new();
    for found in &boards {
        match form.loss(&found.puzzle) {
            Some(loss) if boards.len() > 1 => remark(found.about(loss)),
            Some(loss) => remark(loss),
            None => {}
        }
        text += &form.write(&found.puzzle);
    }
    write_out(options.out.as_deref(), &text)
}

/// Pages are kept, and so are the title and the notes of the first workbook that has any.
fn write_workbook(options: &ConvertArgs) -> Result<()> {
    let SourceArgs { files, all, input } = &options.sources;
    let mut workbooks = Vec::new();
    if *all {
        for file in files {
            workbooks.push(input.read_all(file)?);
        }
    } else {
        workbooks.push(input.read_one_with_its_pages(options.sources.only_file()?)?);
    }
    for file in files {
        if options.is_out(file) && input.board.is_some() && is_workbook(file)? {
            return Err(over_source(file));
        }
    }
    let mut whole = workbooks.remove(0);
    for (workbook, file) in workbooks.iter().zip(&files[1..]) {
        whole.append(workbook)?;
        if whole.title.is_empty() && whole.notes.is_empty() {
            whole.title.clone_from(&workbook.title);
            whole.notes.clone_from(&workbook.notes);
        } else if !workbook.title.is_empty() || !workbook.notes.is_empty() {
            if options.is_out(file) {
                return Err(over_source(file));
            }
            remark_on(file, t!("remark-words-left-out"));
        }
    }
    write_out(options.out.as_deref(), &whole.to_file()?)
}
