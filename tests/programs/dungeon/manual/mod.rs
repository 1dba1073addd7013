//! Each rule of the 1991 manual, played by key on a small drawn map, in every edition.

// The same files are meant to be compiled once for each.
#![allow(clippy::duplicate_mod)]

macro_rules! in_edition {
    ($name:ident, $number:literal) => {
        #[path = "."]
        mod $name {
            mod exploring;
            mod fighting;
            mod objects;
            mod shooting;
            mod starting;

            pub use crate::rig::*;

            pub const EDITION: u8 = $number;

            pub fn drawn(hero: &str, maps: &[&str]) -> String {
                format!("edition = {EDITION}\n{}", crate::rig::drawn(hero, maps))
            }

            pub fn arena(pack: &str, map: &str) -> Player {
                Home::with_module(&drawn(&packed(pack), &[map])).into_player()
            }
        }
    };
}

in_edition!(first_edition, 1);
in_edition!(second_edition, 2);
