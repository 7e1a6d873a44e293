//! One form for what is printed: its words, then its values, however they are put together.

use crate::program::Expression::{self, Apply, Text, Word};
use crate::program::operator::{CALL, LIST, MEMBER};

/// `print(f"a{x}")`, `print("a", x)` and `print("a" + str(x))` all give `"a", x`.
pub(super) fn words_then_values(items: Vec<Expression<'_>>) -> Vec<Expression<'_>> {
    let mut words = String::new();
    let mut values = Vec::new();
    let mut pending: Vec<_> = items.into_iter().rev().collect();
    while let Some(item) = pending.pop() {
        match item {
            Text(text) => words += &text,
            item if joins_text(&item) => pending.extend(pieces(item).into_iter().rev()),
            value => values.push(value),
        }
    }
    values.insert(0, Text(words));
    values
}

fn joins_text(item: &Expression) -> bool {
    match (item.operator(), item.operands()) {
        (Some("format"), _) | (Some("%"), [Text(_), _]) | (Some(CALL), [Word("str"), _]) => true,
        (Some(CALL), [method, ..]) => matches!(method.operands(), [Text(_), Word("format")]),
        (Some("+"), terms) => terms.iter().any(|term| matches!(term, Text(_)) || joins_text(term)),
        _ => false,
    }
}

fn pieces(item: Expression<'_>) -> Vec<Expression<'_>> {
    let Apply(operator, operands) = item else { return vec![item] };
    let pieces = operands.into_iter().flat_map(|operand| match (operator, operand) {
        ("%", Apply(LIST, inner)) => inner,
        (CALL, Apply(MEMBER, inner)) if matches!(inner[..], [Text(_), Word("format")]) => inner,
        (_, operand) => vec![operand],
    });
    pieces.filter(|piece| !matches!(piece, Word("str" | "format"))).collect()
}
