//! Showing a scene and waiting. The keys that belong to the machine are served here, so that they
//! work over any screen, and so is the tick that answers a key that did nothing.

use ratatui::layout::{Position, Rect};

use super::{
    backend,
    canvas::{Canvas, SCREEN, Scene, Target, wrap},
    machine_settings,
    response::Response,
    theme::{Role, Surface},
};
use crate::pc::{
    Pc, PowerOff,
    clock::Ticks,
    input::{Input, Mouse, key::Code},
    sounds::Sound,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keys {
    Rebound,
    AsTyped,
    /// F2 is passed on, instead of opening the set-up screen over itself.
    InSetup,
}

pub fn ask(pc: &mut Pc, scene: Scene) -> Result<Response, PowerOff> {
    forever(pc, scene, Keys::Rebound)
}

/// For text fields, where a letter is a letter whatever it is bound to.
pub(super) fn ask_typing(pc: &mut Pc, scene: Scene) -> Result<Response, PowerOff> {
    forever(pc, scene, Keys::AsTyped)
}

pub(super) fn ask_in_setup(pc: &mut Pc, scene: Scene) -> Result<Response, PowerOff> {
    forever(pc, scene, Keys::InSetup)
}

pub fn ask_until(pc: &mut Pc, scene: Scene, deadline: Ticks) -> Result<Option<Response>, PowerOff> {
    wait(pc, scene, Some(deadline), Keys::Rebound)
}

pub fn ask_typing_until(
    pc: &mut Pc,
    scene: Scene,
    deadline: Ticks,
) -> Result<Option<Response>, PowerOff> {
    wait(pc, scene, Some(deadline), Keys::AsTyped)
}

pub fn toggle_volume(pc: &mut Pc) {
    pc.toggle_sound();
    pc.play(&Sound::VolumeOn.tune());
}

fn forever(pc: &mut Pc, scene: Scene, keys: Keys) -> Result<Response, PowerOff> {
    wait(pc, scene, None, keys).map(|response| response.expect("there was no deadline"))
}

pub(super) fn wait(
    pc: &mut Pc,
    scene: Scene,
    deadline: Option<Ticks>,
    keys: Keys,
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
        match response.code() {
            Some(Code::Function(2)) if keys != Keys::InSetup => machine_settings::run(pc)?,
            Some(Code::Function(12)) => {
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
