//! Choosing what a new rank brings, and where an improvement goes.

use crate::dungeon::{
    module::PerkId,
    rules::{
        command::{Attempt, Refusal, Took},
        event::{HeroEvent, ItemEvent},
        game::Game,
        state::{body::CEILING, hero::Stat, pack::Letter},
        world::vitals,
    },
};

pub fn grow(game: &mut Game, stat: Stat) -> Attempt {
    if game.hero.growth == 0 {
        return Err(Refusal::NothingToChoose);
    }
    game.hero.growth -= 1;
    vitals::change_stat(game, stat, 1);
    Ok(Took::NoTime)
}

pub fn take_perk(game: &mut Game, perk: PerkId) -> Attempt {
    if !vitals::perks_on_offer(game).contains(&perk) {
        return Err(Refusal::NothingToChoose);
    }
    game.hero.perks.push(perk);
    game.tell(HeroEvent::TookPerk(perk));
    Ok(Took::NoTime)
}

/// Making gear better also frees it.
pub fn improve(game: &mut Game, letter: Letter) -> Attempt {
    let left = game.hero.improvements.checked_sub(1).ok_or(Refusal::NothingToChoose)?;
    let item = &mut game.hero.pack.get_mut(letter).ok_or(Refusal::NoSuchObject)?.item;
    game.module[item.kind].improvement().ok_or(Refusal::NotForThat)?;
    let gain = item.room_for_improvement(&game.module).ok_or(Refusal::FullyImproved)?;
    item.plus = (item.plus + gain).min(CEILING);
    item.improved += 1;
    item.cursed = false;
    let item = item.clone();
    game.hero.improvements = left;
    game.tell_of_item(item, ItemEvent::Enchanted);
    Ok(Took::NoTime)
}
