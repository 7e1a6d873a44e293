//! The judge of `onze`.
//!
//! The exam names two functions and leaves every signature to the student. So the judge reads the
//! declarations (`outline`), lays each function open as rows of integers (`bench`), and builds one
//! program that can call them all (`harness`). It tries the likely ways to give a function its
//! cards (`seating`, `fills`), and works out from the answers how to read them (`search`). A
//! function is right if one way and one reading hold for every hand. It is wrong only if all its
//! inputs are accounted for, or if it plainly follows the hand; otherwise the teacher decides.

mod bench;
mod deck;
mod display;
mod exam;
mod fills;
mod hands;
mod harness;
mod outline;
mod questions;
mod rules;
mod search;
mod seating;
mod structures;
mod verdict;
mod vocabulary;

use ::onze::{Onze, Rules, assignment};
use game_core::{Game, Lang, Result, files};
use sandbox::Sandbox;
use syntax::{Language, Tree};

use crate::native::{Build, Toolchain};
use crate::{Assignment, Behaviour, Examiner, Judge, Sheet, Submission};
use bench::Bench;
use deck::Probe;
use exam::Exam;
use hands::{Case, Group};
use harness::{Blueprint, Harness};
use outline::Outline;
use questions::RUN_CRITERIA;
use verdict::Verdict;

impl Judge for Onze {
    const LANGUAGES: &'static [Language] = &[Language::C];
    const ASSIGNMENT: Assignment = Assignment::new(
        assignment::STATEMENTS,
        assignment::RUBRIC,
        assignment::MODEL_ANSWER_NAME,
        assignment::MODEL_ANSWER,
    );

    fn examiner(rules: &Rules, sandbox: Sandbox, lang: Lang) -> Result<Box<dyn Examiner>> {
        Ok(Box::new(OnzeExaminer {
            toolchain: Toolchain::new(&sandbox, Language::C, harness::ADDITIONS)?,
            sandbox,
            rules: rules.clone(),
            cases: [Group::Pair, Group::Triplet].map(|group| group.cases(rules)),
            answer_keys: answer_keys(rules, lang),
        }))
    }
}

struct OnzeExaminer {
    toolchain: Toolchain,
    sandbox: Sandbox,
    rules: Rules,
    /// For the pair, then for the triplet.
    cases: [Vec<Case>; 2],
    answer_keys: Vec<(&'static str, String)>,
}

const STRUCTURES: &str = "q1.1";
/// The questions that are answered on paper, each with the machine that is its answer key.
const ON_PAPER: [(&str, &str); 4] = [
    ("q1.2", "build_deck"),
    ("q1.4", "existe_paire"),
    ("q1.6", "existe_triplet"),
    ("q1.9", "game"),
];

impl Examiner for OnzeExaminer {
    fn judge_hand_in(&self, _: &Submission, sheet: &mut Sheet) {
        for (criterion, key) in &self.answer_keys {
            sheet.review(criterion, None);
            sheet.answer_key(criterion, key);
        }
    }

    fn judge_program(
        &self,
        submission: &Submission,
        program: &Tree,
        sheet: &mut Sheet,
    ) -> Result<Behaviour> {
        let (rules, lang) = (&self.rules, sheet.lang());
        let typed = outline::with_return_types(program);
        let (program, headers) = (typed.as_ref().unwrap_or(program), headers(submission));
        let outline = Outline::read(program, &headers);
        let numbered = outline.subprograms().enumerate();
        let benches: Vec<_> =
            numbered.map(|(number, it)| Bench::of(it, number, &outline)).collect();
        let probe = Probe::place(&outline, rules, benches.len());

        let mut structures = structures::judge(&outline, &benches, rules, lang);
        structures.findings.extend(structures::missing_names(submission, program, lang));
        let on_reading = structures.behaviour();
        structures.write(STRUCTURES, sheet);

        let blueprint = Blueprint {
            source: program.source(),
            companions: &submission.companions,
            outline: &outline,
            benches: &benches,
            probe: probe.as_ref().map(|probe| (probe.offset, &probe.bench)),
        };
        let scratch = self.sandbox.scratch()?;
        let Build::Done(executable) = blueprint.build(&self.toolchain, &scratch)? else {
            let alone = blueprint.build_alone(&self.toolchain, &scratch)?;
            return Ok(verdict::overall([on_reading, cannot_run(alone, sheet)]));
        };
        let largest_draw = blueprint.largest_draw();
        let harness =
            Harness { sandbox: &self.sandbox, scratch: &scratch, executable, largest_draw };
        let searching = &exam::searching(&outline);
        let exam = Exam { rules, lang, outline: &outline, benches: &benches, harness, searching };
        let verdicts = questions::judge(&exam, probe.as_ref(), &self.cases)?;
        Ok(verdict::overall([on_reading, write_all(verdicts, sheet)]))
    }
}

/// The harness did not build. `alone` is the build of the student's file without it.
fn cannot_run(alone: Build, sheet: &mut Sheet) -> Behaviour {
    let lang = sheet.lang();
    let reason = match &alone {
        Build::Refused(error) => {
            return sheet.does_not_compile(
                STRUCTURES,
                &error.cause(lang),
                error.line,
                &RUN_CRITERIA,
            );
        }
        Build::Undecided(reason) => reason.get(lang),
        Build::Done(_) => lang.pick(
            "Le programme se compile, mais le correcteur n'a pas su appeler ses fonctions.",
            "The program compiles, but the grader could not call its functions.",
        ),
    };
    write_all(RUN_CRITERIA.map(|_| Verdict::unknown(reason.to_owned(), None)), sheet)
}

fn write_all(verdicts: [Verdict; 4], sheet: &mut Sheet) -> Behaviour {
    let behaviour = verdict::overall(verdicts.iter().map(Verdict::behaviour));
    for (verdict, criterion) in verdicts.into_iter().zip(RUN_CRITERIA) {
        verdict.write(criterion, sheet);
    }
    behaviour
}

/// The student's own headers, if the program may include them.
fn headers(submission: &Submission) -> Vec<Tree> {
    let source = files::decode(&submission.bytes);
    let included =
        submission.companions.iter().filter(|it| source.contains(&format!("\"{}\"", it.name)));
    included.filter_map(|it| Tree::parse(Language::C, &files::decode(&it.bytes)).ok()).collect()
}

fn answer_keys(rules: &Rules, lang: Lang) -> Vec<(&'static str, String)> {
    let game = Onze::describe(rules, lang);
    let key = |(criterion, name)| {
        let machine = game.with_callees().into_iter().find(|machine| machine.name == name)?;
        Some((criterion, flowchart::pseudo_code(machine, lang)))
    };
    ON_PAPER.into_iter().filter_map(key).collect()
}
