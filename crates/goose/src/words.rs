//! Everything that the game says, in both languages.

use game_core::settings::quoted;
use game_core::{Lang, tr};

use crate::{Effect, Event, Finish, Outcome, Rules, Square, TURN_LIMIT};

pub(crate) fn welcome(rules: &Rules, lang: Lang) -> String {
    let Rules { start, last, faces, .. } = rules;
    let goal = match rules.finish {
        Finish::Reach => tr!(
            lang,
            "Il faut atteindre ou dépasser la case {last}.",
            "Reach or pass square {last}."
        ),
        Finish::Exact => tr!(
            lang,
            "Il faut tomber juste sur la case {last} : un lancer trop grand ne compte pas.",
            "Land exactly on square {last}: a roll that is too high does not count."
        ),
        Finish::Bounce => tr!(
            lang,
            "Il faut tomber juste sur la case {last} : au-delà, le pion recule d'autant.",
            "Land exactly on square {last}: past it, the pawn walks back as far."
        ),
    };
    let mut text = tr!(
        lang,
        "Bienvenue au jeu de l'oie !\nLe pion part de la case {start} et avance avec un dé à {faces} faces.\n{goal}",
        "Welcome to the game of the goose!\nThe pawn starts on square {start} and moves by a die with {faces} faces.\n{goal}"
    );
    if rules.needs_a_legend() {
        text += &tr!(
            lang,
            "\nLe plateau a {} cases spéciales.",
            "\nThe board has {} special squares.",
            rules.squares.len()
        );
    } else {
        // Two to a line, so that the welcome and the board share one screen.
        for pair in rules.squares.chunks(2) {
            let line: String =
                pair.iter().map(|square| format!("  {:34}", square.summary(lang))).collect();
            text.extend(["\n", line.trim_end()]);
        }
    }
    if rules.has(Square::holds) {
        text += match rules.release_moves {
            true => lang.pick(
                "\nLe lancer qui libère le pion le fait aussi avancer.",
                "\nThe roll that frees the pawn also moves it.",
            ),
            false => lang.pick(
                "\nLe lancer qui libère le pion ne le fait pas avancer.",
                "\nThe roll that frees the pawn does not move it.",
            ),
        };
    }
    text
}

pub(crate) fn event(rules: &Rules, event: &Event, lang: Lang) -> Option<String> {
    Some(match *event {
        Event::Start => welcome(rules, lang),
        Event::Rest => tr!(lang, "\nVous passez votre tour.", "\nYou skip your turn."),
        Event::Roll { die } => tr!(lang, "\nLe dé donne {die}.", "\nThe die shows {die}."),
        Event::Held { waiting_for } => {
            tr!(
                lang,
                "Le pion reste bloqué : il faut faire {waiting_for}.",
                "The pawn is still stuck: roll {waiting_for} to free it."
            )
        }
        Event::Freed => tr!(lang, "Le pion est libre !", "The pawn is free!"),
        Event::Overshoot => {
            tr!(lang, "C'est trop : le pion ne bouge pas.", "That is too much: the pawn stays put.")
        }
        Event::Bounce { back } => {
            tr!(
                lang,
                "Le pion dépasse l'arrivée et recule de {back}.",
                "The pawn passes the finish and walks back by {back}."
            )
        }
        Event::Move { to } if to > rules.last => {
            tr!(lang, "Le pion dépasse la case {}.", "The pawn passes square {}.", rules.last)
        }
        Event::Move { to } => {
            tr!(lang, "Le pion arrive sur la case {to}.", "The pawn lands on square {to}.")
        }
        Event::Special { at, effect } => announce(rules.square(at)?, effect, lang),
        Event::End(Outcome { cut_short: true, turns, .. }) => tr!(
            lang,
            "\nPartie arrêtée à la limite de {turns} tours : ce plateau est trop long à finir.",
            "\nGame stopped at the limit of {turns} turns: this board takes too long to finish."
        ),
        Event::End(outcome) => tr!(
            lang,
            "\nFélicitations ! Vous avez fini le parcours en {}.",
            "\nCongratulations! You finished in {}.",
            turns(outcome.turns, lang)
        ),
    })
}

fn announce(square: &Square, effect: Effect, lang: Lang) -> String {
    let name = square.name_in(lang).unwrap_or(lang.pick("Case spéciale", "Special square"));
    match effect {
        Effect::Goto(to) if to > square.at => {
            tr!(
                lang,
                "{name} ! Le pion file à la case {to}.",
                "{name}! The pawn goes on to square {to}."
            )
        }
        Effect::Goto(to) => tr!(
            lang,
            "{name} ! Le pion retourne à la case {to}.",
            "{name}! The pawn goes back to square {to}."
        ),
        Effect::Skip(count) => tr!(
            lang,
            "{name} ! Vous allez passer {}.",
            "{name}! You will skip {}.",
            turns(count, lang)
        ),
        Effect::WaitFor(face) => tr!(
            lang,
            "{name} ! Il faut faire {face} pour en sortir.",
            "{name}! Roll {face} to get out."
        ),
    }
}

fn turns(count: u32, lang: Lang) -> String {
    lang.count(count.into(), lang.pick("tour", "turn"), lang.pick("tours", "turns"))
}

impl Square {
    /// Its name. The assignment's own squares are translated; a teacher's keep theirs.
    pub fn name_in(&self, lang: Lang) -> Option<&str> {
        const ENGLISH: [&str; 6] = ["Bridge", "Inn", "Well", "Maze", "Prison", "Death"];
        match Rules::default().squares.iter().position(|original| original == self) {
            Some(index) if lang == Lang::En => Some(ENGLISH[index]),
            _ => self.name.as_deref(),
        }
    }

    /// Its number, name and effect: `6 Pont : aller en 12`.
    pub fn summary(&self, lang: Lang) -> String {
        tr!(lang, "{} : {}", "{}: {}", self.title(lang), self.effect_in_words(lang))
    }

    pub(crate) fn title(&self, lang: Lang) -> String {
        self.name_in(lang).map_or(self.at.to_string(), |name| format!("{} {name}", self.at))
    }

    pub(crate) fn effect_in_words(&self, lang: Lang) -> String {
        match self.effect() {
            Some(Effect::Goto(to)) => tr!(lang, "aller en {to}", "go to {to}"),
            Some(Effect::Skip(count)) => tr!(lang, "passer {}", "skip {}", turns(count, lang)),
            Some(Effect::WaitFor(face)) => tr!(lang, "attendre un {face}", "wait for {face}"),
            None => String::new(),
        }
    }

    fn in_toml(&self) -> String {
        let name =
            self.name.as_ref().map_or(String::new(), |name| format!(", name = {}", quoted(name)));
        let effect = match self.effect() {
            Some(Effect::Goto(to)) => format!(", goto = {to}"),
            Some(Effect::Skip(turns)) => format!(", skip = {turns}"),
            Some(Effect::WaitFor(face)) => format!(", wait_for = {face}"),
            None => String::new(),
        };
        format!("  {{ at = {}{name}{effect} }},\n", self.at)
    }
}

pub(crate) fn rules_file(rules: &Rules, lang: Lang) -> String {
    let Rules { start, last, faces, release_moves, .. } = rules;
    let finish = format!("{:?}", rules.finish).to_lowercase();
    let squares: String = rules.squares.iter().map(Square::in_toml).collect();
    tr!(
        lang,
        r#"# Le jeu de l'oie. Une clé absente garde la valeur du sujet.
game = "goose"

# La case de départ (avant l'arrivée) et la case d'arrivée ({} au plus).
# Une partie trop longue est arrêtée après {TURN_LIMIT} tours.
start = {start}
last = {last}

# Le nombre de faces du dé (de 2 à {}).
faces = {faces}

# Un lancer qui dépasse l'arrivée finit la partie ("reach"), ne déplace pas
# le pion ("exact") ou le fait reculer d'autant ("bounce").
finish = "{finish}"

# Le lancer qui libère le pion le fait-il aussi avancer ?
release_moves = {release_moves}

# Toutes les cases spéciales. Chacune a un numéro (at), un nom facultatif
# (name) et un seul effet :
#   goto = N      aller à la case N, qui n'agit pas à son tour
#   skip = N      passer N tours ({} au plus)
#   wait_for = N  attendre que le dé donne N
squares = [
{squares}]
"#,
        r#"# The game of the goose. A key left out keeps the assignment's value.
game = "goose"

# The first square (before the last), and the last ({} at most).
# A game that drags on is stopped after {TURN_LIMIT} turns.
start = {start}
last = {last}

# How many faces the die has (2 to {}).
faces = {faces}

# A roll that passes the last square ends the game ("reach"), does not move
# the pawn ("exact"), or makes it walk back as far ("bounce").
finish = "{finish}"

# Does the roll that frees the pawn also move it?
release_moves = {release_moves}

# All the special squares. Each has a number (at), an optional name, and one
# effect:
#   goto = N      go to square N, which does not act in its turn
#   skip = N      skip N turns ({} at most)
#   wait_for = N  wait until the die shows N
squares = [
{squares}]
"#,
        Rules::MAX_LAST,
        Rules::MAX_FACES,
        Rules::MAX_SKIP
    )
}
