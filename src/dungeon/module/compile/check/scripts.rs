//! Every list of effects in a module, and every test.

use crate::dungeon::module::{
    Action, Class, Effect, EventId, FeatureId, FountainId, Gate, Id, Mark, Module, MonsterId,
    ObjectId, PerkId, PropertyId, SubstanceId, TalkId, Test, TrapId, When, compile::sort::Sort,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Object(ObjectId),
    Monster(MonsterId),
    Trap(TrapId),
    Fountain(FountainId),
    Feature(FeatureId),
}

/// Whose effects they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Kind(Kind),
    Event(EventId),
    /// With its number in the talk. A wrong answer counts as the choice itself.
    Choice(TalkId, usize),
    /// A substance, a knack or a thrown brew, whose effects may land anywhere at any time.
    Loose(Sort, u16),
}

/// How often an effect that has a `chance` can be tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Tries {
    One,
    Many,
}

pub struct Script<'m> {
    pub owner: Owner,
    pub effects: &'m [Effect],
    pub tries: Tries,
}

impl Kind {
    pub fn all(module: &Module) -> impl Iterator<Item = Self> + use<> {
        (ObjectId::all(module).map(Self::Object))
            .chain(MonsterId::all(module).map(Self::Monster))
            .chain(TrapId::all(module).map(Self::Trap))
            .chain(FountainId::all(module).map(Self::Fountain))
            .chain(FeatureId::all(module).map(Self::Feature))
    }

    pub fn table(self) -> (Sort, u16) {
        match self {
            Self::Object(id) => (Sort::Object, id.0),
            Self::Monster(id) => (Sort::Monster, id.0),
            Self::Trap(id) => (Sort::Trap, id.0),
            Self::Fountain(id) => (Sort::Fountain, id.0),
            Self::Feature(id) => (Sort::Feature, id.0),
        }
    }
}

impl Owner {
    pub fn table(self) -> (Sort, u16) {
        match self {
            Self::Kind(kind) => kind.table(),
            Self::Event(id) => (Sort::Event, id.0),
            Self::Choice(id, _) => (Sort::Talk, id.0),
            Self::Loose(sort, index) => (sort, index),
        }
    }
}

/// Whether its effects land on whatever it strikes, and not on the hero.
pub fn is_aimed(class: Class) -> bool {
    class.does_damage() || class == Class::Wand
}

pub fn scripts<'m>(module: &'m Module) -> Vec<Script<'m>> {
    let mut scripts = Vec::new();
    let mut add = |owner, effects: &'m [Effect], is_once| {
        let tries = if is_once { Tries::One } else { Tries::Many };
        scripts.extend((!effects.is_empty()).then_some(Script { owner, effects, tries }));
    };
    for kind in Kind::all(module) {
        let owner = Owner::Kind(kind);
        match kind {
            Kind::Object(id) => {
                let object = &module[id];
                add(owner, &object.effects, !is_aimed(object.class) && !object.is_reusable);
                add(Owner::Loose(Sort::Object, id.0), &object.thrown, true);
            }
            Kind::Monster(id) => {
                let monster = &module[id];
                let shot = monster.shoots.iter().map(|shooting| &shooting.effects);
                let cast = monster.casts.iter().map(|casting| &casting.effects);
                for effects in shot.chain(cast).chain([&monster.on_hit, &monster.on_struck]) {
                    add(owner, effects, false);
                }
                add(owner, &monster.on_death, true);
            }
            Kind::Trap(id) => add(owner, &module[id].effects, module[id].once),
            Kind::Fountain(id) => add(owner, &module[id].effects, true),
            Kind::Feature(id) => {
                add(owner, &module[id].on_use, module[id].once);
                add(owner, &module[id].on_enter, module[id].once);
            }
        }
    }
    for id in SubstanceId::all(module) {
        add(Owner::Loose(Sort::Substance, id.0), &module[id].effects, false);
    }
    let perks = PerkId::all(module).map(|id| (Owner::Loose(Sort::Perk, id.0), &module[id]));
    let properties =
        PropertyId::all(module).map(|id| (Owner::Loose(Sort::Property, id.0), &module[id].knack));
    for (owner, knack) in perks.chain(properties) {
        knack.triggers.iter().for_each(|(_, effects)| add(owner, effects, false));
    }
    for id in EventId::all(module) {
        let event = &module[id];
        let recurs = event.repeats || event.every.is_some() || event.when == When::Started;
        add(Owner::Event(id), &event.effects, !recurs);
    }
    for id in TalkId::all(module) {
        for (number, choice) in module[id].choices.iter().enumerate() {
            for outcome in module[id].outcomes_of(choice) {
                add(Owner::Choice(id, number), &outcome.effects, outcome.once);
            }
        }
    }
    scripts
}

/// With those inside an `any`.
pub fn tests<'m>(module: &'m Module, scripts: &[Script<'m>]) -> Vec<&'m Test> {
    let mut gates: Vec<&Gate> = Vec::new();
    let mut effects = Vec::from_iter(scripts.iter().flat_map(|script| script.effects));
    while let Some(effect) = effects.pop() {
        gates.push(&effect.gate);
        if let Action::Group(_, members) = &effect.action {
            effects.extend(members);
        }
    }
    gates.extend(module.talks.iter().flat_map(|talk| &talk.choices).map(|choice| &choice.gate));
    gates.extend(module.events.iter().map(|event| &event.gate));
    gates.extend(module.endings.iter().map(|ending| &ending.barrier.gate));
    gates.extend(module.endings.iter().flat_map(|ending| &ending.epilogue).map(|(gate, _)| gate));
    gates.extend(module.features.iter().map(|feature| &feature.barrier.gate));
    let drawings = (module.levels.iter().filter_map(|level| level.drawing.as_ref()))
        .chain(module.pieces.iter().map(|piece| &piece.drawing));
    gates.extend(drawings.flat_map(|drawing| &drawing.marks).filter_map(|(_, mark)| match mark {
        Mark::Lock(lock) => Some(&lock.barrier.gate),
        Mark::Stairs(stairs) => Some(&stairs.barrier.gate),
        Mark::Tag(_) | Mark::Room(_) => None,
    }));
    let mut open = Vec::from_iter(gates.iter().flat_map(|it| it.needs.iter().chain(&it.unless)));
    open.extend(module.secrets.iter().flat_map(|secret| &secret.until));
    for event in &module.events {
        if let When::Comes(tests) = &event.when {
            open.extend(tests);
        }
    }
    let mut all = Vec::new();
    while let Some(test) = open.pop() {
        match test {
            Test::Any(members) => open.extend(members),
            _ => all.push(test),
        }
    }
    all
}
