//! What each criterion is worth: data that a teacher edits.

mod checks;
mod title;

use std::marker::PhantomData;
use std::path::Path;

use game_core::settings::Settings;
use game_core::{Lang, Result};
use serde::Deserialize;

use crate::{Judge, Points};
use checks::RubricFor;
use title::Title;

/// The contents of a `rubric.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rubric {
    version: Option<u32>,
    game: Option<String>,
    /// In the order in which they are shown.
    #[serde(default)]
    pub criteria: Vec<RubricCriterion>,
    /// What is taken off the mark. A [`Grade`](crate::Grade) does not include them.
    #[serde(default)]
    pub penalties: Penalties,
}

/// One line of a rubric.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RubricCriterion {
    /// One that the game's judge knows, unless it is `manual`.
    pub id: String,
    #[serde(default)]
    title: Title,
    /// What it is worth.
    pub points: Points,
    /// Whether it is answered on paper.
    #[serde(default)]
    pub paper: bool,
    /// Whether the teacher marks it, so that the judge's mark is at most a proposal.
    #[serde(default)]
    pub manual: bool,
    /// They share `points` in proportion to their own.
    #[serde(default)]
    pub parts: Vec<RubricPart>,
}

/// A part of a criterion.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RubricPart {
    /// One that the game's judge knows.
    pub id: String,
    #[serde(default)]
    title: Title,
    /// Its weight in the criterion.
    pub points: Points,
}

/// The points taken off, as positive numbers. Zero means that there is no such penalty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Penalties {
    /// For each day begun after the deadline.
    pub late: Points,
    /// For a near-copy that the teacher has confirmed.
    pub copy: Points,
}

impl Rubric {
    /// The assignment's own rubric.
    pub fn of<G: Judge>() -> Result<Rubric> {
        Settings::parse(G::ASSIGNMENT.rubric, Path::new("rubric.toml"))
    }

    /// Reads a teacher's rubric for the game `G`, in UTF-8, UTF-16 or Windows-1252.
    pub fn load_for<G: Judge>(path: &Path) -> Result<Rubric> {
        let RubricFor::<G>(rubric, PhantomData) = Settings::load(path)?;
        Ok(rubric.completed_from(&Rubric::of::<G>()?))
    }

    /// The sum of the criteria.
    pub fn out_of(&self) -> Points {
        self.criteria.iter().map(|criterion| criterion.points).sum()
    }

    /// The criterion with this id.
    pub fn criterion(&self, id: &str) -> Option<&RubricCriterion> {
        self.criteria.iter().find(|criterion| criterion.id.eq_ignore_ascii_case(id))
    }

    /// Titles and parts that a teacher leaves out are the assignment's.
    fn completed_from(mut self, original: &Rubric) -> Rubric {
        for criterion in &mut self.criteria {
            let Some(original) = original.criterion(&criterion.id) else { continue };
            criterion.id.clone_from(&original.id);
            criterion.title.or(&original.title);
            criterion.paper |= original.paper;
            if criterion.parts.is_empty() {
                criterion.parts.clone_from(&original.parts);
            }
            for part in &mut criterion.parts {
                let Some(original) = original.part(&part.id) else { continue };
                part.id.clone_from(&original.id);
                part.title.or(&original.title);
            }
        }
        self
    }
}

impl RubricCriterion {
    /// Its title, or failing that its id.
    pub fn title(&self, lang: Lang) -> &str {
        self.title.get(lang).unwrap_or(&self.id)
    }

    fn part(&self, id: &str) -> Option<&RubricPart> {
        self.parts.iter().find(|part| part.id.eq_ignore_ascii_case(id))
    }
}

impl RubricPart {
    /// Its title, or failing that its id.
    pub fn title(&self, lang: Lang) -> &str {
        self.title.get(lang).unwrap_or(&self.id)
    }
}
