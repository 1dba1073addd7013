//! Wounds and deaths, and who gets the credit.

use super::{
    Cause, FloorItem, Game, HeroEvent, Intent, Item, MonsterEvent, Status,
    body::{Actor, CEILING},
    effects::Occasion,
};
use crate::{
    base::grid::Pos,
    dungeon::module::{Action, Cache, Condition, Effect, Goal, Id, MonsterId, ObjectId, Trait},
};

const TURNS_TO_RISE: u8 = 6;

impl Game {
    /// Takes hit points, whatever the armor.
    pub(super) fn wound(&mut self, actor: Actor, points: i32, cause: Cause, by: Option<Actor>) {
        let body = self.body_mut(actor);
        if points <= 0 || body.hp <= 0 {
            return;
        }
        body.hp = (body.hp - points).max(0);
        self.jolt_awake(actor);
        match (actor, self.body(actor).hp) {
            (Actor::Hero, 0) => self.end(Status::Dead(cause)),
            (Actor::Monster(index), 0) => self.fell(index, by),
            _ => {}
        }
    }

    pub(super) fn jolt_awake(&mut self, actor: Actor) {
        let ended = self.body_mut(actor).relieve(|condition| condition == Condition::Sleep);
        self.scratch.was_woken |= actor == Actor::Hero && !ended.is_empty();
    }

    fn fell(&mut self, index: usize, by: Option<Actor>) {
        let monster = &mut self.level.monsters[index];
        if monster.will_rise_again(&self.module) {
            monster.body.hp = 1;
            monster.body.conditions.clear();
            monster.has_escaped = true;
            monster.intent = Some(Intent::Rise(TURNS_TO_RISE));
            self.deed(index, MonsterEvent::Collapses);
        } else {
            self.kill(index, MonsterEvent::Dies, by);
        }
    }

    pub(super) fn kill(&mut self, index: usize, how: MonsterEvent, by: Option<Actor>) {
        let (module, kind) = (self.module.clone(), self.level.monsters[index].kind);
        self.deed(index, how);
        self.level.monsters[index].body.hp = 0;
        if by == Some(Actor::Hero) {
            self.hero.kills = self.hero.kills.saturating_add(1);
        }
        self.drop_belongings(index);
        self.part_with_purse(index, by);
        self.overcome(index, by);
        let is_last = !module[kind].has(Trait::Splits) || !self.has_any_left(kind);
        if let Some(ending) = module.ending_for(Goal::Slay(kind)).filter(|_| is_last) {
            self.end(Status::Won(ending));
        }
        // A blast is lost over the edge, but not what the story hangs on.
        let takes_place = |effect: &&Effect| match effect.action {
            Action::Win(_) => is_last,
            Action::Learn(_) | Action::Say(_) | Action::Give(_) => true,
            Action::Summon(Some(heir)) if module.is_needed(heir) => true,
            _ => how == MonsterEvent::Dies,
        };
        let occasion = Occasion::between(Actor::Monster(index), Actor::Hero, Cause::Monster(kind));
        for effect in module[kind].on_death.iter().filter(takes_place) {
            self.apply(std::slice::from_ref(effect), occasion.blamed_on(by));
        }
    }

    pub(super) fn has_any_left(&self, kind: MonsterId) -> bool {
        let mut monsters = self.levels().flat_map(|level| &level.monsters);
        monsters.any(|monster| monster.kind == kind && monster.is_alive())
    }

    /// Of its wares, only one that wins the game is left behind.
    pub(super) fn drop_belongings(&mut self, index: usize) {
        let monster = &mut self.level.monsters[index];
        let is_goal = |ware: &mut Item| self.module.ending_for(Goal::Take(ware.kind)).is_some();
        let mut items = std::mem::take(&mut monster.carried);
        items.extend(monster.stock.extract_if(.., is_goal));
        let pos = monster.pos();
        for item in items {
            self.let_fall(item, pos);
        }
    }

    /// Near a square, but where the hero can get to it, if only by digging.
    pub(super) fn let_fall(&mut self, item: Item, near: Pos) {
        let level = &self.level;
        let reach = level.terrain.flood([self.here()], |pos| {
            level.at(pos).is_passable()
                || (level.at(pos).can_be_dug() && level.terrain.is_interior(pos))
        });
        if let Err(item) =
            self.level.scatter_within(item, near, &self.module, |pos| reach[pos].is_some())
        {
            // With no square free, a heap is better than a loss.
            self.level.objects.push(FloorItem::new(self.hero.body.pos, item, Cache::Open));
        }
    }

    /// The hero pockets the gold of the hero's own kills. Other gold falls, where there are coins.
    fn part_with_purse(&mut self, index: usize, by: Option<Actor>) {
        let monster = &mut self.level.monsters[index];
        let (purse, pos, module) =
            (std::mem::take(&mut monster.purse), monster.pos(), &self.module);
        let coin = ObjectId::all(module)
            .find(|id| module[*id].is_money && module.ending_for(Goal::Take(*id)).is_none());
        match (by, coin) {
            _ if purse == 0 => {}
            (Some(Actor::Hero), _) | (None, None) => {
                self.change_gold(purse);
                self.note(HeroEvent::Gold(purse));
            }
            (_, Some(coin)) => self.let_fall(Item::plain(coin, purse.min(CEILING)), pos),
            (Some(Actor::Monster(killer)), None) => {
                let theirs = &mut self.level.monsters[killer].purse;
                *theirs = theirs.saturating_add(purse);
            }
        }
    }

    /// A monster is worth its experience once, to a hero who kills it or wins it over.
    pub(super) fn overcome(&mut self, index: usize, by: Option<Actor>) {
        if by == Some(Actor::Hero) && std::mem::take(&mut self.level.monsters[index].has_bounty) {
            self.gain_experience(self.kind(index).experience);
        }
    }
}
