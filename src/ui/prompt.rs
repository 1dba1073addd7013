//! Asking for a response to a scene. F2 opens the machine's set-up over any of them.

use super::{
    canvas::Scene,
    machine_settings,
    response::Response,
    wait::{self, Keys},
};
use crate::pc::{Pc, PowerOff, clock::Ticks, sounds::Sound};

pub fn ask(pc: &mut Pc, scene: Scene) -> Result<Response, PowerOff> {
    forever(pc, scene, Keys::Rebound)
}

/// For text fields, where a letter is a letter whatever it is bound to.
pub fn ask_typing(pc: &mut Pc, scene: Scene) -> Result<Response, PowerOff> {
    forever(pc, scene, Keys::AsTyped)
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
    wait::show_and_read(pc, scene, deadline, keys, Some(machine_settings::run))
}
