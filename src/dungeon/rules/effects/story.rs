//! Effects on the plot.

use crate::dungeon::{
    module::{CounterId, SecretId},
    rules::{event::HeroEvent, game::Game, state::story::within_range},
};

pub fn learn(game: &mut Game, secret: SecretId) {
    if game.knowledge.learn_secret(secret) && game.module[secret].text.is_some() {
        game.tell(HeroEvent::Learnt(secret));
    }
}

pub fn forget(game: &mut Game, secret: SecretId) {
    game.knowledge.secrets.retain(|known| *known != secret);
}

pub fn add(game: &mut Game, id: CounterId, amount: i32) {
    set(game, id, game.story.counter(id, &game.module).saturating_add(amount));
}

pub fn set(game: &mut Game, id: CounterId, value: i32) {
    let value = within_range(id, value, &game.module);
    if value != game.story.counter(id, &game.module) {
        game.story.counters.insert(id, value);
        if game.module[id].name.is_some() {
            game.tell(HeroEvent::Counted(id, value));
        }
    }
}
