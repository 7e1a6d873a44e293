//! What the student reads about a search.

use game_core::{Lang, tr};

use super::Search;
use super::attempt::{Attempt, Mistake, Reply};
use crate::onze::hands::{Case, Group, listed};
use crate::onze::rules;
use crate::{Finding, Rule};

pub(super) fn occasion(case: &Case, lang: Lang) -> String {
    tr!(lang, "Avec la main {}", "With the hand {}", listed(&case.cards))
}

pub(super) fn mistake(attempt: &Attempt<'_>, rank: usize, mistake: Mistake) -> Finding {
    let (search, reply) = (attempt.search, &attempt.replies[rank]);
    let (lang, group, name) = (search.exam.lang, search.group, search.name());
    let (occasion, none) = (occasion(reply.case, lang), none(group, lang));
    let expected = expected(attempt, reply.case);
    let (rule, actual) = match mistake {
        Mistake::Missed => {
            (search.pick(rules::PAIR_MISSED, rules::TRIPLET_MISSED), none.to_owned())
        }
        Mistake::Invented => {
            (search.pick(rules::PAIR_INVENTED, rules::TRIPLET_INVENTED), given(attempt, reply))
        }
        Mistake::Positions => (positions_rule(search), given(attempt, reply)),
        Mistake::HandChanged => {
            let lost = listed(&reply.lost);
            let message = tr!(
                lang,
                "{occasion}, {name} fait disparaître des cartes de la main ({lost}) : une \
                 recherche ne doit pas l'abîmer.",
                "{occasion}, {name} takes cards out of the hand ({lost}): a search must not \
                 damage it."
            );
            return search.fault(rules::HAND_CHANGED, message);
        }
    };
    let message = tr!(
        lang,
        "{occasion}, {name} devrait répondre : {expected}. Elle répond : {actual}.",
        "{occasion}, {name} should answer: {expected}. It answers: {actual}."
    );
    search.fault(rule, message).proved_by(listed(&reply.case.cards), expected, actual)
}

pub(super) fn no_positions(attempt: &Attempt<'_>) -> Finding {
    let (search, name) = (attempt.search, attempt.search.name());
    let lang = search.exam.lang;
    let case = attempt.cases.iter().find(|it| it.expected.is_some()).unwrap_or(&attempt.cases[0]);
    let (occasion, expected) = (occasion(case, lang), expected(attempt, case));
    let message = tr!(
        lang,
        "{occasion}, {name} devrait répondre : {expected}. Elle ne rend pas les positions. Un \
         paramètre passé par valeur est une copie : pour rendre un résultat, il faut un pointeur, \
         un tableau ou une structure renvoyée.",
        "{occasion}, {name} should answer: {expected}. It does not give the positions back. A \
         parameter passed by value is a copy: a result needs a pointer, an array or a returned \
         struct."
    );
    let actual = lang.pick("aucune position", "no positions");
    search.fault(positions_rule(search), message).proved_by(listed(&case.cards), expected, actual)
}

pub(super) fn off_by_one(attempt: &Attempt<'_>) -> Finding {
    let (search, name) = (attempt.search, attempt.search.name());
    let (base, first) = (attempt.positions.base, attempt.seating.first);
    let message = tr!(
        search.exam.lang,
        "{name} compte ses positions à partir de {base}, mais le programme s'en sert comme indices \
         d'une main rangée à partir de {first} : elles sont décalées d'une case.",
        "{name} counts its positions from {base}, but the program uses them as indexes of a hand \
         stored from {first}: they are one cell off."
    );
    search.fault(positions_rule(search), message)
}

pub(super) fn state(search: Search<'_>, before: Option<&Case>, case: &Case) -> Finding {
    let (lang, name) = (search.exam.lang, search.name());
    let occasion = occasion(case, lang);
    let earlier = match before {
        Some(before) => tr!(lang, "la main {}", "the hand {}", listed(&before.cards)),
        None => tr!(lang, "d'autres mains", "other hands"),
    };
    let message = tr!(
        lang,
        "{occasion}, {name} répond juste au premier appel, mais pas après {earlier} : une variable \
         garde sa valeur d'un appel à l'autre. Réinitialisez-la au début de la fonction.",
        "{occasion}, {name} is right on the first call, but not after {earlier}: a variable keeps \
         its value from one call to the next. Reset it at the start of the function."
    );
    search.fault(rules::STATE, message)
}

pub(super) fn uninitialised(search: Search<'_>, case: &Case) -> Finding {
    let (lang, name) = (search.exam.lang, search.name());
    let occasion = occasion(case, lang);
    let message = tr!(
        lang,
        "{occasion}, {name} répond juste ou faux selon ce qui traîne en mémoire : une variable est \
         lue avant d'avoir reçu une valeur.",
        "{occasion}, {name} is right or wrong depending on what lies in memory: a variable is read \
         before it is given a value."
    );
    search.fault(rules::UNINITIALISED, message)
}

pub(super) fn nothing_to_point_at(search: Search<'_>) -> Finding {
    let message = search.exam.lang.pick(
        "La recherche échouant le plus souvent, les bonnes positions ne sont pas rendues non plus.",
        "Since the search mostly fails, the right positions are not given back either.",
    );
    positions_rule(search).remark(message)
}

fn expected(attempt: &Attempt<'_>, case: &Case) -> String {
    let (lang, group) = (attempt.search.exam.lang, attempt.search.group);
    let Some(places) = &case.expected else { return none(group, lang).to_owned() };
    let base = attempt.positions.base;
    let cards = series(places.iter().map(|&place| case.cards[place]), lang);
    let places = series(places.iter().map(|&place| place as i32 + base), lang);
    tr!(
        lang,
        "les cartes {cards}, aux positions {places} en comptant à partir de {base}",
        "the cards {cards}, at positions {places} counting from {base}"
    )
}

fn given(attempt: &Attempt<'_>, reply: &Reply<'_>) -> String {
    let (lang, group) = (attempt.search.exam.lang, attempt.search.group);
    let is_sensible = |places: &Vec<i32>| {
        !places.is_empty()
            && places.iter().all(|&it| (-1..=reply.cards.len().max(13) as i32 + 1).contains(&it))
    };
    let Some(places) = attempt.positions.given(group, reply).filter(is_sensible) else {
        let answer = match (reply.case.expected.is_some(), group) {
            (true, _) => {
                lang.pick("oui, sans toutes les positions", "yes, without all the positions")
            }
            (false, Group::Pair) => lang.pick("il y a une paire", "there is a pair"),
            (false, Group::Triplet) => lang.pick("il y a un triplet", "there is a triplet"),
        };
        return answer.to_owned();
    };
    let noun = if places.len() == 1 {
        lang.pick("la position", "position")
    } else {
        lang.pick("les positions", "positions")
    };
    let places = series(places.into_iter(), lang);
    match attempt.positions.cards(group, reply).map(|cards| series(cards.into_iter(), lang)) {
        Some(cards) => tr!(
            lang,
            "{noun} {places}, soit les cartes {cards}",
            "{noun} {places}, which hold the cards {cards}"
        ),
        None => format!("{noun} {places}"),
    }
}

fn none(group: Group, lang: Lang) -> &'static str {
    match group {
        Group::Pair => lang.pick("pas de paire", "no pair"),
        Group::Triplet => lang.pick("pas de triplet", "no triplet"),
    }
}

/// `11, 12 et 13`.
fn series(numbers: impl Iterator<Item = i32>, lang: Lang) -> String {
    let all = numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(", ");
    all.rsplit_once(", ")
        .map_or(all.clone(), |(most, last)| tr!(lang, "{most} et {last}", "{most} and {last}"))
}

fn positions_rule(search: Search<'_>) -> Rule {
    search.pick(rules::PAIR_POSITIONS, rules::TRIPLET_POSITIONS)
}

impl Search<'_> {
    pub(super) fn name(&self) -> &str {
        self.bench.function.name
    }

    fn pick(self, for_pair: Rule, for_triplet: Rule) -> Rule {
        if self.group == Group::Pair { for_pair } else { for_triplet }
    }

    fn fault(self, rule: Rule, message: String) -> Finding {
        rule.fault(message).at(self.bench.function.line)
    }
}
