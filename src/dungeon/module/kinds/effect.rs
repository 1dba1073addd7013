//! What potions, scrolls, wands, traps, blows and bargains do.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::{
    condition::Condition,
    gate::Gate,
    ids::{
        CounterId, EndingId, EventId, FactionId, FeatureId, MonsterId, ObjectId, SecretId,
        SubstanceId, Tag, TrapId,
    },
    loot::Loot,
    terrain::Terrain,
};
use crate::base::{
    dice::{Dice, Percent},
    tune::Tune,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub action: Action,
    pub aim: Aim,
    pub chance: Percent,
    /// In place of `aim`.
    pub scope: Option<Scope>,
    pub gate: Gate,
    /// The game's own words for it are left out.
    pub is_silent: bool,
}

/// Squares or monsters that an effect names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    At(Tag),
    Kind(MonsterId),
    Faction(FactionId),
}

/// Which of a group's effects take place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Selection {
    All,
    /// The first whose gate is open.
    First,
    /// One, by chance, of those whose gates are open.
    Random,
}

/// To a square, on any level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Terrain(Terrain),
    Feature(FeatureId),
    Object(Loot),
    Trap(TrapId),
    /// Takes away its feature, trap and objects.
    Clear,
}

/// How much of a substance is let loose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    OneSquare,
    /// With the squares around it.
    Splash,
}

/// The effects of a list, and of the groups in it.
pub fn flattened(effects: &[Effect]) -> Vec<&Effect> {
    let mut all = Vec::with_capacity(effects.len());
    for effect in effects {
        match &effect.action {
            Action::Group(_, members) => all.extend(flattened(members)),
            _ => all.push(effect),
        }
    }
    all
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Aim {
    /// Whoever drinks, is struck or is spoken to.
    #[default]
    Target,
    /// Whoever strikes, zaps or speaks.
    #[strum(serialize = "self")]
    Source,
    /// Everyone on the eight squares around the source.
    Around,
    /// Every enemy of the hero that is in sight.
    InSight,
    Hero,
    /// Every enemy of the hero on the eight squares around the target.
    Near,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Rumour {
    Door,
    Hoard,
    Brew,
    /// What some kind of enemy wants or fears.
    Motive,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, VariantNames))]
pub enum Action {
    // On anyone.
    Heal(Dice),
    /// Armor does not help.
    Harm(Dice),
    Inflict(Condition, Dice),
    Cure,
    Teleport,
    /// Away from the source; toward it if negative.
    Push(i32),
    Swap,
    Send(Tag),
    /// A monster loses its next action, and the hero loses poise.
    Stagger,

    // On a square.
    Change(Change),
    Spill(SubstanceId, Spread),
    /// Takes away its substances.
    Mop,

    // Where the effect comes from.
    Summon(Option<MonsterId>),
    Alarm,
    Tunnel(i32),
    Say(String),

    // On a monster: the target if it is one, or else the source.
    Calm,
    Charm,
    Anger,
    Leave,
    /// It gives up its purse and belongings.
    HandOver,
    Order(Stance),
    /// Into one by chance, if no kind is named.
    Transform(Option<MonsterId>),

    // On the hero, whoever the target is.
    Feed(i32),
    Strength(i32),
    Dexterity(i32),
    Vigor(i32),
    Experience(i32),
    Gold(i32),
    Give(Loot),
    Take(ObjectId, i32),
    Steal,
    StealGold,
    EnchantWeapon(i32),
    EnchantArmor(i32),
    DestroyArmor,
    Curse,
    Uncurse,
    Recharge(i32),
    Identify,
    Map,
    Reveal,
    Descend,
    Rumour(Rumour),
    Poise,
    /// So many points, for the player to put on gear.
    Improve(i32),
    /// One more choice of a perk.
    Perk,
    /// Takes them off again, to be put elsewhere.
    Reclaim,
    /// As much of the debt as the hero has gold for.
    Repay,
    /// No collector comes for so many new levels.
    Respite(u8),

    // On the story.
    /// A line for the story of the run.
    Note(String),
    Learn(SecretId),
    Forget(SecretId),
    Add(CounterId, i32),
    Set(CounterId, i32),
    Start(EventId),
    Stop(EventId),
    Play(Tune),
    Win(EndingId),
    Lose(EndingId),

    Group(Selection, Vec<Effect>),
}

/// What an effect can cost whoever it lands on. The odds that the player is told rest on this.
#[derive(Clone, Copy)]
pub enum Danger {
    Harmless,
    /// It costs nothing, but a friend would take it for an attack.
    Affront,
    /// The most hit points.
    Wound(i32),
    /// The same, but only ever the hero's.
    Drain(i32),
    /// With the most turns.
    Ailment(Condition, i32),
    ArmorLoss(i32),
    /// The game itself.
    Doom,
}

impl Action {
    pub fn danger(&self) -> Danger {
        use Action::*;
        match *self {
            Harm(dice) => Danger::Wound(dice.most()),
            Vigor(points @ ..0) => Danger::Drain(-points),
            Inflict(condition, turns) if condition.is_ailment() => {
                Danger::Ailment(condition, turns.most())
            }
            EnchantArmor(points @ ..0) => Danger::ArmorLoss(-points),
            DestroyArmor => Danger::ArmorLoss(i32::MAX),
            Push(_) | Transform(_) | Stagger => Danger::Affront,
            Lose(_) => Danger::Doom,
            // Its members are asked one by one.
            Group(..) => Danger::Harmless,
            Heal(_) | Inflict(..) | Cure | Teleport | Swap | Summon(_) | Alarm | Tunnel(_)
            | Say(_) | Calm | Charm | Anger | Leave | Feed(_) | Strength(_) | Dexterity(_)
            | Vigor(_) | Experience(_) | Gold(_) | Give(_) | Steal | StealGold
            | EnchantWeapon(_) | EnchantArmor(_) | Curse | Uncurse | Recharge(_) | Identify
            | Map | Reveal | Descend | Rumour(_) | Learn(_) | Win(_) | Send(_) | Change(_)
            | Take(..) | Forget(_) | Add(..) | Set(..) | Start(_) | Stop(_) | Play(_)
            | Spill(..) | Mop | Poise | Perk | Improve(_) | Reclaim | HandOver | Order(_)
            | Repay | Respite(_) | Note(_) => Danger::Harmless,
        }
    }

    /// Whether a friend would take it for an attack.
    pub fn is_unkind(&self) -> bool {
        matches!(self.danger(), Danger::Affront | Danger::Wound(_) | Danger::Ailment(..))
    }
}

/// What an ally has been told to do.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumString, VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Stance {
    #[default]
    Follow,
    /// Its square, and whoever comes beside it.
    Hold,
    KeepBack,
}
