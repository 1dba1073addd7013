//! The rules for getting about in drawings, and for what lies in them.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    fact::{Deed, Fact, ZoneId},
    graph::Means,
    rules::Rules,
    zones::{Atlas, Ground, Zone, Zones},
};
use crate::dungeon::module::{
    Attitude, Cache, Depth, DrawingId, Id, LevelId, PieceId, Placement, Terrain, Trait,
    compile::{check::scripts::Kind, sort::Sort},
};

impl<'m> Rules<'m> {
    /// After the effects, since a tag gets only the rules that some effect gives a use to.
    pub fn places(&mut self) -> Vec<Zones<'m>> {
        let (module, all) = (self.module, self.drawings());
        let atlas = Atlas::from_iter(all.iter().filter_map(|zones| match zones.id {
            DrawingId::Level(level) => Some((level, zones)),
            DrawingId::Piece(_) => None,
        }));
        match atlas.get(&LevelId::FIRST).and_then(|it| Some((it, it.drawing.entrance()?))) {
            Some((zones, start)) => self.land(zones, zones.at(start), Fact::Start),
            None => _ = self.graph.add(Fact::Entrance(LevelId::FIRST), Fact::Start),
        }
        let mut guardians = BTreeMap::<LevelId, Vec<Fact>>::new();
        for zones in &all {
            self.entry(zones);
            for (number, zone) in zones.all.iter().enumerate() {
                if self.graph.is_full() {
                    return Vec::new();
                }
                self.zone(zones, ZoneId(zones.id, number), zone);
            }
            self.stairs(zones, &atlas);
            let posted = self.placements(zones);
            if let Some(level) = self.sure_host(zones) {
                guardians.entry(level).or_default().extend(posted);
            }
        }
        for level in module.level_ids() {
            let guardians = guardians.remove(&level).unwrap_or_default();
            self.graph.add(Fact::Unguarded(level), Fact::Start).needs(guardians);
            self.level(level, &all, &atlas);
        }
        self.regions();
        all
    }

    fn drawings(&self) -> Vec<Zones<'m>> {
        let module = self.module;
        let levels = module.level_ids().map(|level| (DrawingId::Level(level), vec![level]));
        let pieces =
            PieceId::all(module).filter(|id| module[*id].always || module[*id].spawn.frequency > 0);
        let pieces = pieces.map(|id| {
            let depths = module.dug_depths(&module[id].spawn.depths).into_iter();
            (DrawingId::Piece(id), Vec::from_iter(depths.map(|Depth(depth)| LevelId(depth))))
        });
        (levels.chain(pieces).filter(|(_, hosts)| !hosts.is_empty()))
            .filter_map(|(id, hosts)| Some(Zones::of(module, id, module.drawing(id)?, hosts)))
            .collect()
    }

    fn odds(&self, drawing: DrawingId) -> Means {
        match drawing {
            DrawingId::Piece(id) if !self.module[id].always => Means::Chance,
            _ => Means::Sure,
        }
    }

    /// The level that a drawing is on in every game.
    pub(super) fn sure_host(&self, zones: &Zones) -> Option<LevelId> {
        (zones.hosts.len() == 1 && self.odds(zones.id) == Means::Sure).then(|| zones.hosts[0])
    }

    /// That the hero is on a drawing's level.
    fn presence(zones: &Zones) -> Fact {
        match zones.id {
            DrawingId::Level(level) => Fact::Level(level),
            DrawingId::Piece(_) => Fact::In(ZoneId(zones.id, 0)),
        }
    }

    fn entry(&mut self, zones: &Zones) {
        let (odds, terrain) = (self.odds(zones.id), &zones.drawing.terrain);
        match (zones.id, &zones.hosts[..]) {
            (DrawingId::Level(level), _) => {
                let foot = zones.drawing.find(Terrain::UpStairs).or(zones.drawing.start);
                let any = || terrain.positions().find(|pos| terrain[*pos].is_walkable());
                self.land(
                    zones,
                    zones.at(foot.or_else(any).unwrap_or_default()),
                    Fact::Entrance(level),
                );
            }
            (DrawingId::Piece(id), hosts) => {
                let first = match hosts {
                    [only] => Fact::Level(*only),
                    _ => Fact::Deep(Depth(hosts[0].0)),
                };
                self.graph.add(Self::presence(zones), first).by(odds);
                for host in hosts.iter().filter(|_| !zones.drawing.marks.is_empty()) {
                    self.graph.add(Fact::Level(*host), Fact::Intrudes(id)).by(odds).untold();
                }
            }
        }
    }

    /// The hero comes into a zone from elsewhere.
    pub(super) fn land(&mut self, zones: &Zones, zone: ZoneId, from: Fact) {
        let odds = self.odds(zones.id);
        self.graph.add(Fact::In(zone), from).by(odds);
        match zones.id {
            DrawingId::Level(level) => self.graph.add(Fact::Level(level), from),
            DrawingId::Piece(piece) => self.graph.add(Fact::Intrudes(piece), from),
        };
    }

    fn zone(&mut self, zones: &Zones, id: ZoneId, zone: &Zone) {
        let (inside, beside, seen) = (Fact::In(id), Fact::Beside(id), Fact::Seen(id));
        self.graph.add(seen, inside);
        for neighbour in zone.neighbours.iter().map(|number| ZoneId(zones.id, *number)) {
            self.graph.add(beside, Fact::In(neighbour));
            if !zone.is_solid {
                self.graph.add(seen, Fact::Seen(neighbour));
            } else if matches!(zone.ground, Ground::Vein | Ground::Diggable) {
                // A monster or a wand may get through where the hero cannot come to dig.
                self.graph.add(seen, Fact::Seen(neighbour)).by(Means::Doubt);
            }
        }
        match zone.ground {
            Ground::Open | Ground::Vein => _ = self.graph.add(inside, beside),
            Ground::Diggable => _ = self.graph.add(inside, beside).by(Means::Digging),
            Ground::Lock(lock) => {
                let (unlocks, gate) = (Fact::Unlocks(zone.site), self.gate(&lock.barrier.gate));
                self.graph.add(unlocks, Fact::Start).needs(lock.key.map(Fact::Has)).needs(gate);
                self.graph.add(inside, beside).needs([unlocks]);
            }
            Ground::Fixture(feature) => {
                let clears = Fact::Does(Kind::Feature(feature), Deed::Clears);
                self.graph.add(inside, beside).needs([clears]);
            }
            Ground::Shut => {}
        }
        if zone.ground != Ground::Open {
            self.open_by(id, Fact::Reshapes, Means::Sure);
        }
        if zone.ground != Ground::Open && !zone.is_solid {
            self.open_by(id, Fact::Upheaval, Means::Doubt);
        }
        self.tags(zones, id, zone);
    }

    /// For a way in that is seldom the one that the author has in mind.
    fn open_by(&mut self, zone: ZoneId, cause: Fact, means: Means) {
        if self.graph.has_rule_for(cause) {
            self.graph.add(Fact::In(zone), Fact::Beside(zone)).needs([cause]).by(means).untold();
        }
    }

    fn tags(&mut self, zones: &Zones, id: ZoneId, zone: &Zone) {
        let (inside, beside, here) = (Fact::In(id), Fact::Beside(id), Self::presence(zones));
        for tag in zone.tags.iter().copied() {
            self.graph.add(Fact::StandsOn(tag), inside);
            self.graph.add(Fact::Near(tag), Fact::Seen(id));
            self.graph.add(Fact::Seen(id), Fact::Touched(tag)).needs([here]).untold();
            self.land(zones, id, Fact::SentTo(tag));
            let made = Fact::StairsMade(Some(tag));
            if self.graph.has_rule_for(made) {
                for host in &zones.hosts {
                    self.graph.add(Fact::Descends(*host), made).needs([inside]);
                }
            }
            if zone.ground == Ground::Open {
                continue;
            }
            self.graph.add(inside, beside).needs([Fact::Opened(tag)]);
            if matches!(zone.ground, Ground::Fixture(_)) {
                self.graph.add(inside, beside).needs([Fact::Cleared(tag)]);
            }
            if zones.is_diggable {
                self.open_by(id, Fact::Touched(tag), Means::Digging);
            }
            // What is sent where nothing can be goes to the nearest ground, wherever that is.
            self.graph.add(Fact::Near(tag), beside);
            self.graph.add(Fact::Near(tag), here).by(Means::Doubt);
            self.graph.add(Fact::Reshapes, Fact::SentTo(tag)).by(Means::Doubt);
        }
    }

    /// Returns what it takes to be rid of the guardians among them.
    fn placements(&mut self, zones: &Zones) -> Vec<Fact> {
        let (module, drawing, mut guardians) = (self.module, zones.drawing, Vec::new());
        let odds = self.odds(zones.id);
        let fall = self.sure_host(zones).map_or(Fact::PitByChance, Fact::Falls);
        for (pos, placement) in &drawing.placements {
            let (zone, site) = (zones.at(*pos), zones.site(*pos));
            let (met, access) = match *placement {
                _ if self.graph.is_full() => break,
                Placement::Sign(_) | Placement::Spill(_) => continue,
                Placement::Monster { kind: None, .. } => {
                    (Fact::Picked(Sort::Monster), Fact::Seen(zone))
                }
                Placement::Monster { kind: Some(id), .. } => {
                    if module[id].has(Trait::Guardian) && module[id].attitude == Attitude::Hostile {
                        guardians.push(Fact::Overcomes(site));
                        self.graph.add(Fact::Overcomes(site), Fact::Seen(zone));
                        self.graph.add(Fact::Overcomes(site), Fact::KindNamed(id)).untold();
                    }
                    (Fact::Met(Kind::Monster(id)), Fact::Seen(zone))
                }
                Placement::Object { ref loot, cache, .. } => {
                    if cache == Cache::Buried && zones.all[zone.1].ground != Ground::Open {
                        self.graph.add(Self::loot(loot), Fact::Upheaval).by(Means::Doubt);
                    }
                    (Self::loot(loot), Fact::In(zone))
                }
                Placement::Trap(None) => {
                    self.graph.add(fall, Fact::In(zone)).needs([Fact::PitByChance]).untold();
                    (Fact::Picked(Sort::Trap), Fact::In(zone))
                }
                Placement::Trap(Some(id)) => (Fact::Met(Kind::Trap(id)), Fact::In(zone)),
                Placement::Fountain(id) => (Fact::Met(Kind::Fountain(id)), Fact::In(zone)),
                Placement::Feature(id) if module[id].is_solid => {
                    (Fact::Met(Kind::Feature(id)), Fact::Beside(zone))
                }
                Placement::Feature(id) => (Fact::Met(Kind::Feature(id)), Fact::In(zone)),
            };
            self.graph.add(Fact::Square(site), access);
            self.graph.add(met, Fact::Square(site));
            if let Fact::Met(kind) = met {
                self.graph.add(Fact::Exists(kind), Fact::Start).by(odds);
                if !matches!(kind, Kind::Object(_) | Kind::Monster(_)) {
                    self.graph.add(fall, Fact::Square(site)).needs([Fact::Does(kind, Deed::Drops)]);
                }
            }
        }
        let named =
            BTreeSet::from_iter(drawing.placements.iter().filter_map(|(pos, placement)| {
                matches!(placement, Placement::Fountain(_)).then_some(*pos)
            }));
        for pos in drawing.terrain.positions() {
            if drawing.terrain[pos] == Terrain::Fountain && !named.contains(&pos) {
                let inside = Fact::In(zones.at(pos));
                self.graph.add(Fact::Picked(Sort::Fountain), inside);
                self.graph.add(fall, inside).needs([Fact::PitByChance]).untold();
            }
        }
        guardians
    }
}
