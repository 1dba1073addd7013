//! A monster's action, in three steps: `notice` brings its mind up to date, `decide` reads the game
//! and returns a `MonsterAction`, and `act` carries that out.

pub mod act;
mod action;
mod ally;
mod attacks;
mod decide;
mod notice;
pub mod paths;
mod steps;
mod thinker;
