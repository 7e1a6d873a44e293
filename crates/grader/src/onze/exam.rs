//! One built program, and which of its functions answers which question.

use ::onze::Rules;
use game_core::Lang;

use super::bench::Bench;
use super::fills::Filler;
use super::hands::Group;
use super::harness::Harness;
use super::outline::{Function, Outline};
use super::vocabulary::{
    BUILDING, DEALING, RANDOM_CALLS, REMOVING, SEARCHING, SHOWING, evokes, is_spelling_of,
};

/// What every question's judge is given.
pub(super) struct Exam<'a> {
    pub(super) rules: &'a Rules,
    pub(super) lang: Lang,
    pub(super) outline: &'a Outline<'a>,
    pub(super) benches: &'a [Bench<'a>],
    pub(super) harness: Harness<'a>,
    /// The two searches, and the functions that they call.
    pub(super) searching: &'a [&'a str],
}

/// How well a function's name says that it is the search for a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Naming {
    /// `existe_paire`, `existePaire`.
    Exact,
    /// `chercher_paire`.
    Clear,
    /// `paire`, `somme_onze`.
    Loose,
    /// Nothing in its name tells.
    Silent,
}

impl<'a> Exam<'a> {
    pub(super) fn filler(&self, bench: &'a Bench<'a>, size: u32) -> Filler<'a> {
        Filler { bench, outline: self.outline, size: size as i32, ignored: self.searching }
    }

    /// Whether `function` is one of the searches, serves one, or plays the game with them.
    pub(super) fn is_about_searching(&self, function: &Function<'_>) -> bool {
        self.searching.contains(&function.name)
            || plays(self.outline, |name| function.uses.contains(name))
    }
}

/// The functions that may be the search for `group`: those with the best kind of name.
pub(super) fn searchers<'a>(
    outline: &'a Outline<'a>,
    group: Group,
) -> (Naming, Vec<&'a Function<'a>>) {
    let named = || outline.subprograms().filter_map(|it| Some((naming(it, group)?, it)));
    let best = named().map(|(naming, _)| naming).min().unwrap_or(Naming::Silent);
    let mut functions: Vec<_> =
        named().filter(|(naming, _)| *naming == best).map(|it| it.1).collect();
    // A helper comes after the function that it helps.
    functions
        .sort_by_key(|it| (it.name != group.function_name(), std::cmp::Reverse(it.uses.len())));
    (best, functions)
}

/// The names of the searches that are known by name, and of what they use.
pub(super) fn searching<'a>(outline: &'a Outline<'a>) -> Vec<&'a str> {
    let helpers = |function: &'a Function<'a>| {
        let used = outline.subprograms().filter(|it| function.uses.contains(it.name));
        used.map(|it| it.name).filter(|name| !evokes(name, SHOWING)).chain([function.name])
    };
    named_searchers(outline).flat_map(helpers).collect()
}

/// Whether code that `uses` some names calls one of the searches.
pub(super) fn plays(outline: &Outline<'_>, uses: impl Fn(&str) -> bool) -> bool {
    named_searchers(outline).any(|function| uses(function.name))
}

fn named_searchers<'a>(outline: &'a Outline<'a>) -> impl Iterator<Item = &'a Function<'a>> {
    let both = [Group::Pair, Group::Triplet].map(|group| searchers(outline, group));
    both.into_iter().filter(|(naming, _)| *naming != Naming::Silent).flat_map(|(_, it)| it)
}

fn naming(function: &Function<'_>, group: Group) -> Option<Naming> {
    let name = function.name;
    if is_spelling_of(name, group.function_name()) {
        return Some(Naming::Exact);
    }
    let other = if group == Group::Pair { Group::Triplet } else { Group::Pair };
    let is_for_another_job =
        [REMOVING, SHOWING, BUILDING, DEALING, other.stems(), &["jeu_", "partie"]]
            .iter()
            .any(|stems| evokes(name, stems));
    match (evokes(name, group.stems()), evokes(name, SEARCHING)) {
        _ if is_for_another_job || function.uses_any(RANDOM_CALLS) => None,
        (true, true) => Some(Naming::Clear),
        (true, false) => Some(Naming::Loose),
        (false, _) => Some(Naming::Silent),
    }
}
