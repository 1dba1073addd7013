//! What a module's effects do. `apply` has one arm for each, and the other files do the work.

pub mod apply;
pub mod context;
mod creature;
pub mod gear;
pub mod ground;
mod knowledge;
mod level;
mod monster;
pub mod motion;
pub mod shove;
pub mod squares;
mod story;
mod theft;
