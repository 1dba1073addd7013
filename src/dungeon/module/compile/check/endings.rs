//! Whether each ending can be reached.

use std::collections::BTreeSet;

use super::checker::{Checker, reach};
use crate::{
    base::grid::Distances,
    dungeon::module::{
        Action, Cache, Change, Drawing, EndingId, Exit, Goal, Id, Loot, MonsterId, ObjectId, Pick,
        Placement, Terrain, compile::sort::Sort,
    },
};

/// What every game of the module is sure to hold.
#[derive(Default)]
struct Certain {
    monsters: BTreeSet<MonsterId>,
    objects: BTreeSet<ObjectId>,
}

impl Certain {
    fn add_loot<'a>(&mut self, orders: impl IntoIterator<Item = &'a Loot>) {
        let kinds = orders.into_iter().map(|loot| loot.pick);
        self.objects.extend(
            kinds.filter_map(|pick| if let Pick::Kind(id) = pick { Some(id) } else { None }),
        );
    }

    fn add_drawing(&mut self, drawing: &Drawing, reach: &Distances) {
        for (pos, placement) in &drawing.placements {
            let is_near = pos.neighbours().iter().any(|near| reach.steps(*near).is_some());
            match placement {
                Placement::Monster { kind: Some(kind), .. } if is_near => {
                    self.monsters.insert(*kind);
                }
                Placement::Object { loot, cache, .. }
                    if reach.steps(*pos).is_some() || (is_near && *cache == Cache::Buried) =>
                {
                    self.add_loot([loot]);
                }
                _ => {}
            }
        }
    }
}

impl Checker<'_> {
    fn certain(&self) -> Certain {
        let (module, mut certain) = (self.module, Certain::default());
        for drawing in module.levels.iter().filter_map(|level| level.drawing.as_ref()) {
            certain.add_drawing(drawing, &reach(drawing, drawing.entrance()));
        }
        for piece in module.pieces.iter().filter(|piece| piece.always) {
            certain.add_drawing(&piece.drawing, &reach(&piece.drawing, piece.drawing.gates()));
        }
        for region in
            module.regions.iter().filter(|region| !module.dug_levels_of(region).is_empty())
        {
            certain.monsters.extend(region.guardian);
            certain.add_loot(region.guaranteed.iter().chain(&region.each_level));
        }
        for kind in certain.monsters.clone() {
            certain.add_loot(module[kind].drops.iter().chain(&module[kind].stock));
        }
        certain
    }

    pub fn endings(&self) {
        if !self.locations.faulty.is_empty() {
            return;
        }
        let (module, certain) = (self.module, self.certain());
        let actions = self.actions(&self.talks_from(certain.monsters.iter().copied()));
        let is_given = |id| {
            actions
                .iter()
                .any(|action| matches!(action, Action::Give(loot) | Action::Change(Change::Object(loot)) if loot.pick == Pick::Kind(id)))
        };
        let last_level = module.drawn_at(module.bottom);
        for (index, id) in EndingId::all(module).enumerate() {
            let why = match module[id].goal {
                Goal::Slay(kind)
                    if !certain.monsters.contains(&kind)
                        && !actions.contains(&&Action::Summon(Some(kind)))
                        && !actions.contains(&&Action::Transform(Some(kind))) =>
                {
                    "its monster is no region's `guardian`, and stands nowhere within reach on a drawn level or an `always` piece"
                }
                Goal::Take(kind) if !certain.objects.contains(&kind) && !is_given(kind) => {
                    "its object is not `guaranteed`, dropped or given, and lies nowhere within reach on a drawn level or an `always` piece"
                }
                Goal::Escape
                    if !module.levels.iter().any(|it| it.is_branch && it.down == Exit::Outside)
                        && last_level
                            .is_some_and(|drawing| drawing.find(Terrain::DownStairs).is_none()) =>
                {
                    "the last level has no `>` to escape by"
                }
                Goal::Effect
                    if !actions.contains(&&Action::Win(id))
                        && !actions.contains(&&Action::Lose(id)) =>
                {
                    "it has no `slay`, `take` or `escape`, and no `win` effect that is sure to be met names it"
                }
                _ => continue,
            };
            self.complain(Sort::Ending, index, format!("this goal cannot be reached: {why}"));
        }
    }
}
