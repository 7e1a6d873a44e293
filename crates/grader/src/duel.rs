//! The judge of the dice duel.
//!
//! The program is played through a dozen steered games ([`inquiry`]). Its output is read however it
//! is worded ([`transcript`]), and each line is checked against the dice that it shows ([`works`]).
//! The other criteria are read from the source ([`reading`]).

mod chance;
mod inquiry;
mod layout;
mod phrases;
mod plan;
mod python;
mod reading;
mod rule;
mod run;
mod scores;
mod tokens;
mod transcript;
mod works;

use dice_duel::{DiceDuel, Rules, assignment};
use game_core::{Chance, Game, Lang, Result, tr};
use sandbox::Sandbox;
use syntax::{Language, Tree};

use crate::{Assignment, Behaviour, Examiner, Judge, Sheet, Submission};
use inquiry::Inquiry;
use phrases::Phrases;
use python::Python;
use run::Ending;

impl Judge for DiceDuel {
    const LANGUAGES: &'static [Language] = &[Language::Python];
    const ASSIGNMENT: Assignment = Assignment::new(
        assignment::STATEMENTS,
        assignment::RUBRIC,
        assignment::MODEL_ANSWER_NAME,
        assignment::MODEL_ANSWER,
    );

    fn examiner(rules: &Rules, sandbox: Sandbox, _: Lang) -> Result<Box<dyn Examiner>> {
        let python = Python::find(sandbox)?;
        Ok(Box::new(DuelExaminer { rules: rules.clone(), phrases: Phrases::new(rules), python }))
    }

    fn worked_example(rules: &Rules, lang: Lang) -> String {
        let dice = Chance::dice(&plan::example(rules).throws.concat());
        DiceDuel::transcript(rules, dice, lang).expect("a plan holds a whole game")
    }
}

struct DuelExaminer {
    rules: Rules,
    phrases: Phrases,
    python: Python,
}

impl Examiner for DuelExaminer {
    fn judge_hand_in(&self, submission: &Submission, sheet: &mut Sheet) {
        reading::filename::judge(submission, sheet);
    }

    fn judge_program(
        &self,
        submission: &Submission,
        program: &Tree,
        sheet: &mut Sheet,
    ) -> Result<Behaviour> {
        let inquiry = Inquiry::hold(self, submission, program)?;
        if let Some(Ending::Syntax { line, cause }) = inquiry.runs().next().map(|run| &run.ending) {
            return Ok(self.judge_without_running(program, *line, cause, sheet));
        }
        reading::judge(program, sheet);
        sheet.pass("syntax");
        let behaviour = works::judge(&inquiry, program, sheet);
        let asserts_hold = reading::asserts::judge(program, Some((&inquiry, behaviour)), sheet);
        Ok(if asserts_hold { behaviour } else { Behaviour::Wrong })
    }
}

impl DuelExaminer {
    fn judge_without_running(
        &self,
        program: &Tree,
        line: Option<usize>,
        cause: &str,
        sheet: &mut Sheet,
    ) -> Behaviour {
        let mended = reading::without_line(program, line);
        let readable = mended.as_ref().unwrap_or(program);
        reading::judge(readable, sheet);
        reading::asserts::judge(readable, None, sheet);
        if self.python.minor_version() < 12 && reading::needs_python_3_12(program, line) {
            let message = tr!(
                sheet.lang(),
                "Cette f-string demande Python 3.12 ou plus, et cette machine a Python 3.{}.",
                "This f-string needs Python 3.12 or later, and this machine has Python 3.{}.",
                self.python.minor_version()
            );
            for item in ["syntax", "works"] {
                sheet.note(item, rule::UNDECIDED.doubt(&message).at(line));
            }
            return Behaviour::Unknown;
        }
        sheet.award("syntax", 0.0);
        sheet.does_not_compile("syntax", cause, line, &["works"])
    }
}
