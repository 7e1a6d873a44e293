//! Rewrites a program so that the ways of saying one thing become one way.
//!
//! No rewrite has to keep the program's meaning. It has to treat a program and its disguise alike,
//! and to leave enough for two honest programs to differ by.

mod branches;
mod constants;
mod dead_code;
mod effects;
mod expressions;
mod output;
mod temporaries;

use crate::program::Program;

/// Everything but the removal of dead code, which in starter code only waits for the student's.
pub(crate) fn simplify(program: &mut Program) {
    expressions::simplify(&mut program.body, &program.symbols, &[]);
    branches::simplify(&mut program.body);
    let constants = constants::find(program);
    expressions::simplify(&mut program.body, &program.symbols, &constants);
    branches::simplify(&mut program.body);
}

pub(crate) fn remove_dead_code(program: &mut Program) {
    // Putting constants and temporaries in place leaves more dead code, and removing it frees more.
    for _ in 0..3 {
        dead_code::remove(program);
        temporaries::inline(program);
        simplify(program);
    }
}
