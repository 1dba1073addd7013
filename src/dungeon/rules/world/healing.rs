//! Wounds close with time, but not with an enemy near.

use super::projectile;
use crate::{
    base::{direction::Direction, grid::Flood},
    dungeon::{
        module::{Condition, MonsterId, Power},
        rules::{
            event::HeroEvent,
            game::Game,
            state::{
                attack::Attack,
                body::CEILING,
                hero::{Hero, Hunger},
                level::Ground,
                monster::{Awareness, Gait, Monster},
            },
        },
    },
};

/// Or dodging around an enemy would be as good as a bed.
const TOO_NEAR_TO_HEAL: u16 = 2;
const TURNS_TO_HEAL_FULLY: i64 = 160;
/// A monster that needs more steps than this to get at the hero is not near, however close it looks.
pub const LONGEST_WAY_ROUND: u16 = 8;

/// Why wounds do not close.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoHealing {
    Poison,
    Hunger,
    Enemy(MonsterId),
}

pub fn heal_by_resting(game: &mut Game) {
    const ONE_POINT: i64 = 100 * TURNS_TO_HEAL_FULLY;
    if !game.hero.body.is_hurt() || bodily_hindrance(&game.hero).is_some() {
        return;
    }
    if game.level.monsters.iter().any(|foe| is_too_near(game, foe, Ground::Real)) {
        if known_hindrance(game).is_none() {
            game.tell(HeroEvent::Uneasy);
        }
        return;
    }
    let rate = i64::from(100 + game.stats().power(Power::Healing)).max(0);
    let progress = i64::from(game.hero.healing) + i64::from(game.hero.body.max_hp) * rate;
    game.hero.body.heal((progress / ONE_POINT).min(CEILING.into()) as i32);
    game.hero.healing = (progress % ONE_POINT) as i32;
}

/// What keeps the hero from healing, as far as the hero knows.
pub fn known_hindrance(game: &Game) -> Option<NoHealing> {
    let presses = |foe: &&Monster| is_too_near(game, foe, Ground::Remembered) && game.sees(foe);
    let enemy = || game.level.monsters.iter().find(presses).map(|foe| NoHealing::Enemy(foe.kind));
    bodily_hindrance(&game.hero).or_else(enemy)
}

fn bodily_hindrance(hero: &Hero) -> Option<NoHealing> {
    let poison = hero.body.is(Condition::Poison).then_some(NoHealing::Poison);
    poison.or((hero.hunger() >= Hunger::Weak).then_some(NoHealing::Hunger))
}

fn is_too_near(game: &Game, foe: &Monster, ground: Ground) -> bool {
    foe.is_hostile()
        && foe.awareness != Awareness::Posing
        && game.here().distance(foe.pos()) <= TOO_NEAR_TO_HEAL
        && game.has_line_to(foe.pos())
        && can_get_at_hero(game, foe, LONGEST_WAY_ROUND, ground)
}

/// Whether it could strike or shoot the hero after so many steps.
pub fn can_get_at_hero(game: &Game, monster: &Monster, most_steps: u16, ground: Ground) -> bool {
    let (kind, start) = (&game.module[monster.kind], monster.pos());
    let range = Attack::blow(kind).range.max(Attack::shot(kind).map_or(0, |shot| shot.range));
    let striking_squares = Direction::STRAIGHT.into_iter().flat_map(|way| {
        let line = || projectile::straight(game.here(), way, range);
        // One that is in the rock strikes from there.
        line().take(projectile::open_part(&game.level, ground, line()).count() + 1)
    });
    let striking_squares = Vec::from_iter(striking_squares);
    let can_cross = |pos| game.level.on(ground, pos).is_none_or(|it| Gait::of(kind).crosses(it));
    let mut flood = Flood::over(game.level.terrain());
    flood.start_from([start]);
    let has_arrived =
        |flood: &Flood| striking_squares.iter().any(|pos| flood.distances.steps(*pos).is_some());
    while flood.steps < most_steps && !has_arrived(&flood) {
        flood.spread(can_cross);
    }
    has_arrived(&flood)
}
