//! The light that each dot gives off, which on a slow phosphor outlasts the beam.

use wide::{f32x4, i16x8, i32x4, u8x16};

use super::tiles::{DOTS_PER_TILE, Tiles};
use crate::pc::video::{
    adapter::Size,
    monitor::Rgb,
    raster::{Patch, Raster},
};

/// Blue, green, red and nothing, in linear light. That is taken to be the square of a pixel's
/// level: close to a screen's own curve, and one instruction to undo.
pub type Light = f32x4;

pub const WHITE: f32 = 255.0 * 255.0;
/// White is dimmed by this share, so that its lines have room to be brighter than their gaps.
const HEADROOM: f32 = 0.08;
/// An afterglow drops steeply while it is bright, and then keeps this share from frame to frame.
const LINGERING: f32 = 0.84;
const FIRST_DROP: f32 = 6.0 / WHITE;
const TOO_FAINT_TO_SEE: f32 = 25.0;

/// Why a frame differs from the last. A blinking cursor leaves no afterglow, or the picture would
/// never come to rest.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Writing,
    Blinking,
}

#[inline]
pub fn to_pixels(lights: [Light; 4]) -> [u32; 4] {
    let levels = lights.map(|light| light.sqrt().fast_round_int());
    let narrow = |pair| i16x8::from_i32x8_saturate(bytemuck::cast(pair));
    let bytes = u8x16::narrow_i16x8(narrow([levels[0], levels[1]]), narrow([levels[2], levels[3]]));
    bytemuck::cast::<_, [u32; 4]>(bytes).map(u32::from_le)
}

fn light_of(Rgb(colour): Rgb) -> Light {
    let channels = i32x4::splat(colour as i32) & i32x4::from_array([0xFF, 0xFF00, 0xFF_0000, 0]);
    let level = channels.round_float() * Light::from_array([1.0, 1.0 / 256.0, 1.0 / 65536.0, 0.0]);
    let light = level * level;
    light - light * light * (HEADROOM / WHITE)
}

pub struct Phosphor {
    width: usize,
    has_afterglow: bool,
    /// What the beam drew last.
    drawn: Vec<Rgb>,
    lights: Vec<Light>,
    fading: Vec<Tiles>,
}

impl Phosphor {
    pub fn new(Size { width, height }: Size, has_afterglow: bool) -> Self {
        Self {
            width,
            has_afterglow,
            // No dot has this colour, so the first frame is all new.
            drawn: vec![Rgb(u32::MAX); width * height],
            lights: vec![Light::ZERO; width * height],
            fading: vec![Tiles::NONE; height],
        }
    }

    pub fn line(&self, line: usize) -> &[Light] {
        &self.lights[line * self.width..][..self.width]
    }

    pub fn is_fading(&self) -> bool {
        Tiles::any_of(&self.fading) != Tiles::NONE
    }

    /// One frame of the beam. Returns, for each line, where the light is no longer what it was.
    pub fn sweep(&mut self, raster: &Raster, changed: &[Patch], cause: Cause) -> Vec<Tiles> {
        let mut is_changed = vec![false; self.fading.len()];
        changed.iter().for_each(|patch| is_changed[patch.down.clone()].fill(true));
        let sweep = |line: usize| {
            if is_changed[line] || self.fading[line] != Tiles::NONE {
                self.sweep_line(line, raster.line(line), cause)
            } else {
                Tiles::NONE
            }
        };
        (0..raster.size().height).map(sweep).collect()
    }

    fn sweep_line(&mut self, line: usize, dots: &[Rgb], cause: Cause) -> Tiles {
        let was_fading = std::mem::take(&mut self.fading[line]);
        let tiles = (dots.chunks(DOTS_PER_TILE))
            .zip(self.drawn[line * self.width..][..self.width].chunks_mut(DOTS_PER_TILE))
            .zip(self.lights[line * self.width..][..self.width].chunks_mut(DOTS_PER_TILE));
        let mut changed = Tiles::NONE;
        for (tile, ((dots, drawn), lights)) in tiles.enumerate() {
            if dots == drawn && !was_fading.has(tile) {
                continue;
            }
            changed |= Tiles::only(tile);
            if !self.has_afterglow {
                drawn.copy_from_slice(dots);
                lights.iter_mut().zip(dots).for_each(|(light, dot)| *light = light_of(*dot));
                continue;
            }
            for ((dot, drawn), light) in dots.iter().zip(drawn).zip(lights) {
                let (lit, is_same) = (light_of(*dot), std::mem::replace(drawn, *dot) == *dot);
                let left = std::mem::replace(light, lit) - lit;
                let green = left.as_array()[1];
                if green > TOO_FAINT_TO_SEE && (is_same || cause == Cause::Writing) {
                    *light += left * (LINGERING / (1.0 + FIRST_DROP * green));
                    self.fading[line] |= Tiles::only(tile);
                }
            }
        }
        changed
    }
}
