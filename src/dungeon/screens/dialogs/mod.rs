//! What opens over the map.

mod choices;
mod consent;
mod discoveries;
pub mod help;
mod item_list;
mod legend;
mod menus;
mod pack;
pub mod pages;
mod scores;
mod talk;
