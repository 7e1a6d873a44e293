#![allow(unused)]

use game_core::{Trace, machine};

#[machine(title("t", "t"), signature("s", "s"))]
fn ping(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    pong(x, table);
}

#[machine(title("t", "t"), signature("s", "s"))]
fn pong(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    ping(x, table);
}

fn main() {}
