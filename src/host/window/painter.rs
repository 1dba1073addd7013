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
    /// Of the cursor or a short word.
    Blink(Patch),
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
    pub fn new(View { picture, typeface, .. }: View, window: Size) -> Self {
        let raster = Raster::of(picture, typeface.clone());
        let tube = Tube::new(
            Shape { window, raster: raster.size(), look: picture.settings.look },
            &raster,
        );
        Self { typeface: typeface.clone(), cells: picture.video.cells, raster, tube }
    }

    pub fn paint(&mut self, view: View, window: Size) -> Change {
        let View { picture, typeface, .. } = view;
        let shape = Shape {
            window,
            raster: picture.settings.adapter.with_border(),
            look: picture.settings.look,
        };
        if shape != self.tube.shape() || !Rc::ptr_eq(typeface, &self.typeface) {
            *self = Self::new(view, window);
            return Change::Any;
        }
        let was = std::mem::replace(&mut self.cells, picture.video.cells);
        let cause = if was == self.cells { Cause::Blinking } else { Cause::Writing };
        let changed = self.raster.draw(picture);
        let was_fading = self.tube.is_fading();
        match (self.tube.refresh(&self.raster, &changed, cause), &changed[..]) {
            (false, _) => Change::None,
            (true, [patch]) if cause == Cause::Blinking && !was_fading => {
                Change::Blink(self.tube.pixels_near(patch))
            }
            (true, _) => Change::Any,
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
