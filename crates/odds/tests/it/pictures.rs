//! What people read: the terminal's page and the handout.

use anstream::adapter::strip_str;
use dice_duel::DiceDuel;
use game_core::Lang;
use goose::Goose;
use odds::{Model, Odds, Plan};
use onze::Onze;
use unicode_width::UnicodeWidthStr;

use crate::support::{odds, players, rules, squares};

#[test]
fn the_assignments_read_as_they_did() {
    let plain = |text: String| strip_str(&text).to_string();
    insta::assert_snapshot!("goose_fr", plain(odds::<Goose>("").text(Lang::Fr)));
    insta::assert_snapshot!("onze_en", plain(odds::<Onze>("").text(Lang::En)));
    let simulation = DiceDuel::simulate(&Default::default(), Plan::new(50_000, 1)).unwrap();
    let text = simulation.text(Some(&odds::<DiceDuel>("")), Lang::Fr);
    insta::assert_snapshot!("duel_simulated_fr", plain(text));
}

#[test]
fn the_picture_in_the_docs_is_fresh() {
    let shown = include_str!("../../../../docs/images/odds-goose.svg");
    let advice = "run `recre odds goose --lang en --plot docs/images/odds-goose.svg`";
    assert!(odds::<Goose>("").svg(Lang::En) == shown, "{advice}");
}

fn check<G: Model>(toml: &str) {
    let exact = odds::<G>(toml);
    for lang in Lang::ALL {
        let simulated = [1, 300].map(|games| {
            let simulation = G::simulate(&rules::<G>(toml), Plan::new(games, 1)).unwrap();
            simulation.text(Some(&exact), lang)
        });
        for text in simulated.into_iter().chain([exact.text(lang)]) {
            let text = strip_str(&text).to_string();
            assert!(text.lines().all(|line| line.width() <= 80), "{text}");
            assert!(!text.contains("NaN") && !text.contains("inf "), "{text}");
        }
        stays_on_the_page(&exact.svg(lang));
    }
}

fn stays_on_the_page(svg: &str) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let number = |node: roxmltree::Node, name: &str| {
        node.attribute(name).map_or(0.0, |number| number.parse::<f64>().unwrap())
    };
    for (place, size) in [("x", "width"), ("y", "height")] {
        for node in document.descendants() {
            let (start, length) = (number(node, place), number(node, size));
            let fits = start + length <= number(document.root_element(), size);
            assert!(start >= 0.0 && length >= 0.0 && fits, "{node:?}");
        }
    }
}

#[test]
fn extreme_variants_fit_the_terminal_and_the_page() {
    check::<Onze>("hand = 1\nsuits = 16");
    check::<Onze>("hand = 13\nsuits = 1");
    check::<DiceDuel>("dice = 3");
    check::<DiceDuel>("dice = 3\ntarget = 100");
    check::<DiceDuel>(&(players(40) + "dice = 100\nfaces = 100\ngain_at = 100\ntarget = 100"));
    check::<DiceDuel>(&format!("players = ['{}', 'Bob']", "長".repeat(60)));
    check::<Goose>("last = 1\nsquares = []");
    check::<Goose>(&("last = 1000\n".to_owned() + &squares((1..999).map(|at| (at, "skip", 100)))));
    let traps = squares((1..200).step_by(2).map(|at| (at, "goto", 0)));
    check::<Goose>(&("last = 200\nfaces = 2\n".to_owned() + &traps));
}

#[test]
fn names_stay_text_on_the_handout() {
    let texts = |odds: Odds| -> String {
        let svg = odds.svg(Lang::Fr);
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(!document.descendants().any(|node| node.has_tag_name("b")));
        document.descendants().filter(|it| it.is_text()).filter_map(|it| it.text()).collect()
    };
    assert!(texts(odds::<DiceDuel>("players = ['<b>&\"', 'Zoé']")).contains("<b>&\""));
    let board = "squares = [{ at = 5, name = '<b>]]>', skip = 1 }]";
    assert!(texts(odds::<Goose>(board)).contains("<b>]]>"));
}
