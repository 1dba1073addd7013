//! The whole programs, played through scripts.

mod adapters;
mod comforts;
mod command_line;
mod digging;
mod gamepad;
mod holes;
mod layers;
mod long_texts;
mod machine;
mod main_game;
mod manual;
mod mc;
mod monkey;
mod rig;
mod settings;
mod tutorial;
