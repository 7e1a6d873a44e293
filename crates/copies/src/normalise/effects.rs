//! Tells what a statement does that could be seen from outside it.

use crate::program::Expression::{self, Apply, Word};
use crate::program::operator::{CALL, MEMBER, UPDATE};
use crate::program::{Kind, Statement, Symbol};

/// Library functions that matter even when their result is thrown away.
const INPUT: &[&str] =
    &["input", "scanf", "getchar", "getline", "get", "fgets", "pop", "system", "next"];

/// Library functions that do nothing but give a result.
const PURE: &[&str] = &[
    "abs", "bool", "count", "float", "int", "len", "list", "max", "min", "range", "round", "size",
    "sorted", "str", "sum", "type",
];

/// Methods that only change the collection that they are called on.
const FILLING: &[&str] =
    &["add", "append", "clear", "extend", "insert", "push_back", "reverse", "sort"];

pub(super) enum Effect {
    /// It matters only for the statements that it holds.
    None,
    /// It matters if this variable is read.
    Assigns(usize),
    /// It matters if this collection is read, or is known by another name too.
    Fills(usize),
    Visible,
}

pub(super) fn effect(statement: &Statement, symbols: &[Symbol]) -> Effect {
    let head = &statement.head;
    match statement.kind {
        Kind::Jump | Kind::Assert => Effect::Visible,
        Kind::Function => Effect::None,
        Kind::Simple => simple_effect(head, symbols),
        Kind::ForEach if !head.operands().iter().any(acts) => Effect::None,
        _ if acts(head) => Effect::Visible,
        _ => Effect::None,
    }
}

fn simple_effect(head: &Expression, symbols: &[Symbol]) -> Effect {
    let operands = head.operands();
    if operands.iter().any(acts) {
        return Effect::Visible;
    }
    match (head.target(), head.operator(), operands) {
        (Some(target), Some("="), [_, value]) if target == value => Effect::None,
        (_, Some(UPDATE), [_, Word("+" | "-"), Expression::Integer(0)]) => Effect::None,
        (_, Some(UPDATE), [_, Word("*"), Expression::Integer(1)]) => Effect::None,
        // Blank lines and rules are the layout of the output.
        (_, Some(CALL | "<<"), [Word("print" | "cout"), Expression::Text(words)])
            if words.is_empty() =>
        {
            Effect::None
        }
        (Some(Expression::Name(symbol)), ..) if !symbols[*symbol].is_alias => {
            Effect::Assigns(*symbol)
        }
        (Some(target), ..) => target.root().map_or(Effect::Visible, Effect::Fills),
        (_, Some(CALL), [function, ..]) => match library_name(function) {
            Some(name) if PURE.contains(&name) => Effect::None,
            Some(name) if FILLING.contains(&name) => {
                function.root().map_or(Effect::Visible, Effect::Fills)
            }
            _ => Effect::Visible,
        },
        (_, Some("<<" | ">>" | "delete_expression" | "yield" | "await" | "goto_statement"), _) => {
            Effect::Visible
        }
        _ if head.parts().any(|part| part.operator() == Some(CALL)) => Effect::Visible,
        _ => Effect::None,
    }
}

/// Whether working out a value may also change something.
fn acts(value: &Expression) -> bool {
    value.parts().any(|part| match part {
        Apply(CALL, operands) => {
            operands.first().and_then(library_name).is_none_or(|name| INPUT.contains(&name))
        }
        Apply(">>", operands) => operands.first() == Some(&Word("cin")),
        _ => part.target().is_some(),
    })
}

fn library_name<'tree>(function: &Expression<'tree>) -> Option<&'tree str> {
    match function {
        Word(name) => Some(name),
        Apply(MEMBER, operands) => operands.last().and_then(library_name),
        _ => None,
    }
}
