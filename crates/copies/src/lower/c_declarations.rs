//! The declarations of C and C++. Only what runs is kept: functions and initial values.

use std::{iter, mem};

use syntax::Node;

use super::{Lowering, assign, literals};
use crate::program::Expression::{self, Apply, Name, Text, Word};
use crate::program::Kind;
use crate::program::operator::LIST;

impl<'tree> Lowering<'tree> {
    /// A method may use a member that is declared further down.
    pub(super) fn declare_c_members(&mut self, file: Node<'tree>) {
        let members = file
            .descendants()
            .filter(|node| matches!(node.kind(), "field_declaration" | "function_definition"));
        for declarator in members.flat_map(|member| member.fields("declarator")) {
            if let Some(name) = layers(declarator).find(|it| it.kind() == "field_identifier") {
                self.scopes.declare_member(name.text());
            }
        }
    }

    pub(super) fn c_type(&mut self, node: Node<'tree>) {
        let Some(body) = node.field("body") else { return };
        if let Some(name) = node.field("name") {
            self.scopes.declare_global(name.text());
        }
        let was_in_class = mem::replace(&mut self.is_in_class, true);
        self.c_statement(body);
        self.is_in_class = was_in_class;
    }

    /// A `#define` or an enumerator.
    pub(super) fn c_constant(&mut self, node: Node<'tree>) {
        let Some(name) = node.field("name") else { return };
        let name = Name(self.scopes.declare_global(name.text()));
        let Some(value) = node.field("value") else { return };
        let text =
            value.text().split("//").next().unwrap_or_default().trim_matches([' ', '\t', '(', ')']);
        let value = match text.strip_prefix('"') {
            Some(content) => Text(literals::words(content)),
            None if text.starts_with(|first: char| first.is_ascii_digit()) => {
                literals::number(text)
            }
            None => Word("macro"),
        };
        self.emit(Kind::Simple, assign(name, value), node);
    }

    pub(super) fn c_declaration(&mut self, node: Node<'tree>) {
        node.field("type").into_iter().for_each(|it| self.c_type(it));
        for declarator in node.fields("declarator") {
            let value = declarator.field("value").or(node.field("default_value"));
            let value = value
                .map(|it| self.c_initial_value(it))
                .or_else(|| self.c_bracketed_value(declarator));
            if value.is_none() && layers(declarator).any(|it| it.kind() == "function_declarator") {
                continue;
            }
            if let (Some(name), Some(value)) = (self.declare_c_variable(declarator, node), value) {
                self.emit(Kind::Simple, assign(name, value), node);
            }
        }
    }

    pub(super) fn declare_c_variable(
        &mut self,
        declarator: Node<'tree>,
        declaration: Node<'tree>,
    ) -> Option<Expression<'tree>> {
        let name = layers(declarator).last().filter(|it| it.kind().ends_with("identifier"))?;
        let number = match name.kind() {
            "field_identifier" => self.scopes.declare_member(name.text()),
            _ => self.scopes.declare(name.text()),
        };
        let symbol = self.scopes.symbol(number);
        symbol.is_addressable =
            !declaration.children().any(|it| matches!(it.text(), "const" | "constexpr"));
        symbol.is_alias = declaration.kind().contains("parameter")
            || layers(declarator).any(|it| it.kind() == "reference_declarator");
        Some(Name(number))
    }

    pub(super) fn c_parameters(&mut self, list: Option<Node<'tree>>) -> Vec<Expression<'tree>> {
        let parameters = list.into_iter().flat_map(Node::named_children);
        parameters.filter_map(|it| self.declare_c_variable(it.field("declarator")?, it)).collect()
    }

    pub(super) fn c_function(&mut self, node: Node<'tree>) {
        let signature = node
            .field("declarator")
            .and_then(|it| layers(it).find(|it| it.kind() == "function_declarator"));
        let name = signature.and_then(|it| it.field("declarator"));
        let is_method =
            self.is_in_class || name.is_some_and(|it| it.kind() == "qualified_identifier");
        let was_in_class = mem::replace(&mut self.is_in_class, is_method);
        let mut head = vec![name.map_or(Word(""), |name| self.c_function_name(name))];
        self.scoped(|this| {
            head.extend(this.c_parameters(signature.and_then(|it| it.field("parameters"))));
            let body = this.collect(|this| {
                let parts = ["field_initializer_list", "compound_statement", "try_statement"];
                node.named_children()
                    .filter(|it| parts.contains(&it.kind()))
                    .for_each(|it| this.c_statement(it));
            });
            this.emit_compound(Kind::Function, Apply("function", head), node, vec![body]);
        });
        self.is_in_class = was_in_class;
    }

    /// `Pawn() : square(0)` is `square = 0`.
    pub(super) fn c_member_initialiser(&mut self, node: Node<'tree>) {
        if let [member, .., value] = node.named_children().collect::<Vec<_>>()[..] {
            let head = assign(Name(self.scopes.member(member.text())), self.c_initial_value(value));
            self.emit(Kind::Simple, head, node);
        }
    }

    fn c_function_name(&mut self, name: Node<'tree>) -> Expression<'tree> {
        let name = iter::successors(Some(name), |it| it.field("name")).last().unwrap_or(name);
        match name.kind() {
            "operator_name" | "destructor_name" => Word(name.kind()),
            _ if !self.is_in_class => Name(self.scopes.declare_global(name.text())),
            _ => self.scopes.declared_member(name.text()).map_or(Word("constructor"), Name),
        }
    }

    /// `= 0`, `(0)` and `{0}` are one value.
    fn c_initial_value(&mut self, value: Node<'tree>) -> Expression<'tree> {
        if !matches!(value.kind(), "argument_list" | "initializer_list") {
            return self.expression(value);
        }
        match <[_; 1]>::try_from(self.operands(value)) {
            Ok([only]) => only,
            Err(values) => Apply(LIST, values),
        }
    }

    /// The `y` of `int x(y);`, which the grammar takes for a type.
    fn c_bracketed_value(&mut self, declarator: Node<'tree>) -> Option<Expression<'tree>> {
        let arguments = declarator.field("parameters")?.named_children();
        let values: Vec<_> =
            arguments.map(|it| self.scopes.local(it.text()).map(Name)).collect::<Option<_>>()?;
        match &values[..] {
            [] => None,
            [only] => Some(only.clone()),
            _ => Some(Apply(LIST, values)),
        }
    }
}

/// From `*name[3] = …` inwards, down to `name`.
fn layers(declarator: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    iter::successors(Some(declarator), |layer| match layer.kind() {
        "reference_declarator" | "parenthesized_declarator" => layer.named_children().last(),
        _ => layer.field("declarator"),
    })
}
