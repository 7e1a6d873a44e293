//! Lowers a syntax tree to a [`Program`], leaving out comments, layout, types and imports.

mod c_declarations;
mod c_expressions;
mod c_statements;
mod literals;
mod python_expressions;
mod python_names;
mod python_statements;
mod scopes;

use std::collections::HashMap;
use std::mem;

use syntax::{Language, Node, Tree};

use crate::program::operator::UPDATE;
use crate::program::{Block, Expression, Kind, Program, Statement};
use scopes::Scopes;

pub(crate) fn lower(tree: &Tree) -> Program<'_> {
    let mut lowering =
        Lowering { is_python: tree.language() == Language::Python, ..Lowering::default() };
    if lowering.is_python {
        lowering.declare_python_module(tree.root());
    } else {
        lowering.declare_c_members(tree.root());
    }
    let body = lowering.block(Some(tree.root()));
    Program { body, symbols: lowering.scopes.into_symbols() }
}

#[derive(Default)]
struct Lowering<'tree> {
    is_python: bool,
    scopes: Scopes<'tree>,
    /// The block being filled.
    statements: Block<'tree>,
    /// The bodies of the C++ lambdas in the statement being lowered.
    lambdas: Vec<Block<'tree>>,
    /// What each name that Python's `import` binds stands for.
    imports: HashMap<&'tree str, python_names::Import<'tree>>,
    /// Whether a bare name may be a member of a C++ class.
    is_in_class: bool,
}

impl<'tree> Lowering<'tree> {
    fn statement(&mut self, node: Node<'tree>) {
        if self.is_python { self.python_statement(node) } else { self.c_statement(node) }
    }

    fn expression(&mut self, node: Node<'tree>) -> Expression<'tree> {
        if self.is_python { self.python_expression(node) } else { self.c_expression(node) }
    }

    fn block(&mut self, node: Option<Node<'tree>>) -> Block<'tree> {
        self.collect(|lowering| node.into_iter().for_each(|node| lowering.statement(node)))
    }

    /// The statements that `fill` emits, as a block of their own.
    fn collect(&mut self, fill: impl FnOnce(&mut Self)) -> Block<'tree> {
        let outer = (mem::take(&mut self.statements), mem::take(&mut self.lambdas));
        fill(self);
        self.lambdas = outer.1;
        mem::replace(&mut self.statements, outer.0)
    }

    fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.enter();
        let result = inside(self);
        self.scopes.leave();
        result
    }

    fn emit(&mut self, kind: Kind, head: Expression<'tree>, node: Node<'tree>) {
        let blocks = mem::take(&mut self.lambdas);
        self.statements.push(Statement { kind, head, blocks, lines: node.lines() });
    }

    fn emit_compound(
        &mut self,
        kind: Kind,
        head: Expression<'tree>,
        node: Node<'tree>,
        mut blocks: Vec<Block<'tree>>,
    ) {
        blocks.append(&mut self.lambdas);
        self.statements.push(Statement { kind, head, blocks, lines: node.line()..=node.line() });
    }

    fn field(&mut self, node: Node<'tree>, name: &str) -> Expression<'tree> {
        node.field(name).map_or(Expression::Word(""), |child| self.expression(child))
    }

    fn operands(&mut self, node: Node<'tree>) -> Vec<Expression<'tree>> {
        node.named_children().map(|child| self.expression(child)).collect()
    }

    /// An expression that needs no rule of its own.
    fn as_written(&mut self, node: Node<'tree>) -> Expression<'tree> {
        Expression::Apply(node.kind(), self.operands(node))
    }

    /// The one expression inside brackets.
    fn unwrapped(&mut self, node: Node<'tree>) -> Expression<'tree> {
        node.named_children().last().map_or(Expression::Word(""), |inner| self.expression(inner))
    }

    fn binary(&mut self, operator: &'tree str, node: Node<'tree>) -> Expression<'tree> {
        Expression::Apply(operator, vec![self.field(node, "left"), self.field(node, "right")])
    }

    /// `x = y` or `x += y`.
    fn assignment(&mut self, node: Node<'tree>) -> Expression<'tree> {
        let (target, value) = (self.field(node, "left"), self.field(node, "right"));
        match operator_of(node).strip_suffix('=') {
            None | Some("") => assign(target, value),
            Some(operator) => update(target, operator, value),
        }
    }
}

fn operator_of(node: Node<'_>) -> &str {
    node.field("operator").map_or("", Node::kind)
}

fn assign<'tree>(target: Expression<'tree>, value: Expression<'tree>) -> Expression<'tree> {
    Expression::Apply("=", vec![target, value])
}

fn update<'tree>(
    target: Expression<'tree>,
    operator: &'tree str,
    value: Expression<'tree>,
) -> Expression<'tree> {
    Expression::Apply(UPDATE, vec![target, Expression::Word(operator), value])
}
