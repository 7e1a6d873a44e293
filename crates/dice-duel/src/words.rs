//! Everything that the game says. The assignment fixes the French lines, spacing included.

use game_core::settings::quoted;
use game_core::{Lang, fold, tr};

use crate::{Event, Outcome, Rules};

pub(crate) fn welcome(rules: &Rules, lang: Lang) -> String {
    let Rules { faces, gain_at, .. } = rules;
    let dice = lang.count(rules.dice.into(), lang.pick("dé", "die"), lang.pick("dés", "dice"));
    let target = lang.count(rules.target.into(), "point", "points");
    tr!(
        lang,
        "Le duel de dés : à tour de rôle, chacun lance {dice} à {faces} faces.\n\
         Obtenir au moins {gain_at} fois un {faces} rapporte un point ; aucun {faces} en fait perdre un,\n\
         même en dessous de zéro. La partie s'arrête dès qu'un joueur a {target}.",
        "The dice duel: each player in turn throws {dice} with {faces} faces.\n\
         Face {faces} on at least {gain_at} of them scores a point; on none it loses a point,\n\
         even below zero. The game stops as soon as a player has {target}."
    )
}

pub(crate) fn event(rules: &Rules, event: &Event, lang: Lang) -> Option<String> {
    Some(match event {
        Event::Throw { player, dice } => format!("{player}: {dice:?}"),
        Event::Score { player, points } => match lang {
            Lang::Fr => format!("Le nombre de points {}{player} est: {points}", of(player)),
            Lang::En => format!("{player}'s score is: {points}"),
        },
        Event::End(Outcome { winner: Some(winner), .. }) => {
            tr!(lang, "{winner} a gagné", "{winner} has won")
        }
        Event::End(Outcome { winner: None, turns, .. }) => tr!(
            lang,
            "Partie arrêtée à la limite de {turns} tours : personne n'a atteint {}.\n\
             Avec ces règles, elle pourrait ne jamais finir.",
            "Game stopped at the limit of {turns} turns: nobody has reached {}.\n\
             Under these rules it might never end.",
            lang.count(rules.target.into(), "point", "points")
        ),
    })
}

/// `d'` before a vowel, else `de `. A `y` is a vowel in Yves, but a consonant in Yann.
fn of(name: &str) -> &'static str {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    match fold(name).as_bytes() {
        [first, ..] if is_vowel(first) => "d'",
        [b'y', second, ..] if !is_vowel(second) => "d'",
        _ => "de ",
    }
}

pub(crate) fn rules_file(rules: &Rules, lang: Lang) -> String {
    let Rules { dice, faces, gain_at, target, .. } = rules;
    let players = rules.players.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
    tr!(
        lang,
        r#"# Le duel de dés. Une clé absente garde la valeur du sujet.
game = "dice-duel"

# Les joueurs, dans l'ordre où ils jouent (de 1 à {}).
players = [{players}]

# Le nombre de dés d'un lancer (de 1 à {}).
dice = {dice}

# Le nombre de faces d'un dé (de 2 à {}). C'est la plus haute qui compte.
faces = {faces}

# L'obtenir au moins autant de fois (de 1 à `dice`) rapporte un point ;
# ne pas l'obtenir en fait perdre un.
gain_at = {gain_at}

# Le score qui fait gagner (de 1 à {}).
# Une partie sans gagnant est arrêtée après {} tours.
target = {target}
"#,
        r#"# The dice duel. A key left out keeps the assignment's value.
game = "dice-duel"

# The players, in the order in which they throw (1 to {}).
players = [{players}]

# How many dice are thrown at once (1 to {}).
dice = {dice}

# How many faces a die has (2 to {}). The highest is the one that counts.
faces = {faces}

# This many of it, or more (1 to `dice`), score a point; none loses a point.
gain_at = {gain_at}

# The score that wins (1 to {}).
# A game with no winner is stopped after {} turns.
target = {target}
"#,
        Rules::MAX_PLAYERS,
        Rules::MAX_DICE,
        Rules::MAX_FACES,
        Rules::MAX_TARGET,
        rules.turn_limit()
    )
}
