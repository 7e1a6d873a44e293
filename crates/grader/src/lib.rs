//! Grades one student's program by playing against it.
//!
//! Build one [`Grader`] for a class, share it between threads, and give it each [`Submission`]:
//!
//! ```no_run
//! use dice_duel::{DiceDuel, Rules};
//! use grader::{Behaviour, Grader, Options, Rubric, Submission};
//!
//! let rubric = Rubric::of::<DiceDuel>()?;
//! let grader = Grader::new::<DiceDuel>(&Rules::default(), rubric, Options::default())?;
//!
//! let grade = grader.grade(&Submission::new("dupond.py", "print('Alice a gagné')").by("Dupond"))?;
//! assert_eq!(grade.behaviour, Behaviour::Wrong);
//! for finding in grade.findings() {
//!     eprintln!("{}", finding.message);
//! }
//! # Ok::<(), game_core::Error>(())
//! ```
//!
//! A game becomes gradable by implementing [`Judge`]. Its [`Examiner`] writes shares and findings
//! on a [`Sheet`], and never sees a number of points: those come from the teacher's [`Rubric`].

mod duel;
mod finding;
mod goose;
mod grade;
mod grader;
pub mod handout;
mod judge;
mod native;
mod onze;
mod points;
mod rubric;
mod sheet;
mod source;
mod submission;

pub use finding::{Finding, Proof, Rule, Severity};
pub use grade::{Behaviour, Criterion, Grade, Status};
pub use grader::{Grader, Options};
pub use judge::{Assignment, Examiner, Judge};
pub use points::Points;
pub use rubric::{Penalties, Rubric, RubricCriterion, RubricPart};
pub use sheet::Sheet;
pub use submission::{Companion, Submission};
pub use syntax::Language;
