//! Who is flagged, in classes of every size.

use copies::{Source, compare};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;
use syntax::Language::{C, Cpp, Python};

use crate::{Sample, compare_texts, duel, flagged, samples};

const GAMES: [&str; 3] = ["dice-duel", "goose", "onze"];

fn assert_flags_the_copies_only(class: &[&Sample]) {
    let pairs = compare(&class.iter().map(|sample| sample.source()).collect::<Vec<_>>()).pairs();
    assert_eq!(pairs.len(), class.len() * (class.len() - 1) / 2);
    for pair in pairs {
        let (a, b) = (class[pair.a], class[pair.b]);
        assert_eq!(pair.flagged, a.author() == b.author(), "{} {} {pair:?}", a.name, b.name);
    }
}

#[test]
fn a_whole_class_and_three_classes_mixed() {
    let classes = GAMES.map(samples);
    for class in &classes {
        assert_flags_the_copies_only(&class.iter().collect::<Vec<_>>());
    }
    assert_flags_the_copies_only(&classes.iter().flatten().collect::<Vec<_>>());
}

#[test]
fn a_folder_of_two_for_the_pairs_that_are_most_alike() {
    for class in GAMES.map(samples) {
        let sources: Vec<_> = class.iter().map(Sample::source).collect();
        for pair in compare(&sources).pairs().iter().take(30) {
            assert_flags_the_copies_only(&[&class[pair.a], &class[pair.b]]);
        }
    }
}

#[test]
fn a_ring_is_not_taken_for_what_everybody_writes() {
    let (original, disguised) = (duel("colin.py"), duel("colin-retouched.py"));
    let mut class = vec![disguised, original.clone(), original.replace("ptsA", "x")];
    class.extend([original.replace("tirage", "f"), format!("print('Bonjour')\n{original}")]);
    assert_eq!(flagged(&compare_texts(Python, &class)).len(), 10);
    assert_eq!(flagged(&compare_texts(Python, &vec![original; 35])).len(), 35 * 34 / 2);
}

#[test]
fn what_the_class_shares_is_discounted() {
    let given = duel("nguyen.py");
    let class: Vec<_> =
        samples("dice-duel").into_iter().filter(|it| !it.name.contains('-')).collect();
    let texts: Vec<_> = class.iter().map(|sample| format!("{given}\n{}", sample.text)).collect();
    assert_eq!(flagged(&compare_texts(Python, &texts)), []);
}

#[test]
fn starter_code_counts_for_nothing() {
    let starter = duel("benali.py") + &duel("nguyen.py") + &duel("garnier.py");
    let texts = ["petit.py", "moreau.py", "petit.py"].map(|name| starter.clone() + &duel(name));
    let mut sources: Vec<_> =
        texts.iter().map(|text| Source::submission("a", Python, text)).collect();
    assert_eq!(flagged(&compare(&sources)).len(), 3);

    sources.extend([Source::submission("untouched", Python, &starter); 2]);
    sources.push(Source::starter("starter", Python, &starter));
    let comparison = compare(&sources);
    assert_eq!(flagged(&comparison), [(0, 2)]);
    let passages = comparison.passages(&comparison.flagged()[0]);
    assert!(!passages.is_empty());
    assert!(passages.iter().all(|passage| *passage.a.start() > starter.lines().count()));
}

#[test]
fn a_reference_is_compared_with_submissions_only() {
    let (answer, copy) = (duel("durand.py"), duel("durand-flipped.py"));
    let reference = Source::reference("answer", Python, &answer);
    let comparison = compare(&[reference, reference, Source::submission("copy", Python, &copy)]);
    assert_eq!(flagged(&comparison), [(2, 0), (2, 1)]);
    assert_eq!(comparison.pairs().len(), 2);
}

#[test]
fn a_c_file_saved_as_cpp_is_still_a_copy() {
    let text = &samples("onze")[0].text;
    let sources = [C, Cpp].map(|language| Source::submission("a", language, text));
    assert_eq!(flagged(&compare(&sources)), [(0, 1)]);
}

#[test]
fn empty_and_tiny_programs_are_no_evidence() {
    let texts = ["", "", "# rien", "print('Bonjour', input())", "print('Bonjour', input())"];
    let comparison = compare_texts(Python, &texts);
    assert_eq!(flagged(&comparison), []);
    assert!(comparison.pairs().iter().all(|pair| (0.0..=1.0).contains(&pair.score)));
}

#[test]
fn the_order_of_the_files_changes_no_score() {
    let mut texts: Vec<_> = samples("goose").into_iter().map(|sample| sample.text).collect();
    let scores = |texts: &[String]| -> Vec<_> {
        compare_texts(Cpp, texts).pairs().iter().map(|pair| pair.score).collect()
    };
    let forwards = scores(&texts);
    texts.reverse();
    assert_eq!(scores(&texts), forwards);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_part_of_a_class(chosen in subsequence((0..33).collect::<Vec<usize>>(), 3..20)) {
        let class = samples("dice-duel");
        assert_flags_the_copies_only(&chosen.iter().map(|&it| &class[it]).collect::<Vec<_>>());
    }
}
