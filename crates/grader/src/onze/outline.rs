//! What a C file declares: its types, globals and functions, and who calls whom.

mod callers;
mod constants;
mod function;
mod implicit_int;
mod preparation;
mod types;

use std::collections::HashSet;

use syntax::{Node, Tree};

pub(super) use function::Function;
pub(super) use implicit_int::with_return_types;
pub(super) use preparation::{Holder, Preparation};
pub(super) use types::{Integer, Type, Types, Variable};

/// A program as its declarations show it.
pub(super) struct Outline<'tree> {
    pub(super) types: Types<'tree>,
    pub(super) globals: Vec<Variable<'tree>>,
    pub(super) functions: Vec<Function<'tree>>,
}

/// Functions past this many are not read: an exam answer has about ten.
const MOST_FUNCTIONS: usize = 100;

impl<'tree> Outline<'tree> {
    /// Reads the student's own `headers`, then the `program`.
    pub(super) fn read(program: &'tree Tree, headers: &'tree [Tree]) -> Outline<'tree> {
        let mut outline =
            Outline { types: Types::default(), globals: Vec::new(), functions: Vec::new() };
        for tree in headers.iter().chain([program]) {
            outline.read_items(tree.root());
        }
        function::follow_calls(&mut outline.functions);
        outline
    }

    pub(super) fn function(&self, name: &str) -> Option<&Function<'tree>> {
        self.functions.iter().find(|function| function.name == name)
    }

    pub(super) fn global(&self, name: &str) -> Option<&Variable<'tree>> {
        self.globals.iter().find(|global| global.name == name)
    }

    /// Every function but `main`.
    pub(super) fn subprograms(&self) -> impl Iterator<Item = &Function<'tree>> {
        self.functions.iter().filter(|function| function.name != "main")
    }

    /// The names in a piece of code, with all that the functions named there use.
    pub(super) fn reached_from(&self, code: Node<'tree>) -> HashSet<&'tree str> {
        let names: HashSet<&str> = function::names_in(code, &self.types).collect();
        let called = self.functions.iter().filter(|function| names.contains(function.name));
        called.flat_map(|function| &function.uses).chain(&names).copied().collect()
    }

    /// Whether some function takes a remainder by `divisor`.
    pub(super) fn takes_remainder_by(&self, divisor: i64) -> bool {
        let mut nodes = self.functions.iter().flat_map(|function| function.body.descendants());
        nodes.any(|node| {
            node.field("operator").is_some_and(|operator| operator.text().starts_with('%'))
                && node.field("right").and_then(|it| self.types.constants.value(it))
                    == Some(divisor)
        })
    }

    fn read_items(&mut self, parent: Node<'tree>) {
        for item in parent.named_children() {
            self.read_item(item);
        }
    }

    fn read_item(&mut self, item: Node<'tree>) {
        match item.kind() {
            "preproc_def" | "preproc_function_def" => self.types.constants.define(item),
            "preproc_if" | "preproc_ifdef" | "preproc_elif" => self.read_conditional(item),
            "preproc_else" | "ERROR" => self.read_items(item),
            "function_definition" if self.functions.len() < MOST_FUNCTIONS => {
                self.functions.extend(Function::read(item, &mut self.types));
            }
            "declaration" if !item.text().starts_with("extern") => {
                for variable in self.types.declare(item) {
                    self.globals.retain(|global| global.name != variable.name);
                    self.globals.push(variable);
                }
            }
            "type_definition" => self.types.define(item),
            _ => drop(self.types.specified_by(item)),
        }
    }

    fn read_conditional(&mut self, conditional: Node<'tree>) {
        let alternative = conditional.field("alternative");
        if self.types.constants.holds(conditional) {
            for item in conditional.named_children().filter(|item| Some(*item) != alternative) {
                self.read_item(item);
            }
        } else if let Some(alternative) = alternative {
            self.read_item(alternative);
        }
    }
}
