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

use super::{
    memory::Spot,
    monitor::{Crt, Look, Rgb},
    raster::{Patch, Raster},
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
        tube.refresh(raster, &[Patch::all_of(shape.raster)], Cause::Writing);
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

    /// Shows the next frame, in which these patches are new. Returns whether any pixel may differ.
    pub fn refresh(&mut self, raster: &Raster, changed: &[Patch], cause: Cause) -> bool {
        match &mut self.surface {
            _ if self.face.is_empty() => false,
            Surface::Flat(flat) => {
                for patch in changed {
                    flat.refresh(raster, patch, &mut self.pixels);
                }
                !changed.is_empty()
            }
            Surface::Glass(glass) => glass.refresh(raster, changed, cause, &mut self.pixels),
        }
    }

    /// Whether the next frame will differ even if the raster does not.
    pub fn is_fading(&self) -> bool {
        matches!(&self.surface, Surface::Glass(glass) if glass.is_fading())
    }

    /// All the pixels of the window that a patch of the raster can light, and some more.
    pub fn pixels_near(&self, patch: &Patch) -> Patch {
        /// The glow and the curve together reach less far than this share of the face.
        const REACH_OF_GLASS: f32 = 0.07;
        self.face.pixels_near(
            patch,
            if matches!(self.surface, Surface::Flat(_)) { 0.0 } else { REACH_OF_GLASS },
        )
    }

    /// The cell under a pixel of the window.
    pub fn spot_at(&self, x: usize, y: usize, raster: &Raster) -> Option<Spot> {
        let (dot, line) = self.face.dot_under(x, y)?;
        raster.spot_at(dot, line)
    }
}
