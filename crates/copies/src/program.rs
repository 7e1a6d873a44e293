//! One form for the three languages, in which a name is only a number.

use std::ops::RangeInclusive;

pub(crate) struct Program<'tree> {
    pub(crate) body: Block<'tree>,
    /// Indexed by [`Expression::Name`].
    pub(crate) symbols: Vec<Symbol<'tree>>,
}

pub(crate) type Block<'tree> = Vec<Statement<'tree>>;

pub(crate) struct Statement<'tree> {
    pub(crate) kind: Kind,
    /// A simple statement itself, or the header of a compound one.
    pub(crate) head: Expression<'tree>,
    pub(crate) blocks: Vec<Block<'tree>>,
    /// The lines of the head alone.
    pub(crate) lines: RangeInclusive<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// An assignment, a call or any other expression.
    Simple,
    /// `return`, `break`, `continue`, `raise` or `throw`: what follows it never runs.
    Jump,
    Assert,
    /// Its blocks are the two branches.
    If,
    While,
    /// Its head assigns the collection to the loop's variable.
    ForEach,
    /// Its head is the name, then the parameters.
    Function,
    /// `switch`, `try`, `with`, `do` and the like.
    Compound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expression<'tree> {
    Name(usize),
    Integer(i64),
    Text(String),
    /// A keyword, a library's name or a literal of another kind.
    Word(&'tree str),
    /// An operator and its operands. A call's first operand is the function.
    Apply(&'tree str, Vec<Expression<'tree>>),
}

/// The operators that have no sign of their own, or not the same in every language.
pub(crate) mod operator {
    pub(crate) const CALL: &str = "call";
    pub(crate) const INDEX: &str = "index";
    pub(crate) const LIST: &str = "list";
    pub(crate) const MEMBER: &str = ".";
    /// `x += 1` is `update(x, +, 1)`.
    pub(crate) const UPDATE: &str = "update";
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Symbol<'tree> {
    pub(crate) name: &'tree str,
    /// False for a library's name, which a copier cannot change.
    pub(crate) is_declared: bool,
    pub(crate) is_member: bool,
    /// A parameter, a reference or a pointer: writing to it may be seen from elsewhere.
    pub(crate) is_alias: bool,
    /// A C variable that is not `const`, which a call may change through its address.
    pub(crate) is_addressable: bool,
}

impl<'tree> Statement<'tree> {
    /// Its first block, which a `Simple` statement does not have.
    pub(crate) fn body(&self) -> &[Statement<'tree>] {
        self.blocks.first().map_or(&[], Vec::as_slice)
    }

    /// The variable and its value, if it is a plain `x = value`.
    pub(crate) fn assignment(&self) -> Option<(usize, &Expression<'tree>)> {
        match (self.kind, self.head.operator(), self.head.operands()) {
            (Kind::Simple, Some("="), [Expression::Name(symbol), value]) => Some((*symbol, value)),
            _ => None,
        }
    }

    /// The symbol of the function that it defines.
    pub(crate) fn defined_function(&self) -> Option<usize> {
        self.head.operands().first().filter(|_| self.kind == Kind::Function)?.symbol()
    }
}

/// Visits the statements of a block and of every block inside it, in order.
pub(crate) fn each_statement<'block, 'tree>(
    block: &'block [Statement<'tree>],
    visit: &mut impl FnMut(&'block Statement<'tree>),
) {
    for statement in block {
        visit(statement);
        statement.blocks.iter().for_each(|inner| each_statement(inner, visit));
    }
}

impl<'tree> Expression<'tree> {
    pub(crate) fn operator(&self) -> Option<&'tree str> {
        match self {
            Expression::Apply(operator, _) => Some(operator),
            _ => None,
        }
    }

    pub(crate) fn operands(&self) -> &[Expression<'tree>] {
        match self {
            Expression::Apply(_, operands) => operands,
            _ => &[],
        }
    }

    pub(crate) fn symbol(&self) -> Option<usize> {
        match self {
            Expression::Name(symbol) => Some(*symbol),
            _ => None,
        }
    }

    /// Itself and every expression inside it.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &Expression<'tree>> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let part = pending.pop()?;
            pending.extend(part.operands().iter().rev());
            Some(part)
        })
    }

    pub(crate) fn symbols(&self) -> impl Iterator<Item = usize> {
        self.parts().filter_map(Expression::symbol)
    }

    /// What it writes to, if it is an assignment or an update.
    pub(crate) fn target(&self) -> Option<&Expression<'tree>> {
        self.operands().first().filter(|_| matches!(self.operator(), Some("=" | operator::UPDATE)))
    }

    /// The variable that `a[i].b` is a part of.
    pub(crate) fn root(&self) -> Option<usize> {
        match self.operator() {
            Some(operator::INDEX | operator::MEMBER) => self.operands().first()?.root(),
            _ => self.symbol(),
        }
    }

    pub(crate) fn is_literal(&self) -> bool {
        matches!(self, Expression::Integer(_) | Expression::Text(_))
    }
}
