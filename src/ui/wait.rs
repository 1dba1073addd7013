//! Showing a scene and waiting. The keys that belong to the machine are served here, so that they
//! work over any screen, and so is the tick that answers a key that did nothing.

use ratatui::layout::{Position, Rect};

use super::{
    backend,
    canvas::{Canvas, SCREEN, Scene, Target, wrap},
    response::Response,
    theme::{Role, Surface},
};
use crate::pc::{
    Pc, PowerOff,
    clock::Ticks,
    input::{Input, Mouse, key::Code},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    Rebound,
    AsTyped,
}

type Screen = fn(&mut Pc) -> Result<(), PowerOff>;

/// Without `on_f2`, that key is returned like any other.
pub fn show_and_read(
    pc: &mut Pc,
    scene: Scene,
    deadline: Option<Ticks>,
    keys: Keys,
    on_f2: Option<Screen>,
) -> Result<Option<Response>, PowerOff> {
    let mut note = String::new();
    loop {
        let canvas = backend::paint(pc, &|canvas| {
            scene(canvas);
            show_note(canvas, &note);
        })?;
        // Whatever the last key did is on screen by now.
        pc.answer_if_ignored();
        let Some(input) = pc.read(deadline)? else { return Ok(None) };
        pc.expect_answer();
        let is_typing = keys == Keys::AsTyped && matches!(input, Input::Key(_));
        let response = resolve_click(&canvas, if is_typing { input } else { pc.rebound(input) });
        match (response.code(), on_f2) {
            (Some(Code::Function(2)), Some(open)) => open(pc)?,
            (Some(Code::Function(12)), _) => {
                if !std::mem::take(&mut note).is_empty() {
                    backend::show(pc, scene)?;
                }
                note = match pc.store_screenshot() {
                    Ok(path) => format!("Picture saved as {}", path.display()),
                    Err(error) => format!("No picture was saved: {error:#}"),
                };
            }
            _ => return Ok(Some(response)),
        }
    }
}

fn show_note(canvas: &mut Canvas, note: &str) {
    if !note.is_empty() {
        let width = SCREEN.width - 2;
        let rows = (wrap(note, width).len() as u16).min(SCREEN.height);
        let area = Rect { y: SCREEN.height - rows, height: rows, ..SCREEN };
        canvas.lay(area, Surface::Bar);
        canvas.paragraph(Rect { x: 1, width, ..area }, note, Role::Text);
    }
}

fn resolve_click(canvas: &Canvas, input: Input) -> Response {
    let Input::Mouse(Mouse::Click, spot) = input else { return Response { input, item: None } };
    let position = Position::new(spot.column, spot.row);
    match canvas.targets.iter().rfind(|(area, _)| area.contains(position)) {
        Some((_, Target::Key(key))) => Response { input: Input::Key(*key), item: None },
        Some((_, Target::Item(item))) => Response { input, item: Some(*item) },
        None => Response { input, item: None },
    }
}
