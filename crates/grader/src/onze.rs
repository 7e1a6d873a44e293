//! The judge of `onze`.

use ::onze::{Onze, Rules};
use game_core::{Error, Lang, Result, text};
use sandbox::Sandbox;
use syntax::Language;

use crate::{Assignment, Examiner, Judge};

impl Judge for Onze {
    const LANGUAGES: &'static [Language] = &[Language::C];
    const ASSIGNMENT: Assignment = Assignment::new(["", ""], "", "model.c", "");

    fn examiner(_: &Rules, _: Sandbox, _: Lang) -> Result<Box<dyn Examiner>> {
        Err(Error::failure(text!("ce jeu n'a pas de correcteur", "this game has no judge")))
    }
}
