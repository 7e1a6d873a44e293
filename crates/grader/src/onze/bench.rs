//! A function laid open: every integer that it can be given or can give back.
//!
//! Whatever its signature, a function only sees integers, alone or in rows. Each is a [`Slot`]. The
//! harness fills the slots, calls the function, and reports what they hold; what each one means is
//! worked out afterwards.

mod pointers;
mod step;
mod walk;

use super::outline::{Function, Integer, Outline, Type, Variable};
use walk::Walk;

pub(super) struct Bench<'a> {
    /// Its index in the harness.
    pub(super) number: usize,
    pub(super) function: &'a Function<'a>,
    pub(super) slots: Vec<Slot<'a>>,
    /// The pointers, as C expressions, that need something to point at.
    pub(super) pointers: Vec<String>,
    /// Whether the function is given something that no slot stands for.
    pub(super) has_unfilled_input: bool,
    /// Whether it returns something that no slot stands for.
    pub(super) has_unread_result: bool,
}

/// An integer, or a row of integers.
#[derive(Clone, Debug)]
pub(super) struct Slot<'a> {
    /// The variable's name, or the field's.
    pub(super) name: &'a str,
    pub(super) root: Root<'a>,
    /// Its rank in its struct, if it is a field.
    pub(super) field: Option<usize>,
    pub(super) shape: Shape,
    pub(super) integer: Integer,
    /// The lengths that the declarations and the calls give it, from the smallest.
    pub(super) lengths: Vec<usize>,
    /// The fields of a row of structs share their row, which is the index of the first one.
    pub(super) row: usize,
    /// Whether it is passed by value, so that the caller never sees it change.
    pub(super) is_copy: bool,
    pub(super) is_used: bool,
    pub(super) may_change: bool,
    /// The initializer of a `struct recre_place`.
    pub(super) place: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Root<'a> {
    Parameter(usize),
    Global(&'a str),
    /// A variable of `main`.
    Local,
    Returned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Scalar,
    Array,
    /// Behind a pointer, so that we choose its length.
    Pointed,
    Linked,
}

impl<'a> Bench<'a> {
    /// `function`, with its parameters, its result and the globals that it uses.
    pub(super) fn of(function: &'a Function<'a>, number: usize, outline: &'a Outline<'a>) -> Self {
        let mut walk = Walk::new(function, number, &outline.types);
        for (index, parameter) in function.parameters.iter().enumerate() {
            let passed = outline.lengths_passed(function, index);
            walk.parameter(index, parameter, passed);
        }
        if function.returns != Type::Void && function.returned().next().is_some() {
            walk.variable(Root::Returned, "", "recre_result", &function.returns);
        }
        walk.globals(outline);
        walk.bench
    }

    /// `main`, stopped halfway, where `locals` are in scope.
    pub(super) fn inside(
        main: &'a Function<'a>,
        locals: &[&'a Variable<'a>],
        number: usize,
        outline: &'a Outline<'a>,
    ) -> Self {
        let mut walk = Walk::new(main, number, &outline.types);
        for local in locals {
            walk.variable(Root::Local, local.name, local.name, &local.ty);
        }
        walk.globals(outline);
        walk.bench
    }
}

impl Slot<'_> {
    /// Whether it is a row that could hold `count` cards.
    pub(super) fn has_room_for(&self, count: usize) -> bool {
        self.shape != Shape::Scalar && self.lengths.last().is_none_or(|&most| most >= count)
    }

    /// Whether it is declared for `count` cards, counted from 0 or from 1.
    pub(super) fn is_sized_for(&self, count: usize) -> bool {
        let fits = |length: &usize| (count..=count + 1).contains(length);
        self.shape != Shape::Scalar && self.lengths.iter().any(fits)
    }

    /// Whether the caller can read in it what the function left there.
    pub(super) fn is_output(&self) -> bool {
        self.root == Root::Returned || self.is_used && self.may_change && !self.is_copy
    }
}
