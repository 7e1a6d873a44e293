//! One shape for each choice, and nothing that can never run.

use std::mem;

use super::expressions::negation;
use crate::program::Expression::{Apply, Integer, Word};
use crate::program::{Block, Expression, Kind, Statement};

pub(super) fn simplify(block: &mut Block) {
    for mut statement in mem::take(block) {
        statement.blocks.iter_mut().for_each(simplify_inner);
        match (statement.kind, &statement.head) {
            (Kind::If, Integer(value)) => {
                block.append(&mut statement.blocks[usize::from(*value == 0)])
            }
            (Kind::If, _) => push_choice(statement, block),
            (Kind::While, Integer(0)) | (Kind::Assert, Integer(_)) => {}
            (Kind::ForEach, head) if head.operands().last().is_some_and(is_empty_collection) => {}
            _ => block.push(statement),
        }
    }
}

/// A `return` outside every function, or before a definition, is a sign of a misplaced brace
/// rather than of dead code.
fn simplify_inner(block: &mut Block) {
    simplify(block);
    let mut has_jumped = false;
    block.retain(|statement| {
        has_jumped &= statement.kind != Kind::Function;
        let runs = !has_jumped;
        has_jumped |= statement.kind == Kind::Jump;
        runs
    });
}

/// Turns the branches round if the condition is a negative one, and drops a needless `else`.
fn push_choice<'tree>(mut choice: Statement<'tree>, block: &mut Block<'tree>) {
    let is_chain =
        |branch: &Block| !branch.is_empty() && branch.iter().all(|it| it.kind == Kind::If);
    let (then, otherwise) = (&choice.blocks[0], &choice.blocks[1]);
    if !otherwise.is_empty()
        && (then.is_empty() || (is_negative(&choice.head) && !is_chain(otherwise)))
    {
        choice.head = negation(choice.head);
        choice.blocks.swap(0, 1);
    }
    let is_needless = is_chain(&choice.blocks[1]) || ends_with_jump(&choice.blocks[0]);
    let rest = if is_needless { mem::take(&mut choice.blocks[1]) } else { Block::new() };
    block.push(choice);
    block.extend(rest);
}

/// True of exactly one of a condition and its negation.
fn is_negative(condition: &Expression) -> bool {
    match condition {
        Apply("<", operands) => matches!(operands.last(), Some(Integer(_))),
        _ => matches!(condition.operator(), Some("not" | "!=" | "not in" | "<=" | "or")),
    }
}

fn ends_with_jump(block: &Block) -> bool {
    block.last().is_some_and(|last| last.kind == Kind::Jump)
}

fn is_empty_collection(collection: &Expression) -> bool {
    matches!(collection, Apply(_, operands) if matches!(operands[..], [] | [Word("range"), Integer(0)]))
}
