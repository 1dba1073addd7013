//! What all checks share.

use std::cell::OnceCell;

use super::{scripts::Script, tally::Tally, walk::Site};
use crate::dungeon::module::{
    DrawingId, LevelId, Module,
    compile::{
        locations::Locations,
        problems::{Place, Problems},
        sort::Sort,
    },
    source::File,
};

pub struct Checker<'a> {
    pub module: &'a Module,
    pub locations: &'a Locations,
    pub problems: &'a Problems,
    pub tally: &'a Tally,
    pub files: Vec<&'a File>,
    pub scripts: Vec<Script<'a>>,
    /// For each file, where its lines end.
    pub line_ends: OnceCell<Vec<Vec<usize>>>,
}

impl Checker<'_> {
    pub fn complain(&self, sort: Sort, index: usize, message: impl ToString) {
        let place = self.locations.table(sort, index as u16);
        if let Some(place) = place.filter(|place| !self.locations.faulty.contains(place)) {
            self.problems.add(place, message);
        }
    }

    pub fn warn(&self, (sort, index): (Sort, u16), message: impl ToString) {
        if let Some(place) = self.locations.table(sort, index) {
            self.problems.warn(place, message);
        }
    }

    pub fn is_own(&self, place: &Place) -> bool {
        place.file >= self.locations.first_own_file
    }

    pub fn level_place(&self, LevelId(number): LevelId) -> Option<&Place> {
        self.locations.levels[usize::from(number - LevelId::FIRST.0)].as_ref()
    }

    /// Its character in the map.
    pub fn square_place(&self, Site { drawing, pos }: Site) -> Option<Place> {
        let table = match drawing {
            DrawingId::Level(id) => self.level_place(id),
            DrawingId::Piece(id) => self.locations.table(Sort::Piece, id.0),
        }?;
        let row = self.locations.map_rows.get(&(table.file, table.bytes.start));
        let Some(Some(row)) = row.and_then(|rows| rows.get(pos.y as usize)) else {
            return Some(table.clone());
        };
        let text = &self.files[row.file].text[row.bytes.clone()];
        let (offset, letter) = text.char_indices().nth(pos.x as usize)?;
        let start = row.bytes.start + offset;
        Some(Place { file: row.file, bytes: start..start + letter.len_utf8() })
    }

    /// In words. The base module's lines mean nothing to the author.
    pub fn line(&self, place: &Place) -> Option<String> {
        let ends = self.line_ends.get_or_init(|| {
            let ends = |file: &&File| file.text.match_indices('\n').map(|it| it.0).collect();
            self.files.iter().map(ends).collect()
        });
        let number = ends.get(place.file)?.partition_point(|end| *end < place.bytes.start) + 1;
        match self.files.len() - self.locations.first_own_file {
            _ if !self.is_own(place) => None,
            1 => Some(format!("line {number}")),
            _ => Some(format!("line {number} of {}", self.files[place.file].name.escape_debug())),
        }
    }
}
