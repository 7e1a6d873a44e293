//! The lines to mark in a view side by side.

use syntax::Language::Python;

use crate::{compare_texts, duel};

#[test]
fn passages_follow_functions_that_were_moved() {
    let comparison = compare_texts(Python, &[duel("durand.py"), duel("durand-flipped.py")]);
    let passages = comparison.passages(&comparison.flagged()[0]);
    let lines: Vec<_> = passages.into_iter().map(|passage| (passage.a, passage.b)).collect();
    assert_eq!(
        lines,
        [(6..=11, 19..=22), (14..=20, 13..=17), (23..=30, 5..=11), (34..=54, 24..=44)]
    );
}

#[test]
fn a_statement_of_one_side_only_is_in_no_passage() {
    let original = duel("moreau.py");
    let changed = original.replace("    #bob\n", "    print('à Bob')\n");
    let comparison = compare_texts(Python, &[original, changed]);
    let passages = comparison.passages(&comparison.flagged()[0]);
    let is_marked = |line| passages.iter().any(|passage| passage.b.contains(&line));
    assert_eq!([20, 21, 22].map(is_marked), [true, false, true]);
}
