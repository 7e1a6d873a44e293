//! What a finding can be about. The ids never change.

use crate::Rule;

pub(super) const DIE: Rule = Rule::new("goose.die", "Le dé", "The die");
pub(super) const START: Rule = Rule::new("goose.start", "La case de départ", "The starting square");
pub(super) const JUMP: Rule =
    Rule::new("goose.jump", "Une case qui déplace le pion", "A square that moves the pawn");
pub(super) const SKIP: Rule = Rule::new("goose.skip", "Le tour sauté", "The skipped turn");
pub(super) const WAIT: Rule =
    Rule::new("goose.wait", "Une case qui retient le pion", "A square that holds the pawn");
pub(super) const EXTRA: Rule =
    Rule::new("goose.extra-square", "Une case spéciale en trop", "One special square too many");
pub(super) const FINISH: Rule =
    Rule::new("goose.finish", "La fin de la partie", "The end of the game");
pub(super) const COURSE: Rule =
    Rule::new("goose.course", "L'avancée du pion", "The pawn's progress");
pub(super) const CRASH: Rule = Rule::new("goose.crash", "Arrêt brutal", "Crash");
pub(super) const ENDLESS: Rule = Rule::new("goose.endless", "Boucle sans fin", "Endless loop");
pub(super) const WELCOME: Rule = Rule::new("goose.welcome", "Le message d'accueil", "The welcome");
pub(super) const CLOSING: Rule =
    Rule::new("goose.closing", "Les félicitations", "The congratulations");
pub(super) const UNDECIDED: Rule =
    Rule::new("goose.undecided", "À vérifier à la main", "To be checked by hand");
