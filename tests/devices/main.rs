//! The real program against real devices: an X server, a gamepad, a sound server and a terminal.
//!
//! Each test starts its own. `scripts/test` installs them.

#![cfg(target_os = "linux")]

mod dos;
mod endings;
mod gamepad;
mod holding;
mod identity;
mod keyboard;
mod picture;
mod rig;
mod sleeping;
mod small_games;
mod sound;
mod terminal;
