//! Puts a value in place of a variable that only carries it to the next statement.

use std::mem;

use crate::program::Expression::{self, Apply, Name};
use crate::program::{Block, Kind, Program, Statement, each_statement};

/// In tokens. It keeps a chain of temporaries from becoming one very deep expression.
const MAX_VALUE_SIZE: usize = 40;

pub(super) fn inline(program: &mut Program) {
    let mut mentions = vec![0_usize; program.symbols.len()];
    each_statement(&program.body, &mut |statement| {
        statement.head.symbols().for_each(|symbol| mentions[symbol] += 1);
    });
    inline_in(&mut program.body, &mentions);
}

fn inline_in(block: &mut Block, mentions: &[usize]) {
    for mut statement in mem::take(block) {
        statement.blocks.iter_mut().for_each(|inner| inline_in(inner, mentions));
        while let Some(previous) = block.last()
            && let Some((temporary, value)) = temporary(previous, mentions)
            && !matches!(statement.kind, Kind::While | Kind::Function)
            && statement.head.target().and_then(Expression::root) != Some(temporary)
            && replace(&mut statement.head, temporary, value)
        {
            statement.lines =
                *previous.lines.start().min(statement.lines.start())..=*statement.lines.end();
            block.pop();
        }
        block.push(statement);
    }
}

fn temporary<'a, 'tree>(
    statement: &'a Statement<'tree>,
    mentions: &[usize],
) -> Option<(usize, &'a Expression<'tree>)> {
    let (symbol, value) = statement.assignment()?;
    let is_small = value.parts().nth(MAX_VALUE_SIZE).is_none();
    (mentions[symbol] == 2 && is_small && statement.blocks.is_empty()).then_some((symbol, value))
}

fn replace<'tree>(
    expression: &mut Expression<'tree>,
    symbol: usize,
    value: &Expression<'tree>,
) -> bool {
    match expression {
        Name(name) if *name == symbol => {
            *expression = value.clone();
            true
        }
        Apply(_, operands) => operands.iter_mut().any(|operand| replace(operand, symbol, value)),
        _ => false,
    }
}
