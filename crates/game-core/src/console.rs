//! Plays a game in a terminal or down a pipe.

mod draw;

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use anstyle::Style;
use clap::{Args, Parser};

use crate::arguments::{self, help};
use crate::{ChanceFlags, Game, Lang, LangFlag, Record, Result, RulesFlag};

/// The flags of `recre play` and of each game's own binary, but for `--lang`.
#[derive(Args, Clone, Debug)]
pub struct PlayFlags {
    #[command(flatten)]
    chance: ChanceFlags,
    #[arg(long, help = help("Ne jamais attendre la touche Entrée", "Never wait for Enter"))]
    auto: bool,
    #[arg(long, help = help("Écrire un événement JSON par ligne", "Write one JSON event a line"))]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    #[arg(help = help("Écrire les états traversés, un par ligne", "Write the states entered, one a line"))]
    trace: bool,
    #[command(flatten)]
    rules: RulesFlag,
}

/// The whole `main` of a game's own binary.
pub fn main<G: Game>() -> ExitCode {
    #[derive(Parser)]
    #[command(about = help("Jouer une partie", "Play a game"), long_about = None)]
    struct Arguments {
        #[command(flatten)]
        play: PlayFlags,
        #[command(flatten)]
        language: LangFlag,
    }
    arguments::main(|arguments: Arguments| play::<G>(&arguments.play, arguments.language.lang))
}

/// Plays one game and shows it as `flags` ask.
pub fn play<G: Game>(flags: &PlayFlags, lang: Lang) -> Result<()> {
    let rules = flags.rules.load::<G>()?;
    let table = if flags.trace { Record::traced } else { Record::new };
    let (record, ending) = flags.chance.play::<G>(&rules, table, lang)?;

    let mut out = BufWriter::new(io::stdout().lock());
    if flags.trace {
        record.states().iter().try_for_each(|(state, _)| writeln!(out, "{state}"))?;
    } else if flags.json {
        for event in record.events() {
            serde_json::to_writer(&mut out, event).map_err(io::Error::from)?;
            writeln!(out)?;
        }
    } else {
        let waits = !flags.auto && io::stdin().is_terminal();
        if !narrate::<G>(&rules, record.events(), waits, lang)? {
            hint(lang.pick("Partie interrompue.", "Game interrupted."));
            return Ok(());
        }
    }
    out.flush()?;
    ending
}

/// Writes a result to standard output. Its colours are kept only on a terminal.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Writes a line that is not a result to standard error. Losing it is no reason to stop.
pub fn hint(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Shows the transcript, and on a terminal the scenes. Says whether the player stayed to the end.
fn narrate<G: Game>(
    rules: &G::Rules,
    events: &[G::Event],
    waits: bool,
    lang: Lang,
) -> Result<bool> {
    let draws = io::stdout().is_terminal() && !G::FIXED_OUTPUT;
    if G::FIXED_OUTPUT {
        hint(&draw::wrap(&G::welcome(rules, lang)));
    }
    for (told, event) in events.iter().enumerate() {
        let (prompt, is_last) = (G::prompt(event, lang), told + 1 == events.len());
        if draws && (prompt.is_some() || is_last) {
            print(&draw::scene(&G::scene(rules, &events[..told], lang)))?;
        }
        if waits
            && let Some(prompt) = prompt
            && !wait_for_enter(prompt)?
        {
            return Ok(false);
        }
        let Some(words) = G::words(rules, event, lang) else { continue };
        let style = if draws && is_last { Style::new().bold() } else { Style::new() };
        let words = if draws { draw::wrap(&words) } else { words };
        print(&format!("{style}{words}{style:#}\n"))?;
    }
    Ok(true)
}

/// `false` when the player pressed Ctrl-D.
fn wait_for_enter(prompt: &str) -> io::Result<bool> {
    let dim = Style::new().dimmed();
    write!(anstream::stderr(), "{dim}{prompt}{dim:#} ")?;
    let pressed = io::stdin().lock().skip_until(b'\n')? > 0;
    if !pressed {
        hint("");
    }
    Ok(pressed)
}
