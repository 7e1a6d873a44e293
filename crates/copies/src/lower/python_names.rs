//! Which names a Python scope binds. A function's variables are known before its first line.

use std::collections::HashSet;

use syntax::Node;

use super::Lowering;
use crate::program::Expression;

#[derive(Clone, Copy)]
pub(super) enum Import<'tree> {
    Module,
    /// Something from a module, by its real name.
    Item(&'tree str),
}

impl<'tree> Lowering<'tree> {
    pub(super) fn declare_python_module(&mut self, module: Node<'tree>) {
        for node in module.descendants() {
            match node.kind() {
                "import_statement" | "import_from_statement" => self.declare_imports(node),
                "global_statement" => node.named_children().for_each(|name| {
                    self.scopes.declare_global(name.text());
                }),
                _ => {}
            }
        }
        self.declare_python_variables(module);
    }

    pub(super) fn declare_python_variables(&mut self, body: Node<'tree>) {
        let nodes = || body.descendants_entering(|node| !node.kind().ends_with("_definition"));
        let outer: HashSet<_> = nodes()
            .filter(|node| matches!(node.kind(), "global_statement" | "nonlocal_statement"))
            .flat_map(|statement| statement.named_children().map(Node::text))
            .collect();
        for target in nodes().filter_map(binding) {
            self.declare_python_target(target, &outer);
        }
    }

    /// Declares the names in `a, (b, c)`, and the member in `self.a`.
    pub(super) fn declare_python_target(&mut self, target: Node<'tree>, except: &HashSet<&str>) {
        for node in
            target.descendants_entering(|node| !matches!(node.kind(), "attribute" | "subscript"))
        {
            if node.kind() == "identifier" && !except.contains(node.text()) {
                self.scopes.declare(node.text());
            } else if let Some(member) = node.field("attribute") {
                self.scopes.declare_member(member.text());
            }
        }
    }

    pub(super) fn python_parameters(&mut self, function: Node<'tree>) -> Vec<Expression<'tree>> {
        let parameters = function.field("parameters").into_iter().flat_map(Node::named_children);
        let names =
            parameters.filter_map(|it| it.descendants().find(|node| node.kind() == "identifier"));
        names
            .map(|name| {
                let symbol = self.scopes.declare(name.text());
                self.scopes.symbol(symbol).is_alias = true;
                Expression::Name(symbol)
            })
            .collect()
    }

    pub(super) fn python_name(&mut self, name: &'tree str) -> Expression<'tree> {
        match (self.scopes.local(name), self.imports.get(name)) {
            (Some(symbol), _) => Expression::Name(symbol),
            (None, Some(Import::Item(real_name))) => Expression::Word(real_name),
            (None, _) => Expression::Name(self.scopes.global(name)),
        }
    }

    pub(super) fn is_python_module(&self, node: Node) -> bool {
        node.kind() == "identifier"
            && self.scopes.local(node.text()).is_none()
            && matches!(self.imports.get(node.text()), Some(Import::Module))
    }

    fn declare_imports(&mut self, statement: Node<'tree>) {
        for imported in statement.fields("name") {
            let real_name = imported.field("name").unwrap_or(imported).text();
            let is_module = statement.kind() == "import_statement";
            self.imports.insert(
                imported.field("alias").map_or(real_name, Node::text),
                if is_module { Import::Module } else { Import::Item(real_name) },
            );
        }
    }
}

/// What `node` binds, if it binds anything.
fn binding(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        "assignment" | "augmented_assignment" | "for_statement" => node.field("left"),
        "function_definition" | "class_definition" | "named_expression" => node.field("name"),
        "as_pattern" => node.field("alias"),
        _ => None,
    }
}
