//! The ripple of the beam's lines. What a gap loses its line gains, so no light is lost.
//!
//! It is a smooth wave in linear light, since a sharp one would beat against the rows of pixels.

use std::f32::consts::TAU;

use super::phosphor::{Light, WHITE};
use crate::pc::video::monitor::{Crt, Look};

/// With fewer rows to a line than this, even a smooth wave shows bands. Then the ripple keeps time
/// with the pixels instead, which are too fine for anyone to see it slip against the lines.
const FEWEST_ROWS_FOR_TRUE_LINES: f32 = 2.9;
const STEPS: usize = 256;

/// From -1 in a gap to 1 in the middle of a line.
#[derive(Clone, Copy)]
pub struct Wave(Light);

pub struct Scanlines {
    /// The share of its light that a gap loses.
    depth: Light,
    beat: Beat,
}

enum Beat {
    /// By the part of a line that has passed.
    WithLines(Box<[f32; STEPS]>),
    WithRows(&'static [f32]),
}

impl Scanlines {
    pub fn new(look: Look, rows_per_line: f32) -> Self {
        let depth = match (look.crt, look.scanlines) {
            (Crt::Off, _) => 0.55,
            (_, false) => 0.42,
            (_, true) => 0.6,
        };
        // Near three rows to a line, the gap falls on one row for a while and then between two, where
        // it looks shallower. There it is made deeper.
        let evening = 0.2 * depth * (1.0 - 4.0 * (rows_per_line - 3.0).abs()).max(0.0);
        let wave = |step| {
            // The gap belongs on a line's last row, which keeps it thin where rows are few.
            let angle = TAU * ((step as f32 + 0.5) / STEPS as f32 + 0.5 / rows_per_line);
            -angle.cos() * (1.0 - evening * (3.0 * angle).cos()) / (1.0 + evening)
        };
        Self {
            // Where a line has hardly a row of its own, a deep gap would swallow it.
            depth: Light::splat(depth * ((rows_per_line - 1.0) / 1.5).clamp(0.0, 1.0)),
            beat: match rows_per_line {
                ..2.5 => Beat::WithRows(&[1.0, -1.0]),
                ..FEWEST_ROWS_FOR_TRUE_LINES => Beat::WithRows(&[0.5, 0.5, -1.0]),
                _ => Beat::WithLines(Box::new(std::array::from_fn(wave))),
            },
        }
    }

    #[inline]
    pub fn wave_at(&self, row: usize, line: f32) -> Wave {
        Wave(Light::splat(match &self.beat {
            Beat::WithLines(waves) => waves[(line * STEPS as f32) as i32 as usize % STEPS],
            Beat::WithRows(waves) => waves[row % waves.len()],
        }))
    }

    /// A bright beam is a wide one, so the ripple flattens on the way to white.
    #[inline]
    pub fn shape(&self, light: Light, Wave(wave): Wave) -> Light {
        light + (light * self.depth).fast_min(WHITE - light) * wave
    }
}
