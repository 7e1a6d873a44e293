#![allow(unused)]

use game_core::{Trace, machine};

#[machine(title("t", "t"), signature("s", "s"))]
fn callee(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    drop(x);
}

#[machine(title("t", "t"), signature("s", "s"))]
fn twice(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    let both = (callee(1, table), callee(2, table));
}

#[machine(title("t", "t"), signature("s", "s"))]
fn in_a_test(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    if callee(1, table) == () {}
}

#[machine(title("t", "t"), signature("s", "s"))]
fn in_a_macro(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    dbg!(callee(1, table));
}

#[machine(title("t", "t"), signature("s", "s"))]
fn itself(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    itself(x, table);
}

fn main() {}
