//! The judge of `goose`.

use ::goose::{Goose, Rules};
use game_core::{Error, Lang, Result, text};
use sandbox::Sandbox;
use syntax::Language;

use crate::{Assignment, Examiner, Judge};

impl Judge for Goose {
    const LANGUAGES: &'static [Language] = &[Language::Cpp];
    const ASSIGNMENT: Assignment = Assignment::new(["", ""], "", "model.cpp", "");

    fn examiner(_: &Rules, _: Sandbox, _: Lang) -> Result<Box<dyn Examiner>> {
        Err(Error::failure(text!("ce jeu n'a pas de correcteur", "this game has no judge")))
    }
}
