//! The odds against a monster in view, and the worst that it can do.

use super::{game_view::View, monsters::SeenMonster};
use crate::{
    base::dice::Percent,
    dungeon::{
        module::{Action, Aim, Condition, Danger, Effect, MonsterKind, Scope, flattened},
        rules::{
            combat::chance,
            state::{
                attack::Attack,
                body::{ACTION, Body, Pace},
            },
            world::conditions::POISON_PER_CENT,
        },
    },
};

/// The most that a list of effects can cost the hero.
#[derive(Clone, Copy, Default)]
pub struct WorstCase {
    /// At once, whatever the armor.
    pub hp: i64,
    pub turns_of_poison: i64,
    pub sleeps: bool,
    pub ends_the_game: bool,
    slows: bool,
    armor: i64,
}

impl WorstCase {
    /// Of effects whose target is the hero.
    pub fn of(effects: &[Effect]) -> Self {
        Self::of_those_aimed(effects, [Aim::Target, Aim::Around])
    }

    /// A trap's effects come from whoever springs it, as well as landing there.
    pub fn of_trap(effects: &[Effect]) -> Self {
        Self::of_those_aimed(effects, [Aim::Target, Aim::Source])
    }

    /// A spell is cast on a monster, and reaches the hero only by standing next to the caster.
    pub fn of_spell(kind: &MonsterKind) -> Self {
        let effects = kind.casts.as_ref().map_or(&[][..], |casting| &casting.effects);
        Self::of_those_aimed(effects, [Aim::Around])
    }

    fn of_those_aimed<const N: usize>(effects: &[Effect], aims: [Aim; N]) -> Self {
        let mut worst = Self::default();
        let may_land = |effect: &&Effect| match effect.scope {
            Some(scope) => matches!(scope, Scope::At(_)),
            None => effect.aim == Aim::Hero || aims.contains(&effect.aim),
        };
        for effect in flattened(effects).into_iter().filter(|it| it.chance.0 > 0).filter(may_land) {
            match effect.action.danger() {
                Danger::Wound(points) | Danger::Drain(points) => worst.hp += i64::from(points),
                // The round in which it begins counts too.
                Danger::Ailment(Condition::Poison, turns) => {
                    worst.turns_of_poison = worst.turns_of_poison.max(i64::from(turns) + 1);
                }
                Danger::Ailment(Condition::Sleep, _) => worst.sleeps = true,
                Danger::Ailment(Condition::Slow, _) => worst.slows = true,
                Danger::ArmorLoss(points) => worst.armor += i64::from(points),
                Danger::Doom => worst.ends_the_game = true,
                Danger::Ailment(..) | Danger::Affront | Danger::Harmless => {}
            }
        }
        worst
    }

    fn all(kind: &MonsterKind) -> impl Iterator<Item = Self> {
        let others = [Self::of_spell(kind), Self::of(&kind.on_struck), Self::of(&kind.on_death)];
        Attack::all(kind).map(|attack| Self::of(attack.effects)).chain(others)
    }
}

/// The worst that those in view can make of the next turn, for each other's blows to profit by.
struct Outlook<'g> {
    hero: &'g Body,
    /// Two for a hero who is put to sleep in the first: the next wound ends the sleep.
    rounds: i64,
    may_be_slowed: bool,
    may_be_hasted: bool,
    armor: i64,
}

impl<'g> Outlook<'g> {
    fn of(view: View<'g>) -> Self {
        let seen = view.monsters();
        let kinds = || seen.iter().map(|monster| monster.kind());
        let hastes =
            |effect: &Effect| matches!(effect.action, Action::Inflict(Condition::Haste, _));
        let may_sleep = kinds().flat_map(WorstCase::all).any(|worst| worst.sleeps);
        let mut outlook = Self {
            hero: &view.hero().body,
            rounds: if may_sleep { 2 } else { 1 },
            may_be_slowed: kinds().any(|kind| {
                let at_once = [WorstCase::of(&kind.on_struck), WorstCase::of(&kind.on_death)];
                at_once.iter().any(|worst| worst.slows)
                    || (may_sleep && WorstCase::all(kind).any(|worst| worst.slows))
            }),
            may_be_hasted: kinds().flat_map(MonsterKind::effects).any(hastes),
            armor: view.stats().protection().into(),
        };
        for monster in seen {
            let eaten: i64 = WorstCase::all(monster.kind()).map(|worst| worst.armor).sum();
            let times = if may_sleep { i32::MAX.into() } else { outlook.most_actions(monster) };
            outlook.armor = outlook.armor.saturating_sub(eaten.saturating_mul(times)).max(0);
        }
        outlook
    }

    fn most_actions(&self, monster: SeenMonster) -> i64 {
        let is_long = self.rounds > 1;
        let its_pace = Pace::of(
            self.may_be_hasted || monster.is(Condition::Haste),
            !is_long && monster.is(Condition::Slow),
        );
        let heros_pace = Pace::of(
            !is_long && self.hero.is(Condition::Haste),
            self.may_be_slowed || self.hero.is(Condition::Slow),
        );
        let energy = Pace::energy(monster.kind().speed, its_pace, heros_pace);
        i64::from((energy + ACTION - 1) / ACTION)
    }
}

pub(super) fn poison_per_turn(view: View) -> i64 {
    view.hero().body.per_cent(POISON_PER_CENT).into()
}

impl SeenMonster<'_> {
    /// Before the player's next key.
    pub(super) fn most_actions(self) -> i64 {
        Outlook::of(self.game.view()).most_actions(self)
    }

    pub fn melee_chance(self) -> Percent {
        chance::of_melee(self.game, self.monster)
    }

    pub fn shot_chance(self) -> Percent {
        chance::of_shot(self.game, self.monster)
    }

    pub fn chance_to_hit_hero(self) -> Percent {
        chance::to_be_hit(self.game, self.monster)
    }

    /// The most hit points that it can take before the player's next key.
    pub fn worst_turn(self) -> i64 {
        let (kind, outlook) = (self.kind(), Outlook::of(self.game.view()));
        if WorstCase::all(kind).any(|worst| worst.ends_the_game) {
            return outlook.hero.hp.into();
        }
        let worst = |attack: Attack| {
            (i64::from(attack.most()) - outlook.armor).max(0) + WorstCase::of(attack.effects).hp
        };
        let action = Attack::all(kind).map(worst).fold(WorstCase::of_spell(kind).hp, i64::max);
        let poisons = WorstCase::all(kind).any(|worst| worst.turns_of_poison > 0);
        let poison = if poisons { poison_per_turn(self.game.view()) } else { 0 };
        outlook.rounds * (outlook.most_actions(self) * action + poison)
            + WorstCase::of(&kind.on_struck).hp
            + WorstCase::of(&kind.on_death).hp
    }

    /// The fewest of its hits that can kill the hero, counting all their poison and the armor that
    /// they eat. Its death may be one of them.
    pub fn fewest_hits_to_kill_hero(self) -> Option<i64> {
        let (kind, view) = (self.kind(), self.game.view());
        if WorstCase::all(kind).any(|worst| worst.ends_the_game) {
            return Some(1);
        }
        let lasting = |worst: WorstCase| worst.hp + worst.turns_of_poison * poison_per_turn(view);
        let past_armor =
            lasting(WorstCase::of_spell(kind)).max(lasting(WorstCase::of(&kind.on_struck)));
        let per_hit = |armor: i64| {
            let worst = |attack: Attack| {
                (i64::from(attack.most()) - armor).max(0) + lasting(WorstCase::of(attack.effects))
            };
            Attack::all(kind).map(worst).fold(past_armor, i64::max)
        };
        let eaten = WorstCase::all(kind).map(|worst| worst.armor).max().unwrap_or(0);
        let hits_to_lose = |mut hp: i64| {
            let (mut armor, mut hits) = (i64::from(view.stats().protection()), 0);
            while hp > 0 && eaten > 0 && armor > 0 {
                hp -= per_hit(armor);
                armor = (armor - eaten).max(0);
                hits += 1;
            }
            match per_hit(armor) {
                _ if hp <= 0 => Some(hits),
                0 => None,
                worst => Some(hits + (hp + worst - 1) / worst),
            }
        };
        let (hp, blast) = (i64::from(view.hero().body.hp), lasting(WorstCase::of(&kind.on_death)));
        let with_blast = hits_to_lose(hp - blast).map(|hits| hits + 1);
        hits_to_lose(hp).into_iter().chain(with_blast).min()
    }
}
