//! The shape of the command line. Its help is text for people, so it comes from the Fluent files.

use std::error::Error as _;
use std::num::ParseIntError;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, Command, CommandFactory, FromArgMatches, Parser, ValueEnum};

use super::{analyse, check, convert, export, generate, solve};
use crate::error::Error;
use crate::format::Form;
use crate::kinds::KindId;
use crate::text::{excerpt, named, t};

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
    /// Help and the version are printed here, and end the program.
    pub fn from_environment() -> Result<Self, Error> {
        let version = clap::Arg::new("version")
            .short('V')
            .long("version")
            .action(ArgAction::Version);
        let command = with_help(Self::command().disable_version_flag(true).arg(version));
        let parsed = command
            .try_get_matches()
            .and_then(|matches| Self::from_arg_matches(&matches));
        parsed.map_err(|error| {
            if error.use_stderr() {
                usage_error(&error)
            } else {
                error.exit()
            }
        })
    }
}

/// The parser's own messages are only in English.
fn usage_error(error: &clap::Error) -> Error {
    let part = |kind: ContextKind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let argument = part(ContextKind::InvalidArg)
        .or(part(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let (value, source) = (
        part(ContextKind::InvalidValue).map(|value| excerpt(&value)),
        error.source(),
    );
    let cause = match (error.kind(), value, part(ContextKind::PriorArg)) {
        (ErrorKind::MissingRequiredArgument, ..) => t!("usage-missing", argument = argument),
        (ErrorKind::InvalidValue, None, _) => t!("usage-no-value", argument = argument),
        (ErrorKind::InvalidValue, Some(value), _) => {
            let known = part(ContextKind::ValidValue).unwrap_or_default();
            t!(
                "error-not-a-choice",
                field = argument,
                value = value,
                known = known
            )
        }
        (ErrorKind::ValueValidation, Some(value), _) => {
            let advice = source
                .filter(|source| !source.is::<ParseIntError>())
                .map_or_else(|| t!("usage-whole-number"), ToString::to_string);
            t!(
                "usage-bad-value",
                argument = argument,
                value = value,
                advice = advice
            )
        }
        (ErrorKind::ArgumentConflict, _, Some(other)) if other == argument => {
            t!("usage-twice", argument = argument)
        }
        (ErrorKind::ArgumentConflict, _, Some(other)) => {
            t!("usage-conflict", argument = argument, other = other)
        }
        (ErrorKind::InvalidUtf8, ..) => t!("usage-not-text"),
        _ => t!("usage-unexpected", argument = argument),
    };
    let guess = part(ContextKind::SuggestedArg).map(|guess| t!("usage-guess", guess = guess));
    Error::new(
        [Some(cause), guess, Some(t!("usage-see-help"))]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" "),
    )
}

/// Reads a whole number in a range.
pub fn within(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        text.parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| t!("usage-range", low = range.start(), high = range.end()))
    }
}

/// A command is described by `command-NAME`, and each argument by `option-ID`.
fn with_help(command: Command) -> Command {
    let about = named("command", command.get_name());
    let help = clap::Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help);
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}",
        t!("help-usage")
    );
    let command = command
        .about(about)
        .disable_help_flag(true)
        .arg(help)
        .help_template(template);
    command
        .subcommand_help_heading(t!("help-commands"))
        .mut_subcommands(with_help)
        .mut_args(|argument| {
            let heading = if argument.is_positional() {
                t!("help-arguments")
            } else {
                t!("help-options")
            };
            let help = named("option", argument.get_id().as_str());
            let choices: Vec<String> = argument
                .get_possible_values()
                .iter()
                .map(|value| value.get_name().to_owned())
                .collect();
            let is_choice = argument.get_action().takes_values() && !choices.is_empty();
            let help = if is_choice {
                format!("{help} [{}]", choices.join(", "))
            } else {
                help
            };
            argument
                .help(help)
                .hide_possible_values(is_choice)
                .long_help(None)
                .help_heading(heading)
        })
}

impl ValueEnum for KindId {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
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
    let (field, value) = text
        .split_once('=')
        .ok_or_else(|| t!("error-not-a-setting"))?;
    Ok((field.trim().to_owned(), value.to_owned()))
}
