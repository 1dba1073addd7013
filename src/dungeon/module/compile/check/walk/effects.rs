//! The rules for what effects bring about.

use super::{
    fact::{Deed, Fact},
    graph::Means,
    rules::Rules,
};
use crate::dungeon::module::{
    Action, Aim, Change, Effect, Scope, Selection, Tag, Terrain,
    compile::{
        check::scripts::{Kind, Owner, Script, Tries, is_aimed},
        sort::Sort,
    },
};

/// Which squares an effect changes.
#[derive(Clone, Copy)]
enum Extent {
    Tagged(Tag),
    /// That of its feature, or of whoever speaks. The fact is that it is freed.
    Own(Fact),
    /// One that the hero has reached already.
    Underfoot,
    Anywhere,
}

impl Rules<'_> {
    pub fn script(&mut self, script: &Script) {
        if let Owner::Loose(..) = script.owner {
            self.graph.add(Fact::Acts(script.owner), Fact::Start).by(Means::Chance);
        }
        for effect in script.effects {
            self.effect(effect, script, Fact::Acts(script.owner), Selection::All);
        }
    }

    /// `selection` is that of the group that it is in.
    fn effect(&mut self, effect: &Effect, script: &Script, from: Fact, selection: Selection) {
        if effect.chance.0 <= 0 || self.graph.is_full() {
            return;
        }
        let is_gamble = effect.chance.0 < 100 || selection == Selection::Random;
        let means =
            if is_gamble && script.tries == Tries::One { Means::Chance } else { Means::Sure };
        let mut done = from;
        if means != Means::Sure || !effect.gate.needs.is_empty() {
            let needs = self.gate(&effect.gate);
            done = Fact::Effect(script.owner, self.graph.size());
            self.graph.add(done, from).needs(needs).by(means);
        }
        if let Action::Group(selection, members) = &effect.action {
            return members.iter().for_each(|member| self.effect(member, script, done, *selection));
        }
        for fact in self.outcomes(effect, script.owner).into_iter().chain(singled_out(effect)) {
            self.graph.add(fact, done);
        }
        match effect.action {
            Action::Summon(Some(id)) => self.bring(Kind::Monster(id), effect, done),
            Action::Change(change) => self.change(change, effect, script.owner, done),
            _ => {}
        }
    }

    fn outcomes(&self, effect: &Effect, owner: Owner) -> Vec<Fact> {
        let module = self.module;
        vec![match effect.action {
            Action::Win(id) => return vec![Fact::Won(id), Fact::Ending(id)],
            Action::Lose(id) => Fact::Ending(id),
            Action::Learn(secret) => Fact::Knows(secret),
            Action::Start(event) => Fact::Started(event),
            Action::Give(ref loot) => Self::loot(loot),
            Action::Gold(1..) => Fact::Earns,
            Action::Add(id, 1..) if *self.span(id).end() > module[id].start => Fact::Rises(id),
            Action::Add(id, ..=-1) if *self.span(id).start() < module[id].start => Fact::Sinks(id),
            Action::Set(id, value) if value > module[id].start => Fact::Rises(id),
            Action::Set(id, value) if value < module[id].start => Fact::Sinks(id),
            Action::Charm => Fact::Charms,
            Action::Transform(Some(id)) => Fact::Met(Kind::Monster(id)),
            Action::Summon(None) | Action::Transform(None) => Fact::Picked(Sort::Monster),
            Action::Send(tag) if matches!(effect.scope, None | Some(Scope::At(_))) => {
                Fact::SentTo(tag)
            }
            Action::Tunnel(_) => Fact::Upheaval,
            Action::Descend => match owner {
                Owner::Kind(kind @ (Kind::Trap(_) | Kind::Fountain(_) | Kind::Feature(_))) => {
                    Fact::Does(kind, Deed::Drops)
                }
                _ => Fact::FallsAnywhere,
            },
            _ => return Vec::new(),
        }]
    }

    fn bring(&mut self, kind: Kind, effect: &Effect, done: Fact) {
        self.graph.add(Fact::Exists(kind), done);
        self.graph.add(Fact::Met(kind), done).needs(tag_of(effect).map(Fact::Near));
    }

    fn extent(&self, effect: &Effect, owner: Owner) -> Extent {
        match (effect.scope, effect.aim, owner) {
            (Some(Scope::At(tag)), ..) => Extent::Tagged(tag),
            (Some(_), ..)
            | (_, Aim::Around | Aim::InSight | Aim::Near, _)
            | (.., Owner::Loose(..)) => Extent::Anywhere,
            (_, Aim::Source, Owner::Choice(talk, _)) => {
                Extent::Own(Fact::Leads(talk, Deed::Clears))
            }
            (_, Aim::Source, Owner::Kind(kind @ Kind::Feature(_))) => {
                Extent::Own(Fact::Does(kind, Deed::Clears))
            }
            (_, Aim::Target, Owner::Kind(Kind::Object(id))) if is_aimed(self.module[id].class) => {
                Extent::Anywhere
            }
            // A monster may be over water, or inside a wall.
            (_, Aim::Source | Aim::Target, Owner::Kind(Kind::Monster(_)))
            | (_, Aim::Source, Owner::Event(_)) => Extent::Anywhere,
            _ => Extent::Underfoot,
        }
    }

    fn change(&mut self, change: Change, effect: &Effect, owner: Owner, done: Fact) {
        let extent = self.extent(effect, owner);
        let freed = |at_tag: fn(Tag) -> Fact| match extent {
            Extent::Tagged(tag) => Some(at_tag(tag)),
            Extent::Own(fact) => Some(fact),
            Extent::Anywhere => Some(Fact::Reshapes),
            Extent::Underfoot => None,
        };
        let (freed, needs) = match change {
            Change::Object(ref loot) => {
                return match Self::loot(loot) {
                    Fact::Met(kind) => self.bring(kind, effect, done),
                    picked => _ = self.graph.add(picked, done),
                };
            }
            Change::Trap(id) => return self.lay(Kind::Trap(id), effect, done),
            Change::Clear => (freed(Fact::Cleared), None),
            Change::Feature(id) => {
                let kind = Kind::Feature(id);
                self.lay(kind, effect, done);
                if !self.module[id].is_solid {
                    (freed(Fact::Cleared), None)
                } else {
                    self.graph.add(Fact::Upheaval, done);
                    (freed(Fact::Opened), Some(Fact::Does(kind, Deed::Clears)))
                }
            }
            Change::Terrain(terrain) => {
                if terrain == Terrain::DownStairs {
                    self.graph.add(Fact::StairsMade(tag_of(effect)), done);
                }
                if !terrain.is_walkable() {
                    self.graph.add(Fact::Upheaval, done);
                }
                // At a tag, what is only made soft enough to dig counts as `Touched`.
                let is_soft = terrain.properties().can_be_dug && tag_of(effect).is_none();
                (freed(Fact::Opened).filter(|_| terrain.is_passable() || is_soft), None)
            }
        };
        if let Some(freed) = freed {
            self.graph.add(freed, done).needs(needs);
        }
    }

    fn lay(&mut self, kind: Kind, effect: &Effect, done: Fact) {
        self.bring(kind, effect, done);
        self.graph.add(Fact::FallsAnywhere, done).needs([Fact::Does(kind, Deed::Drops)]);
    }
}

fn tag_of(effect: &Effect) -> Option<Tag> {
    if let Some(Scope::At(tag)) = effect.scope { Some(tag) } else { None }
}

/// `at` and `whom` get at monsters that the hero cannot.
fn singled_out(effect: &Effect) -> Option<Fact> {
    match (effect.scope?, &effect.action) {
        (Scope::Kind(id), _) => Some(Fact::KindNamed(id)),
        (Scope::Faction(id), _) => Some(Fact::FactionNamed(id)),
        (_, Action::Summon(_) | Action::Change(Change::Object(_) | Change::Trap(_))) => None,
        (Scope::At(tag), _) => Some(Fact::Touched(tag)),
    }
}
