//! A reader for each sort of table.

pub mod dealings;
mod drawing;
pub mod kinds;
mod legend;
pub mod levels;
pub mod places;
pub mod story;
pub mod tactics;
