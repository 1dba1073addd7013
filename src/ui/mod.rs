//! Widgets in the manner of 1991. Each is a function that draws over a scene, waits, and returns
//! its answer; all work by keyboard, mouse and pad.
//!
//! A scene is a closure that paints the whole screen. To add a dialog, take the scene under it as
//! an argument, and loop over [`ask`] with a scene that paints that one first.

pub mod ansi_picture;
mod backend;
mod canvas;
mod list;
pub mod machine_settings;
pub mod photo;
pub mod picture;
mod pointing;
mod prompt;
mod response;
mod theme;
mod wait;
pub mod widgets;

pub use backend::show;
pub use canvas::{Canvas, Hint, SCREEN, Scene, width_of, wrap};
pub use prompt::{ask, ask_typing, ask_typing_until, ask_until, toggle_volume};
pub use response::{Nav, Pointing, Response};
pub use theme::{Emphasis, Role, Surface};
