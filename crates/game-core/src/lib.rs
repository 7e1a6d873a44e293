//! What every game needs.

mod error;
pub mod files;
mod lang;
pub mod settings;

pub use error::{Error, Result};
pub use lang::{Lang, Text, fold};
