//! Reads a numbered menu, so that its keys need not be guessed: a letter sent to `cin >> choice`
//! would leave the program spinning for ever.

use game_core::fold;

use super::lines;

const PLAY: [&str; 7] = ["jouer", "commencer", "lancer", "demarrer", "nouvelle", "play", "start"];
const HELP: [&str; 6] = ["comment", "regles", "aide", "how", "rules", "help"];
const QUIT: [&str; 5] = ["quitter", "sortir", "arreter", "quit", "exit"];
/// A menu comes before the flood that a wrong answer may start.
const MOST_LINES: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Menu {
    pub(super) play: String,
    pub(super) quit: Option<String>,
}

impl Menu {
    /// The menu among what is printed before the first roll.
    pub(super) fn read(opening: &str) -> Option<Menu> {
        let shown = lines::visible(opening);
        let entries: Vec<_> = shown.iter().take(MOST_LINES).flat_map(|it| entries(it)).collect();
        let key_to = |wanted: &[&str]| {
            let fits = |(_, label): &&(char, String)| says(label, wanted) && !says(label, &HELP);
            // Entries lie side by side, which tells them from a sentence of the rules.
            let is_numbered = |index: &usize| {
                let before = index.checked_sub(1).and_then(|it| entries.get(it));
                let mut around = before.into_iter().chain(entries.get(index + 1));
                around.any(|(key, _)| (*key as u32).abs_diff(entries[*index].0 as u32) == 1)
            };
            let fitting = || entries.iter().enumerate().filter(|(_, entry)| fits(entry));
            let best = fitting().find(|(index, _)| is_numbered(index)).or_else(|| fitting().next());
            best.map(|(_, (key, _))| key.to_string())
        };
        Some(Menu { play: key_to(&PLAY)?, quit: key_to(&QUIT) })
    }
}

/// Each lone digit with its label, as in `1. Jouer  2. Quitter` or `Jouer : 1, quitter : 2`.
fn entries(line: &str) -> Vec<(char, String)> {
    let is_a_key = |letter: char| letter.is_ascii_digit();
    let labels: Vec<&str> = line.split(is_a_key).collect();
    if labels.iter().skip(1).rev().skip(1).any(|between| between.is_empty()) {
        return Vec::new();
    }
    let keys_lead = labels.last().is_some_and(|end| end.contains(char::is_alphabetic));
    let labels = labels.into_iter().skip(keys_lead.into()).map(fold);
    line.chars().filter(|&letter| is_a_key(letter)).zip(labels).collect()
}

fn says(label: &str, words: &[&str]) -> bool {
    label.split(|letter: char| !letter.is_alphabetic()).any(|word| words.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_in_the_usual_layouts() {
        for (text, play, quit) in [
            ("1. Règles\n2. Jouer\n3. Quitter\nChoix : ", "2", Some("3")),
            ("[1] Comment jouer  [2] Crédits  [3] Démarrer  [0] Sortir", "3", Some("0")),
            ("Tapez 4 pour jouer, 7 pour quitter.", "4", Some("7")),
            ("Pour jouer tapez 2\nPour les règles tapez 1", "2", None),
            ("Quit: 1, play: 2", "2", Some("1")),
            ("Il faut lancer un 6.\nEn 19, on attend pour jouer.\n1) Aide\n2) Jouer", "2", None),
        ] {
            let menu = Menu { play: play.into(), quit: quit.map(String::from) };
            assert_eq!(Menu::read(text), Some(menu), "{text}");
        }
        assert_eq!(Menu::read("Bienvenue ! 63 cases. Entrée pour jouer."), None);
    }
}
