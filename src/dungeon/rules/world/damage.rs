//! Wounds and deaths, and who gets the credit. A death leaves a [`Trigger`] for the caller to run.

use super::{conditions, inventory, vitals};
use crate::dungeon::{
    module::{Attitude, Goal, Id, ObjectId, Occasion, Trait, When},
    rules::{
        event::MonsterEvent,
        game::Game,
        state::{
            body::{Actor, CEILING, MonsterIndex},
            item::Item,
            monster::Intent,
            scratch::{Death, Trigger},
            status::{Cause, Status},
        },
        world::story::{endings, timetable},
    },
};

const TURNS_TO_RISE: u8 = 6;

pub fn is_spared(game: &Game, victim: Actor, credit: Option<Actor>) -> bool {
    matches!(credit, Some(Actor::Monster(_)))
        && victim.monster().is_some_and(|it| game.kind(it).has(Trait::Spared))
}

/// Takes hit points, whatever the armor.
pub fn wound(game: &mut Game, victim: Actor, points: i32, cause: Cause, credit: Option<Actor>) {
    if points <= 0 || !game.body(victim).is_alive() || is_spared(game, victim, credit) {
        return;
    }
    let body = game.body_mut(victim);
    body.hp = (body.hp - points).max(0);
    conditions::jolt_awake(game, victim);
    if let (Actor::Monster(index), Some(Actor::Hero)) = (victim, credit) {
        game[index].plea = None;
    }
    match victim {
        _ if game.body(victim).is_alive() => {}
        Actor::Hero => game.end(Status::Dead(cause)),
        Actor::Monster(index) if game[index].will_rise_again(&game.module) => collapse(game, index),
        Actor::Monster(index) => kill(game, index, Death::ByWounds, credit),
    }
}

fn collapse(game: &mut Game, index: MonsterIndex) {
    let monster = &mut game[index];
    monster.body.hp = 1;
    monster.body.conditions.clear();
    monster.has_escaped = true;
    monster.intent = Some(Intent::Rise(TURNS_TO_RISE));
    game.tell_of_monster(index, MonsterEvent::Collapses);
}

pub fn kill(game: &mut Game, index: MonsterIndex, how: Death, credit: Option<Actor>) {
    if credit == Some(Actor::Hero) {
        vitals::regain_poise(game);
        vitals::note(game, Occasion::Kill, index.into());
    }
    let credit = credit_for(game, index, credit);
    let event = match how {
        _ if game[index].attitude == Attitude::Ally && !game.is_first_edition() => {
            MonsterEvent::DiesAsAnAlly
        }
        Death::ByWounds => MonsterEvent::Dies,
        Death::OverTheEdge => MonsterEvent::Falls,
    };
    remove(game, index, event);
    if credit == Some(Actor::Hero) {
        game.hero.kills = game.hero.kills.saturating_add(1);
    }
    part_with_purse(game, index, credit);
    let is_by_an_ally =
        credit.and_then(Actor::monster).is_some_and(|it| game[it].attitude == Attitude::Ally);
    vitals::overcome(
        game,
        index,
        if is_by_an_ally && game.module.allies.share_experience {
            Some(Actor::Hero)
        } else {
            credit
        },
    );
    let kind = game[index].kind;
    if is_wholly_dead(game, index) {
        endings::reach(game, Goal::Slay(kind));
    }
    game.scratch.triggers.push(Trigger::Death { monster: index, how, credit });
    timetable::cue(game, When::Slay(kind), Some(index));
}

/// From the second edition, an enemy that is led to kill its fellow does the hero's work.
fn credit_for(game: &Game, victim: MonsterIndex, killer: Option<Actor>) -> Option<Actor> {
    let is_fellow = |killer: MonsterIndex| {
        game[killer].is_hostile()
            && game[victim].is_hostile()
            && !game.module.are_at_feud(game[killer].kind, game[victim].kind)
    };
    if !game.is_first_edition() && killer.and_then(Actor::monster).is_some_and(is_fellow) {
        Some(Actor::Hero)
    } else {
        killer
    }
}

/// Takes a monster out of the game. It leaves what it carried, and any ware that wins the game.
pub fn remove(game: &mut Game, index: MonsterIndex, event: MonsterEvent) {
    game.tell_of_monster(index, event);
    let monster = game.level.monster_mut(index);
    monster.body.hp = 0;
    let is_goal = |ware: &mut Item| game.module.ending_for(Goal::Take(ware.kind)).is_some();
    let mut items = std::mem::take(&mut monster.carried);
    items.extend(monster.stock.extract_if(.., is_goal));
    let pos = monster.pos();
    for item in items {
        inventory::let_fall(game, item, pos);
    }
}

/// One that splits is slain only with its last part.
pub fn is_wholly_dead(game: &Game, index: MonsterIndex) -> bool {
    !game.kind(index).has(Trait::Splits) || !game.has_any_left(game[index].kind)
}

/// The hero pockets the gold of the hero's own kills. Other gold falls, where there are coins.
pub fn part_with_purse(game: &mut Game, index: MonsterIndex, credit: Option<Actor>) {
    let purse = std::mem::take(&mut game[index].purse);
    let (pos, module) = (game[index].pos(), &game.module);
    let coin = ObjectId::all(module)
        .find(|id| module[*id].is_money && module.ending_for(Goal::Take(*id)).is_none());
    match (credit, coin) {
        _ if purse == 0 => {}
        (Some(Actor::Hero), _) | (None, None) => vitals::change_gold(game, purse),
        (_, Some(coin)) => inventory::let_fall(game, Item::plain(coin, purse.min(CEILING)), pos),
        (Some(Actor::Monster(killer)), None) => {
            game[killer].purse = game[killer].purse.saturating_add(purse);
        }
    }
}
