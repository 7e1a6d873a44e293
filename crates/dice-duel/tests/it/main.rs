//! The game alone, through its public interface and its own binary.

mod properties;
mod rules;
mod transcripts;
