//! Refuses boards on which no game can be played, or finished.

use std::collections::{BTreeMap, BTreeSet};

use game_core::settings::{Problem, Settings, in_range, printable_name};
use game_core::{Text, text};

use crate::{Effect, Finish, Pawn, Rules, Square};

impl Settings for Rules {
    fn check(&self) -> Result<(), Problem> {
        in_range("last", self.last, 1, Rules::MAX_LAST)?;
        in_range("start", self.start, 0, self.last - 1)?;
        in_range("faces", self.faces, 2, Rules::MAX_FACES)?;
        if self.finish == Finish::Bounce && self.faces > self.last + 1 {
            let cause = text!(
                "avec un dé à {} faces, un rebond peut sortir du plateau",
                "with a die of {} faces, a bounce can leave the board",
                self.faces
            );
            return Err(Problem::new("finish", cause));
        }
        for (index, square) in self.squares.iter().enumerate() {
            check_square(self, index, square)?;
        }
        check_the_way_out(self)
    }
}

fn check_square(rules: &Rules, index: usize, square: &Square) -> Result<(), Problem> {
    let (at, last, faces) = (square.at, rules.last, rules.faces);
    let key = |field: &str| format!("squares.{index}.{field}");
    if let Some(name) = &square.name {
        printable_name(&key("name"), name)?;
    }
    if !(1..last).contains(&at) {
        let cause = text!(
            "la case {at} ne peut pas être spéciale : choisissez dans `squares` des cases entre 0 et l'arrivée ({last}), exclues",
            "square {at} cannot be special: in `squares`, choose squares between 0 and the last ({last}), both excluded"
        );
        return Err(Problem::new(key("at"), cause).or_at("last"));
    }
    if square.effects().count() > 1 || rules.squares[..index].iter().any(|other| other.at == at) {
        let cause = text!(
            "la case {at} a deux effets : n'en gardez qu'un",
            "square {at} has two effects: keep only one"
        );
        return Err(Problem::new(key("at"), cause));
    }
    match square.effect() {
        None => {
            let cause = text!(
                "la case {at} n'a pas d'effet : ajoutez `goto`, `skip` ou `wait_for`",
                "square {at} has no effect: add `goto`, `skip` or `wait_for`"
            );
            Err(Problem::new(key("at"), cause))
        }
        Some(Effect::Goto(to)) if to > last => {
            let cause = text!(
                "la case {at} envoie en {to} (`goto`), hors du plateau qui finit en {last}",
                "square {at} leads to {to} (`goto`), off the board that ends at {last}"
            );
            Err(Problem::new(key("goto"), cause).or_at("last"))
        }
        Some(Effect::WaitFor(face)) if !(1..=faces).contains(&face) => {
            let cause = text!(
                "la case {at} bloque le pion pour toujours : elle attend un {face} (`wait_for`), or le dé va de 1 à {faces}",
                "square {at} traps the pawn for ever: it waits for {face} (`wait_for`), but the die goes from 1 to {faces}"
            );
            Err(Problem::new(key("wait_for"), cause).or_at("faces"))
        }
        Some(Effect::Skip(turns)) => in_range(&key("skip"), turns, 1, Rules::MAX_SKIP),
        Some(Effect::Goto(_) | Effect::WaitFor(_)) => Ok(()),
    }
}

/// Wherever the pawn can get to, some rolls must lead from there to the end.
fn check_the_way_out(rules: &Rules) -> Result<(), Problem> {
    let mut comes_from = BTreeMap::from([(Pawn::on(rules.start), Vec::new())]);
    let (mut to_visit, mut can_finish) = (vec![Pawn::on(rules.start)], Vec::new());
    while let Some(pawn) = to_visit.pop() {
        if pawn.square >= rules.last {
            can_finish.push(pawn);
            continue;
        }
        for face in 1..=rules.faces {
            // A rest always ends, so it makes no difference here.
            let next = Pawn { rest: 0, ..pawn.after_turn(rules, face).pawn };
            if !comes_from.contains_key(&next) {
                to_visit.push(next);
            }
            comes_from.entry(next).or_default().push(pawn);
        }
    }

    // Walk back from the end, crossing off every place that leads to it.
    while let Some(pawn) = can_finish.pop() {
        can_finish.extend(comes_from.remove(&pawn).unwrap_or_default());
    }
    let trapped: BTreeSet<u32> = comes_from.keys().map(|pawn| pawn.square).collect();
    let Some(&furthest) = trapped.last() else { return Ok(()) };
    let wall = rules
        .squares
        .iter()
        .enumerate()
        .filter(|(_, square)| square.at > furthest)
        .min_by_key(|(_, square)| square.at);
    let key = wall.map_or("squares".to_owned(), |(index, _)| format!("squares.{index}"));
    Err(Problem::new(key, no_way_out(furthest, rules.last)).or_at("faces").or_at("finish"))
}

fn no_way_out(square: u32, last: u32) -> Text {
    text!(
        "le pion peut rester bloqué pour toujours : depuis la case {square}, aucune suite de lancers ne mène à l'arrivée ({last})",
        "the pawn can be trapped for ever: from square {square}, no rolls lead to the last square ({last})"
    )
}
