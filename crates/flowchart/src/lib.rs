//! From a machine's description to a flowchart or to pseudo-code. This crate knows no game.
//!
//! ```
//! use game_core::{Lang, Trace, machine};
//!
//! #[machine(title("Compter", "Count"), signature("compter(n)", "count(n)"))]
//! fn count(mut n: u32, table: &mut impl Trace) {
//!     #[state(again, "n > 0", "n > 0")]
//!     while n > 0 {
//!         #[state(less, "n ← n − 1", "n ← n − 1")]
//!         n -= 1;
//!     }
//! }
//!
//! let machine = count::describe(&(), Lang::Fr);
//! assert!(flowchart::pseudo_code(&machine, Lang::Fr).contains("Tant que n > 0 faire"));
//! assert!(flowchart::drawio(&[&machine], Lang::Fr).contains(r#"id="count.again""#));
//! ```
//!
//! Every function takes the language in which the machine was described, for the words it adds.

mod chart;
mod layout;
mod mermaid;
mod pictures;
mod pseudo;
mod text;
mod wording;

pub use mermaid::mermaid;
pub use pictures::{drawio, svg};
pub use pseudo::{Line, pseudo_code, pseudo_lines, pseudo_listing};
pub use wording::{end_id, start_id};
