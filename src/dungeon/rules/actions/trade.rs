//! Buying and selling.

use crate::{
    base::grid::Pos,
    dungeon::rules::{
        command::{Attempt, Refusal, Took},
        event::ItemEvent,
        game::Game,
        state::{body::MonsterIndex, pack::Letter},
        world::{
            dealings::{account, conversation},
            inventory,
        },
    },
};

const LARGEST_STOCK: usize = 40;

fn trader_at(game: &Game, pos: Pos) -> Result<MonsterIndex, Refusal> {
    let index = conversation::speaker(game, pos)?;
    if conversation::offers_trade(game, &game[index]) {
        Ok(index)
    } else {
        Err(Refusal::NotOnOffer)
    }
}

pub fn buy(game: &mut Game, pos: Pos, ware: usize) -> Attempt {
    let trader = trader_at(game, pos)?;
    let item = game[trader].stock.get(ware).ok_or(Refusal::NotOnOffer)?;
    let price = conversation::buying_price(game, item);
    account::can_pay(game, price)?;
    let short = account::shortfall(game, price);
    let letter = game.stats().room_for(item)?;
    let item = game[trader].stock.remove(ware);
    game.hero.change_gold(-price);
    game.knowledge.learn(item.kind);
    game.tell_of_item(item.clone(), ItemEvent::Bought(price));
    account::borrow(game, short);
    inventory::stow(game, item, letter);
    Ok(Took::NoTime)
}

/// A trader's purse only ever shrinks: what the hero pays goes into a safe.
pub fn sell(game: &mut Game, pos: Pos, letter: Letter) -> Attempt {
    let trader = trader_at(game, pos)?;
    inventory::loose(game, letter)?;
    let item = game.hero.pack.lot(letter, &game.module).ok_or(Refusal::NoSuchObject)?;
    let price = conversation::selling_price(game, &item);
    if price == 0 || game[trader].stock.len() >= LARGEST_STOCK {
        return Err(Refusal::Worthless);
    }
    if price > game[trader].purse {
        return Err(Refusal::PurseTooSmall);
    }
    game[trader].purse -= price;
    game[trader].stock.push(item.clone());
    game.hero.pack.remove_lot(letter, &game.module);
    game.hero.change_gold(price);
    game.knowledge.learn(item.kind);
    game.tell_of_item(item, ItemEvent::Sold(price));
    Ok(Took::NoTime)
}
