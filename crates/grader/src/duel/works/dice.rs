//! The right number of dice, with the right faces, drawn afresh and fairly.

use game_core::tr;

use super::{Part, Verdict};
use crate::duel::inquiry::{Inquiry, Steering};
use crate::duel::rule;
use crate::duel::transcript::{Turn, highest};

/// Fair dice look loaded less than once in e^28, about a million million times.
const SURPRISE: f64 = 28.0;

pub(super) fn check(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    check_each_throw(inquiry, verdict);
    // Dice that show what we chose are as fair as Python's generator.
    let is_steered = matches!(inquiry.steering, Steering::Held(_));
    if !is_steered && !verdict.losses.iter().any(|(part, _)| *part == Part::Dice) {
        check_chance(inquiry, verdict);
    }
}

/// Whether there was a draw of its own for each die shown.
pub(super) fn are_drawn_one_by_one(inquiry: &Inquiry<'_>) -> bool {
    inquiry.games.iter().all(|game| {
        !game.run.dependent && game.run.draws >= game.turns.iter().map(|it| it.dice.len()).sum()
    })
}

fn check_each_throw(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let (wanted, faces, lang) = (inquiry.rules.dice, inquiry.rules.faces, verdict.lang);
    let dice = |count: u64| lang.count(count, lang.pick("dé", "die"), lang.pick("dés", "dice"));
    for game in inquiry.games.iter().filter(|game| !game.turns.is_empty()) {
        verdict.saw(Part::Dice);
        let miscounted = game.turns.iter().position(|turn| turn.dice.len() != wanted as usize);
        if let Some(index) = miscounted {
            let (expected, actual) =
                (dice(wanted.into()), dice(game.turns[index].dice.len() as u64));
            let message = tr!(
                lang,
                "Au tour {}, le lancer devrait compter {expected} ; il en compte {}.",
                "On turn {}, the throw should have {expected}; it has {}.",
                index + 1,
                game.turns[index].dice.len()
            );
            let finding = rule::DICE_COUNT.fault(message).at(game.run.drawing_line);
            verdict.fault(
                Part::Dice,
                index,
                finding.proved_by(game.throws(index + 1), expected, actual),
            );
        }
        let is_odd = |turn: &Turn| turn.dice.iter().any(|face| !(1..=faces.into()).contains(face));
        if let Some(index) = game.turns.iter().position(is_odd) {
            let throw = game.quote(game.turns[index].line);
            let message = tr!(
                lang,
                "Un dé donne un entier de 1 à {faces}, mais le programme affiche « {throw} ». Vérifiez les bornes du tirage.",
                "A die shows a whole number from 1 to {faces}, but the program prints \"{throw}\". Check the bounds of the draw."
            );
            let expected = tr!(lang, "des faces de 1 à {faces}", "faces from 1 to {faces}");
            let finding = rule::DICE_FACES.fault(message).at(game.run.drawing_line);
            verdict.fault(
                Part::Dice,
                index,
                finding.proved_by(game.throws(index + 1), expected, throw),
            );
        }
    }
}

fn check_chance(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let (games, lang) = (inquiry.free_games(), verdict.lang);
    let Some(first) = games.iter().find(|game| !game.turns.is_empty()) else { return };
    let message = if first.run.draws == 0 {
        Some(tr!(
            lang,
            "Le programme ne tire rien au hasard : il affiche toujours la même partie.",
            "The program draws nothing at random: it always prints the same game."
        ))
    } else {
        repeated_throws(inquiry, verdict)
    };
    let finding =
        message.map(|it| rule::DICE_CHANCE.fault(it)).or_else(|| uneven_dice(inquiry, verdict));
    if let Some(finding) = finding {
        let expected = lang.pick("des dés équilibrés et indépendants", "fair and independent dice");
        let shown = first.throws(first.turns.len().min(4));
        let actual = finding.message.clone();
        verdict.fault(
            Part::Dice,
            0,
            finding.at(first.run.drawing_line).proved_by(shown, expected, actual),
        );
    }
}

/// Dice that are drawn once and shown again, to the next player or in the next round.
fn repeated_throws(inquiry: &Inquiry<'_>, verdict: &Verdict) -> Option<String> {
    let rules = inquiry.rules;
    // Even sorted, two throws match at most as often as their counts of the highest face do.
    let by_chance = (0..=rules.dice).map(|count| binomial(rules, count)).fold(0.0, f64::max);
    let by_chance =
        if rules.dice >= 5 && rules.faces >= 4 { by_chance.min(0.1) } else { by_chance };
    [1, rules.players.len()].into_iter().find_map(|distance| {
        let games = inquiry.free_games().iter();
        let pairs = games.flat_map(|game| game.turns.iter().zip(game.turns.iter().skip(distance)));
        let (all, same) = (pairs.clone().count(), pairs.filter(|(a, b)| a.dice == b.dice).count());
        (same as f64 > by_chance * all as f64 && is_surprising(same, all, by_chance)).then(|| {
            tr!(
                verdict.lang,
                "Les dés ne sont pas relancés à chaque tour : {same} lancers sur {all} répètent un lancer précédent.",
                "The dice are not thrown anew on each turn: {same} throws in {all} repeat an earlier one."
            )
        })
    })
}

fn uneven_dice(inquiry: &Inquiry<'_>, verdict: &Verdict) -> Option<crate::Finding> {
    let (rules, lang, faces) = (inquiry.rules, verdict.lang, inquiry.rules.faces);
    let turns = || inquiry.free_games().iter().flat_map(|game| &game.turns);
    let all_alike = |turn: &&Turn| turn.dice.iter().all(|&face| face == turn.dice[0]);
    let (throws, alike) = (turns().count(), turns().filter(all_alike).count());
    if alike == throws && is_surprising(alike, throws, f64::from(faces).powi(1 - rules.dice as i32))
    {
        return Some(rule::DICE_CHANCE.fault(lang.pick(
            "Tous les dés d'un lancer montrent la même face : il faut un tirage par dé.",
            "All the dice of a throw show the same face: each die needs a draw of its own.",
        )));
    }
    // One player's die may be at fault and not the other's.
    let each_player =
        (0..rules.players.len()).flat_map(|player| (1..=faces).map(move |face| (player, face)));
    let tallies = each_player.map(|(player, face)| {
        let dice = turns().filter(|turn| turn.player == player).flat_map(|turn| &turn.dice);
        (dice.clone().filter(|&&it| it == i64::from(face)).count(), dice.count(), face)
    });
    let uneven = tallies.filter(|&(seen, all, _)| is_surprising(seen, all, 1.0 / f64::from(faces)));
    if let Some((seen, all, face)) = uneven.min_by_key(|&(seen, ..)| seen) {
        return Some(rule::DICE_FACES.fault(match seen {
            0 => tr!(
                lang,
                "Le dé ne donne jamais {face}, en {all} tirages. Vérifiez les bornes du tirage.",
                "The die never shows {face}, in {all} draws. Check the bounds of the draw."
            ),
            _ => tr!(
                lang,
                "Le dé est truqué : sur {all} tirages, le {face} sort {seen} fois au lieu d'environ {}.",
                "The die is loaded: in {all} draws, {face} comes up {seen} times instead of about {}.",
                all / faces as usize
            ),
        }));
    }
    let without = turns().filter(|turn| highest(rules, &turn.dice) == 0).count();
    is_surprising(without, throws, binomial(rules, 0)).then(|| {
        rule::DICE_CHANCE.fault(tr!(
            lang,
            "Les dés d'un lancer ne sont pas indépendants : {without} lancers sur {throws} n'ont aucun {faces}.",
            "The dice of a throw are not independent: {without} throws in {throws} have no {faces}."
        ))
    })
}

/// The chance that a fair throw has `count` of the highest face.
fn binomial(rules: &dice_duel::Rules, count: u32) -> f64 {
    let chance = 1.0 / f64::from(rules.faces);
    let ways: f64 = (0..count).map(|it| f64::from(rules.dice - it) / f64::from(it + 1)).product();
    ways * chance.powi(count as i32) * (1.0 - chance).powi((rules.dice - count) as i32)
}

/// Chernoff's bound, on seeing an event of this `chance` so many times in so many trials.
fn is_surprising(seen: usize, trials: usize, chance: f64) -> bool {
    let term = |count: usize, chance: f64| match count {
        0 => 0.0,
        _ => count as f64 * (count as f64 / (trials as f64 * chance)).ln(),
    };
    term(seen, chance) + term(trials - seen, 1.0 - chance) > SURPRISE
}
