//! What a monster makes of things, before it decides.

use super::action::Mind;
use crate::{
    base::dice::Percent,
    dungeon::{
        module::{Attitude, Condition, Power, Trait},
        rules::{
            event::MonsterEvent,
            game::Game,
            state::{
                body::MonsterIndex,
                monster::{Awareness, Intent},
            },
            world::{attitude, conditions, sight},
        },
    },
};

const TURNS_OF_FLIGHT: i32 = 8;

pub fn take_stock(game: &mut Game, index: MonsterIndex) -> Mind {
    let monster = &mut game[index];
    monster.attack_wait = monster.attack_wait.saturating_sub(1);
    monster.spell_wait = monster.spell_wait.saturating_sub(1);
    match (monster.intent, monster.attitude) {
        (Some(Intent::Rise(turns)), _) => Mind::Rising(turns),
        _ if monster.body.is(Condition::Sleep) => {
            monster.intent = None;
            Mind::Asleep
        }
        (_, Attitude::Peaceful) => Mind::Peaceful,
        (_, Attitude::Ally) => Mind::Ally,
        // Waking takes the whole action.
        _ if monster.awareness == Awareness::Asleep => {
            stir(game, index);
            Mind::Asleep
        }
        (_, Attitude::Hostile) => {
            look_for_hero(game, index);
            if !game[index].is_hunting() {
                return Mind::Unaware;
            }
            lose_nerve(game, index);
            Mind::Hunting(game[index].intent.take())
        }
    }
}

fn stir(game: &mut Game, index: MonsterIndex) {
    if !sight::sees_hero(game, &game[index]) {
        return;
    }
    let distance = i32::from(game.here().distance(game[index].pos()));
    let chance = Percent((45 - 4 * distance).max(8) - game.stats().power(Power::Stealth));
    if game.rng.happens(chance) {
        attitude::rouse(game, index);
        game.tell_of_monster(index, MonsterEvent::Wakes);
    }
}

fn look_for_hero(game: &mut Game, index: MonsterIndex) {
    let (hero, pos) = (game.here(), game[index].pos());
    let is_at_heel = !game.is_first_edition() && hero.distance(pos) <= 2;
    match game[index].awareness {
        Awareness::Posing if hero.sides().contains(&pos) => attitude::rouse(game, index),
        Awareness::Posing | Awareness::Asleep => {}
        _ if sight::sees_hero(game, &game[index]) => attitude::rouse(game, index),
        _ if attitude::waits_to_be_met(game, index) => game[index].awareness = Awareness::Waiting,
        // Or it could be shaken off by dancing round one pillar.
        Awareness::Hunting(_) if is_at_heel => {}
        Awareness::Hunting(0) => {
            game[index].awareness =
                pos.toward(hero).map_or(Awareness::Waiting, Awareness::Wandering);
            game[index].intent = None;
        }
        Awareness::Hunting(turns) => game[index].awareness = Awareness::Hunting(turns - 1),
        Awareness::Waiting | Awareness::Wandering(_) => {}
    }
}

fn lose_nerve(game: &mut Game, index: MonsterIndex) {
    let flees = game.kind(index).has(Trait::Flees);
    let monster = &mut game[index];
    if flees && !monster.has_escaped && monster.body.hp * 3 <= monster.body.max_hp {
        monster.has_escaped = true;
        conditions::inflict(game, index.into(), Condition::Fear, TURNS_OF_FLIGHT);
    }
}
