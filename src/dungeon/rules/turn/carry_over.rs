//! Moving the hero into a fresh dig of an edited module, for `mc try`.
//!
//! The dungeon starts over, and the hero does not. An edit can shift any of the module's lists, so
//! all that is carried goes by its id, and is left behind if that is gone.

use super::{
    head_start::{bring_allies, put_hero_near},
    round, validate,
};
use crate::dungeon::{
    module::{Attitude, CounterId, Id, LevelId, Module, Named, ObjectId},
    rules::{
        event::Event,
        game::Game,
        state::{
            body::CEILING, hero::Hero, item::Item, pack::Pack, scratch::Scratch, status::Status,
        },
        world::{inventory, sight, story::factions},
    },
};

impl Game {
    /// For a game that has just been dug. Returns what the module's events say as they catch up.
    pub fn carry_over(&mut self, old: &Self) -> Vec<Event> {
        self.turn = old.turn;
        carry_maps(self, old);
        carry_hero(self, old);
        carry_standings(self, old);
        carry_allies(self, old);
        carry_countdowns(self, old);
        // Events whose tests hold do their work on the new dungeon. The hero has had theirs.
        round::settle(self);
        carry_hero(self, old);
        self.scratch = Scratch::default();
        sight::look_around(self);
        sight::notice_monsters(self);
        debug_assert_eq!(validate::since(self, self.level.id), Ok(()));
        let mut told = std::mem::take(&mut self.events);
        told.retain(|event| matches!(event, Event::Told(_)));
        told
    }
}

fn carry_maps(game: &mut Game, old: &Game) {
    let module = game.module.clone();
    let renamed = |id: LevelId| id.counterpart(&old.module, &module);
    for (id, before) in old.levels().filter_map(|level| Some((renamed(level.id)?, level))) {
        let way_back = before.way_back.and_then(|(level, pos)| Some((renamed(level)?, pos)));
        let way_back = way_back.filter(|(level, pos)| {
            module[id].is_branch && *level != id && game.any_level(*level).at(*pos).is_stairs()
        });
        let level = game.any_level_mut(id);
        (level.way_back, level.left_at) = (way_back, before.left_at);
        for pos in level.positions().filter(|pos| before.remembered(*pos).is_some()) {
            level.remember(pos);
        }
    }
}

fn carry_hero(game: &mut Game, old: &Game) {
    let module = game.module.clone();
    let (pos, kind) = (game.here(), old.hero.kind.counterpart(&old.module, &module));
    let fresh = Hero::new(&module, kind.unwrap_or(game.hero.kind), pos);
    game.status = Status::Playing;
    game.hero = Hero {
        kind: fresh.kind,
        pack: carried_pack(old, &module),
        last_target: None,
        digging: None,
        perks: old
            .hero
            .perks
            .iter()
            .filter_map(|it| it.counterpart(&old.module, &module))
            .collect(),
        spent_rounds: Vec::new(),
        ..old.hero.clone()
    };
    let hero = &mut game.hero;
    hero.body.pos = pos;
    if matches!(old.status, Status::Dead(_)) || !hero.body.is_alive() {
        hero.body.hp = hero.body.max_hp;
        hero.body.conditions.clear();
        hero.food = hero.food.max(fresh.food);
    }
    carry_knowledge(game, old);
    carry_counters(game, old);
    if let Some(level) = old.level.id.counterpart(&old.module, &module) {
        put_hero_near(game, level, old.here());
    }
}

fn carried_pack(old: &Game, module: &Module) -> Pack {
    let mut pack = Pack::default();
    for carried in old.hero.pack.iter() {
        let Some(kind) = carried.item.kind.counterpart(&old.module, module) else { continue };
        // So that an edit of its damage or protection shows.
        let plus = carried.item.plus + module[kind].plus - old.module[carried.item.kind].plus;
        let count = if module[kind].stacks() { carried.item.count } else { 1 };
        let property = carried.item.property.and_then(|it| it.counterpart(&old.module, module));
        let item =
            Item { kind, count, property, plus: plus.clamp(0, CEILING), ..carried.item.clone() };
        pack.add(carried.letter, item);
        if let Some(added) = pack.get_mut(carried.letter) {
            let slots = inventory::slots_for(module[kind].class);
            added.slot = carried.slot.filter(|slot| slots.contains(slot));
        }
    }
    pack
}

fn carry_knowledge(game: &mut Game, old: &Game) {
    let (module, knowledge) = (&*game.module, &mut game.knowledge);
    for before in ObjectId::all(&old.module) {
        match before.counterpart(&old.module, module) {
            Some(kind) if old.knowledge.knows(before) => _ = knowledge.learn(kind),
            Some(kind) => knowledge.call(kind, old.knowledge.label(before).map(str::to_owned)),
            None => {}
        }
    }
    // A secret that is new to the source stays as the new dungeon's events have left it.
    knowledge.secrets.retain(|secret| secret.counterpart(module, &old.module).is_none());
    let kept = old.knowledge.secrets.iter().filter_map(|it| it.counterpart(&old.module, module));
    knowledge.secrets.splice(..0, kept);
}

/// One that play has not changed takes its new `start`.
fn carry_counters(game: &mut Game, old: &Game) {
    for before in CounterId::all(&old.module) {
        let Some(id) = before.counterpart(&old.module, &game.module) else { continue };
        match old.story.counters.get(&before) {
            Some(value) => game.story.set_counter(id, *value, &game.module),
            None => _ = game.story.counters.remove(&id),
        }
    }
}

fn carry_standings(game: &mut Game, old: &Game) {
    let module = game.module.clone();
    for (before, attitude) in &old.story.standings {
        let Some(faction) = before.counterpart(&old.module, &module) else { continue };
        factions::set_standing(game, faction, *attitude);
        for monster in &mut game.level.monsters {
            if module[monster.kind].faction == Some(faction) {
                monster.attitude = *attitude;
            }
        }
    }
}

fn carry_allies(game: &mut Game, old: &Game) {
    let module = game.module.clone();
    let allies = old.level.monsters.iter().filter(|it| it.attitude == Attitude::Ally);
    let kinds = Vec::from_iter(allies.filter_map(|it| it.kind.counterpart(&old.module, &module)));
    bring_allies(game, &kinds);
}

fn carry_countdowns(game: &mut Game, old: &Game) {
    for (before, left) in old.story.countdowns() {
        let Some(id) = before.counterpart(&old.module, &game.module) else { continue };
        let longest = game.module[id].after.max(game.module[id].every.unwrap_or(0));
        if longest > 0 {
            let state = game.story.event_mut(id);
            *state = old.story.event(before);
            state.turns_left = Some(left.min(longest));
        }
    }
}
