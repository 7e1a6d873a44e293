//! Machines and settings files, as a game crate meets them.

mod machines;
mod settings;
