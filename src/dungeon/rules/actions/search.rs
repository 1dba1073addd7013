//! Searching. It costs extra food, so that it does not pay to try every square.

use crate::{
    base::dice::Percent,
    dungeon::rules::{
        command::{Attempt, Took},
        event::HeroEvent,
        game::Game,
        world::{hidden, vitals},
    },
};

/// This many searches from one square never miss.
const THOROUGH: u8 = 5;
const FOOD_TO_SEARCH: i32 = 2;

pub fn search(game: &mut Game) -> Attempt {
    game.hero.searches = game.hero.searches.saturating_add(1);
    let chance =
        if game.hero.searches >= THOROUGH { Percent(100) } else { game.stats().search_chance() };
    let events = game.events.len();
    hidden::find_nearby(game, chance, chance);
    if game.events.len() == events {
        game.tell(HeroEvent::FoundNothing);
    }
    vitals::change_food(game, -FOOD_TO_SEARCH);
    Ok(Took::Turn)
}
