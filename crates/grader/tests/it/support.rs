//! What the three judges' tests share: graders, and mutations of a model answer.

use grader::{Behaviour, Grade, Grader, Judge, Options, Rubric, Severity, Status, Submission};

/// Replacements in a source. Each text to replace must occur exactly once.
pub(crate) type Edits<'a> = &'a [(&'a str, &'a str)];

/// A French grader with the assignment's rubric.
pub(crate) fn grader<G: Judge>(rules: &G::Rules) -> Grader {
    let mut options = Options::default();
    options.no_sandbox = !cfg!(target_os = "linux");
    Grader::new::<G>(rules, Rubric::of::<G>().unwrap(), options).unwrap()
}

/// The `source` called `name`, after `edits`.
pub(crate) fn edited_once(name: &str, source: &str, edits: Edits<'_>) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert_eq!(source.matches(old).count(), 1, "{old:?} must occur once in {name}");
        source.replace(old, new)
    })
}

/// The model answer after `edits`.
pub(crate) fn mutant<G: Judge>(edits: Edits<'_>) -> Submission {
    let source = edited_once("the model answer", G::ASSIGNMENT.model_answer, edits);
    let mut submission = G::ASSIGNMENT.model_submission();
    submission.bytes = source.into_bytes();
    submission
}

/// The ids of the rules that a grade holds against the program, sorted and each once.
pub(crate) fn faults(grade: &Grade) -> Vec<&'static str> {
    let faults = grade.findings().filter(|finding| finding.severity == Severity::Fault);
    let mut rules: Vec<_> = faults.map(|finding| finding.rule.id()).collect();
    rules.sort_unstable();
    rules.dedup();
    rules
}

/// Each mutant is wrong, and since a fault costs once, breaks the named rule and no other.
pub(crate) fn assert_faults_are_caught<G: Judge>(mutants: &[(&str, Edits<'_>)]) {
    assert_each::<G>(mutants, |rule, grade| {
        grade.behaviour == Behaviour::Wrong && new_faults_are(grade, &[rule])
    });
}

/// Each rewrite, given with a description, stays correct and loses no automatic point.
pub(crate) fn assert_rewrites_are_harmless<G: Judge>(rewrites: &[(&str, Edits<'_>)]) {
    assert_each::<G>(rewrites, |_, grade| {
        let mut judged = grade.criteria.iter().filter(|criterion| criterion.id != FLOWCHART);
        grade.behaviour == Behaviour::Correct
            && judged.all(|criterion| matches!(criterion.status, Status::Passed | Status::Review))
    });
}

/// A mutant is a lone source file, so this criterion says nothing about it.
const FLOWCHART: &str = "flowchart";

fn new_faults_are(grade: &Grade, rules: &[&str]) -> bool {
    let mut grade = grade.clone();
    grade.criteria.retain(|criterion| criterion.id != FLOWCHART);
    faults(&grade) == rules
}

fn assert_each<G: Judge>(cases: &[(&str, Edits<'_>)], holds: impl Fn(&str, &Grade) -> bool) {
    let grader = grader::<G>(&G::Rules::default());
    let mut misses = Vec::new();
    for (label, edits) in cases {
        let grade = grader.grade(&mutant::<G>(edits)).unwrap();
        if !holds(label, &grade) {
            misses.push(format!("{label} {edits:?}\n{}", summary(&grade)));
        }
    }
    assert!(misses.is_empty(), "{} of {}:\n\n{}", misses.len(), cases.len(), misses.join("\n\n"));
}

/// The behaviour, the faults and the doubts, for a failed test to show.
pub(crate) fn summary(grade: &Grade) -> String {
    let findings = grade.findings().filter(|finding| finding.severity != Severity::Remark);
    let lines = findings.map(|finding| format!("\n  {}: {}", finding.rule.id(), finding.message));
    format!("  {:?}{}", grade.behaviour, lines.collect::<String>())
}
