//! The command line's help, which is text for people and so comes from the Fluent files.

use clap::{Arg, ArgAction, Command};

use crate::text::{named, t};

/// Describes a command by the message `command-NAME`, and likewise all that is below it.
pub fn with_help(command: Command) -> Command {
    let about = named("command", command.get_name());
    let help_flag = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help);
    let usage_heading = t!("help-usage");
    let template = format!("{{about}}\n\n{usage_heading} {{usage}}\n\n{{all-args}}");
    let mut place = 0;
    command
        .about(about)
        .disable_help_flag(true)
        .arg(help_flag)
        .help_template(template)
        .subcommand_help_heading(t!("help-commands"))
        .mut_subcommands(with_help)
        .mut_args(|argument| {
            // Under a heading of ours, clap would sort positional arguments by their IDs.
            place += 1;
            argument_with_help(argument).display_order(place)
        })
}

/// Describes an argument by the message `option-ID`, and lists its choices.
fn argument_with_help(argument: Arg) -> Arg {
    let heading = if argument.is_positional() {
        t!("help-arguments")
    } else {
        t!("help-options")
    };
    let values = argument.get_possible_values();
    let choices: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
    let has_choices = argument.get_action().takes_values() && !choices.is_empty();

    let mut help = named("option", argument.get_id().as_str());
    if has_choices {
        help += &format!(" [{}]", choices.join(", "));
    }
    argument
        .help(help)
        .hide_possible_values(has_choices)
        .long_help(None)
        .help_heading(heading)
}
