//! What the first edition's compiler was sure to refuse. Any other module of that edition has
//! compiled, and so must go on compiling even if it cannot be won.

use std::collections::BTreeSet;

use super::checker::Checker;
use crate::dungeon::module::{
    Action, Depth, Drawing, EndingId, Goal, Id, Loot, Placement, Terrain, compile::sort::Sort,
    flattened,
};

/// The goals that stand or lie on the squares that can be walked to, or beside them.
fn goals_in(drawing: &Drawing) -> impl Iterator<Item = Goal> {
    // Only a level has an entrance.
    let starts = drawing.entrance().map_or_else(|| drawing.gates().collect(), |pos| vec![pos]);
    let reach = drawing.terrain.flood(starts, |pos| drawing.terrain[pos].is_passable());
    drawing.placements.iter().filter_map(move |(pos, placement)| {
        let mut near = pos.neighbours().into_iter().chain([*pos]);
        near.find(|it| reach.steps(*it).is_some())?;
        match placement {
            Placement::Monster { kind, .. } => kind.map(Goal::Slay),
            Placement::Object { loot, .. } => goal_of(loot),
            _ => None,
        }
    })
}

fn goal_of(loot: &Loot) -> Option<Goal> {
    loot.kind().map(Goal::Take)
}

impl Checker<'_> {
    pub fn failed_in_first_edition(&self) -> bool {
        self.module.depths().any(|depth| self.is_dead_end(depth)) || self.lacks_a_goal()
    }

    fn is_dead_end(&self, depth: Depth) -> bool {
        let Some(drawing) = self.module.drawn_at(depth) else { return false };
        let reach =
            drawing.terrain.flood(drawing.entrance(), |pos| drawing.terrain[pos].is_passable());
        match drawing.find(Terrain::DownStairs) {
            Some(stairs) => reach.steps(stairs).is_none(),
            None => depth < self.module.bottom,
        }
    }

    fn lacks_a_goal(&self) -> bool {
        let module = self.module;
        let drawings = (module.levels.iter().filter_map(|level| level.drawing.as_ref()))
            .chain(module.pieces.iter().filter(|piece| piece.always).map(|piece| &piece.drawing));
        let (mut goals, mut won) =
            (BTreeSet::from_iter(drawings.flat_map(goals_in)), BTreeSet::new());
        for region in &module.regions {
            goals.extend(region.guardian.map(Goal::Slay));
            goals.extend(region.guaranteed.iter().chain(&region.each_level).filter_map(goal_of));
        }
        for monster in &module.monsters {
            goals.extend(monster.drops.iter().chain(&monster.stock).filter_map(goal_of));
        }
        for effect in self.scripts.iter().flat_map(|script| flattened(script.effects)) {
            match &effect.action {
                Action::Give(loot) => goals.extend(goal_of(loot)),
                Action::Win(ending) => _ = won.insert(*ending),
                _ => {}
            }
        }
        if module.drawn_at(module.bottom).is_none_or(|it| it.find(Terrain::DownStairs).is_some()) {
            goals.insert(Goal::Escape);
        }
        // The ending of a module that names none was never complained of.
        let mut named = EndingId::all(module).take(self.locations.count(Sort::Ending));
        named.any(|id| !won.contains(&id) && !goals.contains(&module[id].goal))
    }
}
