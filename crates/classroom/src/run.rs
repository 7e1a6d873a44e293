//! Grades the submissions side by side, so that none can affect another.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};

use game_core::{Error, Result, text};
use grader::{Grade, Grader, Submission};
use intake::{HandIn, Identity, Student};
use rayon::prelude::*;

/// One grade for each student who handed in. A failure of ours leaves that one submission to the
/// teacher; it ends the run only if nothing at all could be graded.
pub(crate) fn grade_all(
    grader: &Grader,
    students: &[Student],
    progress: impl Fn(usize, usize) + Sync,
) -> Result<Vec<Option<Grade>>> {
    let total = students.iter().filter(|student| student.hand_in.is_some()).count();
    let (done, failed) = (AtomicUsize::new(0), AtomicUsize::new(0));
    progress(0, total);
    let grade = |student: &Student| {
        let Some(hand_in) = &student.hand_in else { return Ok(None) };
        let outcome = guarded(|| grader.grade(&submission(student, hand_in)));
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        match outcome {
            Ok(grade) => Ok(Some(grade)),
            Err(error) if failed.fetch_add(1, Ordering::Relaxed) + 1 == total => Err(error),
            Err(error) => Ok(Some(grader.give_up(&error))),
        }
    };
    // One at a time, so that a slow program holds up no batch behind it.
    students.par_iter().with_max_len(1).map(grade).collect()
}

fn guarded(grade: impl FnOnce() -> Result<Grade>) -> Result<Grade> {
    panic::catch_unwind(AssertUnwindSafe(grade)).unwrap_or_else(|_| {
        Err(Error::failure(text!("erreur interne de recre", "internal error in recre")))
    })
}

fn submission(student: &Student, hand_in: &HandIn) -> Submission {
    let program = &hand_in.program;
    let mut submission = Submission::new(&program.name, program.bytes.clone());
    submission.student = match &student.identity {
        Identity::Listed(pupil) if !pupil.is_anonymous() => Some(pupil.name.clone()),
        Identity::Platform(name) => Some(name.clone()),
        _ => None,
    };
    // Other renaming has been undone, but Google Drive may join the owner's name with a dash.
    submission.renamed = program.name.contains(" - ");
    let companions = hand_in.modules.iter().chain(&hand_in.charts);
    companions.fold(submission, |submission, file| submission.with(&file.name, file.bytes.clone()))
}
