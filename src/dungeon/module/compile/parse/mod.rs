//! From source to a module.
//!
//! To add a key, ask for it in the reader of its table, give it a default, and list it in
//! docs/modules.md. To add a sort of table, name it in `Sort` and read it in `reader.rs`. The word
//! for an effect is a row in `effects.rs`.

mod context;
mod dealer;
mod documents;
mod effects;
mod entries;
mod fields;
mod gates;
mod header;
mod names;
mod node;
mod reader;
mod references;
mod tables;

pub use dealer::Dealing;
pub use header::base_of;
pub use reader::{Parsed, parse};
