//! The game alone, through its public interface and its own binary.

mod algorithms;
mod properties;
mod rules;
mod transcripts;
