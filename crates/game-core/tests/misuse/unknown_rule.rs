#![allow(unused)]

use game_core::{Trace, machine};

struct Rules {
    last: u32,
}

#[machine(title("t", "t"), signature("s", "s"))]
fn unknown_rule(rules: &Rules, table: &mut impl Trace) {
    #[state(a, "{lsat}", "{last}")]
    drop(0);
}

fn main() {}
