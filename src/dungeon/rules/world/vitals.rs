//! Changes to the hero's own figures.

use crate::dungeon::rules::{
    event::HeroEvent,
    game::Game,
    state::{
        body::{Actor, MonsterIndex},
        hero::{FULL_STOMACH, Stat},
    },
};

const TOP_RANK: i32 = 99;

pub fn gain_experience(game: &mut Game, points: i32) {
    game.hero.experience = game.hero.experience.saturating_add(points);
    while game.hero.rank < TOP_RANK && game.hero.experience >= game.hero.experience_for_next_rank()
    {
        game.hero.rank += 1;
        game.hero.growth += 1;
        game.hero.body.change_max_hp(game.module[game.hero.kind].hp_per_rank);
        game.tell(HeroEvent::Ranked(game.hero.rank));
    }
}

/// A monster is worth its experience once, to a hero who kills it or wins it over.
pub fn overcome(game: &mut Game, index: MonsterIndex, credit: Option<Actor>) {
    if credit == Some(Actor::Hero) && std::mem::take(&mut game[index].has_bounty) {
        gain_experience(game, game.kind(index).experience);
    }
}

pub fn change_stat(game: &mut Game, stat: Stat, points: i32) {
    let figure = match stat {
        Stat::Strength => &mut game.hero.strength,
        Stat::Dexterity => &mut game.hero.dexterity,
    };
    *figure = (*figure + points).clamp(1, 99);
    game.tell(HeroEvent::Changed(stat, points));
}

pub fn change_food(game: &mut Game, turns: i32) {
    let before = game.hero.hunger();
    game.hero.food = (game.hero.food + turns).clamp(0, FULL_STOMACH);
    if game.hero.hunger() > before {
        game.tell(HeroEvent::Hunger(game.hero.hunger()));
    }
}

/// Tells of as much as there was to lose.
pub fn change_gold(game: &mut Game, coins: i32) {
    game.tell(HeroEvent::Gold(coins.max(-game.hero.gold)));
    game.hero.change_gold(coins);
}
