//! The picture with no glass before it.
//!
//! Each pixel is the average of the dots that it covers. That equals scaling by a whole number
//! and then smoothly, so the inside of a stroke stays pure and equal strokes get equal light.

use std::ops::Range;

use super::face::Face;
use crate::pc::video::raster::{Patch, Raster};

/// The weights of one pixel add up to this.
const WHOLE: u32 = 256;

/// The dots or lines under one pixel.
struct Taps {
    first: usize,
    weights: Vec<u32>,
}

impl Taps {
    fn across(dots: usize, pixels: usize) -> Vec<Self> {
        let edge = |pixel: usize| (pixel * dots) as f64 / pixels as f64;
        let taps = |pixel: usize| {
            let (from, to) = (edge(pixel), edge(pixel + 1));
            // Rounding the running total keeps the sum exact.
            let share = |dot: usize| {
                let covered = (dot as f64).clamp(from, to) - from;
                (covered / (to - from) * f64::from(WHOLE)).round() as u32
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

    /// The pixels that cover any of these dots.
    fn over(all: &[Self], dots: &Range<usize>) -> Range<usize> {
        all.partition_point(|taps| taps.covered().end <= dots.start)
            ..all.partition_point(|taps| taps.first < dots.end)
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

pub struct Flat {
    face: Face,
    columns: Vec<Taps>,
    rows: Vec<Taps>,
    /// The raster's lines, already at their final width.
    widened: Vec<u32>,
}

impl Flat {
    pub fn new(face: Face) -> Self {
        Self {
            face,
            columns: Taps::across(face.raster.width, face.size.width),
            rows: Taps::across(face.raster.height, face.size.height),
            widened: vec![0; face.size.width * face.raster.height],
        }
    }

    pub fn refresh(&mut self, raster: &Raster, patch: &Patch, window: &mut [u32]) {
        let (width, columns) = (self.columns.len(), Taps::over(&self.columns, &patch.across));
        for line in patch.down.clone() {
            // Most lines of a whole screen are blank, and so like the one above.
            if line > patch.down.start && raster.line(line) == raster.line(line - 1) {
                let above = (line - 1) * width;
                self.widened.copy_within(
                    above + columns.start..above + columns.end,
                    above + width + columns.start,
                );
                continue;
            }
            let (dots, widened) = (raster.line(line), &mut self.widened[line * width..]);
            for (pixel, taps) in
                widened[columns.clone()].iter_mut().zip(&self.columns[columns.clone()])
            {
                *pixel = taps.blend(|dot| dots[dot].0);
            }
        }
        for row in Taps::over(&self.rows, &patch.down) {
            let (taps, pixels) =
                (&self.rows[row], &mut self.face.row(window, row)[columns.clone()]);
            let widened = |line: usize| &self.widened[line * width..][columns.clone()];
            if taps.covered().skip(1).all(|line| widened(line) == widened(taps.first)) {
                pixels.copy_from_slice(widened(taps.first));
                continue;
            }
            for (column, pixel) in columns.clone().zip(pixels) {
                *pixel = taps.blend(|line| self.widened[line * width + column]);
            }
        }
    }
}
