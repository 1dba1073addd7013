//! The worst that a monster can do to the hero, by what the hero can see.

use super::{
    Game, Monster,
    attack::Attack,
    time::{ACTION, POISON_PER_CENT, Pace},
};
use crate::dungeon::module::{Action, Aim, Condition, Effect, MonsterKind};

/// The most that a list of effects can cost the hero.
#[derive(Clone, Copy, Default)]
pub struct WorstCase {
    /// At once, whatever the armor.
    pub hp: i64,
    pub turns_of_poison: i64,
    pub sleeps: bool,
    slows: bool,
    armor: i64,
}

impl WorstCase {
    /// Of effects whose target is the hero.
    pub fn of(effects: &[Effect]) -> Self {
        Self::of_those_aimed(effects, [Aim::Target, Aim::Around])
    }

    /// Whoever springs a trap is both its source and its target.
    pub fn of_trap(effects: &[Effect]) -> Self {
        Self::of_those_aimed(effects, [Aim::Target, Aim::Source])
    }

    /// A spell is cast on a monster, and reaches the hero only by standing next to the caster.
    pub fn of_spell(kind: &MonsterKind) -> Self {
        let effects = kind.casts.as_ref().map_or(&[][..], |casting| &casting.effects);
        Self::of_those_aimed(effects, [Aim::Around])
    }

    fn of_those_aimed<const N: usize>(effects: &[Effect], aims: [Aim; N]) -> Self {
        let mut toll = Self::default();
        for effect in
            effects.iter().filter(|effect| effect.chance.0 > 0 && aims.contains(&effect.aim))
        {
            match effect.action {
                Action::Harm(dice) => toll.hp += i64::from(dice.most()),
                Action::Vigor(points @ ..0) => toll.hp -= i64::from(points),
                // The round in which it begins counts too.
                Action::Inflict(Condition::Poison, turns) => {
                    toll.turns_of_poison = toll.turns_of_poison.max(i64::from(turns.most()) + 1);
                }
                Action::Inflict(Condition::Sleep, _) => toll.sleeps = true,
                Action::Inflict(Condition::Slow, _) => toll.slows = true,
                Action::EnchantArmor(points @ ..0) => toll.armor -= i64::from(points),
                Action::DestroyArmor => toll.armor += i64::from(i32::MAX),
                _ => {}
            }
        }
        toll
    }

    fn all(kind: &MonsterKind) -> impl Iterator<Item = Self> {
        let others = [Self::of_spell(kind), Self::of(&kind.on_struck), Self::of(&kind.on_death)];
        Attack::all(kind).map(|attack| Self::of(attack.effects)).chain(others)
    }
}

/// The worst that those in view can make of the next turn, for each other's blows to profit by.
struct Outlook {
    /// Two for a hero who is put to sleep in the first: the next wound ends the sleep.
    rounds: i64,
    may_be_slowed: bool,
    may_be_hasted: bool,
    armor: i64,
}

impl Game {
    fn outlook(&self) -> Outlook {
        let seen = self.seen_monsters();
        let kinds = || seen.iter().map(|monster| &self.module[monster.kind]);
        let hastes =
            |effect: &Effect| matches!(effect.action, Action::Inflict(Condition::Haste, _));
        let may_sleep = kinds().flat_map(WorstCase::all).any(|toll| toll.sleeps);
        let mut outlook = Outlook {
            rounds: if may_sleep { 2 } else { 1 },
            may_be_slowed: kinds().any(|kind| {
                let at_once = [WorstCase::of(&kind.on_struck), WorstCase::of(&kind.on_death)];
                at_once.iter().any(|toll| toll.slows)
                    || (may_sleep && WorstCase::all(kind).any(|toll| toll.slows))
            }),
            may_be_hasted: kinds().flat_map(MonsterKind::effects).any(hastes),
            armor: self.protection().into(),
        };
        for monster in &seen {
            let eaten: i64 =
                WorstCase::all(&self.module[monster.kind]).map(|toll| toll.armor).sum();
            let times =
                if may_sleep { i32::MAX.into() } else { self.most_actions(monster, &outlook) };
            outlook.armor = outlook.armor.saturating_sub(eaten.saturating_mul(times)).max(0);
        }
        outlook
    }

    fn most_actions(&self, monster: &Monster, outlook: &Outlook) -> i64 {
        let is_long = outlook.rounds > 1;
        let its_pace = Pace::of(
            outlook.may_be_hasted || monster.body.is(Condition::Haste),
            !is_long && monster.body.is(Condition::Slow),
        );
        let heros_pace = Pace::of(
            !is_long && self.hero.body.is(Condition::Haste),
            outlook.may_be_slowed || self.hero.body.is(Condition::Slow),
        );
        let energy = Pace::energy(self.module[monster.kind].speed, its_pace, heros_pace);
        i64::from((energy + ACTION - 1) / ACTION)
    }

    pub(super) fn poison_per_turn(&self) -> i32 {
        self.hero.body.per_cent(POISON_PER_CENT)
    }

    /// With what its poison does in the same turn.
    pub(super) fn worst_of(&self, attack: &Attack) -> i64 {
        let toll = WorstCase::of(attack.effects);
        let poison = toll.turns_of_poison.min(1) * i64::from(self.poison_per_turn());
        i64::from((attack.most() - self.protection()).max(0)) + toll.hp + poison
    }

    /// The most hit points that it can take before the player's next key.
    pub fn worst_turn(&self, monster: &Monster) -> i64 {
        let (kind, outlook) = (&self.module[monster.kind], self.outlook());
        let worst = |attack: Attack| {
            (i64::from(attack.most()) - outlook.armor).max(0) + WorstCase::of(attack.effects).hp
        };
        let action = Attack::all(kind).map(worst).fold(WorstCase::of_spell(kind).hp, i64::max);
        let poisons = WorstCase::all(kind).any(|toll| toll.turns_of_poison > 0);
        let poison = if poisons { self.poison_per_turn() } else { 0 };
        outlook.rounds * (self.most_actions(monster, &outlook) * action + i64::from(poison))
            + WorstCase::of(&kind.on_struck).hp
            + WorstCase::of(&kind.on_death).hp
    }

    /// The fewest of its hits that can kill the hero, counting all their poison and the armor that
    /// they eat. Its death may be one of them.
    pub fn fewest_hits_to_die(&self, monster: &Monster) -> Option<i64> {
        let kind = &self.module[monster.kind];
        let lasting =
            |toll: WorstCase| toll.hp + toll.turns_of_poison * i64::from(self.poison_per_turn());
        let past_armor =
            lasting(WorstCase::of_spell(kind)).max(lasting(WorstCase::of(&kind.on_struck)));
        let per_hit = |armor: i64| {
            let worst = |attack: Attack| {
                (i64::from(attack.most()) - armor).max(0) + lasting(WorstCase::of(attack.effects))
            };
            Attack::all(kind).map(worst).fold(past_armor, i64::max)
        };
        let eaten = WorstCase::all(kind).map(|toll| toll.armor).max().unwrap_or(0);
        let hits_to_lose = |mut hp: i64| {
            let (mut armor, mut hits) = (i64::from(self.protection()), 0);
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
        let (hp, blast) = (i64::from(self.hero.body.hp), lasting(WorstCase::of(&kind.on_death)));
        let with_blast = hits_to_lose(hp - blast).map(|hits| hits + 1);
        hits_to_lose(hp).into_iter().chain(with_blast).min()
    }
}
