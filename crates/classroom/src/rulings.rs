//! Finds which decisions bear on the class as it is now, and which have gone stale.

use std::collections::{BTreeMap, HashMap};

use grader::Points;
use serde_json::Value;

use crate::review::Decision;
use crate::{Class, Review};

/// What a decision is about. The numbers are positions in the class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Point {
    /// A student, and a criterion's position in the rubric.
    Mark(usize, usize),
    /// The mark of a student who handed in nothing.
    Total(usize),
    Comment(usize),
    Days(usize),
    /// A student, and a penalty's id.
    Waive(usize, &'static str),
    /// Whose a file is, when its name did not tell.
    Owner(usize),
    /// The earlier student first.
    Partners(usize, usize),
    /// The earlier student first; `None` is the model answer.
    Copy(usize, Option<usize>),
}

pub(crate) struct Rulings<'a> {
    class: &'a Class,
    positions: HashMap<&'a str, usize>,
    latest: BTreeMap<Point, &'a Decision>,
}

impl<'a> Rulings<'a> {
    pub(crate) fn new(class: &'a Class, review: &'a Review) -> Rulings<'a> {
        let mut rulings =
            Rulings { class, positions: positions(class, review), latest: BTreeMap::new() };
        for decision in review.decisions() {
            let Some(point) = rulings.point_of(decision) else { continue };
            if rulings.latest.get(&point).is_none_or(|earlier| earlier.at <= decision.at) {
                rulings.latest.insert(point, decision);
            }
        }
        rulings.latest.retain(|_, decision| !decision.value.is_null());
        rulings
    }

    /// What the teacher decided on this point, unless it is stale.
    pub(crate) fn get(&self, point: Point) -> Option<&'a Value> {
        self.latest.get(&point).filter(|it| !self.is_stale(point, it)).map(|it| &it.value)
    }

    pub(crate) fn flag(&self, point: Point) -> Option<bool> {
        self.get(point)?.as_bool()
    }

    pub(crate) fn points(&self, point: Point) -> Option<Points> {
        self.get(point)?.as_f64().map(Points::new)
    }

    pub(crate) fn owner(&self, file: usize) -> Option<usize> {
        self.positions.get(self.get(Point::Owner(file))?.as_str()?).copied()
    }

    /// The pairs that were confirmed as copies, stale or not.
    pub(crate) fn confirmed(&self) -> impl Iterator<Item = (usize, Option<usize>)> {
        self.latest.iter().filter_map(|(point, decision)| match *point {
            Point::Copy(a, b) if decision.value == true => Some((a, b)),
            _ => None,
        })
    }

    /// For each student, the stale decisions that the teacher must keep or drop.
    pub(crate) fn stale_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.class.students.len()];
        for (&point, decision) in &self.latest {
            if self.is_stale(point, decision) && decision.value != false {
                let (a, b) = point.students();
                [a].into_iter().chain(b).for_each(|student| counts[student] += 1);
            }
        }
        counts
    }

    fn is_stale(&self, point: Point, decision: &Decision) -> bool {
        let is_too_high = (self.ceiling(point).zip(decision.value.as_f64()))
            .is_some_and(|(most, points)| Points::new(points) > most);
        is_too_high || !(decision.basis.is_empty() || decision.basis == self.basis(point))
    }

    /// The files that a decision rests on, and for a mark what it is out of.
    fn basis(&self, point: Point) -> String {
        let digest = |student: usize| {
            self.class.students[student].work.as_ref().map_or("absent", |work| &work.digest)
        };
        match (point, self.ceiling(point)) {
            (Point::Partners(..), _) => String::new(),
            (Point::Copy(a, Some(b)), _) => {
                format!("{}+{}", digest(a).min(digest(b)), digest(a).max(digest(b)))
            }
            (_, Some(most)) => format!("{}/{most}", digest(point.students().0)),
            (_, None) => digest(point.students().0).to_owned(),
        }
    }

    fn ceiling(&self, point: Point) -> Option<Points> {
        match point {
            Point::Mark(_, criterion) => Some(self.class.setup.rubric.criteria[criterion].points),
            Point::Total(_) => Some(self.class.scale()),
            _ => None,
        }
    }

    /// `None` for a decision about somebody or something that is not there.
    fn point_of(&self, decision: &Decision) -> Option<Point> {
        let student = *self.positions.get(decision.student.as_str())?;
        let about = decision.about.as_str();
        let has_work = |student: usize| self.class.students[student].work.is_some();
        let other = || self.positions.get(about).copied().filter(|&other| other != student);
        Some(match (decision.kind.as_str(), has_work(student)) {
            ("comment", _) => Point::Comment(student),
            ("partners", _) => {
                other().map(|it| Point::Partners(student.min(it), student.max(it)))?
            }
            ("total", false) => Point::Total(student),
            ("mark", true) => {
                let mut criteria = self.class.setup.rubric.criteria.iter();
                Point::Mark(student, criteria.position(|it| it.id.to_lowercase() == about)?)
            }
            ("days", true) => Point::Days(student),
            ("waive", true) => {
                Point::Waive(student, ["late", "copy"].into_iter().find(|&it| it == about)?)
            }
            ("owner", true) if self.class.students[student].pupil().is_none() => {
                Point::Owner(student)
            }
            ("copy", true) if about.is_empty() => Point::Copy(student, None),
            ("copy", true) => {
                let other = other().filter(|&other| has_work(other))?;
                Point::Copy(student.min(other), Some(student.max(other)))
            }
            _ => return None,
        })
    }
}

impl Point {
    fn students(self) -> (usize, Option<usize>) {
        match self {
            Point::Partners(a, b) => (a, Some(b)),
            Point::Copy(a, b) => (a, b),
            Point::Mark(a, _) | Point::Waive(a, _) => (a, None),
            Point::Total(a) | Point::Comment(a) | Point::Days(a) | Point::Owner(a) => (a, None),
        }
    }
}

/// Every key under which a decision may name each student.
fn positions<'a>(class: &'a Class, review: &'a Review) -> HashMap<&'a str, usize> {
    let mut positions = HashMap::new();
    for (position, student) in class.students.iter().enumerate() {
        let keys = student.aliases.iter().chain([&student.key]);
        positions.extend(keys.map(|key| (key.as_str(), position)));
    }
    // A file that was given to a student, and has since been renamed, takes its decisions along.
    for decision in review.decisions().filter(|decision| decision.kind == "owner") {
        if let Some(&owner) = decision.value.as_str().and_then(|key| positions.get(key)) {
            positions.entry(&decision.student).or_insert(owner);
        }
    }
    positions
}
