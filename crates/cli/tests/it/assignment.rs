use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

fn assignment(folder: &Path, arguments: &[&str]) -> Assert {
    let mut recre = cargo_bin_cmd!("recre");
    recre.current_dir(folder).args(["assignment", "--out", "sujet"]).args(arguments).assert()
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join("sujet").join(name)).unwrap()
}

#[test]
fn every_game_has_a_statement_with_an_example_a_rubric_and_nothing_else() {
    for game in games::GameId::ALL {
        let folder = tempfile::tempdir().unwrap();
        for (lang, heading) in [("fr", "Barème"), ("en", "Marking")] {
            assignment(folder.path(), &[game.name(), "--lang", lang]).success().stdout("");
            let page = read(folder.path(), "statement.html");
            assert!(page.contains(heading) && page.contains("<pre>"), "{page}");
            assert!(read(folder.path(), "rubric.toml").contains("version = 1"));
        }
        assert_eq!(fs::read_dir(folder.path().join("sujet")).unwrap().count(), 2);
    }
}

#[test]
fn a_variant_changes_the_statement_and_its_example_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let rules = "players = ['<b>Zoé', 'Ugo']\ndice = 4\nfaces = 8\ntarget = 3";
    fs::write(folder.path().join("rules.toml"), rules).unwrap();
    assignment(folder.path(), &["duel", "--rules", "rules.toml"]).success();
    let page = read(folder.path(), "statement.html");
    for expected in ["4 dés", "8 faces", "atteint 3 points", "Ugo est: -1", "&lt;b&gt;Zoé a gagné"]
    {
        assert!(page.contains(expected), "{expected}: {page}");
    }
    assert!(!page.contains("<b>") && !page.contains("Alice"));
}

#[test]
fn an_edited_rubric_is_kept_and_printed() {
    let folder = tempfile::tempdir().unwrap();
    assignment(folder.path(), &["duel"]).success();
    let edited = read(folder.path(), "rubric.toml").replace("points = 4", "points = \"6,5\"");
    fs::write(folder.path().join("sujet/rubric.toml"), &edited).unwrap();

    assignment(folder.path(), &["duel"]).success();
    assert!(read(folder.path(), "statement.html").contains("<td>22,5</td>"));
    assignment(folder.path(), &["goose"]).code(2);
    assert_eq!(read(folder.path(), "rubric.toml"), edited);
}

#[test]
fn the_english_goose_names_its_squares_in_english() {
    let folder = tempfile::tempdir().unwrap();
    assignment(folder.path(), &["goose", "--lang", "en"]).success();
    let page = read(folder.path(), "statement.html");
    assert!(page.contains("square 6 (Bridge)") && !page.contains("Pont"), "{page}");
}
