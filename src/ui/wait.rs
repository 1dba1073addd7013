//! Showing a scene and waiting. The keys that belong to the machine are served here, so that they
//! work over any screen, and so is the tick that answers a key that did nothing.

use ratatui::layout::Rect;

use super::{
    backend,
    canvas::{Canvas, SCREEN, Scene, wrap},
    pointing,
    response::Response,
    theme::{Role, Surface},
};
use crate::pc::{
    Pc, PowerOff,
    clock::Ticks,
    input::{Input, Mouse, Reading, key::Code},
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
        let Some(reading) = pc.read_with_gestures(deadline)? else { return Ok(None) };
        let Some(response) = interpret(pc, &canvas, reading, keys) else { continue };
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

/// `None` asks for no more than a fresh painting.
fn interpret(pc: &mut Pc, canvas: &Canvas, reading: Reading, keys: Keys) -> Option<Response> {
    let input = match reading {
        Reading::Gesture(gesture) => return pointing::gesture(canvas, gesture, pc.hovering()),
        Reading::Input(input) => input,
    };
    pc.expect_answer();
    match input {
        Input::Mouse(Mouse::Click, spot) => {
            // Or it would go on to press whatever the click has brought up.
            if !pointing::can_be_held(canvas, spot) {
                pc.let_go_of_mouse();
            }
            pointing::click(canvas, spot)
        }
        Input::Key(_) if keys == Keys::AsTyped => Some(Response::of(input)),
        _ => Some(Response::of(pc.rebound(input))),
    }
}
