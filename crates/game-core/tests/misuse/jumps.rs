#![allow(unused)]

use game_core::{Trace, machine};

#[machine(title("t", "t"), signature("s", "s"))]
fn with_break(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    while x > 0 {
        #[state(b, "fr", "en")]
        break;
    }
}

#[machine(title("t", "t"), signature("s", "s"))]
fn with_continue(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    while x > 0 {
        #[state(b, "fr", "en")]
        continue;
    }
}

#[machine(title("t", "t"), signature("s", "s"))]
fn with_return(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    while x > 0 {
        #[state(b, "fr", "en")]
        return;
    }
}

#[machine(title("t", "t"), signature("s", "s"))]
fn with_loop(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    loop {}
}

#[machine(title("t", "t"), signature("s", "s"))]
fn hidden_return(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    let Some(y) = Some(x) else { return };
}

#[machine(title("t", "t"), signature("s", "s"))]
fn hidden_branch(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    let y = if x > 0 { 1 } else { 2 };
}

#[machine(title("t", "t"), signature("s", "s"))]
fn else_if(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    if x > 0 {
    } else if x > 1 {
    }
}

fn main() {}
