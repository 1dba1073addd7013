//! A game in progress: finding who is where, who sees whom, and telling the hero.

use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    event::{Event, HeroEvent, ItemEvent, MonsterEvent, SealedItem, Who},
    state::{
        body::{Actor, Body, MonsterIndex},
        hero::Hero,
        item::Item,
        knowledge::Knowledge,
        level::{Level, light::Light, others::OtherLevels},
        monster::{Awareness, Monster},
        scratch::Scratch,
        status::{Cause, Status},
        story::Story,
    },
    stats::Stats,
};
use crate::{
    base::{
        dice::{Rng, Seed},
        grid::Pos,
        since::Since,
    },
    dungeon::module::{
        Attitude, Condition, Depth, Edition, LevelId, Module, MonsterId, MonsterKind, Power, Trait,
    },
};

/// Cheap to clone: only the hero's own level is copied.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    /// Put back by [`Game::revive`] after loading.
    #[serde(skip)]
    pub(super) module: Arc<Module>,
    pub(super) seed: Seed,
    pub(super) turn: u32,
    pub(super) status: Status,
    pub(super) hero: Hero,
    pub(super) knowledge: Knowledge,
    pub(super) level: Level,
    pub(super) other_levels: OtherLevels,
    pub(super) rng: Rng,
    #[serde(with = "Since::<2>")]
    pub(super) story: Story,
    #[serde(skip)]
    pub(super) light: Light,
    /// What the hero has perceived of this command.
    #[serde(skip)]
    pub(super) events: Vec<Event>,
    #[serde(skip)]
    pub(super) scratch: Scratch,
    /// It is a guess at what would happen, and has one level and no plot. See `turn/imagine.rs`.
    #[serde(skip)]
    pub(super) is_imagined: bool,
}

impl Index<MonsterIndex> for Game {
    type Output = Monster;

    fn index(&self, index: MonsterIndex) -> &Monster {
        self.level.monster(index)
    }
}

impl IndexMut<MonsterIndex> for Game {
    fn index_mut(&mut self, index: MonsterIndex) -> &mut Monster {
        self.level.monster_mut(index)
    }
}

impl Game {
    pub fn module(&self) -> &Arc<Module> {
        &self.module
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    pub(super) fn stats(&self) -> Stats<'_> {
        Stats {
            hero: &self.hero,
            knowledge: &self.knowledge,
            module: &self.module,
            turn: self.turn,
        }
    }

    pub(super) fn is_first_edition(&self) -> bool {
        self.module.edition == Edition::First
    }

    pub(super) fn here(&self) -> Pos {
        self.hero.body.pos
    }

    pub(super) fn depth(&self) -> Depth {
        self.module[self.level.id].depth
    }

    pub(super) fn deepest(&self) -> Depth {
        let visited = self.other_levels.values().filter(|level| level.left_at.is_some());
        visited.map(|level| self.module[level.id].depth).fold(self.depth(), Depth::max)
    }

    pub(super) fn levels(&self) -> impl Iterator<Item = &Level> {
        self.module.level_ids().map(|id| self.any_level(id))
    }

    pub(super) fn any_level(&self, id: LevelId) -> &Level {
        self.other_levels.get(&id).map_or(&self.level, |level| level)
    }

    pub(super) fn any_level_mut(&mut self, id: LevelId) -> &mut Level {
        self.other_levels.get_mut(&id).map_or(&mut self.level, Arc::make_mut)
    }

    /// The living of one kind, on every level.
    pub(super) fn all_of_kind(&self, kind: MonsterId) -> impl Iterator<Item = &Monster> {
        let here = self.level.monsters.iter().filter(move |it| it.kind == kind);
        here.chain(self.other_levels.monsters_of_kind(kind)).filter(|it| it.is_alive())
    }

    pub(super) fn has_any_left(&self, kind: MonsterId) -> bool {
        self.all_of_kind(kind).next().is_some()
    }

    pub(super) fn body(&self, actor: Actor) -> &Body {
        match actor {
            Actor::Hero => &self.hero.body,
            Actor::Monster(index) => &self[index].body,
        }
    }

    pub(super) fn body_mut(&mut self, actor: Actor) -> &mut Body {
        match actor {
            Actor::Hero => &mut self.hero.body,
            Actor::Monster(index) => &mut self[index].body,
        }
    }

    pub(super) fn kind(&self, index: MonsterIndex) -> &MonsterKind {
        &self.module[self[index].kind]
    }

    pub(super) fn has_trait(&self, actor: Actor, wanted: Trait) -> bool {
        actor.monster().is_some_and(|index| self.kind(index).has(wanted))
    }

    pub(super) fn actor_at(&self, pos: Pos) -> Option<Actor> {
        if pos == self.here() {
            Some(Actor::Hero)
        } else {
            self.level.monster_index(pos).map(Actor::Monster)
        }
    }

    pub(super) fn has_line_to(&self, pos: Pos) -> bool {
        self.light.lines_of_sight.get(pos) == Some(&true)
    }

    /// A blind hero still feels the squares around.
    pub(super) fn can_see(&self, pos: Pos) -> bool {
        self.has_line_to(pos)
            && (self.here().distance(pos) <= 1 || !self.hero.body.is(Condition::Blindness))
    }

    pub(super) fn is_telepathic(&self) -> bool {
        self.hero.body.is(Condition::Telepathy) || self.stats().has(Power::Telepathy)
    }

    pub(super) fn sees(&self, monster: &Monster) -> bool {
        self.sees_given(monster, || self.is_telepathic())
    }

    /// For asking of many monsters, and of the hero's gear only once.
    pub(super) fn sees_given(&self, monster: &Monster, is_telepathic: impl Fn() -> bool) -> bool {
        let is_invisible = self.module[monster.kind].has(Trait::Invisible)
            || monster.body.is(Condition::Invisibility);
        let by_eye = self.can_see(monster.pos())
            && (!is_invisible || self.here().distance(monster.pos()) <= 1);
        monster.awareness != Awareness::Posing
            && (by_eye || monster.has_warned() || is_telepathic())
    }

    pub(super) fn who(&self, actor: Actor) -> Who {
        match actor.monster().map(|index| &self[index]) {
            None => Who::Hero,
            Some(monster) if !self.sees(monster) => Who::Unseen,
            Some(monster) if monster.attitude == Attitude::Ally => Who::Ally(monster.kind),
            Some(monster) => Who::Monster(monster.kind),
        }
    }

    pub(super) fn tell(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    pub(super) fn tell_if_seen(&mut self, actor: Actor, event: impl FnOnce(Who) -> Event) {
        match self.who(actor) {
            Who::Unseen => {}
            who => self.tell(event(who)),
        }
    }

    pub(super) fn tell_of_monster(&mut self, index: MonsterIndex, event: MonsterEvent) {
        let kind = self[index].kind;
        self.tell_if_seen(index.into(), |_| Event::Monster(kind, event));
    }

    pub(super) fn tell_of_item(&mut self, item: Item, event: ItemEvent) {
        self.tell(Event::Item(SealedItem(item), event));
    }

    /// The first outcome stands.
    pub(super) fn end(&mut self, status: Status) {
        if self.is_playing() {
            self.status = status;
            self.tell(match status {
                Status::Dead(Cause::Ending(_)) => HeroEvent::Lost,
                Status::Dead(_) => HeroEvent::Died,
                Status::Won(_) | Status::Playing => HeroEvent::Won,
            });
        }
    }
}
