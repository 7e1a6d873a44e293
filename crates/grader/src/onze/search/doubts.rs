//! Why a search is left to the teacher.

use game_core::{Lang, tr};

use super::Search;
use super::signal::Quirk;
use crate::Finding;
use crate::onze::hands::Group;
use crate::onze::rules;
use crate::onze::vocabulary::is_spelling_of;

pub(super) fn absent(group: Group, lang: Lang) -> Finding {
    let name = group.function_name();
    rules::UNDECIDED.doubt(tr!(
        lang,
        "Aucune fonction ne s'appelle {name}, et aucune autre ne semble en tenir lieu.",
        "No function is called {name}, and no other seems to stand for it."
    ))
}

/// A remark, if the function does not have the exam's name.
pub(super) fn renamed(search: Search<'_>) -> Option<Finding> {
    let (name, wanted) = (search.name(), search.group.function_name());
    let message = tr!(
        search.exam.lang,
        "Le sujet demande une fonction {wanted} : c'est {name} qui a été corrigée à sa place.",
        "The exam asks for a function {wanted}: {name} was marked in its place."
    );
    let remark = rules::FUNCTION.remark(message).at(search.bench.function.line);
    (!is_spelling_of(name, wanted)).then_some(remark)
}

pub(super) fn quirk(search: Search<'_>, quirk: Quirk) -> Finding {
    let lang = search.exam.lang;
    doubt(search, match quirk {
        Quirk::Inverted => lang.pick(
            "répond 0 quand elle trouve et 1 sinon. Est-ce une convention, ou une inversion ?",
            "answers 0 when it finds and 1 otherwise. Is that a convention, or a mix-up?",
        ),
        Quirk::MisreadByCaller => lang.pick(
            "trouve juste, mais ne répond pas 0 pour « non », alors que le programme teste son \
             résultat comme un booléen.",
            "finds rightly, but does not answer 0 for “no”, while the program tests its result as \
             a boolean.",
        ),
        Quirk::Unprepared => lang.pick(
            "trouve juste, mais n'écrit rien quand elle ne trouve pas, et l'appelant n'initialise \
             pas ses variables.",
            "finds rightly, but writes nothing when it does not find, and its caller does not \
             initialise its variables.",
        ),
    })
}

pub(super) fn assumed(search: Search<'_>) -> Finding {
    doubt(search, search.exam.lang.pick(
        "n'est juste que si l'appelant initialise ses résultats ou marque la fin de la main, ce \
         que le programme ne montre pas.",
        "is only right if its caller clears its results or marks the end of the hand, which the \
         program does not show.",
    ))
}

pub(super) fn only_talks(search: Search<'_>) -> Finding {
    doubt(
        search,
        search.exam.lang.pick(
            "ne fait qu'afficher sa réponse, que le correcteur n'a pas su lire.",
            "only prints its answer, which the grader could not read.",
        ),
    )
}

pub(super) fn only_printed(search: Search<'_>) -> Finding {
    doubt(search, search.exam.lang.pick(
        "affiche les bonnes positions, mais ne les rend pas à l'appelant comme le sujet le \
         demande.",
        "prints the right positions, but does not give them back to its caller as the exam asks.",
    ))
}

pub(super) fn positions_unseen(search: Search<'_>) -> Finding {
    doubt(
        search,
        search.exam.lang.pick(
            "rend peut-être les bonnes positions : le correcteur n'a pas pu le vérifier.",
            "may give the right positions back: the grader could not check.",
        ),
    )
}

fn doubt(search: Search<'_>, predicate: &str) -> Finding {
    let subject = search.exam.lang.pick("La fonction", "The function");
    let message = format!("{subject} {} {predicate}", search.name());
    rules::UNDECIDED.doubt(message).at(search.bench.function.line)
}
