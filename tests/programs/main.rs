//! The whole programs, played through scripts.

mod adapters;
mod comforts;
mod command_line;
mod digging;
mod fair_play;
mod gamepad;
mod holes;
mod layers;
mod limits;
mod long_texts;
mod machine;
mod main_game;
mod manual;
mod maze;
mod mc;
mod monkey;
mod numbers;
mod pipes;
mod released;
mod rig;
mod saves;
mod settings;
mod stored;
mod tutorial;
