//! How the input that a program read last came about.

use super::reading::{Input, Mouse};
use crate::pc::clock::Ticks;

const DOUBLE_CLICK: Ticks = Ticks::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Fresh,
    /// Of a key or a direction that is held.
    Repeat,
    /// A click on the spot that was clicked a moment ago.
    DoubleClick,
}

#[derive(Clone, Copy)]
pub struct LastInput {
    input: Input,
    time: Ticks,
    pub stroke: Stroke,
}

impl LastInput {
    pub fn after(before: Option<Self>, input: Input, time: Ticks, stroke: Stroke) -> Self {
        let is_second_click = matches!(input, Input::Mouse(Mouse::Click, _))
            && before
                .is_some_and(|before| before.input == input && time - before.time < DOUBLE_CLICK);
        Self { input, time, stroke: if is_second_click { Stroke::DoubleClick } else { stroke } }
    }
}
