//! Python's statements.

use syntax::Node;

use super::{Lowering, assign};
use crate::program::operator::LIST;
use crate::program::{Expression, Kind};

impl<'tree> Lowering<'tree> {
    pub(super) fn python_statement(&mut self, node: Node<'tree>) {
        match node.kind() {
            "module" | "block" | "ERROR" | "expression_statement" => {
                node.named_children().for_each(|child| self.python_statement(child));
            }
            "import_statement"
            | "import_from_statement"
            | "future_import_statement"
            | "global_statement"
            | "nonlocal_statement"
            | "pass_statement"
            | "delete_statement" => {}
            "decorated_definition" => {
                node.field("definition").into_iter().for_each(|it| self.python_statement(it));
            }
            "class_definition" => self.python_class(node),
            "function_definition" => {
                let name = self.field(node, "name");
                self.python_function(name, node);
            }
            "assignment" => self.python_assignment(node),
            "if_statement" => self.python_if(node),
            "while_statement" => {
                let condition = self.field(node, "condition");
                self.python_loop(Kind::While, condition, node);
            }
            "for_statement" => {
                let head = self.binary("=", node);
                self.python_loop(Kind::ForEach, head, node);
            }
            "return_statement" | "break_statement" | "continue_statement" | "raise_statement" => {
                let head = self.as_written(node);
                self.emit(Kind::Jump, head, node);
            }
            "assert_statement" => {
                if let Some(condition) = node.named_children().next() {
                    let head = self.expression(condition);
                    self.emit(Kind::Assert, head, node);
                }
            }
            _ if node.named_children().any(is_suite) => self.python_compound(node),
            _ => {
                let head = self.expression(node);
                self.emit(Kind::Simple, head, node);
            }
        }
    }

    fn python_class(&mut self, class: Node<'tree>) {
        for child in class.field("body").into_iter().flat_map(Node::named_children) {
            let member = child.field("definition").unwrap_or(child);
            match member.field("name").filter(|_| member.kind() == "function_definition") {
                Some(name) => {
                    let name = Expression::Name(self.scopes.declare_member(name.text()));
                    self.python_function(name, member);
                }
                None => self.python_statement(member),
            }
        }
    }

    fn python_function(&mut self, name: Expression<'tree>, function: Node<'tree>) {
        self.scoped(|this| {
            let mut head = vec![name];
            head.extend(this.python_parameters(function));
            function.field("body").into_iter().for_each(|body| this.declare_python_variables(body));
            let body = this.block(function.field("body"));
            this.emit_compound(
                Kind::Function,
                Expression::Apply("function", head),
                function,
                vec![body],
            );
        });
    }

    /// `a = b = 0` and `a, b = 0, 0` are both `a = 0` and `b = 0`.
    fn python_assignment(&mut self, node: Node<'tree>) {
        let mut targets = Vec::new();
        let mut last = node;
        while last.kind() == "assignment" {
            targets.push(self.field(last, "left"));
            // `x: int` alone assigns nothing.
            let Some(right) = last.field("right") else { return };
            last = right;
        }
        let mut value = self.expression(last);
        let Some(only) = targets.pop() else { return };
        while let Some(other) = targets.pop() {
            let shared = if value.is_literal() { value.clone() } else { only.clone() };
            self.emit(Kind::Simple, assign(other, shared), node);
        }
        let is_parallel = only.operator() == Some(LIST)
            && value.operator() == Some(LIST)
            && only.operands().len() == value.operands().len();
        match &mut value {
            Expression::Apply(_, values) if is_parallel => {
                for (target, value) in only.operands().iter().zip(values.drain(..)) {
                    self.emit(Kind::Simple, assign(target.clone(), value), node);
                }
            }
            _ => self.emit(Kind::Simple, assign(only, value), node),
        }
    }

    /// Each `elif` is an `if` of its own, so that a long chain does not nest.
    fn python_if(&mut self, node: Node<'tree>) {
        let mut clauses = node.fields("alternative");
        let mut otherwise = clauses.pop_if(|last| last.kind() == "else_clause");
        clauses.insert(0, node);
        let last = clauses.len() - 1;
        for (index, clause) in clauses.into_iter().enumerate() {
            let is_main_guard =
                clause.field("condition").is_some_and(|it| it.text().contains("__name__"));
            let condition = if is_main_guard {
                Expression::Integer(1)
            } else {
                self.field(clause, "condition")
            };
            let alternative = otherwise.take_if(|_| index == last).and_then(|it| it.field("body"));
            let branches = vec![self.block(clause.field("consequence")), self.block(alternative)];
            self.emit_compound(Kind::If, condition, clause, branches);
        }
    }

    fn python_loop(&mut self, kind: Kind, head: Expression<'tree>, node: Node<'tree>) {
        let body = self.block(node.field("body"));
        self.emit_compound(kind, head, node, vec![body]);
        if let Some(otherwise) = node.field("alternative").and_then(|clause| clause.field("body")) {
            self.python_statement(otherwise);
        }
    }

    fn python_compound(&mut self, node: Node<'tree>) {
        let (suites, header): (Vec<_>, Vec<_>) =
            node.named_children().partition(|&it| is_suite(it));
        let header = header.into_iter().map(|part| self.expression(part)).collect();
        let blocks = suites.into_iter().map(|suite| self.block(Some(suite))).collect();
        self.emit_compound(Kind::Compound, Expression::Apply(node.kind(), header), node, blocks);
    }
}

fn is_suite(node: Node) -> bool {
    matches!(node.kind(), "block" | "except_clause" | "else_clause" | "finally_clause")
}
