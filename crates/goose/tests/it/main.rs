//! The game alone, through its public interface and its own binary.

mod flowchart;
mod properties;
mod rules;
mod transcripts;
