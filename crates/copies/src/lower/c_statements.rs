//! The statements of C and C++.

use syntax::Node;

use super::{Lowering, assign};
use crate::program::{Expression, Kind, Statement};

impl<'tree> Lowering<'tree> {
    pub(super) fn c_statement(&mut self, node: Node<'tree>) {
        match node.kind() {
            "compound_statement" => self.scoped(|this| this.c_children(node)),
            "translation_unit"
            | "ERROR"
            | "declaration_list"
            | "field_declaration_list"
            | "expression_statement"
            | "comma_expression"
            | "else_clause"
            | "init_statement"
            | "labeled_statement"
            | "template_declaration"
            | "friend_declaration"
            | "namespace_definition"
            | "linkage_specification"
            | "preproc_ifdef"
            | "preproc_else"
            | "preproc_elif"
            | "enumerator_list"
            | "field_initializer_list" => self.c_children(node),
            "preproc_if" if node.field("condition").is_some_and(|it| it.text() == "0") => {
                node.field("alternative").into_iter().for_each(|it| self.c_statement(it));
            }
            "preproc_if" => self.c_children(node),
            "preproc_include"
            | "preproc_call"
            | "using_declaration"
            | "alias_declaration"
            | "template_parameter_list"
            | "access_specifier"
            | "static_assert_declaration" => {}
            "preproc_def" | "preproc_function_def" | "enumerator" => self.c_constant(node),
            "struct_specifier" | "class_specifier" | "union_specifier" | "enum_specifier" => {
                self.c_type(node);
            }
            "declaration" | "field_declaration" | "type_definition" => self.c_declaration(node),
            "function_definition" => self.c_function(node),
            "field_initializer" => self.c_member_initialiser(node),
            "if_statement" => self.scoped(|this| this.c_if(node)),
            "while_statement" | "for_statement" => self.scoped(|this| this.c_loop(node)),
            "for_range_loop" => self.scoped(|this| this.c_for_each(node)),
            "do_statement" | "switch_statement" | "case_statement" | "try_statement"
            | "catch_clause" => self.scoped(|this| this.c_compound(node)),
            "return_statement" | "break_statement" | "continue_statement" | "throw_statement" => {
                let head = self.as_written(node);
                self.emit(Kind::Jump, head, node);
            }
            _ => {
                let head = self.expression(node);
                self.emit(Kind::Simple, head, node);
            }
        }
    }

    fn c_children(&mut self, node: Node<'tree>) {
        node.named_children().for_each(|child| self.c_statement(child));
    }

    fn c_if(&mut self, node: Node<'tree>) {
        let condition = self.field(node, "condition");
        let branches =
            vec![self.block(node.field("consequence")), self.block(node.field("alternative"))];
        self.emit_compound(Kind::If, condition, node, branches);
    }

    /// A `for` is the `while` that it stands for.
    fn c_loop(&mut self, node: Node<'tree>) {
        node.field("initializer").into_iter().for_each(|first| self.c_statement(first));
        let condition =
            node.field("condition").map_or(Expression::Integer(1), |it| self.expression(it));
        let mut body = self.block(node.field("body"));
        let last_line = *node.lines().end();
        let steps = self.block(node.field("update")).into_iter();
        body.extend(steps.map(|step| Statement { lines: last_line..=last_line, ..step }));
        self.emit_compound(Kind::While, condition, node, vec![body]);
    }

    fn c_for_each(&mut self, node: Node<'tree>) {
        let collection = self.field(node, "right");
        let variable = node.field("declarator").and_then(|it| self.declare_c_variable(it, node));
        let head = assign(variable.unwrap_or(Expression::Word("")), collection);
        let body = self.block(node.field("body"));
        self.emit_compound(Kind::ForEach, head, node, vec![body]);
    }

    fn c_compound(&mut self, node: Node<'tree>) {
        let (subject, parameters) =
            (node.field("condition").or(node.field("value")), node.field("parameters"));
        let mut header = self.c_parameters(parameters);
        header.extend(subject.map(|it| self.expression(it)));
        let body = self.collect(|this| {
            node.named_children()
                .filter(|&child| ![subject, parameters].contains(&Some(child)))
                .for_each(|child| this.c_statement(child));
        });
        self.emit_compound(
            Kind::Compound,
            Expression::Apply(node.kind(), header),
            node,
            vec![body],
        );
    }
}
