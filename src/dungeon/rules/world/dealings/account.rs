//! What the hero owes. Without an account, every price is cash.

use crate::dungeon::{
    module::Account,
    rules::{
        command::Refusal,
        event::{AccountEvent, Event},
        game::Game,
        state::story::within_range,
    },
};

pub fn owed(game: &Game) -> i32 {
    game.module.account.as_ref().map_or(0, |it| game.story.counter(it.counter, &game.module))
}

/// By the deepest level reached, and never past what the counter can hold.
pub fn limit(game: &Game) -> i32 {
    let limit =
        |it: &Account| it.limit_at(game.deepest()).min(*game.module[it.counter].range.end());
    game.module.account.as_ref().map_or(0, limit)
}

pub fn credit_left(game: &Game) -> i32 {
    (limit(game) - owed(game)).max(0)
}

/// The part of a price that gold does not cover.
pub fn shortfall(game: &Game, price: i32) -> i32 {
    (price - game.hero.gold).max(0)
}

pub fn can_pay(game: &Game, price: i32) -> Result<(), Refusal> {
    match shortfall(game, price) {
        short if short <= credit_left(game) => Ok(()),
        _ if game.module.account.is_some() => Err(Refusal::OverLimit(credit_left(game))),
        _ => Err(Refusal::CannotAfford),
    }
}

/// Tells of as much as the counter had room for.
fn enter(game: &mut Game, amount: i32, event: fn(i32) -> AccountEvent) {
    let Some(account) = &game.module.account else { return };
    let before = owed(game);
    let after = within_range(account.counter, before + amount, &game.module);
    if after != before {
        game.story.counters.insert(account.counter, after);
        game.tell(Event::Account(event((after - before).abs())));
    }
}

pub fn borrow(game: &mut Game, sum: i32) {
    enter(game, sum, AccountEvent::Borrowed);
}

pub fn repay(game: &mut Game) {
    let before = owed(game);
    enter(game, -before.min(game.hero.gold).max(0), AccountEvent::Repaid);
    game.hero.change_gold(owed(game) - before);
}

pub fn add_interest(game: &mut Game) {
    let interest = game.module.account.as_ref().map_or(0, |it| it.interest_on(owed(game)));
    enter(game, interest, AccountEvent::Interest);
}
