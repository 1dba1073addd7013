//! Transacting: conversation and trade.

use super::{
    Awareness, Cause, Event, Game, HeroEvent, Item, ItemEvent, Letter, Monster, MonsterEvent,
    Refusal,
    body::Actor,
    command::{Attempt, Took},
    effects::Occasion,
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::module::{Choice, Class, Condition, ObjectId, Power},
};

const EARSHOT: usize = 6;
/// No haggling brings buying down to this share, so trading in circles always loses.
const PER_CENT_PAID: i64 = 35;
const MOST_HAGGLED: i32 = 40;
const LARGEST_STOCK: usize = 40;

impl Game {
    /// The first monster seen down a line, or else the nearest that is roughly that way.
    pub fn listener(&self, way: Direction) -> Option<&Monster> {
        let in_view = self.here().ray(way).take(EARSHOT).take_while(|pos| self.can_see(*pos));
        (in_view.filter_map(|pos| self.seen_monster_at(pos)).next())
            .or_else(|| self.seen_toward(way).find(|monster| self.speaker(monster.pos()).is_ok()))
    }

    fn seen_toward(&self, way: Direction) -> impl Iterator<Item = &Monster> {
        let (x, y) = way.offset();
        self.seen_monsters().into_iter().filter(move |monster| {
            let (east, south) = (monster.pos().x - self.here().x, monster.pos().y - self.here().y);
            east * x + south * y > (east * y - south * x).abs()
        })
    }

    /// What can be said to a monster now, each with its number in the talk.
    pub fn choices<'a>(
        &'a self,
        monster: &'a Monster,
    ) -> impl Iterator<Item = (usize, &'a Choice)> {
        let knows = |secret| self.knowledge.secrets.contains(secret);
        monster.topic.into_iter().flat_map(move |topic| {
            self.module[topic].choices.iter().enumerate().filter(move |(number, choice)| {
                choice.needs.iter().all(knows)
                    && !choice.unless.as_ref().is_some_and(knows)
                    && !monster.said.contains(&(topic, *number as u8))
            })
        })
    }

    pub fn can_meet(&self, choice: &Choice) -> Result<(), Refusal> {
        match choice.takes {
            Some(kind) if self.hero.pack.find_kind(kind).is_none() => Err(Refusal::Lacks(kind)),
            _ if choice.pay > self.hero.gold => Err(Refusal::CannotAfford),
            _ => Ok(()),
        }
    }

    /// Opening a conversation is free, so that Esc out of it costs nothing.
    pub(super) fn transact(&mut self, way: Direction) -> Attempt {
        let silence = || {
            let seen = self.seen_toward(way).next();
            seen.map_or(Refusal::NobodyThere, |monster| Refusal::OutOfEarshot(monster.kind))
        };
        let pos = self.listener(way).ok_or_else(silence)?.pos();
        let index = self.speaker(pos)?;
        let monster = &mut self.level.monsters[index];
        let silence = match monster.awareness {
            _ if monster.body.is(Condition::Sleep) => MonsterEvent::Sleeps,
            _ if monster.has_grudge => MonsterEvent::HoldsAGrudge,
            Awareness::Asleep if monster.opening.is_none() => MonsterEvent::Sleeps,
            _ if monster.opening.is_none() => MonsterEvent::Ignores,
            _ => {
                monster.topic = monster.opening;
                self.rouse(index);
                self.tell(Event::Conversation(pos));
                return Ok(Took::NoTime);
            }
        };
        self.deed(index, silence);
        Ok(Took::Turn)
    }

    fn speaker(&self, pos: Pos) -> Result<usize, Refusal> {
        let is_near = usize::from(self.here().distance(pos)) <= EARSHOT && self.has_line_to(pos);
        self.level.monster_index(pos).filter(|_| is_near).ok_or(Refusal::NobodyThere)
    }

    /// Words are free. The choice that ends a conversation takes a turn if anything comes of it.
    pub(super) fn say(&mut self, pos: Pos, number: usize) -> Attempt {
        let (module, index) = (self.module.clone(), self.speaker(pos)?);
        let monster = &self.level.monsters[index];
        let is_offered =
            monster.will_talk() && self.choices(monster).any(|(offered, _)| offered == number);
        let topic = monster.topic.filter(|_| is_offered).ok_or(Refusal::NotOnOffer)?;
        let choice = &module[topic].choices[number];
        self.can_meet(choice)?;
        if choice.pay > 0 {
            self.change_gold(-choice.pay);
            self.note(HeroEvent::Gold(-choice.pay));
        }
        let gift = choice
            .takes
            .and_then(|kind| self.hero.pack.find_kind(kind))
            .map(|carried| carried.letter);
        if let Some(item) = gift.and_then(|letter| self.hero.pack.remove_one(letter)) {
            self.handled(item, ItemEvent::HandedOver);
        }
        let monster = &mut self.level.monsters[index];
        monster.said.extend(choice.once.then_some((topic, number as u8)));
        monster.opening = choice.then.or(monster.opening);
        monster.topic = if choice.trade { Some(topic) } else { choice.goto };
        let cause = Cause::Monster(monster.kind);
        choice.reply.iter().for_each(|reply| self.tell(Event::Told(reply.clone())));
        let occasion = Occasion::between(Actor::Monster(index), Actor::Hero, cause);
        self.apply(&choice.effects, occasion.blamed_on(Some(Actor::Hero)));
        let goes_on =
            self.speaker(pos) == Ok(index) && self.is_playing() && !self.scratch.is_falling;
        match (choice.trade, choice.goto) {
            (true, _) if goes_on => self.tell(Event::Trade(pos)),
            (_, Some(_)) if goes_on => self.tell(Event::Conversation(pos)),
            _ if !choice.effects.is_empty() => return Ok(Took::Turn),
            _ => {}
        }
        Ok(Took::NoTime)
    }

    /// This game as it would be if the hero knew a kind.
    pub fn knowing(&self, kind: ObjectId) -> Self {
        let mut game = self.clone();
        game.knowledge.learn(kind);
        game
    }

    /// This game with no secret left in the pack, for when it is over.
    pub fn revealed(&self) -> Self {
        let mut game = self.clone();
        for carried in game.hero.pack.iter_mut() {
            carried.item.curse_known = true;
            game.knowledge.learn(carried.item.kind);
        }
        game
    }

    /// A wand's price is for a fresh one, and goes down with its charges.
    fn worth(&self, item: &Item) -> i64 {
        let kind = &self.module[item.kind];
        let price = i64::from(kind.price);
        let each = match kind.class {
            Class::Wand => price * i64::from(item.charges) / i64::from(kind.charges.most().max(1)),
            _ => price + price * i64::from((item.plus - kind.plus).max(0)) / 8,
        };
        each.saturating_mul(item.count.into()).min(1_000_000)
    }

    pub fn buying_price(&self, item: &Item) -> i32 {
        let share = 100 - self.power(Power::Haggling).clamp(-100, MOST_HAGGLED);
        (self.worth(item) * i64::from(share) / 100).max(1) as i32
    }

    /// The price of an unknown object must not give it away.
    pub fn selling_price(&self, item: &Item) -> i32 {
        const UNKNOWN: i32 = 5;
        if self.knowledge.knows(item.kind) {
            (self.worth(item) * PER_CENT_PAID / 100) as i32
        } else {
            UNKNOWN
        }
    }

    fn trader(&self, pos: Pos) -> Result<usize, Refusal> {
        let index = self.speaker(pos)?;
        let monster = &self.level.monsters[index];
        let trades = monster.will_talk() && self.has_offered_trade(monster);
        if trades { Ok(index) } else { Err(Refusal::NotOnOffer) }
    }

    fn has_offered_trade(&self, monster: &Monster) -> bool {
        monster
            .topic
            .is_some_and(|topic| self.module[topic].choices.iter().any(|choice| choice.trade))
    }

    pub(super) fn buy(&mut self, pos: Pos, ware: usize) -> Attempt {
        let index = self.trader(pos)?;
        let item = self.level.monsters[index].stock.get(ware).ok_or(Refusal::NotOnOffer)?;
        let price = self.buying_price(item);
        if price > self.hero.gold {
            return Err(Refusal::CannotAfford);
        }
        let letter = self.room_for(item)?;
        let item = self.level.monsters[index].stock.remove(ware);
        self.change_gold(-price);
        self.knowledge.learn(item.kind);
        self.handled(item.clone(), ItemEvent::Bought(price));
        self.stow(item, letter);
        Ok(Took::NoTime)
    }

    /// A trader's purse only ever shrinks: what the hero pays goes into a safe.
    pub(super) fn sell(&mut self, pos: Pos, letter: Letter) -> Attempt {
        let (index, item) = (self.trader(pos)?, self.loose(letter)?.item.clone());
        let (price, trader) = (self.selling_price(&item), &mut self.level.monsters[index]);
        if price == 0 || trader.stock.len() >= LARGEST_STOCK {
            return Err(Refusal::Worthless);
        }
        if price > trader.purse {
            return Err(Refusal::PurseTooSmall);
        }
        trader.purse -= price;
        trader.stock.push(item.clone());
        self.hero.pack.remove(letter);
        self.change_gold(price);
        self.knowledge.learn(item.kind);
        self.handled(item, ItemEvent::Sold(price));
        Ok(Took::NoTime)
    }
}
