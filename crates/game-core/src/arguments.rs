//! Command lines whose help and errors are in the user's language.

mod explain;

use std::io::Write;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::{Arg, ArgAction, Command, CommandFactory, Parser};

use crate::{Error, Lang, Result};

/// Runs a program: reads its arguments, calls `run`, and reports any error with its exit status.
pub fn main<A: Parser>(run: impl FnOnce(A) -> Result<()>) -> ExitCode {
    let mut command = command::<A>();
    let parsed = command.try_get_matches_from_mut(std::env::args_os());
    let outcome = match parsed.and_then(|matches| A::from_arg_matches(&matches)) {
        Ok(arguments) => run(arguments),
        Err(asked) if !asked.use_stderr() => {
            write!(anstream::stdout(), "{}", asked.render().ansi()).map_err(Error::from)
        }
        Err(error) => Err(Error::input(explain::error(&error, &command))),
    };
    outcome.map_or_else(|error| error.report(lang()), |()| ExitCode::SUCCESS)
}

/// The command line of `A`, with clap's own headings and flags translated.
pub fn command<A: CommandFactory>() -> Command {
    translate(A::command())
}

/// Chooses a help text: `#[arg(help = help("La graine", "The seed"))]`.
pub fn help(fr: &'static str, en: &'static str) -> &'static str {
    lang().pick(fr, en)
}

/// Help is worded before the arguments are parsed, so `--lang` is looked for ahead of clap.
fn lang() -> Lang {
    static LANG: OnceLock<Lang> = OnceLock::new();
    *LANG.get_or_init(|| {
        let words: Vec<_> = std::env::args_os().map(|word| word.to_ascii_lowercase()).collect();
        let english = words.iter().any(|word| word == "--lang=en")
            || words.windows(2).any(|pair| pair[0] == "--lang" && pair[1] == "en");
        if english { Lang::En } else { Lang::Fr }
    })
}

fn translate(mut command: Command) -> Command {
    let switch = |name: &'static str, short: char, action: ArgAction, help: &'static str| {
        Arg::new(name).short(short).long(name).action(action).help(help).display_order(999)
    };
    command =
        command.disable_help_flag(true).disable_version_flag(true).disable_help_subcommand(true);
    command =
        command.arg(switch("help", 'h', ArgAction::Help, help("Afficher l'aide", "Print help")));
    if command.get_version().is_some() {
        let about = help("Afficher la version", "Print the version");
        command = command.arg(switch("version", 'V', ArgAction::Version, about));
    }
    let heading = *command.get_styles().get_usage();
    let usage = help("Utilisation :", "Usage:");
    command
        .help_template(format!("{{about-with-newline}}\n{heading}{usage}{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(help("Commandes", "Commands"))
        .subcommand_value_name(help("COMMANDE", "COMMAND"))
        .mut_subcommands(translate)
}
