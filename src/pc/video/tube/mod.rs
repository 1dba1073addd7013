//! The face of the monitor: any adapter's dots spread over a 4:3 area of square pixels.

mod face;
mod flat;
mod glass;
mod glow;
mod phosphor;
mod scanlines;
#[cfg(test)]
mod tests;
mod tiles;

use std::ops::Range;

use super::{
    memory::Spot,
    monitor::{Crt, Look, Rgb},
    raster::Raster,
};
use face::Face;
pub use face::{Shape, with_whole_lines};
use flat::Flat;
use glass::Glass;
pub use phosphor::Cause;

enum Surface {
    Flat(Flat),
    Glass(Box<Glass>),
}

pub struct Tube {
    shape: Shape,
    face: Face,
    surface: Surface,
    pixels: Vec<u32>,
}

impl Tube {
    pub fn new(shape: Shape, raster: &Raster) -> Self {
        let face = Face::new(shape);
        let surface = match shape.look {
            Look { crt: Crt::Off, scanlines: false, .. } => Surface::Flat(Flat::new(face)),
            look => Surface::Glass(Box::new(Glass::new(face, look))),
        };
        let pixels = vec![0; shape.window.width * shape.window.height];
        let mut tube = Self { shape, face, surface, pixels };
        tube.refresh(raster, std::slice::from_ref(&(0..shape.raster.height)), Cause::Writing);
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

    /// Shows the next frame, in which these lines are new. Returns whether any pixel may differ.
    pub fn refresh(&mut self, raster: &Raster, changed: &[Range<usize>], cause: Cause) -> bool {
        match &mut self.surface {
            _ if self.face.is_empty() => false,
            Surface::Flat(flat) => {
                for lines in changed {
                    flat.refresh(raster, lines.clone(), &mut self.pixels);
                }
                !changed.is_empty()
            }
            Surface::Glass(glass) => glass.refresh(raster, changed, cause, &mut self.pixels),
        }
    }

    /// The cell under a pixel of the window.
    pub fn spot_at(&self, x: usize, y: usize, raster: &Raster) -> Option<Spot> {
        let (dot, line) = self.face.dot_under(x, y)?;
        raster.spot_at(dot, line)
    }
}
