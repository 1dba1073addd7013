//! What the mouse means, given the targets of the scene that it is over.

use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, Target},
    response::{Pointing, Response},
};
use crate::pc::{
    input::{Gesture, Input, Mouse, key::Code},
    video::Spot,
};

/// Whether holding the button here does anything.
pub fn can_be_held(canvas: &Canvas, spot: Spot) -> bool {
    match canvas.target_at(spot) {
        Some((_, Target::Key(key))) => matches!(key.code, Code::PgUp | Code::PgDn),
        Some((_, Target::Slider(_) | Target::ScrollBar { .. })) => true,
        _ => false,
    }
}

/// `None` on the thumb of a scroll bar, which is only for dragging.
pub fn click(canvas: &Canvas, spot: Spot) -> Option<Response> {
    let plain = Response::of(Input::Mouse(Mouse::Click, spot));
    let press = |code: Code| Response::of(Input::Key(code.into()));
    Some(match canvas.target_at(spot).map(|(_, target)| target) {
        None => plain,
        Some(Target::Key(key)) => Response::of(Input::Key(key)),
        Some(
            Target::Item(item)
            | Target::Button(item)
            | Target::Row { item, .. }
            | Target::Slider(item),
        ) => Response { item: Some(item), ..plain },
        Some(Target::ScrollBar { thumb: (top, _), .. }) if spot.row < top => press(Code::PgUp),
        Some(Target::ScrollBar { thumb: (_, bottom), .. }) if spot.row > bottom => {
            press(Code::PgDn)
        }
        Some(Target::ScrollBar { .. }) => return None,
    })
}

/// `None` unless a widget in the scene has a use for it.
pub fn gesture(canvas: &Canvas, gesture: Gesture, pointer: Option<Spot>) -> Option<Response> {
    let moved = |spot| Response::of(Input::Mouse(Mouse::Move, spot));
    match gesture {
        Gesture::Repeat(spot) => click(canvas, spot).filter(|_| can_be_held(canvas, spot)),
        Gesture::Hover => {
            let spot = pointer?;
            let (_, Target::Row { item, is_highlighted: false }) = canvas.target_at(spot)? else {
                return None;
            };
            Some(Response { pointing: Some(Pointing::AtRow(item)), ..moved(spot) })
        }
        Gesture::Drag { from, to } => match canvas.target_at(from)? {
            (bar, Target::ScrollBar { last, .. }) => Some(Response {
                pointing: Some(Pointing::ScrollsTo(along(bar, to.row, last))),
                ..moved(to)
            }),
            (slider, Target::Slider(item)) => {
                let column = to.column.clamp(slider.left() + 1, slider.right() - 2);
                Some(Response { item: Some(item), ..moved(Spot { column, ..to }) })
            }
            _ => None,
        },
    }
}

/// The track lies between the frame's corners and the bar's two arrows.
fn along(bar: Rect, row: u16, last: usize) -> usize {
    let steps = usize::from(bar.height.saturating_sub(5).max(1));
    let step = usize::from(row.saturating_sub(bar.y + 2)).min(steps);
    (step * last + steps / 2) / steps
}
