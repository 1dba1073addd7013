//! From a list of effects to the code of each.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    context::{Context, Place},
    creature, gear, ground, knowledge, level, monster, motion, shove, squares, story, theft,
};
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Action, Attitude, Edition, Effect, Occasion, Scope, Selection},
        rules::{
            event::{Event, HeroEvent, Who},
            game::Game,
            state::{
                body::{Actor, MonsterIndex},
                hero::Stat,
                pack::Slot,
                scratch::{Death, Trigger},
                status::{Cause, Status},
            },
            world::{
                attitude, damage,
                dealings::{account, collectors},
                story::{factions, gates, timetable},
                vitals,
            },
        },
    },
};

const MOST_EFFECTS_IN_A_ROUND: u32 = 300;
const MOST_PLACES_IN_A_ROUND: u32 = 5000;

pub fn apply(game: &mut Game, effects: &[Effect], context: Context) {
    _ = effects.iter().try_for_each(|effect| apply_one(game, effect, context));
}

/// Breaks once the game is over, or the round has had its fill of effects.
fn apply_one(game: &mut Game, effect: &Effect, context: Context) -> ControlFlow<()> {
    if !gates::is_open(game, &effect.gate) || !game.rng.happens(effect.chance) {
        return Continue(());
    }
    if let Action::Say(last_words) = &effect.action
        && !game.is_playing()
        && !game.is_first_edition()
    {
        game.tell(Event::Told(last_words.clone()));
        return Continue(());
    }
    let context = Context { is_named: effect.scope.is_some(), ..context };
    if let Some(scope) = effect.scope {
        count(game, false)?;
        reach_other_levels(game, scope, &effect.action)?;
    }
    for target in context.targets(game, effect) {
        count(game, context.is_named)?;
        let context = Context { target, ..context };
        let victim = context.living_target(game).filter(|_| effect.action.is_unkind());
        let angered = victim.zip(context.origin.creature());
        let angered = angered.map(|(victim, by)| attitude::offend(game, victim, by));
        let told = game.events.len();
        take_effect(game, &effect.action, context);
        if effect.is_silent {
            // A wound is always told, and so is what the module says itself.
            let is_routine = |event: &mut Event| {
                !matches!(
                    event,
                    Event::Told(_)
                        | Event::Noted(_)
                        | Event::Tune(_)
                        | Event::Harmed(Who::Hero, _)
                        | Event::Hero(HeroEvent::Ranked(_) | HeroEvent::Died)
                )
            };
            game.events.extract_if(told.., is_routine).for_each(drop);
        }
        run_triggers(game);
        angered.unwrap_or_default().tell(game);
    }
    if matches!(effect.action, Action::Change(_)) {
        squares::finish(game);
    }
    Continue(())
}

fn count(game: &mut Game, is_named: bool) -> ControlFlow<()> {
    let scratch = &mut game.scratch;
    *if is_named { &mut scratch.places_touched } else { &mut scratch.effects_applied } += 1;
    if has_had_its_fill(game) || !game.is_playing() { Break(()) } else { Continue(()) }
}

pub fn has_had_its_fill(game: &Game) -> bool {
    game.scratch.effects_applied > MOST_EFFECTS_IN_A_ROUND
        || game.scratch.places_touched > MOST_PLACES_IN_A_ROUND
}

/// Nobody is hurt or moved where the hero is not, but squares change, monsters appear, and a faction
/// changes sides everywhere.
fn reach_other_levels(game: &mut Game, scope: Scope, action: &Action) -> ControlFlow<()> {
    match (scope, action) {
        (Scope::At(tag), Action::Change(_) | Action::Summon(_)) => {
            let here = game.level.id;
            for (level, pos) in gates::squares(game, tag).into_iter().filter(|it| it.0 != here) {
                count(game, true)?;
                if let Action::Change(change) = *action {
                    squares::change(game, level, pos, change);
                } else if let Action::Summon(kind) = *action {
                    squares::summon_afar(game, level, pos, kind);
                }
            }
        }
        (Scope::Faction(id), Action::Calm) => factions::set_standing(game, id, Attitude::Peaceful),
        (Scope::Faction(id), Action::Charm) => factions::set_standing(game, id, Attitude::Ally),
        (Scope::Faction(id), Action::Anger) => factions::set_standing(game, id, Attitude::Hostile),
        _ => {}
    }
    Continue(())
}

fn apply_group(game: &mut Game, selection: Selection, members: &[Effect], context: Context) {
    let open = Vec::from_iter(members.iter().filter(|it| gates::is_open(game, &it.gate)));
    let chosen = match selection {
        Selection::All => return apply(game, members, context),
        Selection::First => open.first().copied(),
        Selection::Random => game.rng.pick(&open),
    };
    if let Some(effect) = chosen {
        _ = apply_one(game, effect, context);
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
        Action::Push(_) | Action::Stagger if shove::is_beyond_a_monster(on.game, context) => {}
        Action::Push(squares) => on.creature(|game, it| motion::push(game, it, squares, context)),
        Action::Stagger => on.creature(shove::stagger),
        Action::Swap => on.creature(|game, it| motion::swap(game, it, context)),
        Action::Send(tag) => on.creature(|game, it| motion::send(game, it, tag, context)),

        Action::Change(change) => {
            on.square(|game, pos| squares::change(game, game.level.id, pos, change))
        }

        Action::Spill(kind, spread) => {
            on.square(|game, pos| ground::splash(game, pos, kind, spread, context))
        }
        Action::Mop => on.square(|game, pos| game.level.spills.remove(pos, |_, _| true)),
        Action::Summon(kind) => on.origin(|game, pos| level::summon(game, pos, kind, context)),
        Action::Alarm => on.origin(level::alarm),
        Action::Tunnel(length) => {
            on.origin(|game, pos| level::tunnel(game, pos, context.way, length))
        }
        Action::Say(ref text) => on.anywhere(|game| game.tell(Event::Told(text.clone()))),

        Action::Calm => on.monster(|game, it| monster::sway(game, it, Attitude::Peaceful, context)),
        Action::Charm => on.monster(|game, it| monster::sway(game, it, Attitude::Ally, context)),
        Action::Anger => on.monster(|game, it| monster::sway(game, it, Attitude::Hostile, context)),
        Action::Leave => on.monster(|game, it| monster::send_away(game, it, context)),
        Action::HandOver => on.monster(monster::hand_over),
        Action::Order(stance) => on.monster(|game, it| monster::order(game, it, stance)),
        Action::Transform(None) => on.monster(monster::transform),
        Action::Transform(Some(kind)) => {
            on.monster(|game, it| monster::turn_into(game, it, kind, context))
        }

        Action::Feed(turns) => on.hero(|game| creature::feed(game, turns)),
        Action::Strength(by) => on.hero(|game| vitals::change_stat(game, Stat::Strength, by)),
        Action::Dexterity(by) => on.hero(|game| vitals::change_stat(game, Stat::Dexterity, by)),
        Action::Vigor(points) => on.hero(|game| creature::change_vigor(game, points)),
        Action::Experience(points) => on.hero(|game| creature::teach(game, points)),
        Action::Gold(coins) => on.hero(|game| vitals::change_gold(game, coins)),
        Action::Give(ref loot) => on.hero(|game| gear::give(game, loot)),
        Action::Take(kind, count) => on.hero(|game| gear::take(game, kind, count)),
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

        Action::Descend => on.hero(motion::descend),
        Action::Poise => on.hero(vitals::regain_poise),
        Action::Perk => on.hero(vitals::grant_perk),
        Action::Improve(points) => on.hero(|game| gear::grant_improvement(game, points)),
        Action::Reclaim => on.hero(gear::reclaim),

        Action::Repay => on.hero(account::repay),
        Action::Respite(levels) => on.anywhere(|game| collectors::grant_respite(game, levels)),
        Action::Note(ref text) => on.anywhere(|game| game.tell(Event::Noted(text.clone()))),
        Action::Learn(secret) => on.story(|game| story::learn(game, secret)),
        Action::Forget(secret) => on.anywhere(|game| story::forget(game, secret)),
        Action::Add(counter, amount) => on.anywhere(|game| story::add(game, counter, amount)),
        Action::Set(counter, value) => on.anywhere(|game| story::set(game, counter, value)),
        Action::Start(event) => on.anywhere(|game| timetable::start(game, event)),
        Action::Stop(event) => on.anywhere(|game| timetable::stop(game, event)),
        Action::Play(ref tune) => on.anywhere(|game| game.tell(Event::Tune(tune.clone()))),
        Action::Win(ending) => on.story(|game| game.end(Status::Won(ending))),
        Action::Lose(ending) => on.anywhere(|game| game.end(Status::Dead(Cause::Ending(ending)))),

        Action::Group(selection, ref members) => apply_group(on.game, selection, members, context),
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
            Some(Actor::Hero) if !self.context.is_named => self.context.source,
            other => other,
        };
        if let Some(index) = actor.and_then(Actor::monster).filter(|it| self.game[*it].is_alive()) {
            work(self.game, index);
        }
    }

    /// What a monster does to another monster, or a trap to one, leaves the hero out of it.
    fn hero(self, work: impl FnOnce(&mut Game)) {
        let is_the_heros_doing = self.context.comes_from_hero() && !self.context.is_named;
        if is_the_heros_doing || self.context.target == Place::Creature(Actor::Hero) {
            work(self.game);
        }
    }

    /// Whoever it lands on. At tagged squares, only if the hero stands on one.
    fn anywhere(self, work: impl FnOnce(&mut Game)) {
        if self.context.is_named { self.hero(work) } else { work(self.game) }
    }

    /// In the first edition these had to come from the hero, or land there.
    fn story(self, work: impl FnOnce(&mut Game)) {
        if self.game.is_first_edition() { self.hero(work) } else { self.anywhere(work) }
    }

    fn square(self, work: impl FnOnce(&mut Game, Pos)) {
        let pos = self.context.target.pos(self.game);
        work(self.game, pos);
    }

    fn origin(self, work: impl FnOnce(&mut Game, Pos)) {
        let Context { is_named, target, origin, .. } = self.context;
        let pos = if is_named { target } else { origin }.pos(self.game);
        work(self.game, pos);
    }
}

fn apply_knacks(game: &mut Game, occasion: Occasion, target: Actor) {
    let lists = game.stats().knacks().filter_map(|knack| knack.on(occasion));
    let effects = Vec::from_iter(lists.flatten().cloned());
    apply(game, &effects, Context::between(Actor::Hero, target, Cause::Knack));
}

/// Applies the effects of the deaths, traps, features and events that have been noted.
pub fn run_triggers(game: &mut Game) {
    for trigger in std::mem::take(&mut game.scratch.triggers) {
        let module = game.module.clone();
        match trigger {
            Trigger::Trap { kind, victim, credit } => {
                apply(
                    game,
                    &module[kind].effects,
                    Context::of_ground(Cause::Trap(kind), victim, credit),
                );
            }
            Trigger::Occasion { occasion, target } => apply_knacks(game, occasion, target),
            Trigger::Substance { kind, victim, credit } => {
                apply(
                    game,
                    &module[kind].effects,
                    Context::of_ground(Cause::Substance(kind), victim, credit),
                );
            }
            Trigger::Broken { kind, pos } => {
                let context = Context::of_story(Place::Square(pos), Cause::Feature(kind));
                apply(
                    game,
                    &module[kind].on_use,
                    Context { target: Place::at(game, pos), ..context },
                );
            }
            Trigger::Entered { kind, pos } => {
                let feature = &module[kind];
                if !feature.on_enter.is_empty() && gates::is_open(game, &feature.barrier.gate) {
                    apply(
                        game,
                        &feature.on_enter,
                        Context::of_story(Place::Square(pos), Cause::Feature(kind)),
                    );
                    squares::wear_out(game, pos, kind);
                }
            }
            Trigger::Event { id, subject } => {
                let origin =
                    subject.map_or(Place::Square(game.here()), |it| Place::Creature(it.into()));
                apply(game, &module[id].effects, Context::of_story(origin, Cause::Event(id)));
            }
            Trigger::Death { monster, how, credit } => {
                let (kind, is_last) = (game[monster].kind, damage::is_wholly_dead(game, monster));
                // A blast is lost over the edge, but not what the story hangs on.
                let takes_place = |effect: &&Effect| match effect.action {
                    Action::Win(_) => is_last,
                    Action::Learn(_) | Action::Say(_) | Action::Give(_) => true,
                    Action::Summon(Some(heir)) if module.is_needed(heir) => true,
                    Action::Harm(_) | Action::Inflict(..) | Action::Push(_) => {
                        how == Death::ByWounds
                    }
                    _ => how == Death::ByWounds || module.edition > Edition::First,
                };
                let context = Context::between(monster.into(), Actor::Hero, Cause::Monster(kind));
                for effect in module[kind].on_death.iter().filter(takes_place) {
                    apply(game, std::slice::from_ref(effect), context.credited_to(credit));
                }
            }
        }
    }
}
