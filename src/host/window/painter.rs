//! From each frame's picture to the window's pixels, drawing only what is new.

use std::rc::Rc;

use super::desktop_events::Pixel;
use crate::pc::{
    host::View,
    video::{
        CELLS, Cell, Spot,
        adapter::Size,
        font::Typeface,
        raster::{Patch, Raster},
        tube::{Cause, Shape, Tube},
    },
};

/// What is new in the window's pixels.
pub enum Change {
    None,
    Within(Vec<Patch>),
    Any,
}

pub struct Painter {
    typeface: Rc<Typeface>,
    /// Text memory as it last was, which tells writing from blinking.
    cells: [Cell; CELLS],
    raster: Raster,
    tube: Tube,
}

impl Painter {
    pub fn new(view: View, window: Size) -> Self {
        let raster = Raster::of(view.picture, view.typeface.clone());
        let tube = Tube::new(shape_of(view, window), &raster);
        Self { typeface: view.typeface.clone(), cells: view.picture.video.cells, raster, tube }
    }

    pub fn paint(&mut self, view: View, window: Size) -> Change {
        let View { picture, typeface, .. } = view;
        if shape_of(view, window) != self.tube.shape() || !Rc::ptr_eq(typeface, &self.typeface) {
            *self = Self::new(view, window);
            return Change::Any;
        }
        let was = std::mem::replace(&mut self.cells, picture.video.cells);
        let cause = if was == self.cells { Cause::Blinking } else { Cause::Writing };
        let changed = self.raster.draw(picture);
        let was_fading = self.tube.is_fading();
        if !self.tube.refresh(&self.raster, &changed, cause) {
            return Change::None;
        }
        // Behind glass they overlap, and may come to more than the whole.
        let patches = Vec::from_iter(changed.iter().map(|patch| self.tube.pixels_near(patch)));
        let area: usize = patches.iter().map(|it| it.across.len() * it.down.len()).sum();
        if was_fading || 2 * area > self.pixels().len() {
            Change::Any
        } else {
            Change::Within(patches)
        }
    }

    pub fn is_at_rest_in(&self, window: Size) -> bool {
        self.tube.shape().window == window && !self.tube.is_fading()
    }

    pub fn pixels(&self) -> &[u32] {
        self.tube.pixels()
    }

    pub fn spot_at(&self, (x, y): Pixel) -> Option<Spot> {
        self.tube.spot_at(x, y, &self.raster)
    }
}

fn shape_of(View { picture, .. }: View, window: Size) -> Shape {
    Shape { window, raster: picture.settings.adapter.with_border(), look: picture.settings.look }
}
