//! Runs that end otherwise than by playing a game to its end.

use game_core::{Lang, tr};
use syntax::Tree;

use super::{PARTS, Part, Verdict};
use crate::Finding;
use crate::duel::inquiry::Inquiry;
use crate::duel::run::Ending;
use crate::duel::transcript::Transcript;
use crate::duel::{reading, rule};

pub(super) fn check(inquiry: &Inquiry<'_>, program: &Tree, verdict: &mut Verdict) {
    for game in &inquiry.games {
        check_ending(game, program, verdict);
    }
    if inquiry.games.iter().all(|game| game.turns.is_empty()) && !verdict.is_wrong() {
        check_nothing_thrown(inquiry, verdict);
    }
}

pub(super) fn unanswered(lang: Lang) -> &'static str {
    lang.pick(
        "Le programme pose une question, et aucune de nos réponses ne fait avancer la partie.",
        "The program asks a question, and none of our answers moves the game on.",
    )
}

fn check_ending(game: &Transcript, program: &Tree, verdict: &mut Verdict) {
    let lang = verdict.lang;
    let was_just_asked = game.lines.last().is_some_and(|line| line.prompt);
    match &game.run.ending {
        Ending::Crash { line, cause } if was_just_asked && is_about_an_answer(cause) => {
            if !game.asked_after_the_end {
                verdict.doubt(unanswered(lang), *line);
            }
        }
        Ending::Crash { line, cause } => crash(game, cause, *line, verdict),
        _ if game.asked_after_the_end => {}
        Ending::Module { line, name } if is_a_typo(name) => {
            crash(game, &format!("ModuleNotFoundError: No module named '{name}'"), *line, verdict);
        }
        Ending::Module { line, name } => verdict.doubt(
            tr!(
                lang,
                "Le programme a besoin du module « {name} », que le correcteur n'a pas.",
                "The program needs the module \"{name}\", which the grader does not have."
            ),
            *line,
        ),
        Ending::Refused { line, cause } => verdict.doubt(
            tr!(
                lang,
                "Le programme s'arrête sur un fichier ou un appel qui lui est refusé ici \
                 ({cause}).",
                "The program stops on a file or a call that it is refused here ({cause})."
            ),
            *line,
        ),
        Ending::Timeout { line } if reading::may_count_for_long(program) => verdict.doubt(
            lang.pick(
                "Le programme dépasse le temps ou la mémoire permis, peut-être dans un long \
                 calcul voulu.",
                "The program runs out of time or memory, perhaps in a long computation that is \
                 meant.",
            ),
            *line,
        ),
        Ending::Timeout { line } => endless(game, *line, verdict),
        Ending::Flood { line } if !is_still_playing(game) => endless(game, *line, verdict),
        Ending::Cut if has_stopped_throwing(game) => endless(game, game.run.drawing_line, verdict),
        Ending::Prompt { line } => verdict.doubt(unanswered(lang), *line),
        Ending::Lost => verdict.doubt(
            lang.pick(
                "Le programme a été interrompu sans que l'on sache pourquoi.",
                "The program was interrupted, for a reason that is not known.",
            ),
            None,
        ),

        // A game that goes on by the rules is no fault.
        Ending::Flood { .. } | Ending::Cut => {}
        Ending::Exit | Ending::Assert | Ending::Syntax { .. } => {}
    }
}

fn is_about_an_answer(cause: &str) -> bool {
    ["ValueError", "IndexError", "KeyError", "EOFError"].iter().any(|it| cause.starts_with(it))
}

fn is_a_typo(module: &str) -> bool {
    module != "random" && strsim::osa_distance(&module.to_lowercase(), "random") <= 1
}

fn is_still_playing(game: &Transcript) -> bool {
    game.finish.is_none() && !game.turns.is_empty() && !has_stopped_throwing(game)
}

/// It went on drawing and printing long after its last throw.
fn has_stopped_throwing(game: &Transcript) -> bool {
    game.turns
        .last()
        .is_some_and(|turn| game.lines.len() - turn.line > 100 && 2 * turn.line < game.lines.len())
}

fn crash(game: &Transcript, cause: &str, line: Option<usize>, verdict: &mut Verdict) {
    // Past the end or after a wrong score, the fault that led here is reported instead.
    if is_off_course(game) {
        return;
    }
    let when = when(game, verdict.lang);
    let message = tr!(
        verdict.lang,
        "{when}, le programme s'arrête sur une erreur : {cause}",
        "{when}, the program stops on an error: {cause}"
    );
    report(game, rule::CRASH.fault(message).at(line), cause, verdict);
}

fn endless(game: &Transcript, line: Option<usize>, verdict: &mut Verdict) {
    if is_off_course(game) {
        return;
    }
    let message = tr!(
        verdict.lang,
        "{}, le programme tourne sans fin. Vérifiez que la condition de la boucle peut devenir \
         fausse.",
        "{}, the program runs for ever. Check that the loop's condition can become false.",
        when(game, verdict.lang)
    );
    let actual = verdict.lang.pick("(boucle sans fin)", "(endless loop)");
    report(game, rule::ENDLESS.fault(message).at(line), actual, verdict);
}

fn is_off_course(game: &Transcript) -> bool {
    game.regular_turns().len() < game.turns.len() || !game.scores_are_right()
}

fn report(game: &Transcript, finding: Finding, actual: &str, verdict: &mut Verdict) {
    let expected = match game.finish {
        Some(_) => verdict
            .lang
            .pick("l'annonce du gagnant, puis la fin", "the winner's name, then the end"),
        None => verdict.lang.pick("la suite de la partie", "the rest of the game"),
    };
    let finding = match game.turns.len() {
        0 => finding,
        turns => finding.proved_by(game.throws(turns), expected, actual),
    };
    verdict.fault(Part::Stop, game.turns.len(), finding);
}

fn when(game: &Transcript, lang: Lang) -> String {
    match game.turns.len() {
        0 => tr!(lang, "Avant d'afficher un lancer", "Before it prints a throw"),
        turns => tr!(lang, "Après le lancer du tour {turns}", "After the throw of turn {turns}"),
    }
}

fn check_nothing_thrown(inquiry: &Inquiry<'_>, verdict: &mut Verdict) {
    let lang = verdict.lang;
    if inquiry.runs().any(|run| run.ending == Ending::Assert) || !verdict.doubts.is_empty() {
        return;
    }
    let has_exited = inquiry.runs().all(|run| run.ending == Ending::Exit);
    let says_the_same = inquiry.runs().all(|run| run.output == inquiry.games[0].run.output);
    if inquiry.runs().any(|run| !run.prompts.is_empty()) && says_the_same {
        verdict.doubt(unanswered(lang), None);
    } else if has_exited && says_the_same {
        let message = lang.pick(
            "Quels que soient les dés, le programme se termine sans afficher de partie. La \
             fonction qui joue est-elle appelée ?",
            "Whatever the dice, the program ends without printing a game. Is the function that \
             plays it called?",
        );
        verdict.fault(Part::Stop, 0, rule::NO_GAME.fault(message));
        PARTS.iter().for_each(|&(part, _)| verdict.lose(part, 0.0));
    } else {
        let reason = lang.pick(
            "Aucune liste de dés n'est reconnue dans ce qui est affiché.",
            "No list of dice is recognised in what is printed.",
        );
        verdict.doubt(reason, None);
    }
}
