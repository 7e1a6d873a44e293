//! `recre simulate`.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use clap::{Args, value_parser};
use game_core::arguments::help;
use game_core::{Lang, Result, RulesFlag, console, seed_or_fresh};
use indicatif::{ProgressBar, ProgressStyle};
use odds::{Model, Plan};

use crate::game_argument::GameArgument;
use crate::odds::print_json;

/// A shorter run shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) game: GameArgument,
    #[arg(long, value_name = "N", value_parser = games, allow_negative_numbers = true)]
    #[arg(help = help("Le nombre de parties, comme 1000000 ou 1e6", "How many games, such as 1000000 or 1e6"))]
    games: u64,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help = help("La graine : une même graine donne les mêmes résultats", "The seed: one seed always gives the same figures"))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    #[arg(allow_negative_numbers = true)]
    #[arg(help = help("Le nombre de fils d'exécution (un par cœur sinon)", "How many threads (one for each core otherwise)"))]
    threads: Option<u16>,
    #[arg(long, help = help("Écrire le résultat en JSON", "Write the result as JSON"))]
    json: bool,
    #[command(flatten)]
    rules: RulesFlag,
}

pub(crate) fn run<G: Model>(arguments: &Arguments, lang: Lang) -> Result<()> {
    let rules = arguments.rules.load::<G>()?;
    let mut plan = Plan::new(arguments.games, seed_or_fresh(arguments.seed, lang)?);
    plan.threads = arguments.threads.map(usize::from);

    let bar = progress_bar(arguments.games, lang);
    let played = AtomicU64::new(0);
    let advance = |games: u64| {
        let before = played.fetch_add(games, Ordering::Relaxed);
        if bar.elapsed() > LONG_RUN {
            bar.set_position(before + games);
        }
    };
    plan.progress = &advance;
    let simulation = G::simulate(&rules, plan);
    bar.finish_and_clear();

    if arguments.json {
        return print_json(&simulation?);
    }
    // A variant that is too large to work out simply has no line to close in on.
    console::print(&simulation?.text(G::odds(&rules).ok().as_ref(), lang))
}

/// On standard error, and only if that is a terminal.
fn progress_bar(games: u64, lang: Lang) -> ProgressBar {
    let template = lang.pick(
        "{wide_bar} {percent:>3} %, encore {eta_precise}",
        "{wide_bar} {percent:>3}%, {eta_precise} left",
    );
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(games).with_style(style)
}

/// Long numbers are hard to type, so `1e6`, `1_000_000` and `"1 000 000"` pass too.
fn games(typed: &str) -> Result<u64, &'static str> {
    let digits: String = typed.chars().filter(|&it| it != '_' && !it.is_whitespace()).collect();
    let (number, power) = digits.split_once(['e', 'E']).unwrap_or((&digits, "0"));
    let games =
        || number.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(power.parse().ok()?)?);
    games()
        .filter(|games| (1..=Plan::MOST_GAMES).contains(games))
        .ok_or(help("il faut un entier de 1 à 1e12", "it must be a whole number from 1 to 1e12"))
}
