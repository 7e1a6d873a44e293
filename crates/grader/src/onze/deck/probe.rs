//! For a deck that is built in `main`: where to stop it and look.

use ::onze::Rules;
use syntax::Node;

use crate::onze::bench::{Bench, Root};
use crate::onze::exam::plays;
use crate::onze::outline::{Outline, Variable};
use crate::onze::vocabulary::RANDOM_CALLS;

/// The point where `main` has drawn its deck and has not dealt yet.
pub(in crate::onze) struct Probe<'a> {
    /// In the source.
    pub(in crate::onze) offset: usize,
    /// The variables of `main` there.
    pub(in crate::onze) bench: Bench<'a>,
    /// Whether `main` has filled cells of an array by then.
    pub(super) fills_cells: bool,
}

impl<'a> Probe<'a> {
    /// `number` is the one that its bench gets.
    pub(in crate::onze) fn place(
        outline: &'a Outline<'a>,
        rules: &Rules,
        number: usize,
    ) -> Option<Self> {
        let main = outline.function("main")?;
        let is_a_hand = |name: &&str| {
            let variable = main.variable(name).or_else(|| outline.global(name));
            let length = variable.and_then(|variable| variable.ty.flattened().1);
            length.is_some_and(|length| length > 1 && length.abs_diff(rules.hand as usize) <= 1)
        };
        let draws = |statement: &Node<'a>| {
            let names = outline.reached_from(*statement);
            RANDOM_CALLS.iter().any(|call| names.contains(call)) && !names.iter().any(is_a_hand)
        };
        let before_playing = main.body.named_children().take_while(|statement| {
            let names = outline.reached_from(*statement);
            !plays(outline, |name| names.contains(name))
        });
        let offset = before_playing.filter(draws).last()?.bytes().end;

        let in_scope = |local: &&Variable<'_>| {
            local.declaration.parent() == Some(main.body) && local.declaration.bytes().end <= offset
        };
        let locals: Vec<_> = main.locals.iter().filter(in_scope).collect();
        let mut bench = Bench::inside(main, &locals, number, outline);
        let is_hidden = |root| matches!(root, Root::Global(name) if main.variable(name).is_some());
        bench.slots.retain(|slot| !is_hidden(slot.root));
        let mut passed = main.body.descendants().take_while(|node| node.bytes().start < offset);
        let fills_cells = passed.any(|node| node.kind() == "subscript_expression");
        Some(Probe { offset, bench, fills_cells })
    }
}
