//! The rules for heroes, kinds, talks, events and endings.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    fact::{Deed, Fact},
    graph::Means,
    rules::Rules,
};
use crate::dungeon::module::{
    Action, Attitude, Class, Depth, Edition, EndingId, EventId, FactionId, FeatureId, Goal, HeroId,
    Id, Loot, MonsterId, ObjectId, TalkId, Trait, When,
    compile::{
        check::scripts::{Kind, Owner},
        sort::Sort,
    },
};

impl Rules<'_> {
    pub fn story(&mut self) {
        let module = self.module;
        let goals = BTreeSet::from_iter(module.endings.iter().map(|ending| ending.goal));
        HeroId::all(module).for_each(|id| self.hero(id));
        for kind in Kind::all(module) {
            self.graph.add(Fact::Exists(kind), Fact::Met(kind));
            match kind {
                Kind::Object(id) => self.object(id),
                Kind::Monster(id) => self.monster(id, &goals),
                Kind::Feature(id) => self.feature(id),
                Kind::Trap(_) | Kind::Fountain(_) => {
                    self.graph.add(Fact::Acts(Owner::Kind(kind)), Fact::Met(kind));
                }
            }
        }
        self.kinds_by_chance(&goals);
        self.encounters();
        self.factions();
        self.dealings();
        TalkId::all(module).for_each(|id| self.talk(id));
        EventId::all(module).for_each(|id| self.event(id));
        self.endings();
    }

    fn hero(&mut self, id: HeroId) {
        self.graph.add(Fact::Hero(id), Fact::Start).by(Means::Hero(id));
        for object in self.module[id].pack.iter().filter_map(Loot::kind) {
            for fact in [Fact::Has(object), Fact::Met(Kind::Object(object))] {
                self.graph.add(fact, Fact::Start).by(Means::Hero(id));
            }
        }
    }

    fn object(&mut self, id: ObjectId) {
        let (kind, lifts) = (Kind::Object(id), self.lifts(self.weight(id)));
        self.graph.add(Fact::Has(id), Fact::Met(kind)).needs([lifts]);
        self.graph.add(Fact::Acts(Owner::Kind(kind)), Fact::Has(id));
        if self.module[id].is_money {
            self.graph.add(Fact::Earns, Fact::Has(id));
        }
    }

    /// Whoever is met can be killed.
    fn monster(&mut self, id: MonsterId, goals: &BTreeSet<Goal>) {
        let (kind, monster, graph) = (Kind::Monster(id), &self.module[id], &mut self.graph);
        let (met, exists) = (Fact::Met(kind), Fact::Exists(kind));
        graph.add(Fact::Acts(Owner::Kind(kind)), met);
        graph.add(met, Fact::KindNamed(id)).needs([exists]).untold();
        for loot in &monster.drops {
            graph.add(Self::loot(loot), met);
        }
        for loot in &monster.stock {
            // A ware that wins the game is left behind.
            if loot.kind().is_some_and(|ware| goals.contains(&Goal::Take(ware))) {
                graph.add(Self::loot(loot), met);
            } else if let Some(talk) = monster.talk {
                graph.add(Self::loot(loot), met).needs([Fact::Leads(talk, Deed::Trades)]);
            }
        }
        if monster.purse.most() > 0 {
            graph.add(Fact::Earns, met);
        }
        if let Some(talk) = monster.talk {
            graph.add(Fact::Talk(talk), met);
            graph.add(Fact::Reshapes, met).needs([Fact::Leads(talk, Deed::Clears)]);
        }
        let is_ally = monster.attitude == Attitude::Ally;
        let sway = (!is_ally).then_some(Fact::Charms);
        graph.add(Fact::With(id), met).needs(sway);
        graph.add(Fact::With(id), exists).needs(sway).by(Means::Doubt);
        // Those whom it summons take its side.
        let summons = monster.effects().any(|effect| matches!(effect.action, Action::Summon(_)))
            || (monster.talk.is_some() && self.module.edition == Edition::First);
        if is_ally && summons {
            graph.add(Fact::Charms, met).untold();
        }
    }

    fn feature(&mut self, id: FeatureId) {
        let (kind, feature) = (Kind::Feature(id), &self.module[id]);
        let (acts, needs) = (Fact::Acts(Owner::Kind(kind)), self.gate(&feature.barrier.gate));
        let (graph, clears) = (&mut self.graph, Fact::Does(kind, Deed::Clears));
        graph.add(acts, Fact::Met(kind)).needs(needs);
        if !feature.is_solid || feature.rolls.is_some() {
            graph.add(clears, Fact::Start);
        }
        if let Some(talk) = feature.talk {
            graph.add(Fact::Talk(talk), acts);
            graph.add(clears, Fact::Leads(talk, Deed::Clears)).needs([acts]);
        }
        if let Some(next) = feature.becomes {
            graph.add(Fact::Met(Kind::Feature(next)), acts);
            for deed in [Deed::Clears, Deed::Drops] {
                graph
                    .add(Fact::Does(kind, deed), acts)
                    .needs([Fact::Does(Kind::Feature(next), deed)]);
            }
            if self.module[next].is_solid && !feature.is_solid {
                graph.add(Fact::Upheaval, acts);
            }
        }
    }

    /// Each kind that can be picked, with the least depth at which it can.
    fn candidates(&self, goals: &BTreeSet<Goal>) -> Vec<(Kind, Depth)> {
        let module = self.module;
        let mut listed = BTreeSet::new();
        for region in &module.regions {
            let monsters = region.monster_table.iter().map(|it| (Kind::Monster(it.0), it.1));
            let objects = region.object_table.iter().map(|it| (Kind::Object(it.0), it.1));
            listed.extend(monsters.chain(objects).filter(|it| it.1 > 0).map(|it| it.0.table()));
        }
        let candidate = |kind| {
            let spawn = match kind {
                Kind::Object(id) if !goals.contains(&Goal::Take(id)) => &module[id].spawn,
                Kind::Monster(id)
                    if !goals.contains(&Goal::Slay(id)) && !module[id].has(Trait::Guardian) =>
                {
                    &module[id].spawn
                }
                Kind::Trap(id) => &module[id].spawn,
                Kind::Fountain(id) => &module[id].spawn,
                _ => return None,
            };
            let own = (spawn.frequency > 0).then(|| *spawn.depths.start());
            Some((kind, listed.contains(&kind.table()).then_some(Depth(1)).or(own)?))
        };
        Kind::all(module).filter_map(candidate).collect()
    }

    /// The only kind that there is to pick is as good as certain.
    fn kinds_by_chance(&mut self, goals: &BTreeSet<Goal>) {
        let (module, candidates) = (self.module, self.candidates(goals));
        let pool = |kind: Kind| match kind {
            Kind::Object(id) => (Sort::Object, Some(module[id].class)),
            _ => (kind.table().0, None),
        };
        let mut sizes = BTreeMap::<(Sort, Option<Class>), usize>::new();
        for (kind, _) in &candidates {
            *sizes.entry(pool(*kind)).or_default() += 1;
        }
        let odds = |rivals| if rivals > 1 { Means::Chance } else { Means::Sure };
        for (kind, depth) in candidates {
            let (sort, class) = pool(kind);
            let picked = class.map_or(Fact::Picked(sort), Fact::PickedOfClass);
            let rule = self.graph.add(Fact::Met(kind), picked).needs([Fact::Deep(depth)]);
            rule.by(odds(sizes[&(sort, class)])).untold();
            if matches!(kind, Kind::Trap(_) | Kind::Fountain(_)) {
                self.graph.add(Fact::PitByChance, Fact::Does(kind, Deed::Drops)).by(Means::Chance);
            }
        }
        let classes = Vec::from_iter(sizes.keys().filter_map(|(_, class)| *class));
        for class in &classes {
            let rule = self.graph.add(Fact::PickedOfClass(*class), Fact::Picked(Sort::Object));
            rule.by(odds(classes.len()));
        }
    }

    fn encounters(&mut self) {
        for encounter in self.module.encounters.iter().filter(|it| it.spawn.frequency > 0) {
            let members = encounter.members.iter().flatten().copied().map(Kind::Monster);
            for kind in members.chain(encounter.features.iter().copied().map(Kind::Feature)) {
                let rule = self.graph.add(Fact::Met(kind), Fact::Picked(Sort::Monster));
                rule.needs([Fact::Deep(*encounter.spawn.depths.start())])
                    .by(Means::Chance)
                    .untold();
            }
        }
    }

    /// Whoever has an account is taken to be able to run it up, and to pay it off.
    fn dealings(&mut self) {
        if let Some(talk) = self.module.allies.talk {
            self.graph.add(Fact::Talk(talk), Fact::Charms);
        }
        let Some(account) = &self.module.account else { return };
        for fact in [Fact::Earns, Fact::Rises(account.counter), Fact::Sinks(account.counter)] {
            self.graph.add(fact, Fact::Start);
        }
        for collector in &account.collectors {
            self.graph.add(
                Fact::Met(Kind::Monster(collector.monster)),
                Fact::Deep(*collector.depths.start()),
            );
        }
    }

    fn factions(&mut self) {
        let (module, mut at_peace) = (self.module, BTreeSet::new());
        for id in MonsterId::all(module) {
            let Some(faction) = module[id].faction else { continue };
            self.graph.add(Fact::KindNamed(id), Fact::FactionNamed(faction));
            self.graph.add(Fact::Hostile(faction), Fact::Met(Kind::Monster(id)));
            at_peace.extend((module[id].attitude != Attitude::Hostile).then_some(faction));
        }
        for id in FactionId::all(module) {
            let cause = if at_peace.contains(&id) { Fact::FactionNamed(id) } else { Fact::Start };
            self.graph.add(Fact::Hostile(id), cause);
        }
    }

    fn talk(&mut self, id: TalkId) {
        for (number, choice) in self.module[id].choices.iter().enumerate() {
            let (said, mut needs) =
                (Fact::Acts(Owner::Choice(id, number)), self.gate(&choice.gate));
            needs.extend(choice.takes.map(Fact::Has));
            needs.push(self.affords(choice.pay));
            self.graph.add(said, Fact::Talk(id)).needs(needs);
            if choice.trade {
                self.graph.add(Fact::Leads(id, Deed::Trades), said);
            }
            let outcomes = self.module[id].outcomes_of(choice);
            for next in outcomes.flat_map(|outcome| [outcome.goto, outcome.then]).flatten() {
                self.graph.add(Fact::Talk(next), said);
                for deed in [Deed::Clears, Deed::Trades] {
                    self.graph.add(Fact::Leads(id, deed), Fact::Leads(next, deed)).needs([said]);
                }
            }
        }
    }

    fn event(&mut self, id: EventId) {
        let (event, acts) = (&self.module[id], Fact::Acts(Owner::Event(id)));
        let gate = self.gate(&event.gate);
        self.graph.add(acts, Fact::Started(id)).needs(gate.clone());
        let cue = match event.when {
            When::Started => return,
            When::Take(object) | When::Use(object) => vec![Fact::Has(object)],
            When::Slay(monster) => vec![Fact::Met(Kind::Monster(monster))],
            When::Comes(ref tests) => self.tests(tests),
        };
        self.graph.add(acts, Fact::Start).needs(cue).needs(gate);
    }

    fn endings(&mut self) {
        let mut taken = BTreeMap::new();
        for id in EndingId::all(self.module) {
            let ending = &self.module[id];
            let (from, deed) = match ending.goal {
                Goal::Effect => continue,
                Goal::Take(object) => (Fact::Start, Fact::Has(object)),
                Goal::Slay(monster) => (Fact::Start, Fact::Met(Kind::Monster(monster))),
                Goal::Escape => (Fact::Escapes, Fact::Start),
                Goal::Home => (Fact::GoesHome, Fact::Start),
            };
            let (gate, rival) = (self.gate(&ending.barrier.gate), taken.get(&ending.goal).copied());
            self.graph.add(Fact::Won(id), from).needs(rival).needs([deed]).needs(gate);
            self.graph.add(Fact::Ending(id), Fact::Won(id));
            if ending.barrier.gate.is_empty() {
                taken.entry(ending.goal).or_insert(Fact::Precedes(id));
            }
        }
    }
}
