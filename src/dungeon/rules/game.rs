//! A game in progress, and the way of a command through it.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Command, Event, Hand, Hero, HeroEvent, Item, ItemEvent, Level, MonsterEvent, Refusal, Slot,
    Who,
    body::{Actor, Body},
    command::{Attempt, Took},
    lore::Knowledge,
    spawn,
};
use crate::{
    base::{
        dice::{Rng, Seed},
        grid::{Grid, Pos},
    },
    dungeon::module::{
        Attitude, Class, Depth, EndingId, Module, MonsterId, MonsterKind, ObjectId, TrapId,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    Playing,
    Dead(Cause),
    Won(EndingId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Monster(MonsterId),
    Object(ObjectId),
    Trap(TrapId),
    Fountain,
    Poison,
    Starvation,
}

/// Cheap to clone: only the hero's own level is copied.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    /// Put back by [`Game::revive`] after loading.
    #[serde(skip)]
    pub module: Arc<Module>,
    pub seed: Seed,
    pub turn: u32,
    pub status: Status,
    pub hero: Hero,
    pub knowledge: Knowledge,
    pub level: Level,
    pub other_levels: BTreeMap<Depth, Arc<Level>>,
    pub(super) rng: Rng,
    /// The squares with a clear line to the hero, within the region's light.
    #[serde(skip)]
    pub(super) lines_of_sight: Grid<bool>,
    #[serde(skip)]
    pub(super) scratch: Scratch,
}

/// Lasts for one command.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    pub events: Vec<Event>,
    /// Effects can set each other off, so only so many take place in one round.
    pub effects_applied: u32,
    /// Monsters are held by index, so a fall to the next level waits until nobody is acting.
    pub is_falling: bool,
    /// A wound has ended the hero's sleep.
    pub was_woken: bool,
    /// Whether a guardian kept this level's stairs when they were last thought of.
    pub was_shut: bool,
}

impl Game {
    /// `others` are all the levels below the first.
    pub fn begin(module: Arc<Module>, seed: Seed, first: Level, others: Vec<Level>) -> Self {
        let mut game = Self {
            seed,
            turn: 0,
            status: Status::Playing,
            hero: Hero::new(&module.hero, first.entrance),
            knowledge: Knowledge::new(&module, &mut Rng::new(seed, "disguises")),
            level: first,
            other_levels: others.into_iter().map(|level| (level.depth, Arc::new(level))).collect(),
            rng: Rng::new(seed, "play"),
            lines_of_sight: Grid::default(),
            scratch: Scratch::default(),
            module,
        };
        game.outfit_hero();
        game.look_around();
        game.notice_monsters();
        game.scratch = Scratch::default();
        game
    }

    fn outfit_hero(&mut self) {
        let module = self.module.clone();
        for loot in &module.hero.pack {
            for item in spawn::items(&module, loot, Depth(1), &mut self.rng) {
                let (kind, letter) =
                    (&module[item.kind], self.hero.pack.letter_for(&item, &module));
                match letter {
                    _ if kind.is_money => self.change_gold(item.count),
                    Some(letter) => self.hero.pack.add(letter, item),
                    None => {}
                }
                let slots = match kind.class {
                    Class::Ring => vec![Slot::Ring(Hand::Right), Slot::Ring(Hand::Left)],
                    class => Vec::from_iter(Slot::for_class(class)),
                };
                let free = slots.into_iter().find(|slot| self.hero.pack.in_slot(*slot).is_none());
                if let Some((letter, slot)) = letter.zip(free).filter(|_| loot.in_use) {
                    self.put_on(letter, slot);
                }
            }
        }
    }

    pub fn perform(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if !self.is_playing() {
            return Err(Refusal::GameOver);
        }
        self.scratch = Scratch { was_shut: self.gatekeeper().is_some(), ..Scratch::default() };
        for monster in &mut self.level.monsters {
            monster.waits_for_key = false;
        }
        let depth = self.level.depth;
        let took = self.attempt(command)?;
        self.settle();
        if took == Took::Turn {
            self.pass_time();
        }
        self.notice_monsters();
        debug_assert_eq!(self.validate_since(depth), Ok(()));
        Ok(std::mem::take(&mut self.scratch.events))
    }

    fn attempt(&mut self, command: Command) -> Attempt {
        match command {
            Command::Step(way) => self.step(way),
            Command::Cross(way) => self.cross(way),
            Command::LookDown => {
                self.look_down();
                Ok(Took::NoTime)
            }
            Command::Pass => Ok(Took::Turn),
            Command::Attack(way) => self.attack(way),
            Command::Fire(target) => self.fire(target),
            Command::Zap(letter, way) => self.zap(letter, way),
            Command::Get => self.get(),
            Command::Drop(letter) => self.drop(letter),
            Command::Toggle(letter) => self.toggle(letter),
            Command::ToggleRing(letter, hand) => self.toggle_ring(letter, hand),
            Command::Eat(letter) => self.eat(letter),
            Command::Quaff(letter) => self.quaff(letter),
            Command::Read(letter) => self.read(letter),
            Command::Call(letter, label) => self.call(letter, &label),
            Command::TakeStairs => self.take_stairs(),
            Command::Search => self.search(),
            Command::Dig(way) => self.dig(way),
            Command::Transact(way) => self.transact(way),
            Command::Say(speaker, choice) => self.say(speaker, choice),
            Command::Buy(trader, ware) => self.buy(trader, ware),
            Command::Sell(trader, letter) => self.sell(trader, letter),
            Command::Grow(talent) => self.grow(talent),
        }
    }

    /// Tidies up at a moment when no monster's index is held.
    pub(super) fn settle(&mut self) {
        self.level.monsters.retain(|monster| monster.is_alive());
        self.tell_of_way_down();
        if std::mem::take(&mut self.scratch.is_falling) && self.is_playing() {
            self.fall();
        }
        self.look_around();
    }

    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    pub fn here(&self) -> Pos {
        self.hero.body.pos
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        let level = |depth| self.other_levels.get(&depth).map_or(&self.level, |level| level);
        self.module.level_ids().map(|id| self.module[id].depth).map(level)
    }

    pub fn deepest(&self) -> Depth {
        let visited = self.other_levels.values().filter(|level| level.left_at.is_some());
        visited.map(|level| level.depth).fold(self.level.depth, Depth::max)
    }

    /// The first outcome stands.
    pub(super) fn end(&mut self, status: Status) {
        if self.is_playing() {
            self.status = status;
            self.note(if matches!(status, Status::Won(_)) {
                HeroEvent::Won
            } else {
                HeroEvent::Died
            });
        }
    }

    pub(super) fn body(&self, actor: Actor) -> &Body {
        match actor {
            Actor::Hero => &self.hero.body,
            Actor::Monster(index) => &self.level.monsters[index].body,
        }
    }

    pub(super) fn body_mut(&mut self, actor: Actor) -> &mut Body {
        match actor {
            Actor::Hero => &mut self.hero.body,
            Actor::Monster(index) => &mut self.level.monsters[index].body,
        }
    }

    pub(super) fn kind(&self, index: usize) -> &MonsterKind {
        &self.module[self.level.monsters[index].kind]
    }

    pub(super) fn actor_at(&self, pos: Pos) -> Option<Actor> {
        if pos == self.here() {
            Some(Actor::Hero)
        } else {
            self.level.monster_index(pos).map(Actor::Monster)
        }
    }

    pub(super) fn who(&self, actor: Actor) -> Who {
        match actor {
            Actor::Hero => Who::Hero,
            Actor::Monster(index) => {
                let monster = &self.level.monsters[index];
                match monster.attitude {
                    _ if !self.sees(monster) => Who::Unseen,
                    Attitude::Ally => Who::Ally(monster.kind),
                    _ => Who::Monster(monster.kind),
                }
            }
        }
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.scratch.events.push(event);
    }

    pub(super) fn note(&mut self, happening: HeroEvent) {
        self.tell(Event::Hero(happening));
    }

    pub(super) fn handled(&mut self, item: Item, handling: ItemEvent) {
        self.tell(Event::Item(item, handling));
    }

    /// Tells of someone only if the hero can see them.
    pub(super) fn witness(&mut self, actor: Actor, event: impl FnOnce(Who) -> Event) {
        match self.who(actor) {
            Who::Unseen => {}
            who => self.tell(event(who)),
        }
    }

    pub(super) fn deed(&mut self, index: usize, deed: MonsterEvent) {
        let kind = self.level.monsters[index].kind;
        self.witness(Actor::Monster(index), |_| Event::Monster(kind, deed));
    }
}
