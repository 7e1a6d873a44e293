//! One function: its signature, and the names that it reads and changes.

use std::collections::HashSet;

use syntax::Node;

use super::{Type, Types, Variable};

pub(in crate::onze) struct Function<'tree> {
    pub(in crate::onze) name: &'tree str,
    pub(in crate::onze) line: usize,
    pub(in crate::onze) body: Node<'tree>,
    pub(in crate::onze) returns: Type,
    pub(in crate::onze) parameters: Vec<Variable<'tree>>,
    pub(in crate::onze) locals: Vec<Variable<'tree>>,
    /// The globals and functions that it names, and those that its callees name.
    pub(in crate::onze) uses: HashSet<&'tree str>,
    /// The fields that it or its callees name.
    pub(in crate::onze) fields: HashSet<&'tree str>,
    /// The variables and fields that it or its callees assign.
    pub(in crate::onze) assigns: HashSet<&'tree str>,
    /// Those that they take the address of, and so may change.
    pub(in crate::onze) lends: HashSet<&'tree str>,
    /// Those that they pass on or copy whole, and so may change if they are arrays.
    pub(in crate::onze) passes: HashSet<&'tree str>,
}

/// The two ends of a place such as `game->hand[i]`: the variable `game`, and the field `hand`.
#[derive(Clone, Copy)]
pub(super) struct Path<'tree> {
    pub(super) variable: &'tree str,
    pub(super) field: Option<&'tree str>,
}

impl<'tree> Function<'tree> {
    pub(super) fn read(definition: Node<'tree>, types: &mut Types<'tree>) -> Option<Self> {
        let (head, parameters) = types.declarators(definition).pop()?;
        let body = definition.field("body")?;
        let parameters = parameters?.named_children().flat_map(|it| types.declare(it)).collect();
        let mut function = Function {
            name: head.name,
            line: definition.line(),
            body,
            returns: head.ty,
            parameters,
            locals: Vec::new(),
            uses: HashSet::new(),
            fields: HashSet::new(),
            assigns: HashSet::new(),
            lends: HashSet::new(),
            passes: HashSet::new(),
        };
        body.descendants().for_each(|node| function.take_in(node, types));
        function.uses =
            names_in(body, types).filter(|it| function.variable(it).is_none()).collect();
        Some(function)
    }

    /// The local variable or the parameter of that name.
    pub(in crate::onze) fn variable(&self, name: &str) -> Option<&Variable<'tree>> {
        self.locals.iter().chain(&self.parameters).find(|variable| variable.name == name)
    }

    pub(in crate::onze) fn uses_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.uses.contains(name))
    }

    /// Whether its own body holds this word.
    pub(in crate::onze) fn mentions(&self, word: &str) -> bool {
        self.body.descendants().any(|node| node.text() == word)
    }

    /// Whether it assigns `variable`, or what it points at, without naming a field.
    pub(in crate::onze) fn replaces(&self, variable: &str) -> bool {
        let assignments = self.body.descendants().filter(|it| it.kind() == "assignment_expression");
        let mut paths = assignments.filter_map(|assignment| Path::of(assignment.field("left")?));
        paths.any(|path| path.variable == variable && path.field.is_none())
    }

    /// Whether a loop runs up to the variable or field `name`, as in `i < name - 1`.
    pub(in crate::onze) fn loops_up_to(&self, name: &str) -> bool {
        let loops = self.body.descendants().filter(|it| it.kind() != "if_statement");
        let mut tests = loops.filter_map(|it| it.field("condition")).flat_map(Node::descendants);
        tests.any(|test| {
            test.field("operator").is_some_and(|operator| operator.text() == "<")
                && test.field("right").and_then(Path::of).is_some_and(|it| it.last() == name)
        })
    }

    /// The expressions of its `return` statements.
    pub(in crate::onze) fn returned(&self) -> impl Iterator<Item = Node<'tree>> {
        let returns = self.body.descendants().filter(|node| node.kind() == "return_statement");
        returns.filter_map(|statement| statement.named_children().next())
    }

    /// Whether it seems able to reach its closing brace without a `return`.
    pub(in crate::onze) fn may_fall_off(&self) -> bool {
        !always_returns(self.body)
    }

    fn take_in(&mut self, node: Node<'tree>, types: &mut Types<'tree>) {
        let names = |place: Option<Node<'tree>>| {
            let path = place.and_then(Path::of);
            path.into_iter().flat_map(|path| [Some(path.variable), path.field]).flatten()
        };
        match node.kind() {
            "declaration" => self.locals.extend(types.declare(node)),
            "type_definition" => types.define(node),
            "field_identifier" => drop(self.fields.insert(node.text())),
            "assignment_expression" => {
                self.assigns.extend(names(node.field("left")));
                self.passes.extend(names(node.field("right").filter(is_whole)));
            }
            "update_expression" => self.assigns.extend(names(node.field("argument"))),
            "pointer_expression" if node.text().starts_with('&') => {
                self.lends.extend(names(node.field("argument")));
            }
            "argument_list" | "initializer_list" => {
                let whole = node.named_children().filter(is_whole);
                self.passes.extend(whole.flat_map(|argument| names(Some(argument))));
            }
            "init_declarator" => self.passes.extend(names(node.field("value").filter(is_whole))),
            _ => {}
        }
    }
}

impl<'tree> Path<'tree> {
    pub(super) fn of(mut place: Node<'tree>) -> Option<Path<'tree>> {
        let mut field = None;
        while place.kind() != "identifier" {
            field = field.or(place.field("field").map(Node::text));
            place = match place.kind() {
                "parenthesized_expression" => place.named_children().next()?,
                "binary_expression" => place.field("left")?,
                "cast_expression" => place.field("value")?,
                _ => place.field("argument")?,
            };
        }
        Some(Path { variable: place.text(), field })
    }

    pub(super) fn last(self) -> &'tree str {
        self.field.unwrap_or(self.variable)
    }
}

/// The identifiers in `code`, and those in the macros that it names.
pub(super) fn names_in<'tree>(
    code: Node<'tree>,
    types: &Types<'tree>,
) -> impl Iterator<Item = &'tree str> {
    let identifiers = code.descendants().filter(|node| node.kind() == "identifier");
    let names: HashSet<&str> = identifiers.map(Node::text).collect();
    names.into_iter().flat_map(|name| {
        let body = types.constants.body(name).unwrap_or_default();
        body.split(|letter: char| !letter.is_alphanumeric() && letter != '_').chain([name])
    })
}

/// Adds to each function what its callees use and change.
pub(super) fn follow_calls(functions: &mut [Function<'_>]) {
    // Warshall's algorithm: after each round, calls that go through `callee` are followed.
    for callee in 0..functions.len() {
        for caller in 0..functions.len() {
            let Ok([caller, callee]) = functions.get_disjoint_mut([caller, callee]) else {
                continue;
            };
            if caller.uses.contains(callee.name) {
                let shared =
                    |name: &&&str| callee.uses.contains(**name) || callee.fields.contains(**name);
                caller.uses.extend(&callee.uses);
                caller.fields.extend(&callee.fields);
                caller.assigns.extend(callee.assigns.iter().filter(shared));
                caller.lends.extend(callee.lends.iter().filter(shared));
                caller.passes.extend(callee.passes.iter().filter(shared));
            }
        }
    }
}

/// Whether an expression names a variable or a field, rather than one of its cells.
fn is_whole(expression: &Node<'_>) -> bool {
    !expression.text().starts_with('*') && !expression.text().contains('[')
}

fn always_returns(statement: Node<'_>) -> bool {
    let branch = |field| statement.field(field).is_some_and(always_returns);
    match statement.kind() {
        "return_statement" => true,
        "compound_statement" | "else_clause" => statement.named_children().any(always_returns),
        "if_statement" => branch("consequence") && branch("alternative"),
        _ => false,
    }
}
