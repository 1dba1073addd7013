//! Checks of drawn levels, set pieces and regions.

use super::checker::Checker;
use crate::dungeon::module::{LevelId, Terrain, compile::sort::Sort};

impl Checker<'_> {
    /// A level with tags or side stairs may be entered by those alone, which only the walk shows.
    pub fn starts(&self) {
        for id in self.module.level_ids() {
            let Some(drawing) = &self.module[id].drawing else { continue };
            // A map that could not be read is empty, and has been reported.
            if drawing.terrain.width() > 0
                && drawing.entrance().is_none()
                && (id == LevelId::FIRST || drawing.marks.is_empty())
            {
                self.lacks_entrance(id);
            }
        }
    }

    pub fn lacks_entrance(&self, id: LevelId) {
        let what = match id {
            LevelId::FIRST => "has no start: draw an `@`",
            _ => "has no stairs up to arrive by: draw a `<`",
        };
        if let Some(place) = self.level_place(id) {
            self.problems.add(place, format!("level {} {what}", self.module[id].id));
        }
    }

    pub fn pieces(&self) {
        let mut taken = Vec::new();
        for (index, piece) in self.module.pieces.iter().enumerate() {
            let (drawing, complain) =
                (&piece.drawing, |message| self.complain(Sort::Piece, index, message));
            let stairs = drawing.find(Terrain::DownStairs);
            if drawing.gates().next().is_none() {
                complain("this piece cannot be reached: it needs a door or floor on its edge");
            } else if drawing.entrance().is_some() {
                complain("a piece cannot hold `@` or `<`");
            } else if stairs.is_some_and(|stairs| {
                let gates = drawing.gates().filter(|gate| drawing.terrain[*gate].is_walkable());
                drawing
                    .terrain
                    .flood(gates, |pos| drawing.terrain[pos].is_walkable())
                    .steps(stairs)
                    .is_none()
            }) {
                complain(
                    "this piece's stairs cannot be reached from its edge without a hidden door",
                );
            }
            match self.module.dug_depths(&piece.spawn.depths).as_slice() {
                [] if piece.always => {
                    complain("this piece is `always` built, but none of its depths is dug")
                }
                [only] if piece.always && stairs.is_some() && taken.contains(only) => {
                    complain("another piece already brings the stairs of this depth");
                }
                [only] if piece.always && stairs.is_some() => taken.push(*only),
                _ => {}
            }
        }
    }

    pub fn regions(&self) {
        let in_use = self.module.regions_in_use();
        for (index, region) in self.module.regions.iter().enumerate() {
            let is_used = in_use.iter().any(|used| std::ptr::eq(*used, region));
            let dug = if is_used { self.module.dug_levels_of(region) } else { Vec::new() };
            if region.guardian.is_some()
                && (dug.is_empty()
                    || !region.depths.is_empty()
                        && dug.last()
                            < Some(&LevelId(self.module.bottom.min(*region.depths.end()).0)))
            {
                self.complain(
                    Sort::Region,
                    index,
                    "the guardian needs this region's last level to be dug, not drawn",
                );
            }
            if !region.guaranteed.is_empty() && dug.is_empty() {
                self.complain(
                    Sort::Region,
                    index,
                    "`guaranteed` needs a dug level, and this region has none",
                );
            }
        }
    }
}
