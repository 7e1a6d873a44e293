//! Refuses rules with which no game can be played.

use game_core::settings::{Problem, Settings, in_range, printable_name};
use game_core::text;

use crate::Rules;

impl Settings for Rules {
    fn check(&self) -> Result<(), Problem> {
        check_players(&self.players)?;
        in_range("dice", self.dice, 1, Rules::MAX_DICE)?;
        in_range("faces", self.faces, 2, Rules::MAX_FACES)?;
        in_range("target", self.target, 1, Rules::MAX_TARGET)?;
        in_range("gain_at", self.gain_at, 1, Rules::MAX_DICE)?;
        let (gain_at, dice) = (self.gain_at, self.dice);
        if gain_at > dice {
            let cause = text!(
                "personne ne peut marquer : `gain_at` ({gain_at}) dépasse `dice` ({dice})",
                "nobody can score: `gain_at` ({gain_at}) is more than `dice` ({dice})"
            );
            return Err(Problem::new("gain_at", cause).or_at("dice"));
        }
        Ok(())
    }
}

fn check_players(players: &[String]) -> Result<(), Problem> {
    let (count, most) = (players.len(), Rules::MAX_PLAYERS);
    if !(1..=most).contains(&count) {
        let cause = text!(
            "`players` doit donner de 1 à {most} noms, pas {count}",
            "`players` must give 1 to {most} names, not {count}"
        );
        return Err(Problem::new("players", cause));
    }
    for (index, name) in players.iter().enumerate() {
        let key = format!("players.{index}");
        printable_name(&key, name)?;
        if players[..index].contains(name) {
            let cause =
                text!("deux joueurs s'appellent « {name} »", "two players are called \"{name}\"");
            return Err(Problem::new(key, cause));
        }
    }
    Ok(())
}
