//! The face of the monitor: any adapter's dots spread over a 4:3 area of square pixels.
//!
//! Each pixel is the average of the dots that it covers. That equals scaling by a whole number
//! and then smoothly, so the inside of a stroke stays pure and equal strokes get equal light.

use std::ops::Range;

use super::{adapter::Size, memory::Spot, monitor::Rgb, raster::Raster};

/// The weights of one pixel add up to this.
const WHOLE: u32 = 256;
/// How much light the gap between two scan lines keeps.
const GAP_LIGHT: f64 = 0.35;

/// The dots or lines under one pixel.
struct Taps {
    first: usize,
    weights: Vec<u32>,
}

impl Taps {
    /// `light(x)` is the light given off from the edge of the picture up to `x` dots.
    fn across(dots: usize, pixels: usize, light: impl Fn(f64) -> f64) -> Vec<Self> {
        let edge = |pixel: usize| (pixel * dots) as f64 / pixels as f64;
        let taps = |pixel: usize| {
            let (from, to) = (edge(pixel), edge(pixel + 1));
            // Rounding the running total keeps the sum exact.
            let share = |dot: usize| {
                let light = light((dot as f64).clamp(from, to)) - light(from);
                (light / (to - from) * f64::from(WHOLE)).round() as u32
            };
            let covered = from as usize..(to.ceil() as usize).min(dots);
            let weights = covered.clone().map(|dot| share(dot + 1) - share(dot)).collect();
            Self { first: covered.start, weights }
        };
        (0..pixels).map(taps).collect()
    }

    fn covered(&self) -> Range<usize> {
        self.first..self.first + self.weights.len()
    }

    /// Red and blue are summed together in one word.
    fn blend(&self, dot: impl Fn(usize) -> u32) -> u32 {
        let (mut red_blue, mut green) = (0x80_0080, 0x8000);
        for (index, weight) in self.covered().zip(&self.weights) {
            let dot = dot(index);
            red_blue += (dot & 0xFF_00FF) * weight;
            green += (dot & 0x00_FF00) * weight;
        }
        ((red_blue / WHOLE) & 0xFF_00FF) | ((green / WHOLE) & 0x00_FF00)
    }
}

/// The beam is brightest in the middle of a line. A smooth profile leaves no moiré.
fn scanline_light(lines: f64) -> f64 {
    use std::f64::consts::TAU;
    (1.0 + GAP_LIGHT) / 2.0 * lines - (1.0 - GAP_LIGHT) / 2.0 * (TAU * (lines + 0.2)).sin() / TAU
}

#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub window: Size,
    pub raster: Size,
    pub scanlines: bool,
}

pub struct Tube {
    shape: Shape,
    /// The black bars to the left of and above the picture.
    margin: Size,
    columns: Vec<Taps>,
    rows: Vec<Taps>,
    /// The raster's lines, already at their final width.
    widened: Vec<u32>,
    pixels: Vec<u32>,
}

impl Tube {
    pub fn new(shape: Shape, raster: &Raster) -> Self {
        let Size { width, height } = shape.window;
        let face = Size::new(width.min(height * 4 / 3), height.min(width * 3 / 4));
        let light = if shape.scanlines { scanline_light } else { std::convert::identity };
        let mut tube = Self {
            shape,
            margin: Size::new((width - face.width) / 2, (height - face.height) / 2),
            columns: Taps::across(shape.raster.width, face.width, std::convert::identity),
            rows: Taps::across(shape.raster.height, face.height, light),
            widened: vec![0; face.width * shape.raster.height],
            pixels: vec![0; width * height],
        };
        tube.refresh(raster, 0..shape.raster.height);
        tube
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The whole window, row by row, as 0xRRGGBB.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn colours(&self) -> impl Iterator<Item = Rgb> {
        self.pixels.iter().copied().map(Rgb)
    }

    pub fn refresh(&mut self, raster: &Raster, lines: Range<usize>) {
        let width = self.columns.len();
        for line in lines.clone() {
            let dots = raster.line(line);
            for (pixel, taps) in self.widened[line * width..].iter_mut().zip(&self.columns) {
                *pixel = taps.blend(|dot| dots[dot].0);
            }
        }
        let touched = |taps: &Taps| taps.first < lines.end && lines.start < taps.covered().end;
        for (row, taps) in self.rows.iter().enumerate().filter(|(_, taps)| touched(taps)) {
            let start = (self.margin.height + row) * self.shape.window.width + self.margin.width;
            let pixels = &mut self.pixels[start..start + width];
            if taps.weights == [WHOLE] {
                pixels.copy_from_slice(&self.widened[taps.first * width..][..width]);
                continue;
            }
            for (column, pixel) in pixels.iter_mut().enumerate() {
                *pixel = taps.blend(|line| self.widened[line * width + column]);
            }
        }
    }

    /// The cell under a pixel of the window.
    pub fn spot_at(&self, x: usize, y: usize, raster: &Raster) -> Option<Spot> {
        let column = self.columns.get(x.checked_sub(self.margin.width)?)?;
        let row = self.rows.get(y.checked_sub(self.margin.height)?)?;
        raster.spot_at(column.first, row.first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::{colour::Colour, cp437::Glyph},
        pc::{
            config::Config,
            video::{Attribute, Cell, Video, monitor::Picture},
        },
    };

    fn shown(glyph: char, border: Colour, window: Size, scanlines: bool) -> (Tube, Raster) {
        let mut video = Video::default();
        video.cells.fill(Cell { glyph: Glyph::of(glyph).unwrap(), attribute: Attribute(0x0F) });
        video.registers.border = border;
        let raster = Raster::of(
            Picture { video: &video, settings: Config::default().video() },
            <_>::default(),
        );
        (Tube::new(Shape { window, raster: raster.size(), scanlines }, &raster), raster)
    }

    #[test]
    fn the_picture_is_four_by_three_and_centred_in_any_window() {
        for (window, corner, face) in [
            ((1000, 700), (33, 0), (933, 700)),
            ((1366, 768), (171, 0), (1024, 768)),
            ((2560, 1440), (320, 0), (1920, 1440)),
            ((400, 900), (0, 300), (400, 300)),
        ] {
            let (tube, _) = shown('█', Colour::White, Size::new(window.0, window.1), false);
            for (index, pixel) in tube.pixels().iter().enumerate() {
                let inside = (corner.0..corner.0 + face.0).contains(&(index % window.0))
                    && (corner.1..corner.1 + face.1).contains(&(index / window.0));
                assert_eq!(*pixel, if inside { 0xFFFFFF } else { 0 }, "{window:?} at {index}");
            }
        }
    }

    #[test]
    fn equal_strokes_get_equal_light_at_any_size() {
        for (width, height) in [(1000, 700), (1366, 768), (2560, 1440)] {
            let (tube, _) = shown('│', Colour::Black, Size::new(width, height), false);
            let row = &tube.pixels()[height / 2 * width..][..width];
            let strokes: Vec<u32> = (row.split(|pixel| *pixel == 0).filter(|run| !run.is_empty()))
                .map(|run| run.iter().map(|pixel| pixel & 0xFF).sum())
                .collect();
            assert_eq!(strokes.len(), 80);
            assert!(strokes.iter().max().unwrap() - strokes.iter().min().unwrap() <= 2);
        }
    }

    #[test]
    fn scanlines_darken_one_row_of_pixels_for_each_line() {
        let (tube, _) = shown('█', Colour::White, Size::new(1400, 1050), true);
        let column: Vec<u32> = tube.pixels().iter().step_by(1400).map(|p| p & 0xFF).collect();
        let gaps = column.iter().filter(|light| **light < 130).count();
        assert_eq!(gaps, 350);
    }

    #[test]
    fn the_pointer_finds_its_cell_and_none_in_the_bars() {
        let (tube, raster) = shown(' ', Colour::Black, Size::new(1366, 768), false);
        assert_eq!(tube.spot_at(688, 384, &raster), Spot::new(40, 12));
        assert_eq!(tube.spot_at(100, 384, &raster), None);
    }

    #[test]
    fn a_window_of_no_size_shows_nothing() {
        for (width, height) in [(0, 0), (1, 1), (1, 500), (500, 1)] {
            let (tube, _) = shown('█', Colour::White, Size::new(width, height), true);
            assert_eq!(tube.pixels().len(), width * height);
        }
    }
}
