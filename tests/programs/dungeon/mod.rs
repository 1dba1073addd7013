//! Dungeons of Morabis, played through its screens.

mod adventure;
mod comforts;
mod dealings;
mod digging;
mod editions;
mod errands;
mod fair_play;
pub mod gatehouse;
mod help;
mod holes;
mod long_texts;
pub mod main_game;
mod manual;
mod mono;
mod pages;
mod slack_water;
mod tactics;
mod tutorial;
