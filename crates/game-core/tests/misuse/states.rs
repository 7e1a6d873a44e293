#![allow(unused)]

use game_core::{Trace, machine};

#[machine(title("t", "t"), signature("s", "s"))]
fn no_state(x: u32, table: &mut impl Trace) {
    let y = x;
}

#[machine(title("t", "t"), signature("s", "s"))]
fn no_state_inside(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    if x > 0 {
        drop(x);
    }
}

#[machine(title("t", "t"), signature("s", "s"))]
fn name_twice(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    drop(x);
    #[state(a, "fr", "en")]
    drop(x);
}

#[machine(title("t", "t"), signature("s", "s"))]
fn two_states(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    #[state(b, "fr", "en")]
    drop(x);
}

#[machine(title("t", "t"), signature("s", "s"))]
fn one_language(x: u32, table: &mut impl Trace) {
    #[state(a, "fr")]
    drop(x);
}

#[machine(title("t", "t"), signature("s", "s"))]
fn no_name(x: u32, table: &mut impl Trace) {
    #[state("fr", "en")]
    drop(x);
}

#[machine(title("t", "t"), signature("s", "s"))]
fn names_a_successor(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en", next = b)]
    drop(x);
}

#[machine(title("t", "t"), signature("s", "s"))]
fn optional_let(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en", only_if = true)]
    let y = x;
}

#[machine(title("t", "t"), signature("s", "s"))]
fn arm_without_label(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    match x {
        _ => {}
    }
}

#[machine(title("t", "t"), signature("s", "s"))]
fn no_table(x: u32) {
    
}

#[machine]
fn no_title(table: &mut impl Trace) {}

fn main() {}
