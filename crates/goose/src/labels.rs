//! The parts of the flowchart's labels that depend on the board.

use game_core::machine::Legend;
use game_core::{Lang, tr};

use crate::{Effect, Rules, Square};

/// Past this many squares of one kind, they no longer fit over their branch.
const MOST_IN_A_LABEL: usize = 6;

impl Rules {
    /// The squares of one kind, a line each, or a pointer to the table under the chart.
    pub(crate) fn list(&self, kind: fn(&Square) -> bool, lang: Lang) -> String {
        let squares = self.squares.iter().filter(|square| kind(square));
        if !self.needs_a_legend() {
            return squares.map(|square| square.summary(lang)).collect::<Vec<_>>().join("\n");
        }
        let sort = match squares.filter_map(Square::effect).next() {
            Some(Effect::Skip(_)) => lang.pick("repos", "rest"),
            Some(Effect::WaitFor(_)) => lang.pick("attente", "wait"),
            Some(Effect::Goto(_)) | None => lang.pick("saut", "jump"),
        };
        tr!(lang, "{sort} (voir le tableau)", "{sort} (see the table)")
    }

    /// The number that all squares of one kind share, or else its name.
    pub(crate) fn number(&self, kind: fn(&Square) -> bool, lang: Lang) -> String {
        let mut effects =
            self.squares.iter().filter(|square| kind(square)).filter_map(Square::effect);
        let Some(first) = effects.next() else { return String::new() };
        let (number, name) = match first {
            Effect::Goto(to) => (to, "destination"),
            Effect::Skip(turns) => (turns, lang.pick("tours à passer", "turns to skip")),
            Effect::WaitFor(face) => (face, lang.pick("face à obtenir", "face to roll")),
        };
        if effects.all(|effect| effect == first) { number.to_string() } else { name.to_owned() }
    }

    /// The first values of the variables that this board needs.
    pub(crate) fn pawn_is_free(&self, lang: Lang) -> String {
        let rest =
            if self.has(Square::rests) { lang.pick("\nrepos ← 0", "\nrest ← 0") } else { "" };
        let hold = if self.has(Square::holds) {
            lang.pick("\nattendu ← aucun", "\nawaited ← none")
        } else {
            ""
        };
        format!("{rest}{hold}")
    }

    pub(crate) fn needs_a_legend(&self) -> bool {
        let count =
            |kind: fn(&Square) -> bool| self.squares.iter().filter(|square| kind(square)).count();
        [Square::jumps, Square::rests, Square::holds]
            .into_iter()
            .any(|kind| count(kind) > MOST_IN_A_LABEL)
    }
}

pub(crate) fn legend(rules: &Rules, lang: Lang) -> Option<Legend> {
    let row = |square: &Square| vec![square.title(lang), square.effect_in_words(lang)];
    let header = lang.pick(["Case", "Effet"], ["Square", "Effect"]).map(String::from).to_vec();
    let mut squares: Vec<&Square> = rules.squares.iter().collect();
    squares.sort_by_key(|square| square.at);
    rules.needs_a_legend().then(|| Legend { header, rows: squares.into_iter().map(row).collect() })
}
