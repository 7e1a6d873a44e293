//! The right number of dice, with the right faces, drawn afresh and fairly.

use dice_duel::Rules;
use game_core::{Lang, tr};

use super::{Part, Verdict};
use crate::Finding;
use crate::duel::chance::{binomial, is_surprising};
use crate::duel::inquiry::{Inquiry, Steering};
use crate::duel::rule;
use crate::duel::transcript::{Turn, highest};

pub(super) fn check(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    check_each_throw(inquiry, verdict);
    if let Some(run) = inquiry.runs().find(|run| run.reseeded) {
        let message = verdict.lang.pick(
            "Le programme redonne sans cesse la même graine à « seed » : les mêmes dés ressortent.",
            "The program keeps giving \"seed\" the same value, so the same dice come up again.",
        );
        verdict.fault(Part::Dice, 0, rule::DICE_CHANCE.fault(message).at(run.drawing_line));
    }
    // Dice that show what we chose are as fair as Python's generator.
    let is_steered = matches!(inquiry.steering, Steering::Held(_));
    if !is_steered && !verdict.losses.iter().any(|(part, _)| *part == Part::Dice) {
        check_chance(inquiry, verdict);
    }
}

/// Whether each die shown had a draw of its own, and each place in a throw looks fair. A place
/// that does not is no proof of a fault, since the dice may be arranged before they are shown.
pub(super) fn are_drawn_one_by_one(inquiry: &Inquiry<'_>) -> bool {
    let Rules { dice, faces, .. } = *inquiry.rules;
    let turns = free_turns(inquiry);
    let is_fair = |place: usize, face: u32| {
        let seen = turns.clone().filter(|turn| turn.dice.get(place) == Some(&face.into())).count();
        !is_surprising(seen, turns.clone().count(), 1.0 / f64::from(faces))
    };
    let has_enough_draws = inquiry.games.iter().all(|game| {
        !game.run.dependent && game.run.draws >= game.turns.iter().map(|it| it.dice.len()).sum()
    });
    let are_sorted =
        turns.clone().all(|turn| turn.dice.is_sorted() || turn.dice.iter().rev().is_sorted());
    has_enough_draws
        && (are_sorted
            || (0..dice as usize).all(|place| (1..=faces).all(|face| is_fair(place, face))))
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
                "Un dé donne un entier de 1 à {faces}, mais le programme affiche « {throw} ». \
                 Vérifiez les bornes du tirage.",
                "A die shows a whole number from 1 to {faces}, but the program prints \
                 \"{throw}\". Check the bounds of the draw."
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
    let is_fixed = first.run.draws == 0;
    let fixed = is_fixed.then(|| {
        tr!(
            lang,
            "Le programme ne tire rien au hasard : il affiche toujours la même partie.",
            "The program draws nothing at random: it always prints the same game."
        )
    });
    let message = fixed
        .or_else(|| one_draw_for_all(inquiry, lang))
        .or_else(|| repeated_throws(inquiry, lang));
    let finding =
        message.map(|it| rule::DICE_CHANCE.fault(it)).or_else(|| uneven_dice(inquiry, lang));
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

fn one_draw_for_all(inquiry: &Inquiry<'_>, lang: Lang) -> Option<String> {
    let Rules { dice, faces, .. } = *inquiry.rules;
    let all_alike = |turn: &Turn| turn.dice.iter().all(|&face| face == turn.dice[0]);
    let (throws, by_chance) = (free_turns(inquiry).count(), f64::from(faces).powi(1 - dice as i32));
    (free_turns(inquiry).all(all_alike) && is_surprising(throws, throws, by_chance)).then(|| {
        tr!(
            lang,
            "Tous les dés d'un lancer montrent la même face : il faut un tirage par dé.",
            "All the dice of a throw show the same face: each die needs a draw of its own."
        )
    })
}

/// Dice that are drawn once and shown again, to the next player or in the next round.
fn repeated_throws(inquiry: &Inquiry<'_>, lang: Lang) -> Option<String> {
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
                lang,
                "Les dés ne sont pas relancés à chaque tour : {same} lancers sur {all} répètent \
                 un lancer précédent.",
                "The dice are not thrown anew on each turn: {same} throws in {all} repeat an \
                 earlier one."
            )
        })
    })
}

fn uneven_dice(inquiry: &Inquiry<'_>, lang: Lang) -> Option<Finding> {
    let (rules, faces) = (inquiry.rules, inquiry.rules.faces);
    let turns = || free_turns(inquiry);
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
                "Le dé est truqué : sur {all} tirages, le {face} sort {seen} fois au lieu \
                 d'environ {}.",
                "The die is loaded: in {all} draws, {face} comes up {seen} times instead of \
                 about {}.",
                all / faces as usize
            ),
        }));
    }
    let throws = turns().count();
    let without = turns().filter(|turn| highest(rules, &turn.dice) == 0).count();
    is_surprising(without, throws, binomial(rules, 0)).then(|| {
        rule::DICE_CHANCE.fault(tr!(
            lang,
            "Les dés d'un lancer ne sont pas indépendants : {without} lancers sur {throws} n'ont \
             aucun {faces}.",
            "The dice of a throw are not independent: {without} throws in {throws} have no {faces}."
        ))
    })
}

fn free_turns<'a>(inquiry: &'a Inquiry<'_>) -> impl Iterator<Item = &'a Turn> + Clone {
    inquiry.free_games().iter().flat_map(|game| &game.turns)
}
