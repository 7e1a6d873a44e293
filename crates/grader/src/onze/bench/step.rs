//! One point in the walk through a type, and what a function does with it.

use super::{Root, Shape};
use crate::onze::outline::Function;

/// Where the walk stands.
#[derive(Clone)]
pub(super) struct Step<'a> {
    pub(super) root: Root<'a>,
    pub(super) name: &'a str,
    pub(super) field: Option<usize>,
    /// The C expression that leads here.
    pub(super) expression: String,
    /// The C condition under which that expression can be followed.
    pub(super) guard: String,
    pub(super) is_copy: bool,
    pub(super) depth: usize,
}

impl<'a> Step<'a> {
    pub(super) fn new(root: Root<'a>, name: &'a str, expression: &str) -> Step<'a> {
        let (expression, guard) = (expression.to_owned(), "1".to_owned());
        let is_copy = matches!(root, Root::Parameter(_));
        Step { root, name, field: None, expression, guard, is_copy, depth: 0 }
    }

    pub(super) fn is_used_by(&self, function: &Function<'_>) -> bool {
        match self.root {
            Root::Returned | Root::Local => true,
            _ if self.field.is_some() => {
                function.fields.contains(self.name) || self.is_replaced_by(function)
            }
            Root::Parameter(_) => function.mentions(self.name),
            Root::Global(_) => true,
        }
    }

    pub(super) fn may_be_changed_by(&self, function: &Function<'_>, shape: Shape) -> bool {
        function.assigns.contains(self.name)
            || function.lends.contains(self.name)
            || shape != Shape::Scalar && function.passes.contains(self.name)
            || self.is_replaced_by(function)
    }

    /// Whether the struct that holds this field seems to be assigned whole.
    fn is_replaced_by(&self, function: &Function<'_>) -> bool {
        let holder = match self.root {
            Root::Parameter(index) => function.parameters[index].name,
            Root::Global(name) => name,
            Root::Returned | Root::Local => return false,
        };
        self.field.is_some() && function.replaces(holder)
    }
}
