//! What the teacher should know about how a class was graded.

use game_core::tr;
use grader::Points;

use crate::{Class, Student};

/// Longer lists of names end with an ellipsis.
const MAX_NAMES: usize = 6;

pub(crate) fn of(class: &Class) -> Vec<String> {
    if class.students.iter().all(|student| student.work.is_none()) {
        return vec![tr!(
            class.lang(),
            "Aucun programme à corriger n'a été trouvé : est-ce le bon jeu, et le bon dossier ?",
            "No program to grade was found: is it the right game, and the right folder?"
        )];
    }
    [lateness(class), large_groups(class), no_sandbox(class)].into_iter().flatten().collect()
}

fn lateness(class: &Class) -> Option<String> {
    let (lang, setup) = (class.lang(), &class.setup);
    let present: Vec<_> = class.students.iter().filter(|it| it.work.is_some()).collect();
    let listed = present.iter().filter_map(|student| Some((&*student.name, student.pupil()?)));
    let (timed, untimed): (Vec<_>, Vec<_>) = listed.partition(|it| it.1.handed_in.is_some());
    let untimed: Vec<_> = untimed.into_iter().map(|(name, _)| name).collect();
    if setup.rubric.penalties.late == Points::ZERO {
        return setup.deadline.map(|_| {
            tr!(
                lang,
                "Ce barème ne pénalise pas le retard : la date limite ne change aucune note.",
                "This rubric has no penalty for lateness: the deadline changes no mark."
            )
        });
    }
    match (setup.deadline, untimed.len()) {
        _ if timed.is_empty() => Some(tr!(
            lang,
            "Aucune heure de rendu n'est connue (la date d'un fichier ne prouve rien) : aucun retard n'est compté d'office.",
            "No time handed in is known (a file's date proves nothing): no lateness is counted automatically."
        )),
        (None, _) => Some(tr!(
            lang,
            "Sans date limite (--deadline), aucun retard n'est compté d'office.",
            "With no deadline (--deadline), no lateness is counted automatically."
        )),
        (Some(_), 0) => None,
        (Some(_), _) => Some(tr!(
            lang,
            "Heure de rendu inconnue, donc aucun retard compté d'office : {}.",
            "No time handed in, so no lateness is counted automatically: {}.",
            list(&untimed)
        )),
    }
}

fn large_groups(class: &Class) -> Option<String> {
    let groups = class.students.iter().filter(|it| it.team.is_none()).filter_map(Student::group);
    let mut groups: Vec<_> = groups.collect();
    groups.sort_unstable();
    let large: Vec<_> =
        groups.chunk_by(|a, b| a == b).filter(|it| it.len() > 1).map(|it| it[0]).collect();
    (!large.is_empty()).then(|| {
        tr!(
            class.lang(),
            "Un groupe de plus de quatre élèves n'est pas une équipe, et ses membres sont comparés entre eux : {}.",
            "A group of more than four is not a team, and its members are compared with one another: {}.",
            list(&large)
        )
    })
}

fn no_sandbox(class: &Class) -> Option<String> {
    class.setup.options.no_sandbox.then(|| {
        tr!(
            class.lang(),
            "Les programmes ont été exécutés sans bac à sable (--no-sandbox).",
            "The programs were run with no sandbox (--no-sandbox)."
        )
    })
}

fn list(names: &[&str]) -> String {
    let shown = names.iter().copied().take(MAX_NAMES);
    shown.chain((names.len() > MAX_NAMES).then_some("…")).collect::<Vec<_>>().join(", ")
}
