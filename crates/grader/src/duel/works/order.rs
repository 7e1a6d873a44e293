//! The players throw in turn, and each is given their own score.

use game_core::tr;

use super::{Part, Verdict};
use crate::duel::inquiry::Inquiry;
use crate::duel::rule;
use crate::duel::transcript::Transcript;

pub(super) fn check(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    for game in &inquiry.games {
        if game.turns.len() > 1 || game.finish.is_some() {
            verdict.saw(Part::Turns);
        }
        check_throws(inquiry, game, verdict);
        check_names_on_scores(inquiry, game, verdict);
    }
}

fn check_throws(inquiry: &Inquiry<'_>, game: &Transcript, verdict: &mut Verdict) {
    let players = &inquiry.rules.players;
    let wrong_start = game.turns.first().filter(|turn| turn.player != 0).map(|_| 0);
    let Some(index) = wrong_start.or(game.disorder) else { return };
    let turn = &game.turns[index];
    let due = game.turns[..index].last().map_or(0, |last| (last.player + 1) % players.len());
    let message = tr!(
        verdict.lang,
        "Au tour {}, c'est à {} de lancer les dés ; le programme fait jouer {}.",
        "On turn {}, {} should throw the dice; the program has {} play.",
        index + 1,
        players[due],
        players[turn.player]
    );
    let expected = format!("{}[…]", inquiry.phrases.of(due, verdict.lang).throw);
    let finding = rule::TURNS.fault(message).at(game.source(turn.line));
    let finding = finding.proved_by(game.throws(index + 1), expected, game.quote(turn.line));
    verdict.fault(Part::Turns, index, finding);
}

fn check_names_on_scores(inquiry: &Inquiry<'_>, game: &Transcript, verdict: &mut Verdict) {
    let players = &inquiry.rules.players;
    let misnamed = game.regular_turns().iter().enumerate().find_map(|(index, turn)| {
        let shown = turn.shown.as_ref()?;
        Some((index, turn, shown.line, shown.player.filter(|&named| named != turn.player)?))
    });
    let Some((index, turn, line, named)) = misnamed else { return };
    let message = tr!(
        verdict.lang,
        "Au tour {}, c'est {} qui joue, mais le score affiché est attribué à {}.",
        "On turn {}, {} plays, but the score is printed as {}'s.",
        index + 1,
        players[turn.player],
        players[named]
    );
    let expected =
        format!("{}{}", inquiry.phrases.of(turn.player, game.lang()).score, turn.expected);
    let finding = rule::TURNS.fault(message).at(game.source(line));
    verdict.fault(
        Part::Turns,
        index,
        finding.proved_by(game.throws(index + 1), expected, game.quote(line)),
    );
}
