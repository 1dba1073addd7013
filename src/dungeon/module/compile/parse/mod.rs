//! From source to a module.
//!
//! To add a key, ask for it in the reader of its table, give it a default, and list it in
//! docs/modules.md. To add a sort of table, name it in `Sort` and read it in `reader.rs`. The word
//! for an effect is a row in `effects.rs`.

mod context;
mod documents;
mod drawing;
mod effects;
mod entries;
mod fields;
mod header;
mod kinds;
mod names;
mod node;
mod places;
mod reader;
mod references;
mod story;

pub use header::base_of;
pub use reader::parse;
