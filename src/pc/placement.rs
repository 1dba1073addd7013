//! Where the monitor stands on the desktop.

use std::{fmt, str::FromStr};

use super::video::adapter::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// Of the window when it does not fill the screen, as is `position`.
    pub size: WindowSize,
    /// `None` leaves it to the desktop.
    pub position: Option<Position>,
    pub fullscreen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowSize(pub Size);

impl Default for WindowSize {
    /// With a title bar and a task bar, this just fits a 1366×768 screen.
    fn default() -> Self {
        Self(Size::new(912, 684))
    }
}

impl WindowSize {
    pub const SMALLEST: Size = Size::new(320, 240);
    pub const LARGEST_SIDE: usize = 8192;

    /// What the set-up screen offers, smallest first.
    pub fn usual() -> [Self; 11] {
        [480, 600, 684, 720, 768, 960, 1080, 1200, 1440, 1800, 2160]
            .map(|height| Self(Size::new(height * 4 / 3, height)))
    }

    pub fn new(size: Size) -> Option<Self> {
        let fits = |side, least| (least..=Self::LARGEST_SIDE).contains(&side);
        (fits(size.width, Self::SMALLEST.width) && fits(size.height, Self::SMALLEST.height))
            .then_some(Self(size))
    }

    /// Whether dragging is to hold it to 4:3. A size of another shape was asked for, and is left free.
    #[cfg(not(target_os = "macos"))]
    pub fn keeps_ratio(Size { width, height }: Size) -> bool {
        (width * 3).abs_diff(height * 4) < 4
    }
}

impl fmt::Display for WindowSize {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.0.width, self.0.height)
    }
}

impl FromStr for WindowSize {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (width, height) = pair(text, &['x', '×']).ok_or(())?;
        Self::new(Size::new(width, height)).ok_or(())
    }
}

/// Of the picture's top left corner. A second screen may lie left of the first, or above it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub x: i16,
    pub y: i16,
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)
    }
}

impl FromStr for Position {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        pair(text, &[',']).map(|(x, y)| Self { x, y }).ok_or(())
    }
}

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}
