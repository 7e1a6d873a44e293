//! The judge of `dice-duel`.

use dice_duel::{DiceDuel, Rules, assignment};
use game_core::{Error, Lang, Result, text};
use sandbox::Sandbox;
use syntax::Language;

use crate::{Assignment, Examiner, Judge};

impl Judge for DiceDuel {
    const LANGUAGES: &'static [Language] = &[Language::Python];
    const ASSIGNMENT: Assignment = Assignment::new(
        assignment::STATEMENTS,
        assignment::RUBRIC,
        assignment::MODEL_ANSWER_NAME,
        assignment::MODEL_ANSWER,
    );

    fn examiner(_: &Rules, _: Sandbox, _: Lang) -> Result<Box<dyn Examiner>> {
        Err(Error::failure(text!("ce jeu n'a pas de correcteur", "this game has no judge")))
    }
}
