//! Removes the statements that nothing visible depends on.
//!
//! What prints, returns or calls is live. So is whatever writes a variable that a live statement
//! reads, and whatever holds a live statement.

use super::effects::{Effect, effect};
use crate::program::operator::{CALL, INDEX, MEMBER};
use crate::program::{Block, Expression, Kind, Program, Statement, each_statement};

pub(super) fn remove(program: &mut Program) {
    let mut statements = Vec::new();
    list(&program.body, None, &mut statements);
    let is_shared = shared_collections(program);

    let mut pending = Vec::new();
    let mut writers = vec![Vec::new(); program.symbols.len()];
    for (index, (statement, _)) in statements.iter().enumerate() {
        match effect(statement, &program.symbols) {
            Effect::None => {}
            Effect::Assigns(symbol) => writers[symbol].push(index),
            Effect::Fills(symbol) if !is_shared[symbol] => writers[symbol].push(index),
            Effect::Fills(_) | Effect::Visible => pending.push(index),
        }
    }

    let mut is_live = vec![false; statements.len()];
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut is_live[index], true) {
            let (statement, parent) = statements[index];
            pending.extend(parent);
            statement.head.symbols().for_each(|symbol| pending.append(&mut writers[symbol]));
        }
    }
    sweep(&mut program.body, &mut is_live.into_iter());
}

/// Lists the statements in order, each with the index of the one that holds it.
fn list<'block, 'tree>(
    block: &'block Block<'tree>,
    parent: Option<usize>,
    statements: &mut Vec<(&'block Statement<'tree>, Option<usize>)>,
) {
    for statement in block {
        let index = statements.len();
        statements.push((statement, parent));
        statement.blocks.iter().for_each(|inner| list(inner, Some(index), statements));
    }
}

fn sweep(block: &mut Block, is_live: &mut impl Iterator<Item = bool>) {
    block.retain_mut(|statement| {
        let keep = is_live.next() == Some(true);
        statement.blocks.iter_mut().for_each(|inner| sweep(inner, is_live));
        keep
    });
}

/// For each symbol, whether it may stand for a collection that has another name too.
fn shared_collections(program: &Program) -> Vec<bool> {
    let mut is_shared: Vec<_> =
        program.symbols.iter().map(|it| it.is_alias || !it.is_declared).collect();
    each_statement(&program.body, &mut |statement| {
        if let Expression::Apply("=", operands) = &statement.head
            && let [Expression::Name(symbol), value] = &operands[..]
        {
            is_shared[*symbol] |= statement.kind == Kind::ForEach
                || value.symbol().is_some()
                || matches!(value.operator(), Some(CALL | INDEX | MEMBER | "address"));
        }
    });
    is_shared
}
