//! The four display adapters: their cells, their timing and their borders.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, VariantArray};

use crate::pc::clock::Ticks;

pub const COLUMNS: u16 = 80;
pub const ROWS: u16 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Adapter {
    Mda,
    Cga,
    #[default]
    Ega,
    Vga,
}

/// In dots and scan lines, or in a window's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }
}

/// A dot of the active picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub dot: usize,
    pub line: usize,
}

impl Adapter {
    pub fn description(self) -> &'static str {
        match self {
            Self::Mda => "MDA, 720x350 mono",
            Self::Cga => "CGA, 640x200",
            Self::Ega => "EGA, 640x350",
            Self::Vga => "VGA, 720x400",
        }
    }

    pub fn cell(self) -> Size {
        match self {
            Self::Mda => Size::new(9, 14),
            Self::Cga => Size::new(8, 8),
            Self::Ega => Size::new(8, 14),
            Self::Vga => Size::new(9, 16),
        }
    }

    pub fn active(self) -> Size {
        Size::new(self.cell().width * usize::from(COLUMNS), self.cell().height * usize::from(ROWS))
    }

    /// The overscan on each side of the active picture. The MDA and the EGA have next to none above
    /// and below, so theirs stands for the rim of the glass, and makes up 360 lines: whole pixels
    /// to a line on a screen of 720, 1080 or 1440.
    pub fn border(self) -> Size {
        match self {
            Self::Mda => Size::new(9, 5),
            Self::Cga => Size::new(32, 12),
            Self::Ega => Size::new(16, 5),
            Self::Vga => Size::new(9, 9),
        }
    }

    pub fn with_border(self) -> Size {
        let (active, border) = (self.active(), self.border());
        Size::new(active.width + 2 * border.width, active.height + 2 * border.height)
    }

    pub fn cursor_lines(self) -> RangeInclusive<usize> {
        match self {
            Self::Mda | Self::Ega => 11..=12,
            Self::Cga => 6..=7,
            Self::Vga => 13..=14,
        }
    }

    /// A whole sweep of the beam, retrace included.
    fn total(self) -> Size {
        match self {
            Self::Mda => Size::new(882, 370),
            Self::Cga => Size::new(912, 262),
            Self::Ega => Size::new(744, 364),
            Self::Vga => Size::new(900, 449),
        }
    }

    fn dots_per_second(self) -> u64 {
        match self {
            Self::Mda | Self::Ega => 16_257_000,
            Self::Cga => 14_318_180,
            Self::Vga => 28_322_000,
        }
    }

    fn time_for_dots(self, dots: usize) -> Ticks {
        Ticks((dots as u64 * Ticks::PER_SECOND).div_ceil(self.dots_per_second()))
    }

    /// No dot lasts whole ticks, so this is rounded up: a frame is long by under 0.1 ppm.
    pub fn frame_time(self) -> Ticks {
        self.time_for_dots(self.total().width * self.total().height)
    }

    /// Where the beam is, or `None` in retrace. A frame opens with the vertical retrace.
    pub fn beam(self, into_frame: Ticks) -> Option<Beam> {
        let (total, active) = (self.total(), self.active());
        let dots = (into_frame.0 * self.dots_per_second() / Ticks::PER_SECOND) as usize;
        let line = (dots / total.width).checked_sub(total.height - active.height)?;
        let dot = dots % total.width;
        (dot < active.width && line < active.height).then_some(Beam { dot, line })
    }

    pub fn time_to_retrace(self, beam: Beam) -> Ticks {
        self.time_for_dots(self.active().width - beam.dot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_adapter_has_its_refresh_rate_and_picture() {
        for (adapter, hertz, with_border) in [
            (Adapter::Mda, "49.82", (738, 360)),
            (Adapter::Cga, "59.92", (704, 224)),
            (Adapter::Ega, "60.03", (672, 360)),
            (Adapter::Vga, "70.09", (738, 418)),
        ] {
            assert_eq!(format!("{:.2}", 840e6 / adapter.frame_time().0 as f64), hertz);
            assert_eq!(adapter.with_border(), Size::new(with_border.0, with_border.1));
        }
    }
}
