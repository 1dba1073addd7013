//! The game's own pictures, for a module that brings none.

use crate::ui::picture::Picture;

macro_rules! picture {
    ($name:literal) => {
        Picture {
            colour: include_str!(concat!("../../../../roms-free-data/pictures/", $name, ".txt")),
            mono: include_str!(concat!("../../../../roms-free-data/pictures/", $name, "-mono.txt")),
        }
    };
}

pub const GATE: Picture = picture!("gate");
pub const GRAVE: Picture = picture!("grave");
pub const DAYLIGHT: Picture = picture!("daylight");

#[test]
fn a_mono_picture_has_no_shades_and_the_size_of_the_one_in_colour() {
    let size = |art: &str| Vec::from_iter(art.lines().map(str::len));
    for Picture { colour, mono } in [GATE, GRAVE, DAYLIGHT] {
        assert_eq!(size(mono), size(colour));
        assert!(mono.lines().flat_map(str::chars).all(|dot| ".wW".contains(dot)), "{mono}");
    }
}
