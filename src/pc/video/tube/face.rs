//! Where the raster lies in the window, and how it is bent.

use std::ops::Range;

use crate::pc::video::{
    adapter::Size,
    monitor::{Crt, Look},
    raster::Patch,
};

/// How far the corners of a curved picture draw in, as a share of its half width and half height.
const CURVE: Bend = Bend { across: 0.022, down: 0.03 };

#[derive(Clone, Copy, Default)]
struct Bend {
    across: f32,
    down: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub window: Size,
    pub raster: Size,
    pub look: Look,
}

/// Rows and columns are the face's pixels; lines and dots are the raster's.
#[derive(Clone, Copy)]
pub struct Face {
    pub size: Size,
    pub raster: Size,
    window_width: usize,
    /// The black bars to the left and above.
    margin: Size,
    bend: Bend,
}

/// From -1 at one edge to 1 at the other.
pub fn from_centre(place: f32, extent: usize) -> f32 {
    2.0 * place / extent as f32 - 1.0
}

/// `None` if that leaves fewer pixels than dots across, which would lose the letters for the lines.
pub fn with_whole_lines(height: usize, raster: Size) -> Option<Size> {
    let whole = height - height % raster.height;
    Some(Size::new(whole * 4 / 3, whole)).filter(|size| size.width >= raster.width)
}

impl Face {
    pub fn new(Shape { window, raster, look }: Shape) -> Self {
        let Size { width, height } = window;
        let mut size = Size::new(width.min(height * 4 / 3), height.min(width * 3 / 4));
        if look.integer_scaling {
            size = with_whole_lines(size.height, raster).unwrap_or(size);
        }
        Self {
            size,
            raster,
            window_width: width,
            margin: Size::new((width - size.width) / 2, (height - size.height) / 2),
            bend: if look.crt == Crt::Tube { CURVE } else { Bend::default() },
        }
    }

    pub fn is_empty(&self) -> bool {
        self.size.width == 0 || self.size.height == 0
    }

    pub fn row<'a>(&self, window: &'a mut [u32], row: usize) -> &'a mut [u32] {
        let start = (self.margin.height + row) * self.window_width + self.margin.width;
        &mut window[start..start + self.size.width]
    }

    pub fn rows_per_line(&self) -> f32 {
        self.size.height as f32 / self.raster.height as f32
    }

    pub fn columns_per_dot(&self) -> f32 {
        self.size.width as f32 / self.raster.width as f32
    }

    /// How much more of the raster a column crosses than the middle one does.
    pub fn squeeze_at(&self, column: f32) -> f32 {
        1.0 + self.bend.down * from_centre(column, self.size.width).powi(2)
    }

    pub fn line_at(&self, row: usize, squeeze: f32) -> f32 {
        let down = from_centre(row as f32 + 0.5, self.size.height);
        (down * squeeze + 1.0) * (self.raster.height as f32 / 2.0)
    }

    /// For one line: the dot under the middle of column 0, and the step from a column to the next.
    pub fn dots_along(&self, line: usize) -> (f32, f32) {
        let down = from_centre(line as f32 + 0.5, self.raster.height);
        let step = (1.0 + self.bend.across * down.powi(2)) / self.columns_per_dot();
        ((self.raster.width as f32 - step * (self.size.width as f32 - 1.0)) / 2.0, step)
    }

    /// The most columns by which the curve moves a dot.
    pub fn sway(&self) -> f32 {
        self.bend.across * self.size.width as f32 / 2.0
    }

    pub fn pixels_near(&self, patch: &Patch, slack: f32) -> Patch {
        let scaled = |range: &Range<usize>, dots: usize, pixels: usize, margin: usize| {
            let slack = (slack * pixels as f32) as usize;
            let start = (range.start * pixels / dots).saturating_sub(slack);
            margin + start..margin + pixels.min((range.end * pixels).div_ceil(dots) + slack)
        };
        Patch {
            across: scaled(&patch.across, self.raster.width, self.size.width, self.margin.width),
            down: scaled(&patch.down, self.raster.height, self.size.height, self.margin.height),
        }
    }

    /// The dot and the line that show at a pixel of the window.
    pub fn dot_under(&self, x: usize, y: usize) -> Option<(usize, usize)> {
        let within = |place: f32, extent: usize| {
            (0.0..extent as f32).contains(&place).then_some(place as usize)
        };
        let column = x.checked_sub(self.margin.width)? as f32;
        let line = self.line_at(y.checked_sub(self.margin.height)?, self.squeeze_at(column));
        let line = within(line, self.raster.height)?;
        let (first, step) = self.dots_along(line);
        Some((within(first + step * column, self.raster.width)?, line))
    }
}
