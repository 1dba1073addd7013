//! Where the hero would expect a swing, a shot or a zap to fall.

use super::{game_view::View, monsters::SeenMonster};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Aim, Attitude, Class, Effect, LEVEL_WIDTH, flattened},
        rules::{
            combat::reach,
            command::Command,
            state::{level::Ground, pack::Letter},
            world::projectile,
        },
    },
};

impl<'g> View<'g> {
    /// How far a shot at `target` would fly, if it hit nobody.
    pub fn flight_toward(self, target: Pos) -> Vec<Pos> {
        let line = reach::of_shot(self.game, target);
        projectile::open_part(&self.game.level, Ground::Remembered, line).collect()
    }

    /// How far something thrown that way would fly.
    pub fn throw_toward(self, way: Direction) -> Vec<Pos> {
        let line = projectile::straight(self.here(), way, self.stats().throw_range());
        let mut flight =
            Vec::from_iter(projectile::open_part(&self.game.level, Ground::Remembered, line));
        if let Some(last) =
            flight.iter().position(|pos| self.monster_at(*pos).is_some_and(SeenMonster::is_hostile))
        {
            flight.truncate(last + 1);
        }
        flight
    }

    /// The friend whom a command would turn on. A swing at someone peaceful can only be meant,
    /// since walking into them does not strike.
    pub fn friend_in_the_way(self, command: &Command) -> Option<SeenMonster<'g>> {
        let (game, is_ready) = (self.game, self.stats().ready_to_shoot().is_ok());
        let struck = match *command {
            Command::Attack(way) if !way.is_diagonal() => {
                let swept = reach::of_swing(game, way, |foe| foe.is_hostile() && game.sees(foe));
                let first = &game[*swept.first()?];
                self.monster_at(first.pos()).filter(|_| first.attitude == Attitude::Ally)
            }
            Command::Fire(target) if is_ready => {
                self.monster_at(target).filter(|_| self.flight_toward(target).contains(&target))
            }
            Command::Zap(letter, way) if is_ready && !way.is_diagonal() => {
                self.hurt_by_zap(letter, way)
            }
            _ => None,
        };
        struck.filter(|monster| !monster.is_hostile())
    }

    /// An unknown wand may hurt, and at any range.
    fn hurt_by_zap(self, letter: Letter, way: Direction) -> Option<SeenMonster<'g>> {
        let wand =
            self.carried(letter).filter(|it| it.item.kind.class() == Class::Wand)?.item.known();
        let hurts = |effect: &Effect| effect.aim == Aim::Target && effect.action.is_unkind();
        if wand.is_some_and(|wand| {
            wand.charges == 0 || !flattened(&wand.kind.effects).into_iter().any(hurts)
        }) {
            return None;
        }
        let range = wand.map_or(LEVEL_WIDTH.into(), |wand| wand.kind.range);
        let line = projectile::straight(self.here(), way, range);
        projectile::open_part(&self.game.level, Ground::Remembered, line)
            .find_map(|pos| self.monster_at(pos))
    }
}
