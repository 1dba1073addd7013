//! A swing of the weapon in hand.

use crate::{
    base::direction::Direction,
    dungeon::{
        module::Occasion,
        rules::{
            combat::{
                chance, reach,
                strike::{self, Blow},
            },
            command::{Attempt, Refusal, Took},
            effects::{apply, context::Context},
            event::{HeroEvent, Means},
            game::Game,
            state::{
                body::{Actor, MonsterIndex},
                monster::Monster,
                status::Cause,
            },
            world::vitals,
        },
    },
};

pub fn attack(game: &mut Game, way: Direction) -> Attempt {
    if way.is_diagonal() {
        return Err(Refusal::Diagonal);
    }

    let targets = reach::of_swing(game, way, Monster::is_hostile);
    if targets.is_empty() {
        game.tell(HeroEvent::SwungAtAir);
    }
    for index in targets {
        let is_beside = game.here().distance(game[index].pos()) == 1;
        // Standing within reach and trading blows is the price of the next move.
        if land_blow(game, index) && is_beside {
            vitals::regain_poise(game);
        }
    }
    Ok(Took::Turn)
}

/// Returns whether it hit.
pub(super) fn land_blow(game: &mut Game, index: MonsterIndex) -> bool {
    let (module, weapon) = (game.module.clone(), game.stats().melee_weapon().map(|it| it.kind));
    let (kind, is_beside) = (game[index].kind, game.here().distance(game[index].pos()) == 1);
    let blow = Blow {
        means: Means::Melee,
        force: game.stats().melee_damage(),
        chance: chance::of_melee(game, &game[index]),
        cause: weapon.map_or(Cause::Monster(kind), Cause::Object),
        was_shown: false,
        effects: &[weapon.map_or(&[], |kind| &module[kind].effects)],
    };
    let has_hit = strike::strike(game, Actor::Hero, index.into(), blow);
    if has_hit && is_beside && game[index].is_alive() {
        let retort = Context::between(index.into(), Actor::Hero, Cause::Monster(kind));
        apply::apply(game, &module[kind].on_struck, retort.credited_to(Some(Actor::Hero)));
    }
    if has_hit {
        vitals::note(game, Occasion::Hit, index.into());
    }
    has_hit
}
