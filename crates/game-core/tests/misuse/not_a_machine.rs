#![allow(unused)]

use game_core::{Trace, machine};

fn plain(table: &mut impl Trace) {}

#[machine(title("t", "t"), signature("s", "s"))]
fn not_a_machine(x: u32, table: &mut impl Trace) {
    #[state(a, "fr", "en")]
    plain(table);
}

fn main() {}
