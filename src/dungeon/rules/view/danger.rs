//! Dangers that the hero can see coming.

use super::{
    game_view::View,
    monsters::SeenMonster,
    odds::{self, WorstCase},
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Behavior, Condition, Footwork, SubstanceId, Terrain},
        rules::{
            combat::reach,
            command::Command,
            state::{attack::Attack, hero::Hunger, level::Ground, status::Cause},
            world::{
                conditions::STARVATION_PER_CENT,
                healing::{self, LONGEST_WAY_ROUND},
            },
        },
    },
};

/// An attack that a monster has announced. It will not miss whoever stands in it.
pub struct WarnedAttack<'g> {
    pub monster: SeenMonster<'g>,
    /// Those that are on the hero's map.
    pub squares: Vec<Pos>,
    attack: Attack<'g>,
}

impl<'g> View<'g> {
    pub fn warned_attacks(self) -> impl Iterator<Item = WarnedAttack<'g>> {
        let game = self.game;
        game.level.monsters.iter().filter_map(move |monster| {
            let (attack, mut squares) = reach::of_warning(game, monster)?;
            squares.retain(|pos| self.remembered(*pos).is_some());
            Some(WarnedAttack { monster: self.seen(monster), squares, attack })
        })
    }

    pub fn warned_attack_at(self, pos: Pos) -> Option<WarnedAttack<'g>> {
        self.warned_attacks().find(|warned| warned.squares.contains(&pos))
    }

    /// What the hero can tell may be the death of a step that way. A confused one may go any way.
    pub fn fatal_step(self, way: Direction) -> Option<Cause> {
        let can_enter = |pos: &Pos| {
            self.remembered(*pos).is_some_and(Terrain::is_walkable)
                && self.monster_at(*pos).is_none_or(|it| it.monster.gives_way(&self.game.module))
        };
        let (ahead, body) = (self.here().step(way), &self.hero().body);
        if let Some((footwork, end)) = self.footwork(way) {
            // Like any blow, a push is not asked about.
            return self.death_at(end).filter(|_| footwork != Footwork::Push);
        }
        if !can_enter(&ahead) || body.is(Condition::Hold) {
            return None;
        }
        let astray = self.here().neighbours().into_iter().filter(|_| body.is(Condition::Confusion));
        std::iter::once(ahead).chain(astray.filter(can_enter)).find_map(|pos| self.death_at(pos))
    }

    /// From the second edition: what may be the death of staying on a lit square for this.
    pub(super) fn fatal_stay(self, command: &Command) -> Option<Cause> {
        let stays = match *command {
            Command::Pass | Command::Attack(_) | Command::Fire(_) | Command::Zap(..) => true,
            Command::Step(way) => {
                self.footwork(way).is_none_or(|(_, end)| end == self.here())
                    && self.monster_at(self.here().step(way)).is_some_and(|it| it.is_hostile())
            }
            _ => false,
        };
        self.warned_attack_at(self.here()).filter(|_| stays && !self.game.is_first_edition())?;
        self.death_at(self.here())
    }

    /// What a step that way would walk into, from ground that does not hurt.
    pub(super) fn harmful_step(self, way: Direction) -> Option<SubstanceId> {
        let ahead = self.here().step(way);
        let end = self
            .footwork(way)
            .map(|(_, end)| end)
            .or(Some(ahead).filter(|pos| self.monster_at(*pos).is_none()))?;
        let is_free_to_go =
            self.hazard_at(self.here()).is_none() && !self.hero().body.is(Condition::Hold);
        self.hazard_at(end).filter(|id| {
            is_free_to_go
                && self[*id].harm.0 > 0
                && self.remembered(end).is_some_and(Terrain::is_walkable)
        })
    }

    /// The greatest of the known dangers there, if together they can kill.
    fn death_at(self, pos: Pos) -> Option<Cause> {
        let (hero, body) = (self.hero(), &self.hero().body);
        let poison = odds::poison_per_turn(self);
        let at_once = |worst: WorstCase| match worst.ends_the_game {
            true => body.hp.into(),
            false => worst.hp + worst.turns_of_poison.min(1) * poison,
        };
        let trap = self
            .trap_at(pos)
            .map(|kind| (Cause::Trap(kind), at_once(WorstCase::of_trap(&self[kind].effects))));
        let blows = self.warned_attacks().filter(|warned| warned.squares.contains(&pos));
        let blows = blows.map(|WarnedAttack { monster, attack, .. }| {
            let blow = i64::from((attack.most() - self.stats().protection()).max(0));
            (Cause::Monster(monster.id()), blow + at_once(WorstCase::of(attack.effects)))
        });
        let poison = body.is(Condition::Poison).then_some((Cause::Poison, poison));
        let hunger = (hero.hunger() == Hunger::Starving)
            .then(|| (Cause::Starvation, body.per_cent(STARVATION_PER_CENT).into()));
        let ground = self
            .dangers_of_ground(pos)
            .map(|(kind, worst)| (Cause::Substance(kind), at_once(worst)));
        let dangers: Vec<(Cause, i64)> =
            trap.into_iter().chain(blows).chain(ground).chain(poison).chain(hunger).collect();
        let total: i64 = dangers.iter().map(|(_, harm)| harm).sum();
        let (cause, _) = dangers.into_iter().max_by_key(|(_, harm)| *harm)?;
        (total >= body.hp.into()).then_some(cause)
    }

    /// The nearest hunter in view within this distance that has a way to the hero.
    pub fn hunter_within(self, distance: u16) -> Option<SeenMonster<'g>> {
        self.threats().into_iter().find(|foe| {
            let steps = if foe.kind().behavior == Behavior::Still { 0 } else { LONGEST_WAY_ROUND };
            foe.is_hunting()
                && foe.distance() <= distance
                && healing::can_get_at_hero(self.game, foe.monster, steps, Ground::Remembered)
        })
    }
}
