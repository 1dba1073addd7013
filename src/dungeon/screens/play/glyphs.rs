//! The characters of the map that depend on the region or the monitor.
//! The map and the help's legend both ask here.

use crate::dungeon::module::{Edition, Layer, Look, Substance, Terrain, Walls};

/// All that a terrain's glyph depends on.
#[derive(Clone, Copy)]
pub struct MapStyle {
    pub walls: Walls,
    pub edition: Edition,
    pub is_mono: bool,
}

impl MapStyle {
    /// For masonry this is a straight piece, which the map joins to its neighbours.
    pub fn terrain(self, terrain: Terrain, is_in_sight: bool) -> char {
        let properties = terrain.properties();
        let is_built = matches!(self.walls, Walls::Single | Walls::Double);
        match properties.look {
            Look::Landmark(glyph, _) | Look::Plain(glyph, _) => {
                properties.mono_glyph.filter(|_| self.is_mono).unwrap_or(glyph)
            }
            Look::Wall => self.wall(),
            // Mono has nothing dimmer than normal, so what is remembered gets a smaller dot.
            Look::Floor | Look::Passage if self.is_mono && is_in_sight => '∙',
            Look::Passage if is_built && !self.is_mono => match self.edition {
                Edition::First => '▒',
                // No glyph is both wall and floor.
                Edition::Second => '∙',
            },
            Look::Floor | Look::Passage => '·',
        }
    }

    /// Rock is a shade lighter in mono, or it would outshine all that moves.
    fn wall(self) -> char {
        match (self.walls, self.is_mono) {
            (Walls::Single, _) => '─',
            (Walls::Double, _) => '═',
            (Walls::Earth, _) | (Walls::Rough, true) => '░',
            (Walls::Rough, false) | (Walls::Solid, true) => '▒',
            (Walls::Solid, false) => '▓',
        }
    }
}

/// Mono shows it reversed, and there the hollow face is the one that is lit.
pub fn hero(is_mono: bool) -> char {
    if is_mono { '☺' } else { '☻' }
}

/// In mono, smoke must not pass for rock, nor slops for shallows.
pub fn substance(substance: &Substance, is_mono: bool) -> char {
    let glyph = substance.icon.glyph;
    let is_a_terrains = || {
        let has_it =
            |it: Terrain| matches!(it.properties().look, Look::Plain(own, _) if own == glyph);
        "░▒▓".contains(glyph) || Terrain::all().any(has_it)
    };
    match substance.layer {
        _ if !(is_mono && is_a_terrains()) => glyph,
        Layer::Air => '÷',
        Layer::Floor => '-',
    }
}
