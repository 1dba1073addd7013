//! The monsters that the hero can see.

use super::game_view::View;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Attitude, Behavior, Condition, MonsterId, MonsterKind, Stance},
        rules::{
            game::Game,
            state::monster::{Awareness, Intent, Monster},
            world::{dealings::conversation, sight, stairs},
        },
    },
};

#[derive(Clone, Copy)]
pub struct SeenMonster<'g> {
    pub(super) game: &'g Game,
    pub(super) monster: &'g Monster,
}

/// Tells one monster of a level from another, and nothing else about it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct MonsterTag(pub(super) Pos);

/// What a monster is plainly up to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Crouching,
    WindingUp,
    AboutToCharge,
    Aiming,
    Twitching,
    Reeling,
    Asleep,
    Ally,
    Peaceful,
    /// Awake to the hero, and rooted.
    Alert,
    OnGuard,
    Hunting,
    Unaware,
}

impl<'g> SeenMonster<'g> {
    pub fn id(self) -> MonsterId {
        self.monster.kind
    }

    pub fn kind(self) -> &'g MonsterKind {
        &self.game.module[self.monster.kind]
    }

    pub fn tag(self) -> MonsterTag {
        MonsterTag(self.monster.home)
    }

    pub fn pos(self) -> Pos {
        self.monster.pos()
    }

    /// From the hero.
    pub fn distance(self) -> u16 {
        self.game.here().distance(self.pos())
    }

    pub fn hp(self) -> i32 {
        self.monster.body.hp
    }

    pub fn max_hp(self) -> i32 {
        self.monster.body.max_hp
    }

    /// Oldest first, and without the turns that they have left.
    pub fn conditions(self) -> impl Iterator<Item = Condition> {
        self.monster.body.conditions.iter().map(|(condition, _)| *condition)
    }

    /// Of its newest condition.
    pub fn turns_left(self) -> Option<(Condition, u16)> {
        self.monster.body.conditions.last().copied()
    }

    pub fn is(self, condition: Condition) -> bool {
        self.monster.body.is(condition)
    }

    pub fn is_hostile(self) -> bool {
        self.monster.is_hostile()
    }

    pub fn is_hunting(self) -> bool {
        self.monster.is_hunting()
    }

    pub fn will_talk(self) -> bool {
        conversation::will_talk(self.game, self.monster)
    }

    pub fn is_wavering(self) -> bool {
        self.monster.plea.is_some()
    }

    pub fn stance(self) -> Stance {
        self.monster.stance
    }

    /// What it has gained as an ally.
    pub fn extra_damage(self) -> i32 {
        self.monster.extra_damage(&self.game.module)
    }

    pub fn will_rise_again(self) -> bool {
        self.monster.will_rise_again(&self.game.module)
    }

    pub fn mood(self) -> Mood {
        let Self { game, monster } = self;
        match (monster.intent, monster.attitude, monster.awareness) {
            (Some(Intent::Pounce), ..) => Mood::Crouching,
            (Some(Intent::Slam(_)), ..) => Mood::WindingUp,
            (Some(Intent::Charge(_)), ..) => Mood::AboutToCharge,
            (Some(Intent::Shoot(_) | Intent::Lob(_)), ..) => Mood::Aiming,
            (Some(Intent::Reel), ..) => Mood::Reeling,
            (Some(Intent::Rise(_)), ..) => Mood::Twitching,
            (.., Awareness::Asleep) => Mood::Asleep,
            (_, Attitude::Ally, _) => Mood::Ally,
            (_, Attitude::Peaceful, _) => Mood::Peaceful,
            _ if !monster.is_hunting() => Mood::Unaware,
            _ if self.kind().behavior == Behavior::Still => Mood::Alert,
            _ if monster.keeps_its_post(&game.module, game.here()) => Mood::OnGuard,
            _ => Mood::Hunting,
        }
    }
}

impl<'g> View<'g> {
    pub(super) fn seen(self, monster: &'g Monster) -> SeenMonster<'g> {
        SeenMonster { game: self.game, monster }
    }

    /// Nearest first.
    pub fn monsters(self) -> Vec<SeenMonster<'g>> {
        sight::seen_monsters(self.game).into_iter().map(|monster| self.seen(monster)).collect()
    }

    /// In an imagined game all were seen at its start, and going out of sight does not end them.
    pub fn imagined_monsters(self) -> impl Iterator<Item = SeenMonster<'g>> {
        self.game
            .level
            .monsters
            .iter()
            .filter(move |_| self.game.is_imagined)
            .map(move |monster| self.seen(monster))
    }

    pub fn monster_at(self, pos: Pos) -> Option<SeenMonster<'g>> {
        sight::seen_monster_at(self.game, pos).map(|monster| self.seen(monster))
    }

    /// The hostile monsters in plain view, nearest first.
    pub fn threats(self) -> Vec<SeenMonster<'g>> {
        let mut threats = self.monsters();
        threats.retain(|monster| monster.is_hostile() && self.game.has_line_to(monster.pos()));
        threats
    }

    /// A guardian that the hero has met, and that keeps the way down shut.
    pub fn gatekeeper(self) -> Option<MonsterId> {
        stairs::known_gatekeeper(self.game).map(|guardian| guardian.kind)
    }
}
