//! The command line, and the files that it is given.

mod command_line;
mod limits;
mod mc;
mod mc_map;
mod mc_try;
mod pipes;
mod settings;
mod shelf;
mod title_picture;
mod zips;
