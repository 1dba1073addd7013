//! From each frame's picture to the window's pixels, drawing only what is new.

use std::rc::Rc;

use super::desktop_events::Pixel;
use crate::pc::{
    host::View,
    video::{
        CELLS, Cell, Spot,
        adapter::Size,
        font::Typeface,
        raster::Raster,
        tube::{Cause, Shape, Tube},
    },
};

pub struct Painter {
    typeface: Rc<Typeface>,
    /// Text memory as it last was, which tells writing from blinking.
    cells: [Cell; CELLS],
    raster: Raster,
    tube: Tube,
}

impl Painter {
    pub fn new(View { picture, typeface, .. }: View, window: Size) -> Self {
        let raster = Raster::of(picture, typeface.clone());
        let tube = Tube::new(
            Shape { window, raster: raster.size(), look: picture.settings.look },
            &raster,
        );
        Self { typeface: typeface.clone(), cells: picture.video.cells, raster, tube }
    }

    /// Returns whether the pixels have changed.
    pub fn paint(&mut self, view: View, window: Size) -> bool {
        let View { picture, typeface, .. } = view;
        let shape = Shape {
            window,
            raster: picture.settings.adapter.with_border(),
            look: picture.settings.look,
        };
        if shape != self.tube.shape() || !Rc::ptr_eq(typeface, &self.typeface) {
            *self = Self::new(view, window);
            return true;
        }
        let was = std::mem::replace(&mut self.cells, picture.video.cells);
        let cause = if was == self.cells { Cause::Blinking } else { Cause::Writing };
        let changed = self.raster.draw(picture);
        self.tube.refresh(&self.raster, &changed, cause)
    }

    pub fn pixels(&self) -> &[u32] {
        self.tube.pixels()
    }

    pub fn spot_at(&self, (x, y): Pixel) -> Option<Spot> {
        self.tube.spot_at(x, y, &self.raster)
    }
}
