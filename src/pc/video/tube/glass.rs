//! The picture behind glass, worked in linear light.
//!
//! Each line is first stretched to its width on the face, and then each row is read off the lines.
//! A slight curve can be made in those two passes, with no search for the dots of each pixel.

use std::ops::Range;

use wide::f32x8;

use super::{
    face::{Face, from_centre},
    glow::{DOTS_PER_PATCH, Glow},
    phosphor::{Cause, Light, Phosphor, WHITE, to_pixels},
    scanlines::Scanlines,
    tiles::Tiles,
};
use crate::pc::video::{
    monitor::{Crt, Look},
    raster::{Patch, Raster},
};

/// The curve drops by less than a third of a row over this many columns, so they go as one.
const BLOCK: usize = 8;
/// Dark dots at each end of a line: more than the curve and the last block can overshoot it by.
const DARK_DOTS: usize = 24;
/// A lit field glows no more than a line of text, or it would wash out the dark letters on it.
const BRIGHTEST_HALO: Light = Light::from_array([0.16 * WHITE; 4]);

/// What one kind of glass does to the light.
#[derive(Clone, Copy)]
struct Optics {
    /// The shares of a dot's light that stay in it, and that go to its halo.
    direct: f32,
    halo: f32,
    /// The most that a dot's edge is sharper than a ramp from its middle to the next dot's.
    focus: f32,
    /// The room's light on the dark tube.
    reflection: f32,
    /// The share that is lost at the middle of an edge.
    vignette: f32,
    /// As a share of the picture's height.
    corner_radius: f32,
}

impl Optics {
    fn of(crt: Crt) -> Self {
        let clear = Self {
            direct: 1.0,
            halo: 0.0,
            focus: f32::MAX,
            reflection: 0.0,
            vignette: 0.0,
            corner_radius: 0.0,
        };
        let soft = Self { direct: 0.98, halo: 0.08, focus: 1.8, ..clear };
        match crt {
            Crt::Off => clear,
            Crt::Soft => soft,
            Crt::Tube => Self {
                direct: 0.97,
                halo: 0.14,
                focus: 1.5,
                reflection: 170.0,
                vignette: 0.05,
                corner_radius: 0.03,
            },
        }
    }
}

/// For each place: the first of the two dots or lines that it falls between, and the second's share.
#[inline]
fn between(places: f32x8, sharpness: f32) -> ([i32; BLOCK], [f32; BLOCK]) {
    let firsts = (places - 0.5).fast_trunc_int();
    let shares = (places - firsts.round_float() - 1.0) * sharpness + 0.5;
    (firsts.to_array(), shares.fast_max(f32x8::ZERO).fast_min(f32x8::ONE).to_array())
}

pub struct Glass {
    face: Face,
    optics: Optics,
    phosphor: Phosphor,
    glow: Glow,
    scanlines: Scanlines,
    /// The curve at each block of a row.
    squeezes: Vec<f32>,
    /// The vignette at each dot of a line.
    shadows: Vec<f32>,
    /// One line as it leaves the glass, between its dark dots.
    seen: Vec<Light>,
    /// Every line at its final width, with a dark one above and below.
    widened: Vec<[Light; BLOCK]>,
}

impl Glass {
    pub fn new(face: Face, look: Look) -> Self {
        let blocks = face.size.width.div_ceil(BLOCK);
        let squeeze = |block: usize| face.squeeze_at((block * BLOCK + BLOCK / 2) as f32);
        let optics = Optics::of(look.crt);
        let shadow =
            |dot| optics.vignette * from_centre(dot as f32 + 0.5, face.raster.width).powi(2);
        Self {
            face,
            optics,
            shadows: (0..face.raster.width).map(shadow).collect(),
            phosphor: Phosphor::new(face.raster, look.has_afterglow),
            glow: Glow::new(face.raster),
            scanlines: Scanlines::new(look, face.rows_per_line()),
            squeezes: (0..blocks).map(squeeze).collect(),
            seen: vec![Light::ZERO; face.raster.width + 2 * DARK_DOTS],
            widened: vec![[Light::ZERO; BLOCK]; blocks * (face.raster.height + 2)],
        }
    }

    pub fn is_fading(&self) -> bool {
        self.phosphor.is_fading()
    }

    pub fn refresh(
        &mut self,
        raster: &Raster,
        changed: &[Patch],
        cause: Cause,
        window: &mut [u32],
    ) -> bool {
        if changed.is_empty() && !self.phosphor.is_fading() {
            return false;
        }
        let changed = self.phosphor.sweep(raster, changed, cause);
        let touched = self.glow.refresh(&self.phosphor, &changed);
        for (line, tiles) in touched.iter().enumerate() {
            for dots in tiles.runs() {
                self.widen(line, self.blocks_showing(dots));
            }
        }
        for row in 0..self.face.size.height {
            let [middle, edge] = [1.0, self.squeezes[0]]
                .map(|squeeze| (self.face.line_at(row, squeeze) as usize).min(touched.len() - 1));
            for dots in Tiles::any_of(&touched[middle.min(edge)..=middle.max(edge)]).runs() {
                self.paint(row, self.blocks_showing(dots), self.face.row(window, row));
            }
        }
        true
    }

    fn blocks_showing(&self, dots: Range<usize>) -> Range<usize> {
        let block = |dot: usize, sway: f32| {
            (dot as f32 * self.face.columns_per_dot() + sway) as usize / BLOCK
        };
        let end = self.squeezes.len().min(block(dots.end, self.face.sway()) + 1);
        block(dots.start, -self.face.sway()).min(end)..end
    }

    fn widen(&mut self, line: usize, blocks: Range<usize>) {
        let (first, step) = self.face.dots_along(line);
        let dot_at = |block: usize| first + step * (block * BLOCK) as f32;
        let end = self.face.raster.width.min(dot_at(blocks.end) as usize + 2);
        let start = ((dot_at(blocks.start) - 1.0) as usize).min(end);
        self.look_through(line, start - start % DOTS_PER_PATCH..end);
        let sharpness = (1.0 / step).clamp(1.0, self.optics.focus);
        let steps = f32x8::from_array(std::array::from_fn(|column| step * column as f32));
        let (seen, last) = (&self.seen[..], self.seen.len() - 2);
        let widened = &mut self.widened[(line + 1) * self.squeezes.len()..][blocks.clone()];
        for (block, lights) in blocks.zip(widened) {
            let (dots, shares) = between(steps + (DARK_DOTS as f32 + dot_at(block)), sharpness);
            for (column, light) in lights.iter_mut().enumerate() {
                let dot = (dots[column] as usize).min(last);
                *light = seen[dot] + (seen[dot + 1] - seen[dot]) * shares[column];
            }
        }
    }

    fn look_through(&mut self, line: usize, dots: Range<usize>) {
        let Optics { direct, halo, reflection, vignette, .. } = self.optics;
        let raster = self.face.raster;
        let shade = 1.0 - vignette * from_centre(line as f32 + 0.5, raster.height).powi(2);
        let reflection = Light::from_array([reflection, reflection, reflection, 0.0]);
        let inset = self.corner_inset(line);
        let seen = &mut self.seen[DARK_DOTS..];
        self.glow.along(line, dots.clone(), seen);
        seen[raster.width..].fill(Light::ZERO);
        let lights = self.phosphor.line(line)[dots.clone()].iter().zip(&self.shadows[dots.clone()]);
        for (seen, (light, shadow)) in seen[dots].iter_mut().zip(lights) {
            *seen = (*light * direct + seen.fast_min(BRIGHTEST_HALO) * halo + reflection)
                * (shade - shadow);
        }
        for dot in 0..inset.ceil() as usize {
            let inside = Light::splat((dot as f32 + 1.0 - inset).max(0.0));
            seen[dot] *= inside;
            seen[raster.width - 1 - dot] *= inside;
        }
    }

    /// How many dots the round corners take from each end of a line.
    fn corner_inset(&self, line: usize) -> f32 {
        let (raster, radius) = (self.face.raster, self.optics.corner_radius);
        let from_edge = (line.min(raster.height - 1 - line) as f32 + 0.5) / raster.height as f32;
        let into_corner = (radius - from_edge).max(0.0);
        (radius - (radius.powi(2) - into_corner.powi(2)).sqrt()) * 0.75 * raster.width as f32
    }

    fn paint(&self, row: usize, blocks: Range<usize>, pixels: &mut [u32]) {
        let (stride, lines) = (self.squeezes.len(), self.face.raster.height as f32);
        let sharpness = self.face.rows_per_line().max(1.0);
        for (block, pixels) in blocks.clone().zip(pixels[blocks.start * BLOCK..].chunks_mut(BLOCK))
        {
            // Counted from the dark line above.
            let line =
                (self.face.line_at(row, self.squeezes[block]) + 1.0).clamp(0.5, lines + 1.49);
            let ([above, ..], [share, ..]) = between(f32x8::splat(line), sharpness);
            let (above, share) = (above as usize, Light::splat(share));
            let [upper, lower] =
                [above, above + 1].map(|line| &self.widened[line * stride + block]);
            let wave = self.scanlines.wave_at(row, line);
            let light =
                |at: usize| self.scanlines.shape(upper[at] + (lower[at] - upper[at]) * share, wave);
            let painted = [
                to_pixels([light(0), light(1), light(2), light(3)]),
                to_pixels([light(4), light(5), light(6), light(7)]),
            ];
            match pixels.first_chunk_mut::<BLOCK>() {
                Some(whole) => *whole = bytemuck::cast(painted),
                None => pixels.copy_from_slice(&painted.as_flattened()[..pixels.len()]),
            }
        }
    }
}
