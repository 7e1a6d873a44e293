//! Python's expressions.

use std::collections::HashSet;

use syntax::Node;

use super::{Lowering, literals, operator_of};
use crate::program::Expression::{self, Apply, Integer, Name, Text, Word};
use crate::program::operator::{CALL, INDEX, LIST, MEMBER};

impl<'tree> Lowering<'tree> {
    pub(super) fn python_expression(&mut self, node: Node<'tree>) -> Expression<'tree> {
        match node.kind() {
            "identifier" => self.python_name(node.text()),
            "integer" | "float" => literals::number(node.text()),
            "true" => Integer(1),
            "false" | "none" => Integer(0),
            "string" | "concatenated_string" => self.python_string(node),
            "parenthesized_expression" => self.unwrapped(node),
            "augmented_assignment" => self.assignment(node),
            "binary_operator" | "boolean_operator" => self.binary(operator_of(node), node),
            "not_operator" => Apply("not", self.operands(node)),
            "unary_operator" => Apply(operator_of(node), self.operands(node)),
            "comparison_operator" => self.python_comparison(node),
            "subscript" => Apply(INDEX, self.operands(node)),
            "attribute" => self.python_attribute(node),
            "call" => self.python_call(node),
            "print_statement" => Apply(CALL, [vec![Word("print")], self.operands(node)].concat()),
            "keyword_argument" => self.field(node, "value"),
            "list" | "tuple" | "expression_list" | "pattern_list" | "tuple_pattern"
            | "list_pattern" => Apply(LIST, self.operands(node)),
            "list_comprehension"
            | "set_comprehension"
            | "dictionary_comprehension"
            | "generator_expression" => self.python_comprehension(node),
            "lambda" => self.scoped(|this| {
                let mut parts = this.python_parameters(node);
                parts.push(this.field(node, "body"));
                Apply("lambda", parts)
            }),
            _ => self.as_written(node),
        }
    }

    fn python_string(&mut self, node: Node<'tree>) -> Expression<'tree> {
        let mut text = String::new();
        let mut holes = Vec::new();
        for part in node.descendants_entering(|part| part.kind().ends_with("string")) {
            match part.kind() {
                "string_content" => text += &literals::words(part.text()),
                "interpolation" => holes.push(self.field(part, "expression")),
                _ => {}
            }
        }
        if holes.is_empty() {
            return Text(text);
        }
        holes.insert(0, Text(text));
        Apply("format", holes)
    }

    fn python_comparison(&mut self, node: Node<'tree>) -> Expression<'tree> {
        let operands = self.operands(node);
        let operator = match node.fields("operators")[..] {
            [only] if only.kind() == "is" => "==",
            [only] if only.kind() == "is not" => "!=",
            [only] => only.kind(),
            _ => "between",
        };
        Apply(operator, operands)
    }

    /// `random.randint` is `randint`, however it was imported.
    fn python_attribute(&mut self, node: Node<'tree>) -> Expression<'tree> {
        let name = node.field("attribute").map_or("", Node::text);
        if node.field("object").is_some_and(|object| self.is_python_module(object)) {
            return Word(name);
        }
        Apply(MEMBER, vec![self.field(node, "object"), Name(self.scopes.member(name))])
    }

    fn python_call(&mut self, node: Node<'tree>) -> Expression<'tree> {
        let mut parts = vec![self.field(node, "function")];
        match node.field("arguments") {
            Some(list) if list.kind() == "argument_list" => parts.extend(self.operands(list)),
            generator => parts.extend(generator.map(|it| self.expression(it))),
        }
        Apply(CALL, parts)
    }

    fn python_comprehension(&mut self, node: Node<'tree>) -> Expression<'tree> {
        self.scoped(|this| {
            let clauses = node.named_children().filter(|child| child.kind() == "for_in_clause");
            for target in clauses.filter_map(|clause| clause.field("left")) {
                this.declare_python_target(target, &HashSet::new());
            }
            Apply("comprehension", this.operands(node))
        })
    }
}
