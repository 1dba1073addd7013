//! Giving each meaning on a level a character of its own.

use super::squares::Square;
use crate::{base::grid::Pos, dungeon::module::Terrain};

/// Shared by all that come after the letters and digits have run out.
const LAST_RESORT: char = '?';

pub struct Row {
    pub character: char,
    pub meaning: String,
    pub squares: Vec<Pos>,
}

#[derive(Default)]
pub struct Legend {
    pub terrains: Vec<Terrain>,
    pub rows: Vec<Row>,
}

impl Legend {
    pub fn enter_terrain(&mut self, terrain: Terrain) -> char {
        if !self.terrains.contains(&terrain) {
            self.terrains.push(terrain);
        }
        terrain.letter()
    }

    pub fn enter(&mut self, Square { meaning, characters }: Square, pos: Pos) -> char {
        if let Some(row) = self.rows.iter_mut().find(|row| row.meaning == meaning) {
            row.squares.push(pos);
            return row.character;
        }
        let spare = ('1'..='9').chain('A'..='Z').chain('a'..='z');
        let spare = spare.filter(|it| Terrain::of_letter(*it).is_none());
        let is_free = |it: &char| self.rows.iter().all(|row| row.character != *it);
        let character = characters.into_iter().chain(spare).find(is_free).unwrap_or(LAST_RESORT);
        self.rows.push(Row { character, meaning, squares: vec![pos] });
        character
    }
}
