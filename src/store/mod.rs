//! Files that must survive: checked when read, and replaced whole or not at all.

pub mod autosave;
pub mod disk;
pub mod envelope;
pub mod lock;
pub mod score_table;
#[cfg(test)]
pub mod shape;
pub mod slot;
