//! Where the dungeon's games are kept, and that none is lost.

mod endings;
mod module_folders;
mod replaced;
pub mod saves;
