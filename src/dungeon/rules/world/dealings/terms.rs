//! What one choice would cost now, in gold and in sentences, and whether it can be made.

use super::{account, motives};
use crate::dungeon::{
    module::{Action, Attitude, Choice, TalkId},
    rules::{command::Refusal, game::Game, state::monster::Monster, world::story::gates},
};

/// A choice, and whom it is put to.
#[derive(Clone, Copy)]
pub struct Terms<'g> {
    pub game: &'g Game,
    /// `None` for a feature.
    pub listener: Option<&'g Monster>,
    pub talk: TalkId,
    pub number: usize,
}

impl<'g> Terms<'g> {
    pub fn choice(self) -> &'g Choice {
        &self.game.module[self.talk].choices[self.number]
    }

    /// With its resolve, if it is an enemy that this would win over.
    fn opponent(self) -> Option<(&'g Monster, u8)> {
        let enemy = self.listener.filter(|it| it.is_hostile() && self.choice().wins_over())?;
        Some((enemy, self.game.module[enemy.kind].resolve?))
    }

    pub fn is_a_plea(self) -> bool {
        self.opponent().is_some()
    }

    fn times_used(self) -> u8 {
        self.game.story.uses.get(&(self.talk, self.number as u8)).copied().unwrap_or(0)
    }

    pub fn uses_left(self) -> Option<u8> {
        self.choice().uses.map(|uses| uses.saturating_sub(self.times_used()))
    }

    /// One for any wound, one more for being half dead, and one for each truce that was broken.
    fn grievances(self, enemy: &Monster) -> u8 {
        let wounds =
            u8::from(enemy.body.is_hurt()) + u8::from(enemy.body.hp * 2 <= enemy.body.max_hp);
        wounds.saturating_add(self.game.story.broken_truces)
    }

    /// Half as much again for each grievance, and for each of its kind who has been paid before.
    pub fn price(self) -> i32 {
        let halves = self.opponent().map_or(0, |(enemy, _)| {
            i32::from(self.grievances(enemy)) + i32::from(self.times_used())
        });
        self.choice().pay * (2 + halves) / 2
    }

    pub fn sentences_said(self) -> u8 {
        let plea = self.listener.and_then(|it| it.plea);
        plea.filter(|it| usize::from(it.choice) == self.number).map_or(0, |it| it.sentences)
    }

    /// This one included.
    pub fn sentences_left(self) -> u8 {
        let needed = self
            .opponent()
            .map_or(1, |(enemy, resolve)| resolve.saturating_add(self.grievances(enemy)));
        needed.saturating_sub(self.sentences_said()).max(1)
    }

    fn is_one_ally_too_many(self) -> bool {
        let Self { game, listener, .. } = self;
        let fights = |it: &Monster| game.module[it.kind].damage.most() > 0;
        let allies =
            game.level.monsters.iter().filter(|it| it.attitude == Attitude::Ally && fights(it));
        self.choice().does(&Action::Charm)
            && listener.is_some_and(fights)
            && game.module.allies.most.is_some_and(|most| allies.count() >= most)
    }

    fn is_to_a_collector(self) -> bool {
        self.listener.is_some_and(|it| self.game.module.is_a_collector(it.kind))
    }

    pub fn can_be_met(self) -> Result<(), Refusal> {
        let (game, choice) = (self.game, self.choice());
        match choice.takes {
            _ if !gates::is_open(game, &choice.gate) => {
                Err(Refusal::Barred(choice.refusal.clone()))
            }
            _ if choice.motive.is_some() && motives::is_ruled_out(game, self.talk, self.number) => {
                Err(Refusal::RuledOut)
            }
            _ if self.uses_left() == Some(0) => Err(Refusal::WornOut),
            _ if self.is_one_ally_too_many() => Err(Refusal::EnoughAllies),
            Some(kind) if game.hero.pack.find_kind(kind).is_none() => Err(Refusal::Lacks(kind)),
            _ if self.price() > game.hero.gold && self.is_to_a_collector() => {
                Err(Refusal::CashOnly)
            }
            _ => account::can_pay(game, self.price()),
        }
    }
}
