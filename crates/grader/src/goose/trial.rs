//! From a compiled program to a verdict.

use std::collections::BTreeSet;

use ::goose::Rules;
use game_core::Result;

use super::board::Board;
use super::calibration::{self, Attempt, Calibration};
use super::dice::Dice;
use super::inquiry::Inquiry;
use super::player::Player;
use super::problem::{Fault, Verdict};
use super::survey::{Survey, survey};
use super::table::Setup;
use super::{charges, unsteered};

const MOST_SURVEYS: usize = 4;

pub(super) fn hold(player: &mut Player<'_>, rules: &Rules) -> Result<Verdict> {
    let board = Board::new(rules);
    let mut attempts = Vec::new();
    let (mut calibration, survey) = calibrate(player, &board, &mut attempts)?;
    let mut verdict = Verdict::default();
    if let Some(survey) = survey.as_ref().filter(|survey| survey.is_wrong()) {
        verdict.faults.push(Fault::Faces(survey.faces_shown.clone()));
    }
    if calibration.is_none()
        && survey.is_none()
        && let Some((found, faces)) = with_a_usual_slip(player, &board, &attempts)?
    {
        verdict.faults.push(Fault::Faces(faces));
        calibration = Some(found);
    }
    match calibration {
        Some(calibration) => {
            let inquiry = Inquiry::lead(player, calibration)?;
            charges::bring(player, &inquiry, &mut verdict)?;
        }
        None => {
            let shows_its_die = survey.is_some_and(|survey| survey.is_right());
            if verdict.faults.is_empty() {
                verdict.faults.extend(unsteered::fault(player, &board, &attempts, shows_its_die)?);
            }
            if verdict.faults.is_empty() {
                verdict.doubts.push(unsteered::doubt(player, &attempts));
            }
        }
    }
    Ok(verdict)
}

/// Tries the usual values of `rand()`, then those that the program's own output suggests.
fn calibrate<'a>(
    player: &mut Player<'_>,
    board: &Board<'a>,
    attempts: &mut Vec<Attempt>,
) -> Result<(Option<Calibration<'a>>, Option<Survey>)> {
    let mut fallback = (None, None);
    for wide in [false, true].into_iter().filter(|&wide| !wide || player.facts.may_need_wide_rand) {
        let first = attempts.len();
        let usual = Dice::usual(board.rules.faces, wide);
        if let Some(found) = calibration::search(player, board, &usual, attempts)? {
            return Ok((Some(found), None));
        }
        let Some(seen) = survey_any(player, &attempts[first..])? else { continue };
        let usual_values_hold = seen.is_right() && seen.agrees_with(&usual);
        let found = match usual_values_hold || seen.dice.available().len() < 2 {
            true => None,
            false => calibration::search(player, board, &seen.dice, &mut Vec::new())?,
        };
        if seen.is_right() {
            return Ok((found, Some(seen)));
        }
        if fallback.1.is_none() {
            fallback = (found, Some(seen));
        }
    }
    Ok(fallback)
}

/// A die that is not printed in digits can still be recognised: only its own formula steers it.
fn with_a_usual_slip<'a>(
    player: &mut Player<'_>,
    board: &Board<'a>,
    attempts: &[Attempt],
) -> Result<Option<(Calibration<'a>, BTreeSet<i64>)>> {
    let faces = board.rules.faces;
    let slips =
        [(faces, 0), (faces - 1, 1), (faces + 1, 0), (faces + 1, 1), (faces, 2), (2 * faces, 1)];
    for (setup, _) in attempts.iter().filter(|(_, game)| game.got_going()).take(MOST_SURVEYS) {
        for (count, lowest) in slips {
            let setup = Setup { dice: Dice::remainder(faces, count, lowest), ..setup.clone() };
            if setup.dice.available().len() > 1
                && let Some(found) = calibration::with(player, board, &setup, &mut Vec::new())?
            {
                return Ok(Some((found, (lowest..lowest + count).map(i64::from).collect())));
            }
        }
    }
    Ok(None)
}

fn survey_any(player: &mut Player<'_>, attempts: &[Attempt]) -> Result<Option<Survey>> {
    let mut setups: Vec<&Setup> =
        attempts.iter().filter(|(_, game)| game.got_going()).map(|(it, _)| it).collect();
    setups.sort_by_key(|setup| (setup.answers[1] != setup.answers[2], !setup.spare.is_empty()));
    for setup in setups.into_iter().take(MOST_SURVEYS) {
        if let Some(seen) = survey(player, setup)? {
            return Ok(Some(seen));
        }
    }
    Ok(None)
}
