//! Who can be spoken to, what can be said, and what things cost.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Attitude, Choice, Class, Module, Power, TalkId},
        rules::{
            command::Refusal,
            game::Game,
            state::{body::MonsterIndex, feature::Dialogue, item::Item, monster::Monster},
            world::{sight, story::gates},
        },
    },
};

pub const EARSHOT: u16 = 6;
/// No haggling brings buying down to this share, so trading in circles always loses.
const PER_CENT_PAID: i64 = 35;
const MOST_HAGGLED: i32 = 40;

/// The first monster seen down a line, or else the nearest that is roughly that way.
pub fn listener(game: &Game, way: Direction) -> Option<&Monster> {
    let line = game.here().ray(way).take(EARSHOT.into());
    let in_line =
        line.take_while(|pos| game.can_see(*pos)).find_map(|pos| sight::seen_monster_at(game, pos));
    if in_line.is_none() && too_far_along(game, way).is_some() {
        return None;
    }
    let in_earshot =
        || seen_toward(game, way).filter(|monster| speaker(game, monster.pos()).is_ok());
    // Words that would be wasted go to the nearest who would answer.
    let talks = |monster: &&Monster| game.is_first_edition() || will_talk(game, monster);
    (in_line.filter(talks).or_else(|| in_earshot().find(talks)))
        .or(in_line)
        .or_else(|| in_earshot().next())
}

/// A talker straight ahead is the one who is meant, even out of earshot.
pub fn too_far_along(game: &Game, way: Direction) -> Option<&Monster> {
    let line = game.here().ray(way).take_while(|pos| game.can_see(*pos));
    let first =
        line.filter_map(|pos| sight::seen_monster_at(game, pos)).find(|it| will_talk(game, it));
    first.filter(|it| !game.is_first_edition() && game.here().distance(it.pos()) > EARSHOT)
}

pub fn seen_toward(game: &Game, way: Direction) -> impl Iterator<Item = &Monster> {
    let ((x, y), here) = (way.offset(), game.here());
    sight::seen_monsters(game).into_iter().filter(move |monster| {
        let (east, south) = (monster.pos().x - here.x, monster.pos().y - here.y);
        east * x + south * y > (east * y - south * x).abs()
    })
}

pub fn speaker(game: &Game, pos: Pos) -> Result<MonsterIndex, Refusal> {
    let is_near = game.here().distance(pos) <= EARSHOT && game.has_line_to(pos);
    game.level.monster_index(pos).filter(|_| is_near).ok_or(Refusal::NobodyThere)
}

/// That of the monster on a square if it will talk, or else of a feature within reach.
pub fn dialogue_at(game: &Game, pos: Pos) -> Result<&Dialogue, Refusal> {
    match speaker(game, pos) {
        Ok(index) if will_talk(game, &game[index]) => Ok(&game[index].dialogue),
        Ok(_) => Err(Refusal::NotOnOffer),
        Err(nobody) => game
            .level
            .features
            .get(&pos)
            .filter(|_| game.here().distance(pos) <= 1)
            .map(|feature| &feature.dialogue)
            .ok_or(nobody),
    }
}

/// What can be said now, each with its number in the talk.
pub fn choices<'g>(
    game: &'g Game,
    dialogue: &'g Dialogue,
) -> impl Iterator<Item = (usize, &'g Choice)> {
    dialogue.topic.into_iter().flat_map(move |topic| {
        game.module[topic].choices.iter().enumerate().filter(move |(number, choice)| {
            (choice.refusal.is_some() || gates::is_open(game, &choice.gate))
                && !dialogue.said.contains(&(topic, *number as u8))
        })
    })
}

/// Where a conversation with this monster starts.
pub fn opening(game: &Game, monster: &Monster) -> Option<TalkId> {
    let has_only_threats = game.module[monster.kind].attitude == Attitude::Hostile
        || monster.dialogue.opening.is_none();
    let orders =
        game.module.allies.talk.filter(|_| monster.attitude == Attitude::Ally && has_only_threats);
    orders.or(monster.dialogue.opening)
}

pub fn will_talk(game: &Game, monster: &Monster) -> bool {
    opening(game, monster).is_some() && !monster.has_grudge
}

pub fn offers_trade(game: &Game, monster: &Monster) -> bool {
    let has_counter = |topic: TalkId| game.module[topic].choices.iter().any(|choice| choice.trade);
    will_talk(game, monster) && monster.dialogue.topic.is_some_and(has_counter)
}

/// A wand's price is for a fresh one, and goes down with its charges.
fn worth(module: &Module, item: &Item) -> i64 {
    let kind = &module[item.kind];
    let price = i64::from(kind.price);
    let each = match kind.class {
        Class::Wand => price * i64::from(item.charges) / i64::from(kind.charges.most().max(1)),
        _ => {
            // Improvements belong to the hero, and can be taken off again.
            let bonus = (item.plus - item.improvement(module) - kind.plus).max(0);
            price + price * i64::from(bonus) / 8 + if item.property.is_some() { price } else { 0 }
        }
    };
    each.saturating_mul(item.count.into()).min(1_000_000)
}

pub fn buying_price(game: &Game, item: &Item) -> i32 {
    let share = 100 - game.stats().power(Power::Haggling).clamp(-100, MOST_HAGGLED);
    (worth(&game.module, item) * i64::from(share) / 100).max(1) as i32
}

/// The price of an unknown object must not give it away.
pub fn selling_price(game: &Game, item: &Item) -> i32 {
    const UNKNOWN: i32 = 5;
    if game.knowledge.knows(item.kind) {
        (worth(&game.module, item) * PER_CENT_PAID / 100) as i32
    } else {
        UNKNOWN
    }
}
