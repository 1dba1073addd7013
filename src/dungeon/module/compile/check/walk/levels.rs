//! The rules for going from level to level, and for what a dug one holds.

use super::{
    fact::Fact,
    graph::Means,
    rules::Rules,
    zones::{Atlas, Zones},
};
use crate::dungeon::module::{
    Depth, DrawingId, Exit, LevelId, Region, Stairs, Tag, Terrain,
    compile::{check::scripts::Kind, sort::Sort},
};

impl Rules<'_> {
    pub(super) fn stairs(&mut self, zones: &Zones, atlas: &Atlas) {
        for (pos, drawn) in zones.stairs() {
            if self.graph.is_full() {
                return;
            }
            let takes = Fact::Takes(zones.site(pos));
            let gate = drawn.map(|it| self.gate(&it.barrier.gate)).unwrap_or_default();
            self.graph.add(takes, Fact::In(zones.at(pos))).needs(gate);
            let (to, arrive) =
                drawn.map_or((None, None), |Stairs { to, arrive, .. }| (*to, *arrive));
            for host in zones.hosts.iter().copied() {
                let (here, down) = (Fact::Level(host), self.module[host].down);
                match (zones.drawing.terrain[pos], to, down) {
                    (Terrain::UpStairs, ..) => _ = self.graph.add(Fact::Ascends(host), takes),
                    (_, Some(to), _) if to != host => {
                        if !self.arrive(to, arrive, atlas, takes, here) {
                            self.graph.add(Fact::Branches(host, to), takes).needs([here]);
                            self.branch(host, to, atlas);
                        }
                    }
                    (_, Some(_), _) => {}
                    (.., Exit::To(below))
                        if self.arrive(below, arrive, atlas, takes, Fact::Unguarded(host)) => {}
                    _ => _ = self.graph.add(Fact::Descends(host), takes).needs([here]),
                }
            }
            // Whoever leaves that level may come out here.
            if let (DrawingId::Piece(_), Some(to)) = (zones.id, to) {
                for host in &zones.hosts {
                    self.land(zones, zones.at(pos), Fact::Branches(to, *host));
                }
            }
        }
    }

    /// At the square that stairs name. Returns whether that is sure to be there.
    fn arrive(
        &mut self,
        level: LevelId,
        tag: Option<Tag>,
        atlas: &Atlas,
        from: Fact,
        need: Fact,
    ) -> bool {
        let Some(tag) = tag else { return false };
        let Some(zones) = atlas.get(&level) else {
            self.graph.add(Fact::SentTo(tag), from).needs([need]);
            return false;
        };
        let Some(zone) = zones.tagged(tag) else { return false };
        for fact in [Fact::In(zone), Fact::Level(level)] {
            self.graph.add(fact, from).needs([need]);
        }
        true
    }

    fn branch(&mut self, from: LevelId, to: LevelId, atlas: &Atlas) {
        match atlas.get(&to).and_then(|zones| Some((zones, zones.way_to(from)?))) {
            Some((zones, zone)) => self.land(zones, zone, Fact::Branches(from, to)),
            None => _ = self.graph.add(Fact::Entrance(to), Fact::Branches(from, to)),
        }
    }

    pub(super) fn level(&mut self, id: LevelId, drawings: &[Zones], atlas: &Atlas) {
        let (plan, here, open) = (&self.module[id], Fact::Level(id), Fact::Unguarded(id));
        let (descends, falls) = (Fact::Descends(id), Fact::Falls(id));
        for depth in 1..=plan.depth.0 {
            self.graph.add(Fact::Deep(Depth(depth)), here).untold();
        }
        self.graph.add(Fact::Deep(plan.depth), here);
        match plan.down {
            Exit::To(below) => {
                for way in [descends, falls] {
                    self.graph.add(Fact::Entrance(below), way).needs([open]);
                }
            }
            Exit::Outside => _ = self.graph.add(Fact::Escapes, descends).needs([open]),
            Exit::Nowhere => {}
        }
        self.graph.add(descends, here).needs([Fact::StairsMade(None)]).untold();
        self.graph.add(falls, here).needs([Fact::FallsAnywhere]).untold();
        match &plan.drawing {
            Some(drawing) => {
                if drawing.find(Terrain::DownStairs).is_none() {
                    self.graph.add(descends, Fact::Stairless(id));
                }
                if drawing.find(Terrain::UpStairs).is_none() {
                    self.graph.add(Fact::Ascends(id), Fact::Homeless);
                }
            }
            None => self.dug(id, drawings),
        }
        for sort in [Sort::Monster, Sort::Object].into_iter().filter(|_| plan.spawns) {
            self.graph.add(Fact::Picked(sort), here);
        }
        self.way_up(id, atlas);
    }

    fn dug(&mut self, id: LevelId, drawings: &[Zones]) {
        let here = Fact::Level(id);
        self.graph.add(here, Fact::Entrance(id));
        self.graph.add(Fact::Ascends(id), here);
        let brings_stairs = |zones: &Zones| {
            self.sure_host(zones) == Some(id) && zones.drawing.find(Terrain::DownStairs).is_some()
        };
        if !drawings.iter().any(brings_stairs) {
            self.graph.add(Fact::Descends(id), here);
        }
        self.graph.add(Fact::Falls(id), here).needs([Fact::PitByChance]).by(Means::Chance).untold();
        for sort in [Sort::Monster, Sort::Object, Sort::Trap, Sort::Fountain] {
            self.graph.add(Fact::Picked(sort), here);
        }
        for loot in &self.module.region_of(id).each_level {
            self.graph.add(Self::loot(loot), here);
        }
    }

    /// It leads somewhere new only for a hero who did not come that way.
    fn way_up(&mut self, id: LevelId, atlas: &Atlas) {
        let ascends = Fact::Ascends(id);
        let Some(above) = self.module[id].up else {
            self.graph.add(Fact::GoesHome, ascends);
            return;
        };
        let Some(zones) = atlas.get(&above) else {
            self.graph.add(Fact::Branches(id, above), ascends).untold();
            self.graph.add(Fact::Level(above), ascends).untold();
            return;
        };
        let foot = zones.drawing.find(Terrain::DownStairs).or(zones.drawing.entrance());
        let zone = zones.way_to(id).unwrap_or_else(|| zones.at(foot.unwrap_or_default()));
        for fact in [Fact::In(zone), Fact::Level(above)] {
            self.graph.add(fact, ascends).untold();
        }
    }

    /// What they promise for their dug levels.
    pub(super) fn regions(&mut self) {
        let module = self.module;
        for region in module.regions_in_use() {
            let (Region { guaranteed, guardian, .. }, dug) = (region, module.dug_levels_of(region));
            let Some(last) = dug.last() else { continue };
            for (index, loot) in guaranteed.iter().enumerate() {
                let level = dug[index * dug.len() / guaranteed.len()];
                self.graph.add(Self::loot(loot), Fact::Level(level));
            }
            if let Some(kind) = guardian.map(Kind::Monster) {
                self.graph.add(Fact::Exists(kind), Fact::Start);
                self.graph.add(Fact::Met(kind), Fact::Level(*last));
            }
        }
    }
}
