//! The lines are worded as the assignment asks. A slip here leaves the behaviour correct.

use game_core::tr;

use super::stop::{closing_claims, lines_said_in_play};
use super::{Part, Verdict};
use crate::duel::inquiry::Inquiry;
use crate::duel::rule;
use crate::duel::run::Ending;
use crate::duel::transcript::{Figure, Transcript};

/// What a program keeps of this part when only its spaces differ.
const SPACING_SHARE: f64 = 0.5;

/// A line of a game, with what it should have been.
struct Slip<'a> {
    game: &'a Transcript,
    turns: usize,
    line: usize,
    expected: String,
}

pub(super) fn check(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let in_play = lines_said_in_play(inquiry);
    let mut slips = Vec::new();
    for game in inquiry.games.iter().filter(|game| !game.turns.is_empty()) {
        verdict.saw(Part::Wording);
        let phrase = |player| inquiry.phrases.of(player, game.lang());
        let lang = game.lang();
        let mut compare = |turns: usize, line: usize, expected: &dyn Fn() -> String| {
            if !game.lines[line].exact {
                slips.push(Slip { game, turns, line, expected: expected() });
            }
        };
        for (index, turn) in game.regular_turns().iter().enumerate() {
            let own = inquiry.phrases.of(turn.player, lang);
            compare(index + 1, turn.line, &|| format!("{}{:?}", own.throw, turn.dice));
            // Another player's name on the score is a fault of the order of turns.
            let is_own = |shown: &&Figure| shown.player.is_none_or(|named| named == turn.player);
            if let Some(shown) = turn.shown.as_ref().filter(is_own) {
                compare(index + 1, shown.line, &|| format!("{}{}", own.score, shown.value));
            }
        }
        let claims = closing_claims(game, &in_play);
        if let Some(claim) =
            claims.iter().max_by_key(|claim| (game.lines[claim.line].exact, claim.bare))
        {
            compare(claim.after, claim.line, &|| phrase(claim.player).victory.clone());
        }
    }
    if let Some(slip) = slips.iter().min_by_key(|slip| (slip.is_only_spacing(), slip.turns)) {
        report(slip, verdict);
    }
    check_scores_are_shown(inquiry, verdict);
}

impl Slip<'_> {
    fn is_only_spacing(&self) -> bool {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        squeezed(&self.expected) == squeezed(&self.game.lines[self.line].text)
    }
}

fn report(slip: &Slip<'_>, verdict: &mut Verdict) {
    let (expected, actual) = (&slip.expected, slip.game.quote(slip.line));
    let message = tr!(
        verdict.lang,
        "Le sujet demande « {expected} » ; le programme affiche « {actual} ».",
        "The assignment asks for \"{expected}\"; the program prints \"{actual}\"."
    );
    let finding = rule::WORDING.fault(message).at(slip.game.source(slip.line));
    verdict.fault(
        Part::Wording,
        slip.turns,
        finding.proved_by(slip.game.throws(slip.turns), expected, actual),
    );
    if slip.is_only_spacing() {
        verdict.lose(Part::Wording, SPACING_SHARE);
    }
}

/// Without its score a turn cannot be checked.
fn check_scores_are_shown(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let unscored = inquiry.games.iter().filter_map(|game| {
        let index = game.regular_turns().iter().position(|turn| turn.shown.is_none())?;
        let was_interrupted = game.run.ending != Ending::Exit
            && index + inquiry.rules.players.len() >= game.turns.len();
        (!was_interrupted && game.disorder.is_none()).then_some((index, game))
    });
    let Some((index, game)) = unscored.min_by_key(|(index, _)| *index) else { return };
    let line = game.turns[index].line;
    let reason = tr!(
        verdict.lang,
        "Au tour {}, aucun score n'est reconnu après « {} ».",
        "On turn {}, no score is recognised after \"{}\".",
        index + 1,
        game.quote(line)
    );
    verdict.doubt(reason, game.source(line));
}
