mod base;
mod host;
mod pc;
mod store;
mod ui;
