//! What opens over the map.

mod choices;
mod item_list;
mod menus;
mod pack;
pub mod pages;
mod talk;
