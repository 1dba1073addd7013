//! Checks of drawn levels, set pieces and regions.

use super::checker::{Checker, reach};
use crate::{
    base::grid::Pos,
    dungeon::module::{Exit, LevelId, Terrain, compile::sort::Sort},
};

impl Checker<'_> {
    pub fn levels(&self) {
        for (level, place) in self.module.levels.iter().zip(&self.locations.levels) {
            let (Some(drawing), Some(place)) = (&level.drawing, place) else { continue };
            let (id, is_first) = (&level.id, level.up.is_none());
            // A map that could not be read is empty, and has been reported.
            if drawing.terrain.width() == 0 {
                continue;
            }
            let complain = |what: &str| self.problems.add(place, format!("level {id} {what}"));
            match (is_first, drawing.start, drawing.find(Terrain::UpStairs)) {
                (true, None, None) => complain("has no start: draw an `@`"),
                (false, None, None) => complain("has no stairs up to arrive by: draw a `<`"),
                _ => {}
            }
            if matches!(level.down, Exit::To(_))
                && drawing.find(Terrain::DownStairs).is_none()
                && drawing.marks.is_empty()
            {
                complain("has no stairs down, so the levels below cannot be reached: draw a `>`");
            }
            let reach = reach(drawing, drawing.entrance());
            for stairs in [Terrain::UpStairs, Terrain::DownStairs] {
                let cut_off = drawing.find(stairs).filter(|pos| reach.steps(*pos).is_none());
                if let (Some(Pos { x, y }), Some(_)) = (cut_off, drawing.entrance()) {
                    let letter = stairs.letter();
                    complain(&format!(
                        "has stairs `{letter}` at {x},{y} that cannot be reached on foot"
                    ));
                }
            }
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
        for (index, region) in self.module.regions.iter().enumerate() {
            let dug = self.module.dug_levels_of(region);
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
