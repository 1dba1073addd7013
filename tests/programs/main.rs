//! The whole programs, played through scripts.

mod adapters;
mod comforts;
mod command_line;
mod digging;
mod layers;
mod machine;
mod manual;
mod mc;
mod monkey;
mod rig;
mod settings;
mod tutorial;
