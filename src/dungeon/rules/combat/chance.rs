//! Chances to hit.

use crate::{
    base::dice::Percent,
    dungeon::{
        module::{Condition, Power},
        rules::{
            game::Game,
            state::monster::{Awareness, Intent, Monster},
        },
    },
};

/// No blow is hopeless.
fn within_reason(points: i32) -> Percent {
    Percent(points.clamp(10, 100))
}

/// What rank, gear and strain add to any attack of the hero's.
fn skill(game: &Game) -> i32 {
    (game.hero.rank - 1) + game.stats().power(Power::Accuracy) - 8 * game.stats().strain()
}

pub fn of_melee(game: &Game, monster: &Monster) -> Percent {
    let is_helpless = monster.awareness == Awareness::Asleep
        || monster.body.is(Condition::Sleep)
        || matches!(monster.intent, Some(Intent::Rise(_)));
    let weapon =
        game.stats().melee_weapon().map_or(0, |weapon| game.module[weapon.kind].accuracy.0);
    let points = 82 + (game.stats().dexterity() - 10) + weapon + skill(game)
        - game.module[monster.kind].evasion.0;
    if is_helpless { Percent(100) } else { within_reason(points) }
}

pub fn of_shot(game: &Game, monster: &Monster) -> Percent {
    let make: i32 = game.stats().shot_parts().map(|item| game.module[item.kind].accuracy.0).sum();
    let distance = i32::from(game.here().distance(monster.pos()));
    let aim = 80 + 4 * (game.stats().dexterity() - 10) - 3 * (distance - 1);
    within_reason(aim + make + skill(game) - game.module[monster.kind].evasion.0)
}

pub fn to_be_hit(game: &Game, monster: &Monster) -> Percent {
    let stats = game.stats();
    let dodging = (stats.dexterity() - 10) + stats.power(Power::Evasion) - 3 * stats.strain();
    let blindness = if monster.body.is(Condition::Blindness) { 35 } else { 0 };
    match game.module[monster.kind].accuracy {
        Percent(100) => Percent(100),
        _ if game.hero.body.is(Condition::Sleep) => Percent(100),
        Percent(accuracy) => within_reason(accuracy - dodging - blindness),
    }
}
