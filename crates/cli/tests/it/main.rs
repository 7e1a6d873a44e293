//! The real `recre`, run end to end.

mod play;
#[cfg(unix)]
mod terminal;
