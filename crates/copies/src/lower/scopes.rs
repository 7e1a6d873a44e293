//! Gives each variable a number, so that two of one name stay apart and a renaming changes nothing.

use std::collections::HashMap;

use crate::program::Symbol;

type Names<'tree> = HashMap<&'tree str, usize>;

#[derive(Default)]
pub(super) struct Scopes<'tree> {
    symbols: Vec<Symbol<'tree>>,
    globals: Names<'tree>,
    /// Without types, the members of all classes share one scope.
    members: Names<'tree>,
    locals: Vec<Names<'tree>>,
}

impl<'tree> Scopes<'tree> {
    pub(super) fn enter(&mut self) {
        self.locals.push(Names::new());
    }

    pub(super) fn leave(&mut self) {
        self.locals.pop();
    }

    pub(super) fn declare(&mut self, name: &'tree str) -> usize {
        let scope = self.locals.last_mut().unwrap_or(&mut self.globals);
        let symbol = intern(&mut self.symbols, scope, name);
        self.symbols[symbol].is_declared = true;
        symbol
    }

    pub(super) fn declare_global(&mut self, name: &'tree str) -> usize {
        let symbol = self.global(name);
        self.symbols[symbol].is_declared = true;
        symbol
    }

    pub(super) fn declare_member(&mut self, name: &'tree str) -> usize {
        let symbol = self.member(name);
        self.symbols[symbol].is_declared = true;
        symbol
    }

    pub(super) fn local(&self, name: &str) -> Option<usize> {
        self.locals.iter().rev().find_map(|scope| scope.get(name)).copied()
    }

    pub(super) fn global(&mut self, name: &'tree str) -> usize {
        intern(&mut self.symbols, &mut self.globals, name)
    }

    pub(super) fn member(&mut self, name: &'tree str) -> usize {
        let symbol = intern(&mut self.symbols, &mut self.members, name);
        self.symbols[symbol].is_member = true;
        symbol
    }

    pub(super) fn declared_member(&self, name: &str) -> Option<usize> {
        self.members.get(name).copied().filter(|&symbol| self.symbols[symbol].is_declared)
    }

    pub(super) fn symbol(&mut self, symbol: usize) -> &mut Symbol<'tree> {
        &mut self.symbols[symbol]
    }

    pub(super) fn into_symbols(self) -> Vec<Symbol<'tree>> {
        self.symbols
    }
}

fn intern<'tree>(
    symbols: &mut Vec<Symbol<'tree>>,
    scope: &mut Names<'tree>,
    name: &'tree str,
) -> usize {
    *scope.entry(name).or_insert_with(|| {
        symbols.push(Symbol { name, ..Symbol::default() });
        symbols.len() - 1
    })
}
