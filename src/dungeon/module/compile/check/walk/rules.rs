//! What all who write rules share: the facts that tests ask for, and that orders give.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use super::{
    fact::Fact,
    graph::{Graph, Means},
};
use crate::dungeon::module::{
    Account, Action, CounterId, Figure, Gate, HeroId, HeroKind, Id, Loot, Module, ObjectId, Pick,
    Test, Thing,
    compile::{
        check::scripts::{Kind, Script},
        sort::Sort,
    },
    flattened,
};

pub struct Rules<'m> {
    pub module: &'m Module,
    pub graph: Graph,
    /// For each counter, the values that it can have.
    spans: Vec<RangeInclusive<i32>>,
    /// The least that each object can weigh in the pack.
    weights: Vec<i64>,
    /// These are in a hero's first pack, however heavy they are.
    outfit: BTreeSet<ObjectId>,
    /// The `Lifts` and `Affords` that have their rules.
    weighed: BTreeSet<i64>,
    priced: BTreeSet<i32>,
}

impl<'m> Rules<'m> {
    pub fn new(module: &'m Module, scripts: &[Script]) -> Self {
        let packs = module.heroes.iter().flat_map(|hero| &hero.pack);
        Self {
            module,
            graph: Graph::default(),
            spans: spans(module, scripts),
            weights: weights(module),
            outfit: packs.filter_map(Loot::kind).collect(),
            weighed: BTreeSet::new(),
            priced: BTreeSet::new(),
        }
    }

    /// What it is to come by an order.
    pub fn loot(loot: &Loot) -> Fact {
        match loot.pick {
            Pick::Kind(id) => Fact::Met(Kind::Object(id)),
            Pick::OfClass(class) => Fact::PickedOfClass(class),
            Pick::Any => Fact::Picked(Sort::Object),
        }
    }

    /// An `unless` is taken to be met.
    pub fn gate(&mut self, gate: &Gate) -> Vec<Fact> {
        self.tests(&gate.needs)
    }

    pub fn tests(&mut self, tests: &[Test]) -> Vec<Fact> {
        let mut facts = Vec::from_iter(tests.iter().map(|test| self.test(test)));
        let mut carried = BTreeMap::new();
        for test in tests {
            if let Test::Has(id, count) = *test {
                carried.insert(id, self.weight(id) * i64::from(count));
            }
        }
        if !carried.keys().any(|id| self.outfit.contains(id)) {
            facts.push(self.lifts(carried.values().sum()));
        }
        facts
    }

    fn test(&mut self, test: &Test) -> Fact {
        match *test {
            Test::Knows(secret) => Fact::Knows(secret),
            Test::Has(id, coins) if self.module[id].is_money => self.affords(coins),
            Test::AtLeast(Figure::Gold, coins) => self.affords(coins),
            Test::Has(id, _) | Test::Uses(id) => Fact::Has(id),
            Test::Counter(id, ref wanted) => self.counts(id, wanted),
            Test::With(id) => Fact::With(id),
            Test::Hurt(id, _) | Test::Sees(id) | Test::Fighting(id) => Fact::Met(Kind::Monster(id)),
            Test::Alive(id) | Test::Talks(id) | Test::Holds(_, Thing::Monster(id)) => {
                Fact::Exists(Kind::Monster(id))
            }
            Test::Holds(_, Thing::Object(id)) => Fact::Exists(Kind::Object(id)),
            Test::Holds(_, Thing::Feature(id)) => Fact::Exists(Kind::Feature(id)),
            Test::Hostile(faction) => Fact::Hostile(faction),
            Test::Hero(hero) => Fact::Hero(hero),
            Test::OnLevel(level) => Fact::Level(level),
            Test::StandsOn(tag) => Fact::StandsOn(tag),
            Test::AtLeast(..)
            | Test::Under(_)
            | Test::DownTo(_)
            | Test::StandsIn(_)
            | Test::Holds(_, Thing::Terrain(_) | Thing::Substance(_)) => Fact::Start,
            Test::Any(ref tests) => {
                let facts = Vec::from_iter(tests.iter().map(|test| self.test(test)));
                let either = Fact::Either(self.graph.size());
                for fact in facts {
                    self.graph.add(either, Fact::Start).needs([fact]);
                }
                if tests.is_empty() { Fact::Either(usize::MAX) } else { either }
            }
        }
    }

    fn counts(&self, id: CounterId, wanted: &RangeInclusive<i32>) -> Fact {
        let (counter, span) = (&self.module[id], &self.spans[usize::from(id.0)]);
        let (can_rise, can_sink) = (*span.end() > counter.start, *span.start() < counter.start);
        match () {
            () if wanted.contains(&counter.start) => Fact::Start,
            () if wanted.start() > span.end() && can_rise => Fact::OutOfRange(id),
            () if wanted.end() < span.start() && can_sink => Fact::OutOfRange(id),
            () if *wanted.start() > counter.start => Fact::Rises(id),
            () => Fact::Sinks(id),
        }
    }

    /// The values that a counter can have.
    pub fn span(&self, id: CounterId) -> &RangeInclusive<i32> {
        &self.spans[usize::from(id.0)]
    }

    pub fn weight(&self, id: ObjectId) -> i64 {
        self.weights[usize::from(id.0)]
    }

    pub fn lifts(&mut self, weight: i64) -> Fact {
        if weight == 0 {
            return Fact::Start;
        }
        if self.weighed.insert(weight) {
            self.for_heroes(Fact::Lifts(weight), |hero| hero.capacity() >= weight);
        }
        Fact::Lifts(weight)
    }

    /// Any source of gold is taken to yield enough.
    pub fn affords(&mut self, coins: i32) -> Fact {
        if coins == 0 {
            return Fact::Start;
        }
        if self.priced.insert(coins) {
            self.for_heroes(Fact::Affords(coins), |hero| hero.gold >= coins);
            self.graph.add(Fact::Affords(coins), Fact::Earns);
        }
        Fact::Affords(coins)
    }

    fn for_heroes(&mut self, fact: Fact, suits: impl Fn(&HeroKind) -> bool) {
        for id in HeroId::all(self.module) {
            if suits(&self.module[id]) && !self.graph.is_full() {
                self.graph.add(fact, Fact::Start).by(Means::Hero(id));
            }
        }
    }
}

fn spans(module: &Module, scripts: &[Script]) -> Vec<RangeInclusive<i32>> {
    let mut spans = Vec::from_iter(module.counters.iter().map(|it| it.start..=it.start));
    if let Some(Account { counter, .. }) = module.account {
        spans[usize::from(counter.0)] = module[counter].range.clone();
    }
    for effect in scripts.iter().flat_map(|script| flattened(script.effects)) {
        let (id, value) = match effect.action {
            Action::Set(id, value) => (id, value),
            Action::Add(id, 1..) => (id, i32::MAX),
            Action::Add(id, ..=-1) => (id, i32::MIN),
            _ => continue,
        };
        let (limits, span) = (&module[id].range, &mut spans[usize::from(id.0)]);
        let value = value.min(*limits.end()).max(*limits.start());
        *span = value.min(*span.start())..=value.max(*span.end());
    }
    spans
}

/// An unknown kind weighs what its disguise does.
fn weights(module: &Module) -> Vec<i64> {
    let mut lightest = BTreeMap::new();
    for kind in module.objects.iter().filter(|kind| kind.disguise.is_some()) {
        let weight = lightest.entry(kind.class).or_insert(kind.weight);
        *weight = kind.weight.min(*weight);
    }
    Vec::from_iter(module.objects.iter().map(|kind| match kind.disguise {
        _ if kind.is_money => 0,
        Some(_) => lightest[&kind.class].into(),
        None => kind.weight.into(),
    }))
}
