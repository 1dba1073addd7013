//! The help.

use super::legend;
use crate::{
    pc::{Pc, PowerOff, input::Device, video::adapter::Adapter},
    ui::{Scene, widgets::viewer::Page},
};

const KEYS: &str = include_str!("../../../../roms-free-data/help/morabis-keys.txt");
const PAD: &str = include_str!("../../../../roms-free-data/help/morabis-pad.txt");
const RULES: &str = include_str!("../../../../roms-free-data/help/morabis-rules.txt");
const DEBT: &str = include_str!("../../../../roms-free-data/help/morabis-debt.txt");
const FIGHTS: &str = include_str!("../../../../roms-free-data/help/morabis-fights.txt");

/// As the colour monitors show it.
pub fn manual() -> String {
    page([KEYS, PAD], false).to_text()
}

/// The device in hand comes first.
pub fn show(pc: &mut Pc, under: Scene) -> Result<(), PowerOff> {
    let controls = if pc.device() == Device::Pad { [PAD, KEYS] } else { [KEYS, PAD] };
    page(controls, pc.config().adapter == Adapter::Mda).view(pc, under, "Help")
}

fn page([first, last]: [&str; 2], is_mono: bool) -> Page {
    let mut page = Page::of_help(&format!("{first}\n"));
    legend::add_to(&mut page, is_mono);
    page.add_help(&[FIGHTS, DEBT, RULES, last].join("\n"));
    page
}
