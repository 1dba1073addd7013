//! From a list of effects to the code of each.

use super::{
    context::{Context, Place},
    creature, gear, knowledge, level, monster, motion, theft,
};
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Action, Attitude, Effect},
        rules::{
            event::{Event, HeroEvent},
            game::Game,
            state::{
                body::{Actor, MonsterIndex},
                hero::Stat,
                pack::Slot,
                scratch::{Death, Trigger},
                status::{Cause, Status},
            },
            world::{attitude, damage, vitals},
        },
    },
};

const MOST_EFFECTS_IN_A_ROUND: u32 = 300;

pub fn apply(game: &mut Game, effects: &[Effect], context: Context) {
    for effect in effects {
        if !game.rng.happens(effect.chance) {
            continue;
        }
        for target in context.targets(game, effect) {
            game.scratch.effects_applied += 1;
            if game.scratch.effects_applied > MOST_EFFECTS_IN_A_ROUND || !game.is_playing() {
                return;
            }
            let context = Context { target, ..context };
            let victim = context.living_target(game).filter(|_| effect.action.is_unkind());
            let angered = victim.zip(context.origin.creature());
            let angered = angered.map(|(victim, by)| attitude::offend(game, victim, by));
            take_effect(game, &effect.action, context);
            run_triggers(game);
            angered.unwrap_or_default().tell(game);
        }
    }
}

/// Returns whether the hero noticed anything, and says so if not.
pub fn apply_or_shrug(game: &mut Game, effects: &[Effect], context: Context) -> bool {
    let events = game.events.len();
    apply(game, effects, context);
    let was_noticed = game.events.len() > events;
    if !was_noticed {
        game.tell(HeroEvent::NothingHappened);
    }
    was_noticed
}

fn take_effect(game: &mut Game, action: &Action, context: Context) {
    let (on, credit) = (Recipients { game, context }, context.credit);
    match *action {
        Action::Heal(dice) => on.creature(|game, it| creature::heal(game, it, dice)),
        Action::Harm(dice) => on.creature(|game, it| creature::harm(game, it, dice, context)),
        Action::Inflict(condition, turns) => {
            on.creature(|game, it| creature::inflict(game, it, condition, turns, credit))
        }
        Action::Cure => on.creature(creature::cure),
        Action::Teleport => on.creature(motion::teleport),
        Action::Push(squares) => on.creature(|game, it| motion::push(game, it, squares, context)),
        Action::Swap => on.creature(|game, it| motion::swap(game, it, context)),

        Action::Summon(kind) => on.origin(|game, pos| level::summon(game, pos, kind, context)),
        Action::Alarm => on.origin(level::alarm),
        Action::Tunnel(length) => {
            on.origin(|game, pos| level::tunnel(game, pos, context.way, length))
        }
        Action::Say(ref text) => on.game.tell(Event::Told(text.clone())),

        Action::Calm => on.monster(|game, it| monster::sway(game, it, Attitude::Peaceful, context)),
        Action::Charm => on.monster(|game, it| monster::sway(game, it, Attitude::Ally, context)),
        Action::Anger => on.monster(|game, it| monster::sway(game, it, Attitude::Hostile, context)),
        Action::Leave => on.monster(|game, it| monster::send_away(game, it, context)),
        Action::Transform => on.monster(monster::transform),

        Action::Feed(turns) => on.hero(|game| creature::feed(game, turns)),
        Action::Strength(by) => on.hero(|game| vitals::change_stat(game, Stat::Strength, by)),
        Action::Dexterity(by) => on.hero(|game| vitals::change_stat(game, Stat::Dexterity, by)),
        Action::Vigor(points) => on.hero(|game| creature::change_vigor(game, points)),
        Action::Experience(points) => on.hero(|game| creature::teach(game, points)),
        Action::Gold(coins) => on.hero(|game| vitals::change_gold(game, coins)),
        Action::Give(ref loot) => on.hero(|game| gear::give(game, loot)),
        Action::Steal => on.hero(|game| theft::steal(game, context.source)),
        Action::StealGold => on.hero(|game| theft::steal_gold(game, context.source)),
        Action::EnchantWeapon(by) => on.hero(|game| gear::enchant(game, Slot::Weapon, by)),
        Action::EnchantArmor(by) => on.hero(|game| gear::enchant(game, Slot::Armor, by)),
        Action::DestroyArmor => on.hero(gear::destroy_armor),
        Action::Curse => on.hero(gear::curse),
        Action::Uncurse => on.hero(gear::uncurse),
        Action::Recharge(charges) => on.hero(|game| gear::recharge(game, charges)),
        Action::Identify => on.hero(knowledge::identify_pack),
        Action::Map => on.hero(knowledge::map_level),
        Action::Reveal => on.hero(knowledge::reveal),
        Action::Rumour(rumour) => on.hero(|game| knowledge::hear(game, rumour)),
        Action::Learn(secret) => on.hero(|game| knowledge::learn(game, secret)),
        Action::Descend => on.hero(motion::descend),
        Action::Win(ending) => on.hero(|game| game.end(Status::Won(ending))),
    }
}

/// Each method does its work only if the effect has someone or something of that sort to act on.
struct Recipients<'g> {
    game: &'g mut Game,
    context: Context,
}

impl Recipients<'_> {
    fn creature(self, work: impl FnOnce(&mut Game, Actor)) {
        if let Some(target) = self.context.living_target(self.game) {
            work(self.game, target);
        }
    }

    /// The target, or the source if the target is the hero.
    fn monster(self, work: impl FnOnce(&mut Game, MonsterIndex)) {
        let actor = match self.context.target.creature() {
            Some(Actor::Hero) => self.context.source,
            other => other,
        };
        if let Some(index) = actor.and_then(Actor::monster).filter(|it| self.game[*it].is_alive()) {
            work(self.game, index);
        }
    }

    /// What a monster does to another monster, or a trap to one, leaves the hero out of it.
    fn hero(self, work: impl FnOnce(&mut Game)) {
        if self.context.comes_from_hero() || self.context.target == Place::Creature(Actor::Hero) {
            work(self.game);
        }
    }

    fn origin(self, work: impl FnOnce(&mut Game, Pos)) {
        let pos = self.context.origin.pos(self.game);
        work(self.game, pos);
    }
}

/// Applies the effects of the deaths and traps that `world` has noted.
pub fn run_triggers(game: &mut Game) {
    for trigger in std::mem::take(&mut game.scratch.triggers) {
        let module = game.module.clone();
        match trigger {
            Trigger::Trap { kind, victim, credit } => {
                apply(game, &module[kind].effects, Context::of_trap(kind, victim, credit));
            }
            Trigger::Death { monster, how, credit } => {
                let (kind, is_last) = (game[monster].kind, damage::is_wholly_dead(game, monster));
                // A blast is lost over the edge, but not what the story hangs on.
                let takes_place = |effect: &&Effect| match effect.action {
                    Action::Win(_) => is_last,
                    Action::Learn(_) | Action::Say(_) | Action::Give(_) => true,
                    Action::Summon(Some(heir)) if module.is_needed(heir) => true,
                    _ => how == Death::ByWounds,
                };
                let context = Context::between(monster.into(), Actor::Hero, Cause::Monster(kind));
                for effect in module[kind].on_death.iter().filter(takes_place) {
                    apply(game, std::slice::from_ref(effect), context.credited_to(credit));
                }
            }
        }
    }
}
