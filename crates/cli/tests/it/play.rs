use std::io::Read;
use std::process::{Command, Stdio};

use games::GameId;

use crate::run::recre;

#[test]
fn the_seed_that_is_printed_replays_the_game_in_plain_text() {
    for game in GameId::ALL {
        let (status, transcript, hints) = recre(&["play", game.name()]);
        let seed = hints.split("--seed ").nth(1).unwrap().lines().next().unwrap();
        assert_eq!((status, &transcript), (0, &recre(&["play", game.name(), "--seed", seed]).1));
        assert!(!transcript.contains(['\u{1b}', '│']));
    }
}

#[test]
fn printed_rules_play_the_same_game_however_they_are_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for game in ["onze", "duel", "OIE"] {
        let rules = recre(&["rules", game]).1.replace('\n', "\r\n");
        let utf16 = format!("\u{feff}{rules}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [utf16, rules.chars().map(|letter| letter as u8).collect::<Vec<u8>>()] {
            std::fs::write(&file, saved).unwrap();
            let played =
                recre(&["play", game, "--seed", "7", "--rules", file.path().to_str().unwrap()]);
            assert_eq!(played, recre(&["play", game, "--seed", "7"]));
        }
    }
}

#[test]
fn bad_input_is_named_and_exits_with_2() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\ngame = \"onze\"").unwrap();
    for (arguments, expected) in [
        (
            &["play", "oie", "--dice", "1,7"][..],
            "le lancer n° 2 vaut « 7 », mais il faut un entier de 1 à 6",
        ),
        (
            &["play", "oie", "--dice", "1 2", "--lang", "en"],
            "too few rolls, the game is not over after 2 rolls",
        ),
        (&["play", "onze", "--dice", "1"], "utilisez --deck"),
        (&["play", "duel", "--deck", "1"], "utilisez --dice"),
        (
            &["play", "oie", "--seed", "1", "--dice", "1"],
            "--seed <N> ne peut pas être utilisé avec --dice",
        ),
        (&["play", "oie", "--json", "--trace"], "ne peut pas être utilisé avec"),
        (&["play", "oie", "--seed", "-1"], "« -1 » ne convient pas pour --seed"),
        (&["play", "gose"], "Vouliez-vous dire goose ?"),
        (&["play", "gose", "--lang", "en"], "invalid value 'gose'"),
        (
            &["rules", "oie", "--rules", "absent.toml"],
            "absent.toml : fichier ou dossier introuvable",
        ),
        (
            &["rules", "oie", "--rules", file.path().to_str().unwrap()],
            "ligne 2 : ces règles sont celles du jeu \"onze\"",
        ),
    ] {
        let (status, _, error) = recre(arguments);
        assert!(status == 2 && error.contains(expected), "{arguments:?}: {status} {error}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "dice = 3").unwrap();
    for format in ["--auto", "--json", "--trace"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_recre"));
        command.args(["play", "duel", "--seed", "1", format, "--rules"]).arg(file.path());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("erreur")
        );
    }
}

#[test]
fn help_and_completions_know_the_commands() {
    assert!(recre(&["--help"]).1.contains("Jouer une partie"));
    assert!(recre(&["--lang", "en", "--help"]).1.contains("Play a game"));
    for shell in ["bash", "zsh", "fish"] {
        let (status, script, _) = recre(&["completions", shell]);
        assert!(status == 0 && script.contains("play") && script.contains("seed"), "{shell}");
    }
}
