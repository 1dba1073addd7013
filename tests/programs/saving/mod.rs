//! Where the dungeon's games are kept, and that none is lost.

pub mod endings;
mod module_folders;
mod replaced;
pub mod saves;
