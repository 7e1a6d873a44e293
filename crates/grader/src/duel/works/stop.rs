//! The game stops when a player reaches the target, and that player is announced.

use std::collections::HashSet;

use game_core::tr;

use super::{Part, Verdict};
use crate::duel::inquiry::Inquiry;
use crate::duel::rule;
use crate::duel::run::Ending;
use crate::duel::transcript::{Claim, Transcript};

pub(super) fn check(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let in_play = lines_said_in_play(inquiry);
    let mut silent = Vec::new();
    for game in inquiry.games.iter().filter(|it| it.disorder.is_none() && !it.turns.is_empty()) {
        if !game.scores_are_right() {
            if stops_on_its_own_scores(inquiry, game) {
                verdict.saw(Part::Stop);
            }
            continue;
        }
        let is_over = game.run.ending == Ending::Exit || game.asked_after_the_end;
        match game.finish {
            Some(finish) if game.turns.len() > finish + 1 => {
                plays_on(inquiry, game, finish, verdict)
            }
            Some(finish) => {
                let claims = closing_claims(game, &in_play);
                if claims.is_empty() && is_over {
                    silent.push((game, finish));
                }
                check_claims(inquiry, game, &claims, verdict);
            }
            None if is_over => stops_early(inquiry, game, verdict),
            None => {}
        }
    }
    check_silence(inquiry, &silent, &in_play, verdict);
}

/// The claims that announce the winner, as opposed to « Alice gagne un point ».
pub(super) fn closing_claims<'a>(
    game: &'a Transcript,
    in_play: &HashSet<String>,
) -> Vec<&'a Claim> {
    let is_closing = |claim: &&Claim| {
        let is_last = claim.after == game.turns.len();
        claim.bare && claim.after > 0 || is_last && !in_play.contains(&shape(game, claim.line))
    };
    game.claims.iter().filter(is_closing).collect()
}

/// The lines that the program also prints before a game's last throw.
pub(super) fn lines_said_in_play(inquiry: &Inquiry<'_>) -> HashSet<String> {
    let mut shapes = HashSet::new();
    for game in &inquiry.games {
        let end = game.regular_turns().last().map_or(0, |turn| turn.line);
        shapes.extend((0..end).filter(|&it| !game.lines[it].exact).map(|it| shape(game, it)));
    }
    shapes
}

fn shape(game: &Transcript, line: usize) -> String {
    game.lines[line].text.replace(|it: char| it.is_ascii_digit() || it == '-', "")
}

fn stops_on_its_own_scores(inquiry: &Inquiry<'_>, game: &Transcript) -> bool {
    let target = inquiry.rules.target.into();
    let reached = game.turns.iter().position(|turn| turn.score().is_some_and(|it| it >= target));
    game.run.ending == Ending::Exit && reached.or(game.finish) == Some(game.turns.len() - 1)
}

fn plays_on(inquiry: &Inquiry<'_>, game: &Transcript, finish: usize, verdict: &mut Verdict) {
    let (winner, next) = (game.turns[finish].player, &game.turns[finish + 1]);
    let (players, lang) = (&inquiry.rules.players, verdict.lang);
    let message = tr!(
        lang,
        "Au tour {}, {} atteint {} : la partie devrait s'arrêter aussitôt ; {} lance encore les \
         dés.",
        "On turn {}, {} reaches {}: the game should stop at once; {} throws the dice again.",
        finish + 1,
        players[winner],
        lang.count(inquiry.rules.target.into(), "point", "points"),
        players[next.player]
    );
    let expected = &inquiry.phrases.of(winner, game.lang()).victory;
    let finding = rule::STOP.fault(message).at(game.source(next.line));
    verdict.fault(
        Part::Stop,
        finish,
        finding.proved_by(game.throws(finish + 1), expected, game.quote(next.line)),
    );
}

fn stops_early(inquiry: &Inquiry<'_>, game: &Transcript, verdict: &mut Verdict) {
    let (rules, lang, turns) = (inquiry.rules, verdict.lang, game.turns.len());
    let last = &game.turns[turns - 1];
    let announced = game.claims.iter().find(|claim| claim.after == turns && claim.bare);
    let end = announced.map_or(game.lines.len(), |claim| claim.line);
    if let Some(prompt) = (last.line..end).find(|&line| game.lines[line].prompt) {
        return verdict.doubt(super::endings::unanswered(lang), game.source(prompt));
    }
    let message = tr!(
        lang,
        "Après le tour {turns}, personne n'a {} : la partie devrait continuer ; le programme \
         s'arrête.",
        "After turn {turns}, nobody has {}: the game should go on; the program stops.",
        lang.count(rules.target.into(), "point", "points")
    );
    let next = inquiry.phrases.of((last.player + 1) % rules.players.len(), lang);
    let line = game.lines.len() - 1;
    let finding = rule::STOP.fault(message).at(game.source(line));
    let finding =
        finding.proved_by(game.throws(turns), format!("{}[…]", next.throw), game.quote(line));
    verdict.fault(Part::Stop, turns, finding);
}

fn check_claims(
    inquiry: &Inquiry<'_>,
    game: &Transcript,
    claims: &[&Claim],
    verdict: &mut Verdict,
) {
    let (players, lang, turns) = (&inquiry.rules.players, verdict.lang, game.turns.len());
    let winner = game.turns[turns - 1].player;
    // Beside a plain announcement, « Bravo à Bob aussi » is only politeness.
    let has_bare = claims.iter().any(|claim| claim.bare);
    let mut claims = claims.iter().filter(|claim| claim.bare || !has_bare).peekable();
    if claims.peek().is_some() {
        verdict.saw(Part::Stop);
    }
    let is_named = claims.clone().any(|claim| claim.player == winner);
    let Some(claim) = claims.find(|claim| claim.player != winner || claim.after < turns) else {
        return;
    };
    let said = game.quote(claim.line);
    if !claim.bare && (!claim.sure || is_named) {
        return verdict.doubt(unreadable_winner(&said, verdict), game.source(claim.line));
    }
    let (message, expected) = if claim.after < turns {
        let message = tr!(
            lang,
            "Après le tour {}, personne n'a encore gagné ; le programme affiche « {said} ».",
            "After turn {}, nobody has won yet; the program prints \"{said}\".",
            claim.after
        );
        (message, lang.pick("(aucune annonce)", "(no announcement)"))
    } else {
        let message = tr!(
            lang,
            "C'est {} qui gagne, au tour {turns} ; le programme affiche « {said} ».",
            "{} wins, on turn {turns}; the program prints \"{said}\".",
            players[winner]
        );
        (message, inquiry.phrases.of(winner, game.lang()).victory.as_str())
    };
    let finding = rule::WINNER.fault(message).at(game.source(claim.line));
    verdict.fault(
        Part::Stop,
        claim.after,
        finding.proved_by(game.throws(claim.after), expected, said),
    );
}

/// Closing words that we cannot read may still name the winner, unless they never change.
fn check_silence(
    inquiry: &Inquiry<'_>,
    silent: &[(&Transcript, usize)],
    in_play: &HashSet<String>,
    verdict: &mut Verdict,
) {
    let closing = |game: &Transcript, finish: usize| -> String {
        let lines = (game.turns[finish].line + 1..game.lines.len())
            .filter(|&line| !game.lines[line].exact && !in_play.contains(&shape(game, line)));
        lines.map(|line| game.quote(line)).take(3).collect::<Vec<_>>().join("\n")
    };
    for &(game, finish) in silent {
        let (winner, words) = (game.turns[finish].player, closing(game, finish));
        let is_the_same_for_another = silent.iter().any(|&(other, finish)| {
            other.turns[finish].player != winner && closing(other, finish) == words
        });
        let may_lack_names = !game.turns[finish].named && !game.run.prompts.is_empty();
        if may_lack_names || !words.is_empty() && !is_the_same_for_another {
            verdict.doubt(unreadable_winner(&words.replace('\n', " "), verdict), None);
            continue;
        }
        let message = tr!(
            verdict.lang,
            "C'est {} qui gagne, au tour {} ; le programme ne l'annonce pas.",
            "{} wins, on turn {}; the program does not say so.",
            inquiry.rules.players[winner],
            finish + 1
        );
        let actual =
            if words.is_empty() { verdict.lang.pick("(rien)", "(nothing)") } else { &words };
        let expected = &inquiry.phrases.of(winner, game.lang()).victory;
        let finding =
            rule::WINNER.fault(message).proved_by(game.throws(finish + 1), expected, actual);
        verdict.fault(Part::Stop, finish + 1, finding);
    }
}

fn unreadable_winner(said: &str, verdict: &Verdict) -> String {
    tr!(
        verdict.lang,
        "Impossible de dire quel gagnant est annoncé par « {said} ».",
        "It is not clear which winner \"{said}\" announces."
    )
}
