//! Rewords clap's errors in French.

use clap::Command;
use clap::error::{ContextKind, ErrorKind};

use crate::Text;

pub(super) fn error(error: &clap::Error, command: &Command) -> Text {
    let english = error.render().to_string();
    let english = english.trim_start_matches("error: ").trim_end().to_owned();
    let detail = |kind: ContextKind| {
        error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
    };
    let argument = detail(ContextKind::InvalidArg).unwrap_or_default();

    let mut french = match (error.kind(), detail(ContextKind::InvalidValue)) {
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            Some(value),
        ) => {
            format!("« {value} » ne convient pas pour {argument}{}", reason(error))
        }
        (ErrorKind::InvalidValue, None) => format!("il manque la valeur de {argument}"),
        (ErrorKind::UnknownArgument, _) => format!("argument inconnu : « {argument} »"),
        (ErrorKind::MissingRequiredArgument, _) => format!("il manque {argument}"),
        (ErrorKind::ArgumentConflict, _) => match detail(ContextKind::PriorArg) {
            Some(other) if other != argument => {
                format!("{argument} ne peut pas être utilisé avec {other}")
            }
            _ => format!("{argument} ne peut être donné qu'une fois"),
        },
        (ErrorKind::InvalidSubcommand, _) => {
            format!(
                "commande inconnue : « {} »",
                detail(ContextKind::InvalidSubcommand).unwrap_or_default()
            )
        }
        (ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand, _) => {
            let help = command.clone().render_help().to_string();
            let help = help.trim_end();
            return crate::text!(
                "il manque la commande\n\n{help}",
                "a command is missing\n\n{help}"
            );
        }
        (ErrorKind::InvalidUtf8, _) => "un argument n'est pas en UTF-8".to_owned(),
        _ => english.clone(),
    };
    if let Some(values) = detail(ContextKind::ValidValue) {
        french += &format!("\nValeurs possibles : {values}.");
    }
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedValue, ContextKind::SuggestedSubcommand];
    if let Some(nearest) = suggestions.into_iter().find_map(detail) {
        french += &format!("\nVouliez-vous dire {nearest} ?");
    }
    Text { fr: french + "\nPour l'aide, ajoutez --help.", en: english }
}

/// Why a value was refused. Our own parsers answer in the user's language; the standard ones do not.
fn reason(error: &clap::Error) -> String {
    let Some(source) = std::error::Error::source(error) else { return String::new() };
    let cause = source.to_string();
    if source.is::<std::num::ParseIntError>() {
        " : il faut un entier positif, et pas trop grand".to_owned()
    } else if source.is::<std::num::ParseFloatError>() {
        " : il faut un nombre".to_owned()
    } else if let Some((least, most)) =
        cause.split_once(" is not in ").and_then(|(_, range)| range.split_once(".."))
    {
        match most.strip_prefix('=') {
            Some(most) => format!(" : il faut un entier de {least} à {most}"),
            None => format!(" : il faut un entier d'au moins {least}"),
        }
    } else {
        format!(" : {cause}")
    }
}
