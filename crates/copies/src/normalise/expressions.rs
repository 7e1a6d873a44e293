//! One spelling for each expression: `x += 1`, `a < b`, `range(n)`.

use std::mem;

use super::output::words_then_values;
use crate::program::Expression::{self, Apply, Integer, Name, Word};
use crate::program::operator::{CALL, MEMBER, UPDATE};
use crate::program::{Block, Symbol};

/// Also replaces each symbol that has a value in `constants`.
pub(super) fn simplify<'tree>(
    block: &mut Block<'tree>,
    symbols: &[Symbol<'tree>],
    constants: &[Option<Expression<'tree>>],
) {
    for statement in block {
        rewrite(&mut statement.head, symbols, constants);
        statement.blocks.iter_mut().for_each(|inner| simplify(inner, symbols, constants));
    }
}

/// The opposite condition.
pub(super) fn negation(condition: Expression<'_>) -> Expression<'_> {
    match condition {
        Integer(value) => Integer((value == 0).into()),
        Apply("not", mut operands) if operands.len() == 1 => operands.remove(0),
        Apply("==", operands) => Apply("!=", operands),
        Apply("!=", operands) => Apply("==", operands),
        Apply("in", operands) => Apply("not in", operands),
        Apply("not in", operands) => Apply("in", operands),
        Apply("<", operands) => apply(">=", operands),
        Apply("<=", operands) => apply(">", operands),
        Apply("and", operands) => Apply("or", operands.into_iter().map(negation).collect()),
        Apply("or", operands) => Apply("and", operands.into_iter().map(negation).collect()),
        other => Apply("not", vec![other]),
    }
}

fn rewrite<'tree>(
    expression: &mut Expression<'tree>,
    symbols: &[Symbol<'tree>],
    constants: &[Option<Expression<'tree>>],
) {
    match expression {
        Name(symbol) => {
            if let Some(Some(value)) = constants.get(*symbol) {
                *expression = value.clone();
            }
        }
        Apply(operator, operands) => {
            let is_definition = *operator == "=" && matches!(operands.first(), Some(Name(_)));
            for operand in &mut operands[usize::from(is_definition)..] {
                rewrite(operand, symbols, constants);
            }
            match *operator {
                CALL => keep_library_name(operands.first_mut(), symbols),
                MEMBER => keep_library_name(operands.last_mut(), symbols),
                _ => {}
            }
            *expression = apply(operator, mem::take(operands));
        }
        _ => {}
    }
}

fn keep_library_name<'tree>(name: Option<&mut Expression<'tree>>, symbols: &[Symbol<'tree>]) {
    if let Some(name) = name
        && let Some(symbol) = name.symbol().map(|it| &symbols[it]).filter(|it| !it.is_declared)
    {
        *name = Word(symbol.name);
    }
}

/// Applies an operator to operands that are already simple.
fn apply<'tree>(operator: &'tree str, mut operands: Vec<Expression<'tree>>) -> Expression<'tree> {
    if let [Integer(left), Integer(right)] = operands[..]
        && let Some(value) = evaluate(operator, left, right)
    {
        return Integer(value);
    }
    match (operator, &mut operands[..]) {
        ("-", [Integer(value)]) => return Integer(value.wrapping_neg()),
        ("+", [_]) | ("+" | "-", [_, Integer(0)]) | ("*", [_, Integer(1)]) => {
            return operands.remove(0);
        }
        ("not", [_]) => return negation(operands.remove(0)),
        (">" | ">=", [_, _]) => {
            operands.reverse();
            return apply(if operator == ">" { "<" } else { "<=" }, operands);
        }
        ("<=", [Integer(low), _]) => {
            *low = low.saturating_sub(1);
            return Apply("<", operands);
        }
        ("<=", [_, Integer(high)]) => {
            *high = high.saturating_add(1);
            return Apply("<", operands);
        }
        ("and", [Integer(0), _] | [_, Integer(0)]) => return Integer(0),
        ("=", [target, Apply(inner, values)]) if values.len() == 2 && is_arithmetic(inner) => {
            let commutes = matches!(*inner, "+" | "*");
            if values[0] == *target || (commutes && values[1] == *target) {
                let step = values.remove(usize::from(values[0] == *target));
                return Apply(UPDATE, vec![target.clone(), Word(inner), step]);
            }
        }
        (CALL, [Word("range"), Integer(0), _]) => drop(operands.remove(1)),
        // `a << b << c` and `a and b and c` are lists, not nests.
        ("<<" | ">>" | "and" | "or", [Apply(inner, first), ..]) if *inner == operator => {
            let first = mem::take(first);
            operands.splice(..1, first);
            return apply(operator, operands);
        }
        (CALL, [Word("print"), ..]) | ("<<", [Word("cout" | "cerr"), ..]) => {
            let items = operands.split_off(1);
            operands.extend(words_then_values(items));
        }
        _ => {}
    }
    Apply(operator, operands)
}

fn is_arithmetic(operator: &str) -> bool {
    matches!(operator, "+" | "-" | "*" | "/" | "//" | "%" | "**" | "&" | "|" | "^")
}

fn evaluate(operator: &str, left: i64, right: i64) -> Option<i64> {
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "==" => Some((left == right).into()),
        "!=" => Some((left != right).into()),
        "<" => Some((left < right).into()),
        "<=" => Some((left <= right).into()),
        _ => None,
    }
}
