//! Finds the functions that a run of the program could call.

use crate::program::{Program, Statement};

/// For each symbol, whether code that is reached mentions it.
pub(super) fn called_functions(program: &Program) -> Vec<bool> {
    let mut mentions = vec![Vec::new(); program.symbols.len()];
    let mut pending: Vec<_> = (0..program.symbols.len())
        .filter(|&symbol| is_called_unasked(program.symbols[symbol].name))
        .collect();
    collect(&program.body, &mut pending, &mut mentions);

    let mut is_called = vec![false; program.symbols.len()];
    while let Some(symbol) = pending.pop() {
        is_called[symbol] = true;
        pending.append(&mut mentions[symbol]);
    }
    is_called
}

fn is_called_unasked(name: &str) -> bool {
    name == "main" || name.starts_with("__")
}

/// Lists what `block` mentions in `own`, and what each function in it mentions in `by_function`.
fn collect(block: &[Statement], own: &mut Vec<usize>, by_function: &mut [Vec<usize>]) {
    for statement in block {
        if let Some(function) = statement.defined_function() {
            let mut mentions = Vec::new();
            collect(statement.body(), &mut mentions, by_function);
            by_function[function].append(&mut mentions);
        } else {
            own.extend(statement.head.symbols());
            statement.blocks.iter().for_each(|inner| collect(inner, own, by_function));
        }
    }
}
