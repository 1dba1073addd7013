//! Where a swing, a shot or a zap can fall, the hero's or an enemy's, as far as the hero can tell.

use std::collections::BTreeSet;

use super::{
    game_view::View,
    monsters::{Mood, SeenMonster},
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{
            Aim, Attitude, Class, Condition, Effect, Footwork, LEVEL_WIDTH, Terrain, flattened,
        },
        rules::{
            combat::{footwork, reach},
            command::Command,
            state::{attack::Attack, level::Ground, monster::Gait, pack::Letter},
            world::projectile,
        },
    },
};

impl<'g> View<'g> {
    /// Along a square's row and column, for as far as the hero's map has terrain that `passes`.
    pub fn lines_from(
        self,
        from: Pos,
        range: i32,
        passes: fn(Terrain) -> bool,
    ) -> impl Iterator<Item = Pos> {
        let is_open = move |pos: &Pos| self.remembered(*pos).is_some_and(passes);
        let line = move |way| projectile::straight(from, way, range).take_while(is_open);
        Direction::STRAIGHT.into_iter().flat_map(line)
    }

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
    pub(super) fn friend_in_the_way(self, command: &Command) -> Option<SeenMonster<'g>> {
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

    /// The weapon's move, if a step that way would be that, and where it would leave the hero.
    pub fn footwork(self, way: Direction) -> Option<(Footwork, Pos)> {
        footwork::of_step(self.game, way).map(|manoeuvre| (manoeuvre.footwork, manoeuvre.end))
    }

    /// Every square that an enemy in view could strike next turn with no further warning.
    pub fn squares_in_reach(self) -> BTreeSet<Pos> {
        self.threats().into_iter().flat_map(|foe| self.sudden_reach(foe)).collect()
    }

    fn sudden_reach(self, foe: SeenMonster) -> Vec<Pos> {
        let is_busy = foe.monster.has_warned()
            || matches!(foe.mood(), Mood::Asleep | Mood::Twitching)
            || foe.is(Condition::Sleep);
        let spare_actions = foe.most_actions() - i64::from(foe.mood() == Mood::Reeling);
        if spare_actions < 1 + i64::from(is_busy) {
            return Vec::new();
        }
        let can_walk = !foe.monster.is_rooted(&self.game.module) && !foe.is(Condition::Hold);
        let steps = if can_walk {
            (spare_actions - 1 + i64::from(foe.mood() == Mood::Crouching)) as u16
        } else {
            0
        };
        let crosses =
            |pos: Pos| self.remembered(pos).is_some_and(|it| Gait::of(foe.kind()).crosses(it));
        let stands =
            self.map().flood([foe.pos()], |pos| foe.pos().distance(pos) <= steps && crosses(pos));
        let sudden = Attack::all(foe.kind()).filter(|attack| !attack.warns);
        let range = sudden.map(|attack| attack.range).max().unwrap_or(0);
        let lines =
            |from| self.lines_from(from, range, |it| it.is_walkable() || !it.stops_missiles());
        let struck = stands.squares_where(Option::is_some).flat_map(lines);
        struck
            .filter(|pos| {
                self.remembered(*pos).is_some_and(Terrain::is_walkable)
                    && self.monster_at(*pos).is_none()
            })
            .collect()
    }
}
