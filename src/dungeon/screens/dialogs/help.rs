//! The help, whose legend of the map is made from the terrain table.

use strum::VariantArray;

use crate::{
    base::text::capitalised,
    dungeon::{
        module::{Edition, Terrain, Walls},
        screens::play::glyphs::{self, MapStyle},
    },
    pc::{Pc, PowerOff, input::Device, video::adapter::Adapter},
    ui::{Scene, widgets::viewer::Page},
};

const KEYS: &str = include_str!("../../../../roms-free-data/help/morabis-keys.txt");
const PAD: &str = include_str!("../../../../roms-free-data/help/morabis-pad.txt");
const RULES: &str = include_str!("../../../../roms-free-data/help/morabis-rules.txt");
const DEBT: &str = include_str!("../../../../roms-free-data/help/morabis-debt.txt");
const FIGHTS: &str = include_str!("../../../../roms-free-data/help/morabis-fights.txt");
const THINGS: &str = include_str!("../../../../roms-free-data/help/morabis-things.txt");
const MONO: &str = include_str!("../../../../roms-free-data/help/morabis-mono.txt");

/// As the colour monitors show it.
pub fn manual() -> String {
    [KEYS, FIGHTS, DEBT, RULES, &legend(false), PAD].join("\n")
}

/// The device in hand comes first.
pub fn show(pc: &mut Pc, under: Scene) -> Result<(), PowerOff> {
    let (first, last) = if pc.device() == Device::Pad { (PAD, KEYS) } else { (KEYS, PAD) };
    let legend = legend(pc.config().adapter == Adapter::Mda);
    let text = [first, FIGHTS, DEBT, RULES, &legend, last].join("\n");
    Page::of_help(&text).view(pc, under, "Help")
}

fn legend(is_mono: bool) -> String {
    let mut rows = Vec::new();
    for terrain in Terrain::all() {
        let glyphs = glyphs_of(terrain, is_mono);
        // Of those that look the same, the first speaks for all.
        if rows.iter().all(|(earlier, _)| *earlier != glyphs) {
            rows.push((glyphs, terrain));
        }
    }
    let row = |(glyphs, terrain): (String, Terrain)| {
        format!("{glyphs} :: {}.{}\n", capitalised(terrain.name()), advice(terrain, is_mono))
    };
    let terrain = String::from_iter(rows.into_iter().map(row));
    let mono = if is_mono { format!("\n{MONO}") } else { String::new() };
    let hero = glyphs::hero(is_mono);
    format!(
        "# The map\n{hero} :: You. Letters are everyone else.\n{THINGS}\n# The ground\n{terrain}{mono}"
    )
}

/// In any region of any edition, in sight or out of it.
fn glyphs_of(terrain: Terrain, is_mono: bool) -> String {
    let mut glyphs = Vec::new();
    for &walls in Walls::VARIANTS {
        for edition in Edition::VARIANTS.iter().copied() {
            for is_in_sight in [true, false] {
                let glyph = MapStyle { walls, edition, is_mono }.terrain(terrain, is_in_sight);
                if !glyphs.contains(&glyph.to_string()) {
                    glyphs.push(glyph.to_string());
                }
            }
        }
    }
    glyphs.join(" ")
}

fn advice(terrain: Terrain, is_mono: bool) -> &'static str {
    match terrain {
        Terrain::LockedDoor => " Walk into it with its key.",
        Terrain::Passage => " It is shaded only in the first edition.",
        Terrain::Vein => " Dig there.",
        Terrain::Growth => " It hides you.",
        _ if terrain.is_gap() => " Not for walking on.",
        Terrain::Floor if is_mono => " The larger dot is in sight.",
        _ => "",
    }
}
