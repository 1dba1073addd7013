//! A thief takes what is not in use, and runs.

use crate::dungeon::{
    module::Condition,
    rules::{
        event::{HeroEvent, ItemEvent, MonsterEvent, Who},
        game::Game,
        state::body::{Actor, CEILING, MonsterIndex},
    },
};

const TURNS_A_THIEF_RUNS: u16 = 20;

fn living_thief(game: &Game, source: Option<Actor>) -> Option<MonsterIndex> {
    source?.monster().filter(|thief| game[*thief].is_alive())
}

pub fn steal(game: &mut Game, source: Option<Actor>) {
    let Some(thief) = living_thief(game, source) else { return };
    let spare = game.hero.pack.letters(|carried| carried.slot.is_none());
    if let Some(item) =
        game.rng.pick(&spare).and_then(|letter| game.hero.pack.remove_lot(letter, &game.module))
    {
        game.tell_of_item(item.clone(), ItemEvent::Stolen);
        game[thief].carried.push(item);
        game[thief].body.afflict(Condition::Fear, TURNS_A_THIEF_RUNS);
    }
}

pub fn steal_gold(game: &mut Game, source: Option<Actor>) {
    let coins = (game.hero.gold / 3 + 5).min(game.hero.gold).min(CEILING);
    let Some(thief) = living_thief(game, source).filter(|_| coins > 0) else { return };
    game.hero.change_gold(-coins);
    game[thief].purse = game[thief].purse.saturating_add(coins);
    match game.who(thief.into()) {
        Who::Unseen => game.tell(HeroEvent::Gold(-coins)),
        _ => game.tell_of_monster(thief, MonsterEvent::StealsGold(coins)),
    }
    game[thief].body.afflict(Condition::Fear, TURNS_A_THIEF_RUNS);
}
