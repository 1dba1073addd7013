//! The halo of light that scatters in the glass. It is smooth, so a coarse grid holds it.

use std::ops::Range;

use super::{
    phosphor::{Light, Phosphor},
    tiles::Tiles,
};
use crate::pc::video::adapter::Size;

pub const DOTS_PER_PATCH: usize = 4;
/// About this many bands of lines make the patches square on every adapter.
const BANDS: usize = 140;
/// How a patch's light spreads to those on either side: a bright core with a long skirt.
const SPREAD: [f32; 9] = [0.008, 0.03, 0.09, 0.21, 0.324, 0.21, 0.09, 0.03, 0.008];
const REACH: usize = SPREAD.len() / 2;
/// Dark patches lie all round the picture, so that its edge needs no care.
const RIM: usize = REACH + 1;

pub struct Glow {
    raster: Size,
    lines_per_band: usize,
    /// Patches in a band, with the rim.
    stride: usize,
    patches: Vec<Light>,
    spread_across: Vec<Light>,
    spread: Vec<Light>,
}

impl Glow {
    pub fn new(raster: Size) -> Self {
        let lines_per_band = raster.height.div_ceil(BANDS);
        let stride = raster.width.div_ceil(DOTS_PER_PATCH) + 2 * RIM;
        let dark = vec![Light::ZERO; stride * (raster.height.div_ceil(lines_per_band) + 2 * RIM)];
        let [patches, spread_across, spread] = [dark.clone(), dark.clone(), dark];
        Self { raster, lines_per_band, stride, patches, spread_across, spread }
    }

    /// Takes in the lines that changed. Returns, for each line, where the light or its halo did.
    pub fn refresh(&mut self, phosphor: &Phosphor, changed: &[Tiles]) -> Vec<Tiles> {
        let bands = Vec::from_iter(changed.chunks(self.lines_per_band).map(Tiles::any_of));
        for band in (0..bands.len()).filter(|band| bands[*band] != Tiles::NONE) {
            self.gather(band, phosphor);
        }
        let near = |band: usize| &bands[band.saturating_sub(RIM)..bands.len().min(band + RIM + 1)];
        let touched = (0..bands.len()).map(|band| Tiles::any_of(near(band)).with_neighbours());
        let touched = Vec::from_iter(touched);
        for band in (0..bands.len()).filter(|band| touched[*band] != Tiles::NONE) {
            let start = (band + RIM) * self.stride;
            blur(&self.spread_across, self.stride, &mut self.spread, start..start + self.stride);
        }
        (0..changed.len()).map(|line| touched[line / self.lines_per_band]).collect()
    }

    fn gather(&mut self, band: usize, phosphor: &Phosphor) {
        let start = (band + RIM) * self.stride;
        let patches = &mut self.patches[start + RIM..start + self.stride];
        patches.fill(Light::ZERO);
        let share = 1.0 / (DOTS_PER_PATCH * self.lines_per_band) as f32;
        for line in (band * self.lines_per_band..self.raster.height).take(self.lines_per_band) {
            for (patch, dots) in patches.iter_mut().zip(phosphor.line(line).chunks(DOTS_PER_PATCH))
            {
                *patch += dots.iter().sum::<Light>() * share;
            }
        }
        blur(&self.patches, 1, &mut self.spread_across, start..start + self.stride);
    }

    /// Writes the halo over these dots of a line, and a few more. The first dot begins a patch.
    pub fn along(&self, line: usize, dots: Range<usize>, halo: &mut [Light]) {
        // Counted from the middle of the rim's first band.
        let band = (line as f32 + 0.5) / self.lines_per_band as f32 - 0.5 + RIM as f32;
        let [upper, lower] =
            [0, 1].map(|next| &self.spread[(band as usize + next) * self.stride..][..self.stride]);
        let down = Light::splat(band.fract());
        let patch = |at: usize| upper[at] + (lower[at] - upper[at]) * down;
        let (first, end) = (dots.start / DOTS_PER_PATCH, dots.end.div_ceil(DOTS_PER_PATCH));
        let (mut before, mut here) = (patch(RIM + first - 1), patch(RIM + first));
        for (at, halo) in (first..end).zip(halo[dots.start..].as_chunks_mut().0) {
            let after = patch(RIM + at + 1);
            let (back, on) = (before - here, after - here);
            *halo =
                [here + back * 0.375, here + back * 0.125, here + on * 0.125, here + on * 0.375];
            (before, here) = (here, after);
        }
    }
}

/// Over neighbours that lie `step` apart.
fn blur(sharp: &[Light], step: usize, blurred: &mut [Light], patches: Range<usize>) {
    let blurred = &mut blurred[patches.clone()];
    blurred.fill(Light::ZERO);
    for (offset, weight) in SPREAD.into_iter().enumerate() {
        let neighbours = &sharp[patches.start + offset * step - REACH * step..];
        for (patch, neighbour) in blurred.iter_mut().zip(neighbours) {
            *patch += *neighbour * weight;
        }
    }
}
