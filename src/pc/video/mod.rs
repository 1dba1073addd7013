//! From text memory to light: the adapters, their fonts, and the monitor.

pub mod adapter;
pub mod font;
pub mod knobs;
mod loaded_glyphs;
mod memory;
pub mod monitor;
pub mod raster;
pub mod tube;

pub use adapter::{COLUMNS, ROWS};
pub use memory::{
    Attribute, CELLS, Cell, CustomGlyph, EgaColour, Registers, SnowDot, Spot, TopBit, Video,
};
