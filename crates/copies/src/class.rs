//! Counts the authors in a class. Twins, which are copies of one program, have one voice.

use std::collections::HashSet;

use syntax::Language;

use crate::fingerprint::Fingerprint;
use crate::source::Source;

pub(crate) struct Class {
    /// For each program, the first of its twins.
    eldest: Vec<usize>,
    /// For each program, 1 for Python and 0 for C or C++. An empty program has none.
    families: Vec<Option<usize>>,
    sizes: [usize; 2],
}

impl Class {
    pub(crate) fn new(sources: &[Source], fingerprints: &[Fingerprint]) -> Class {
        let family = |(source, fingerprint): (&Source, &Fingerprint)| {
            (!fingerprint.facts.is_empty())
                .then_some(usize::from(source.language == Language::Python))
        };
        let families = sources.iter().zip(fingerprints).map(family).collect();
        let mut class = Class { eldest: (0..sources.len()).collect(), families, sizes: [0; 2] };
        class.count();
        class
    }

    pub(crate) fn join(&mut self, twins: impl Iterator<Item = [usize; 2]>) {
        for pair in twins {
            let [one, other] = pair.map(|program| self.eldest[program]);
            if one != other {
                let younger = self.eldest.iter_mut().filter(|eldest| **eldest == one.max(other));
                younger.for_each(|eldest| *eldest = one.min(other));
            }
        }
        self.count();
    }

    /// How many voices there are in the language of `program`.
    pub(crate) fn size_for(&self, program: usize) -> usize {
        self.families[program].map_or(0, |family| self.sizes[family])
    }

    pub(crate) fn voices(&self, programs: impl Iterator<Item = usize>) -> usize {
        programs.map(|program| self.eldest[program]).collect::<HashSet<_>>().len()
    }

    fn count(&mut self) {
        self.sizes = [0, 1].map(|family| {
            self.voices((0..self.eldest.len()).filter(|&it| self.families[it] == Some(family)))
        });
    }
}
