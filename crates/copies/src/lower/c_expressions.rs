//! The expressions of C and C++.

use syntax::Node;

use super::{Lowering, literals, operator_of, update};
use crate::program::Expression::{self, Apply, Integer, Name, Text, Word};
use crate::program::operator::{CALL, INDEX, LIST, MEMBER};

impl<'tree> Lowering<'tree> {
    pub(super) fn c_expression(&mut self, node: Node<'tree>) -> Expression<'tree> {
        match node.kind() {
            "identifier" | "type_identifier" => self.c_name(node.text()),
            "field_identifier" => Name(self.scopes.member(node.text())),
            "number_literal" => literals::number(node.text()),
            "true" => Integer(1),
            "false" | "null" => Integer(0),
            "char_literal" if node.text() != r"'\n'" => Word(node.text()),
            "char_literal" | "string_literal" | "raw_string_literal" | "concatenated_string" => {
                Text(literals::words(node.text()))
            }
            "parenthesized_expression"
            | "condition_clause"
            | "subscript_argument_list"
            | "cast_expression" => self.unwrapped(node),
            "template_function" | "template_method" | "template_type" => self.field(node, "name"),
            "qualified_identifier" => self.c_qualified_name(node),
            "assignment_expression" => self.assignment(node),
            "update_expression" => {
                let operator = if operator_of(node) == "++" { "+" } else { "-" };
                update(self.field(node, "argument"), operator, Integer(1))
            }
            "binary_expression" => self.binary(in_words(operator_of(node)), node),
            "unary_expression" => Apply(in_words(operator_of(node)), self.operands(node)),
            "pointer_expression" if operator_of(node) == "&" => {
                Apply("address", self.operands(node))
            }
            "subscript_expression" => Apply(INDEX, self.operands(node)),
            "initializer_list" => Apply(LIST, self.operands(node)),
            "field_expression" => self.c_member(node),
            "call_expression" => self.c_call(node),
            "lambda_expression" => self.c_lambda(node),
            "type_descriptor" | "primitive_type" | "sized_type_specifier" => Word("type"),
            _ => self.as_written(node),
        }
    }

    fn c_name(&mut self, name: &'tree str) -> Expression<'tree> {
        let member = || self.scopes.declared_member(name).filter(|_| self.is_in_class);
        match self.scopes.local(name).or_else(member) {
            Some(symbol) => Name(symbol),
            None => standard_name(name).unwrap_or_else(|| Name(self.scopes.global(name))),
        }
    }

    /// `std::cout` is `cout`, and `Pawn::square` is `square`.
    fn c_qualified_name(&mut self, node: Node<'tree>) -> Expression<'tree> {
        let name = node.field("name").map_or("", Node::text);
        let is_standard = node.field("scope").is_some_and(|scope| scope.text() == "std");
        match self.scopes.declared_member(name) {
            Some(member) if !is_standard => Name(member),
            _ => self.field(node, "name"),
        }
    }

    /// `this->x` is `x`, and `(*p).x` is `p->x`.
    fn c_member(&mut self, node: Node<'tree>) -> Expression<'tree> {
        let member = self.field(node, "field");
        match self.field(node, "argument") {
            Apply("this", _) => member,
            Apply("pointer_expression", mut operands) => {
                operands.push(member);
                Apply(MEMBER, operands)
            }
            object => Apply(MEMBER, vec![object, member]),
        }
    }

    fn c_call(&mut self, node: Node<'tree>) -> Expression<'tree> {
        let mut parts = vec![self.field(node, "function")];
        parts.extend(node.field("arguments").map(|list| self.operands(list)).unwrap_or_default());
        Apply(CALL, parts)
    }

    fn c_lambda(&mut self, node: Node<'tree>) -> Expression<'tree> {
        self.scoped(|this| {
            let parameters =
                this.c_parameters(node.field("declarator").and_then(|it| it.field("parameters")));
            let body = this.block(node.field("body"));
            this.lambdas.push(body);
            Apply("lambda", parameters)
        })
    }
}

fn standard_name(name: &str) -> Option<Expression<'_>> {
    match name {
        "endl" => Some(Text(String::new())),
        "cout" | "cin" | "cerr" => Some(Word(name)),
        _ => None,
    }
}

fn in_words(operator: &str) -> &str {
    match operator {
        "&&" => "and",
        "||" => "or",
        "!" => "not",
        "not_eq" => "!=",
        _ => operator,
    }
}
