//! What the report's scripts know about the class. `page/script/data.js` gives the types.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use classroom::{Class, Pair, Review, State, Student, Verdict, Work, export, wording};
use game_core::Lang;
use grader::{Points, Rule, Severity, Status};
use intake::Skipped;
use serde_json::{Value, json};

pub(crate) fn of(class: &Class, review: &Review, id: &str) -> Value {
    let (lang, setup) = (class.lang(), &class.setup);
    let rates = setup.rubric.penalties;
    json!({
        "id": id,
        "lang": lang,
        "accept": setup.accept,
        "scale": hundredths(class.scale()),
        "deadline": setup.deadline.map(|deadline| deadline.show(lang)),
        "hasRoster": setup.roster.is_some(),
        "knowsPartners": class.knows_partners(),
        "rates": { "late": hundredths(rates.late), "copy": hundredths(rates.copy) },
        "criteria": criteria(class),
        "students": class.students.iter().map(|it| student(it, lang)).collect::<Value>(),
        "pairs": class.pairs.iter().map(pair).collect::<Value>(),
        "skipped": skipped(&class.skipped, lang),
        "notices": class.notices(),
        "faults": faults(class),
        "header": export::header(class),
        "worksheet": setup.roster.as_ref().and_then(|roster| roster.worksheet.as_ref()),
        "words": words(lang),
        "review": review,
    })
}

fn criteria(class: &Class) -> Value {
    let works = || class.students.iter().filter_map(|student| student.work.as_ref());
    let criteria = class.setup.rubric.criteria.iter().enumerate().map(|(position, criterion)| {
        json!({
            "id": criterion.id.to_lowercase(),
            "title": criterion.title(class.lang()),
            "outOf": hundredths(criterion.points),
            "isPaper": criterion.paper,
            "isPersonal": criterion.paper || criterion.id == "filename",
            "answerKey": works().find_map(|work| work.grade.criteria[position].answer_key.as_ref()),
        })
    });
    criteria.collect()
}

fn student(student: &Student, lang: Lang) -> Value {
    json!({
        "name": student.name,
        "key": student.key,
        "aliases": student.aliases,
        "isListed": student.pupil().is_some(),
        "group": student.group().unwrap_or_default(),
        "team": student.team,
        "handedIn": student.pupil().and_then(|pupil| pupil.handed_in).map(|time| time.show(lang)),
        "daysLate": student.days_late,
        "candidates": student.candidates(),
        "skipped": skipped(&student.skipped, lang),
        "work": student.work.as_ref().map(|it| work(it, lang)),
    })
}

fn work(work: &Work, lang: Lang) -> Value {
    let marks = work.grade.criteria.iter().map(|criterion| {
        json!({ "points": criterion.points.map(hundredths), "isOpen": criterion.status == Status::Review })
    });
    json!({
        "path": work.hand_in.program.path,
        "digest": work.digest,
        "behaviour": work.grade.behaviour,
        "behaviourLabel": wording::behaviour(work.grade.behaviour, lang),
        "marks": marks.collect::<Value>(),
    })
}

fn pair(pair: &Pair) -> Value {
    let passages = pair
        .passages
        .iter()
        .map(|it| json!([[it.a.start(), it.a.end()], [it.b.start(), it.b.end()]]));
    json!({ "a": pair.a, "b": pair.b, "score": pair.score, "passages": passages.collect::<Value>() })
}

fn skipped(skipped: &[Skipped], lang: Lang) -> Value {
    let describe = |it: &Skipped| json!({ "path": it.path, "reason": it.reason.get(lang), "isClutter": it.is_clutter });
    skipped.iter().map(describe).collect()
}

/// Each rule that is broken and by whom, the commonest first.
fn faults(class: &Class) -> Value {
    let mut by_rule = BTreeMap::<Rule, BTreeSet<usize>>::new();
    for (position, student) in class.students.iter().enumerate() {
        let findings = student.work.iter().flat_map(|work| work.grade.findings());
        for finding in findings.filter(|finding| finding.severity == Severity::Fault) {
            by_rule.entry(finding.rule).or_default().insert(position);
        }
    }
    let mut faults: Vec<_> = by_rule.into_iter().collect();
    faults.sort_by_key(|(_, students)| Reverse(students.len()));
    faults
        .iter()
        .map(|(rule, students)| json!({ "title": rule.title(class.lang()), "students": students }))
        .collect()
}

fn words(lang: Lang) -> Value {
    use {State::*, Verdict::*};
    let states = [Final, Provisional, Absent, Unidentified];
    let verdicts = [Partners, MaybePartners, Suspected, Confirmed, Dismissed];
    json!({
        "states": states.map(|it| (it, wording::state(it, lang))),
        "verdicts": verdicts.map(|it| (it, wording::verdict(it, lang))),
        "copyPenalty": wording::penalty("copy", None, lang),
        "modelAnswer": wording::model_answer(lang),
    })
}

fn hundredths(points: Points) -> i64 {
    (points.value() * 100.0).round() as i64
}
