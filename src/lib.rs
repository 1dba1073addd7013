mod base;
mod dungeon;
mod host;
mod pc;
mod store;
mod ui;
