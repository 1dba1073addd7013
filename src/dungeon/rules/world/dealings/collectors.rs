//! The collector who follows a debtor from level to level.

use super::account;
use crate::dungeon::{
    module::{Collector, MonsterId},
    rules::{
        event::{AccountEvent, Event, MonsterEvent},
        game::Game,
        state::{
            monster::{Gait, Monster},
            spawn,
            story::Pursuit,
        },
        world::{damage, movement},
    },
};

/// For one that was on the level that the hero has left, unless the next is a new one.
const TURNS_BEHIND: u16 = 6;
const REMINDER: u16 = 15;

fn is_collecting(game: &Game, monster: &Monster) -> bool {
    monster.is_alive() && monster.is_hostile() && game.module.is_a_collector(monster.kind)
}

fn is_paid_off(game: &Game, kind: MonsterId) -> bool {
    game.module
        .account
        .as_ref()
        .and_then(|it| it.sum_of(kind))
        .is_none_or(|sum| account::owed(game) < sum)
}

/// As the hero leaves a level, when no monster's index is held.
pub fn take_up_trail(game: &mut Game) {
    while let Some(index) = game.level.monster_indices().find(|it| is_collecting(game, &game[*it]))
    {
        let Monster { kind, body, .. } = game.level.take_monster(index);
        game.story.pursuit =
            Some(Pursuit { kind, turns_left: TURNS_BEHIND, wounds: body.max_hp - body.hp });
    }
}

/// On a new level, once its interest has been added.
pub fn call(game: &mut Game) {
    let (module, before) = (game.module.clone(), game.story.pursuit.take());
    if let Some(left) = game.story.respite.checked_sub(1) {
        game.story.respite = left;
        return;
    }
    let due =
        module.account.as_ref().and_then(|it| it.collector_for(account::owed(game), game.depth()));
    if let Some(&Collector { monster: kind, after, .. }) = due {
        let wounds = before.filter(|it| it.kind == kind).map_or(0, |it| it.wounds);
        game.story.pursuit = Some(Pursuit { kind, turns_left: after, wounds });
        game.tell(Event::Account(AccountEvent::Called(kind, after)));
    }
}

pub fn grant_respite(game: &mut Game, levels: u8) {
    game.story.respite = game.story.respite.max(levels);
    game.story.pursuit = None;
}

/// Once a round. One that has come never loses the trail.
pub fn close_in(game: &mut Game) {
    if game.module.account.is_none() {
        return;
    }
    for index in game.level.monster_indices() {
        match (is_collecting(game, &game[index]), game[index].kind) {
            (true, kind) if is_paid_off(game, kind) => {
                damage::remove(game, index, MonsterEvent::Leaves)
            }
            (true, _) => game[index].start_hunting(),
            (false, _) => {}
        }
    }
    let Some(pursuit @ Pursuit { kind, .. }) = game.story.pursuit.take() else { return };
    match pursuit.turns_left.saturating_sub(1) {
        _ if is_paid_off(game, kind) => game.tell(Event::Account(AccountEvent::CalledOff(kind))),
        0 if arrive(game, pursuit).is_some() => {}
        turns_left => {
            game.story.pursuit = Some(Pursuit { turns_left, ..pursuit });
            if turns_left == REMINDER {
                game.tell(Event::Account(AccountEvent::Nears(kind, turns_left)));
            }
        }
    }
}

/// `None` if there is no room for it yet.
fn arrive(game: &mut Game, Pursuit { kind, wounds, .. }: Pursuit) -> Option<()> {
    let module = game.module.clone();
    let pos = movement::nearest_free(game, game.level.entrance, Gait::of(&module[kind]))
        .filter(|_| !game.level.is_crowded())?;
    let mut monster =
        spawn::monster(&module, kind, pos, game.level.id, &mut game.rng).joining_a_fight(&module);
    monster.body.hp = (monster.body.hp - wounds).max(1);
    monster.in_view = false;
    game.level.add_monster(monster);
    game.tell(Event::Account(AccountEvent::Came(kind)));
    Some(())
}
