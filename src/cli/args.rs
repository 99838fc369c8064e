//! The shape of the command line. Its help is text for people, so it comes from the Fluent files.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{ArgAction, Command, CommandFactory, FromArgMatches, Parser, ValueEnum};

use super::{analyse, check, convert, export, generate, solve};
use crate::format::Form;
use crate::kinds::KindId;
use crate::text::{named, t};

#[derive(Parser)]
#[command(
    name = "pathboard",
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true
)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    Solve(solve::Options),
    Convert(convert::Options),
    Analyse(analyse::Options),
    Generate(generate::Options),
    Export(export::Options),
    Check(check::Options),
}

impl Arguments {
    /// Exits with status 2 on bad usage.
    pub fn from_environment() -> Self {
        let version = clap::Arg::new("version").short('V').long("version").action(ArgAction::Version);
        let command = with_help(Self::command().disable_version_flag(true).arg(version));
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }
}

/// A command is described by `command-NAME`, and each argument by `option-ID`.
fn with_help(command: Command) -> Command {
    let about = named("command", command.get_name());
    let help = clap::Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", t!("help-usage"));
    let command = command.about(about).disable_help_flag(true).arg(help).help_template(template);
    command.subcommand_help_heading(t!("help-commands")).mut_subcommands(with_help).mut_args(|argument| {
        let heading = if argument.is_positional() { t!("help-arguments") } else { t!("help-options") };
        let help = named("option", argument.get_id().as_str());
        argument.help(help).long_help(None).help_heading(heading)
    })
}

impl ValueEnum for KindId {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.info().id))
    }
}

impl ValueEnum for Form {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.id()))
    }
}

/// Reads `FIELD=VALUE`.
pub fn setting(text: &str) -> Result<(String, String), String> {
    let (field, value) = text.split_once('=').ok_or_else(|| t!("error-not-a-setting"))?;
    Ok((field.trim().to_owned(), value.to_owned()))
}
