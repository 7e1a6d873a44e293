//! Goes through a type, down to its integers.

use super::step::Step;
use super::{Bench, Root, Shape, Slot};
use crate::onze::outline::{Function, Integer, Outline, Type, Types, Variable};

pub(super) struct Walk<'a> {
    pub(super) bench: Bench<'a>,
    types: &'a Types<'a>,
}

const DEEPEST: usize = 5;
const MOST_SLOTS: usize = 64;

impl<'a> Walk<'a> {
    pub(super) fn new(function: &'a Function<'a>, number: usize, types: &'a Types<'a>) -> Self {
        let (slots, pointers, has_unfilled_input, has_unread_result) = Default::default();
        Walk {
            bench: Bench {
                number,
                function,
                slots,
                pointers,
                has_unfilled_input,
                has_unread_result,
            },
            types,
        }
    }

    pub(super) fn variable(&mut self, root: Root<'a>, name: &'a str, expression: &str, ty: &Type) {
        self.value(Step::new(root, name, expression), ty);
    }

    /// `passed` are the lengths of the arrays that the student's calls pass for it.
    pub(super) fn parameter(&mut self, index: usize, parameter: &Variable<'a>, passed: Vec<usize>) {
        let step = Step::new(Root::Parameter(index), parameter.name, &format!("recre_{index}"));
        let declared = || parameter.ty.flattened().1.into_iter().collect();
        match &parameter.ty {
            Type::Array(target, _) if passed.is_empty() => self.pointer(step, target, declared()),
            Type::Array(target, _) | Type::Pointer(target) => self.pointer(step, target, passed),
            ty => self.value(step, ty),
        }
    }

    pub(super) fn globals(&mut self, outline: &'a Outline<'a>) {
        for global in outline.globals.iter().filter(|global| !global.is_const) {
            let is_a_table_of_texts = global.initial.is_some_and(|it| it.text().contains('"'));
            if self.bench.function.uses.contains(global.name) && !is_a_table_of_texts {
                self.variable(Root::Global(global.name), global.name, global.name, &global.ty);
            }
        }
    }

    fn value(&mut self, step: Step<'a>, ty: &Type) {
        match ty {
            _ if step.depth > DEEPEST || self.bench.slots.len() > MOST_SLOTS => self.give_up(&step),
            Type::Integer(_) => self.row(&step, Shape::Scalar, &step.expression, ty, vec![1]),
            Type::Array(..) => {
                let first = first_of(&step.expression, ty);
                let (element, length) = ty.flattened();
                self.row(&step, Shape::Array, &first, element, length.into_iter().collect());
            }
            Type::Pointer(target) => self.pointer(step, target, Vec::new()),
            Type::Record(record) => {
                for (rank, field) in self.types.records[*record].iter().enumerate() {
                    let mut step = step.clone();
                    step.expression = format!("{}.{}", step.expression, field.name);
                    (step.name, step.field, step.depth) = (field.name, Some(rank), step.depth + 1);
                    self.value(step, &field.ty);
                }
            }
            Type::Void | Type::Stream | Type::Other => self.give_up(&step),
        }
    }

    fn pointer(&mut self, mut step: Step<'a>, target: &Type, mut lengths: Vec<usize>) {
        step.is_copy = false;
        let pointer = step.expression.clone();
        let first = first_of(&format!("{pointer}[0]"), target);
        let (element, length) = target.flattened();
        if lengths.is_empty() && matches!(target, Type::Array(..)) {
            lengths.extend(length);
        }
        if *target == Type::Stream {
            return;
        }
        if !self.types.links(target).is_empty() {
            self.row(&step, Shape::Linked, &first, element, Vec::new());
        } else if self.types.is_compound(target) {
            if step.root != Root::Returned {
                self.bench.pointers.push(pointer.clone());
            }
            step.guard = format!("{} && recre_is_readable({pointer})", step.guard);
            (step.expression, step.depth) = (format!("(*{pointer})"), step.depth + 1);
            self.value(step, target);
        } else {
            self.row(&step, Shape::Pointed, &first, element, lengths);
        }
    }

    /// Adds a slot for each integer in `first`, the first `element` of a row.
    fn row(
        &mut self,
        step: &Step<'a>,
        shape: Shape,
        first: &str,
        element: &Type,
        mut lengths: Vec<usize>,
    ) {
        lengths.sort_unstable();
        let row = self.bench.slots.len();
        let links = self.types.links(element);
        let offset = |field: &str| format!("__builtin_offsetof(__typeof__({first}), {field})");
        let link = |index: usize| links.get(index).map_or("-1".to_owned(), |link| offset(link));
        let Step { expression, guard, .. } = step;
        let (kind, count) = match shape {
            Shape::Pointed => ("POINTED", "0".to_owned()),
            Shape::Linked => ("LINKED", "0".to_owned()),
            _ => ("FIXED", format!("sizeof {expression} / sizeof {first}")),
        };
        let (next, previous) = (link(0), link(1));
        let integers = self.integers_in(step, element);
        // A shuffle moves whole cards, and names none of their fields.
        let is_used_whole = step.is_used_by(self.bench.function)
            && !integers.iter().any(|(it, ..)| it.is_used_by(self.bench.function));
        let is_assigned_whole =
            step.field.is_some() && self.bench.function.assigns.contains(step.name);
        for (own, integer, path) in integers {
            let start = path.strip_prefix('.').map_or("0".to_owned(), offset);
            let owns_row = u8::from(row == self.bench.slots.len());
            let place = format!(
                "{{RECRE_{kind}, {guard} ? (void *)&{expression} : 0, {count}, sizeof {first}, \
                 {start}, sizeof {first}{path}, (__typeof__({first}{path}))-1 < 0, {next}, \
                 {previous}, {owns_row}}}"
            );
            let user = if is_used_whole { step } else { &own };
            self.bench.slots.push(Slot {
                name: own.name,
                root: own.root,
                field: own.field,
                shape,
                integer,
                lengths: lengths.clone(),
                row,
                is_copy: own.is_copy,
                is_used: user.is_used_by(self.bench.function),
                may_change: is_assigned_whole || user.may_be_changed_by(self.bench.function, shape),
                place,
            });
        }
    }

    /// Each integer of an element, with the path that leads to it from the element.
    fn integers_in(&mut self, step: &Step<'a>, element: &Type) -> Vec<(Step<'a>, Integer, String)> {
        let mut integers = Vec::new();
        match element {
            Type::Integer(integer) => integers.push((step.clone(), *integer, String::new())),
            Type::Record(record) if step.depth <= DEEPEST => {
                let links = self.types.links(element);
                let fields = self.types.records[*record].iter().enumerate();
                for (rank, field) in fields.filter(|(_, field)| !links.contains(&field.name)) {
                    let mut step = step.clone();
                    (step.name, step.field, step.depth) = (field.name, Some(rank), step.depth + 1);
                    for (step, integer, path) in self.integers_in(&step, &field.ty) {
                        integers.push((step, integer, format!(".{}{path}", field.name)));
                    }
                    if integers.len() > MOST_SLOTS {
                        break;
                    }
                }
            }
            _ => self.give_up(step),
        }
        integers
    }

    fn give_up(&mut self, step: &Step<'a>) {
        match step.root {
            Root::Returned | Root::Local => self.bench.has_unread_result = true,
            _ => self.bench.has_unfilled_input |= step.is_used_by(self.bench.function),
        }
    }
}

/// `deck[0][0]` for a `deck` of two dimensions.
fn first_of(expression: &str, ty: &Type) -> String {
    match ty {
        Type::Array(inner, _) => first_of(&format!("{expression}[0]"), inner),
        _ => expression.to_owned(),
    }
}
