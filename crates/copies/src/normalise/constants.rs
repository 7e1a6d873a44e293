//! Finds the variables that only name a number or a string.

use crate::program::operator::{CALL, LIST, MEMBER};
use crate::program::{Expression, Program, each_statement};

/// For each symbol, the one literal that it is ever given.
pub(super) fn find<'tree>(program: &Program<'tree>) -> Vec<Option<Expression<'tree>>> {
    let mut values = vec![None; program.symbols.len()];
    let mut varies: Vec<_> = program.symbols.iter().map(|it| it.is_alias || it.is_member).collect();
    each_statement(&program.body, &mut |statement| {
        if let Some((symbol, value)) = statement.assignment()
            && value.is_literal()
            && is_short(value)
        {
            varies[symbol] |= values[symbol].replace(value.clone()).is_some();
            return;
        }
        for part in statement.head.parts() {
            written(part).for_each(|symbol| varies[symbol] = true);
            if matches!(part.operator(), Some(CALL | MEMBER | "address" | ">>")) {
                for symbol in part.operands().iter().filter_map(Expression::symbol) {
                    varies[symbol] |= program.symbols[symbol].is_addressable;
                }
            }
        }
    });
    values.into_iter().zip(varies).map(|(value, varies)| value.filter(|_| !varies)).collect()
}

fn written(part: &Expression) -> impl Iterator<Item = usize> {
    let targets = match part.target() {
        Some(target) if target.operator() == Some(LIST) => target.operands(),
        target => target.map(std::slice::from_ref).unwrap_or_default(),
    };
    targets.iter().filter_map(Expression::root)
}

/// A long string copied to each of its uses could fill the memory.
fn is_short(value: &Expression) -> bool {
    !matches!(value, Expression::Text(text) if text.len() > 200)
}
