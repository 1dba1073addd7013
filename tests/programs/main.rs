//! The whole programs, played through scripts.

mod app;
mod dos;
mod dungeon;
mod layers;
mod monkey;
mod pc;
mod released;
mod rig;
mod saving;
mod small_games;
mod stored;
