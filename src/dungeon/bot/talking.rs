//! What the bot says, buys and sells.

use super::{Bot, Build, Dialog};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Behavior, Choice, Class},
        rules::{Command, Game, Monster},
    },
};

fn way_to_ear(game: &Game, monster: &Monster) -> Option<Direction> {
    let way = game.here().toward(monster.pos())?;
    game.listener(way).filter(|listener| listener.pos() == monster.pos()).map(|_| way)
}

impl Bot {
    pub(super) fn parley(
        &mut self,
        game: &Game,
        foes: &[&Monster],
        is_desperate: bool,
    ) -> Option<Command> {
        let is_inclined = is_desperate || self.build == Build::Talking;
        let unasked = |foe: &&&Monster| {
            is_inclined && foe.will_talk() && !self.notes.spoken_to.contains(&foe.home)
        };
        let (foe, way) =
            foes.iter().filter(unasked).find_map(|foe| Some((foe, way_to_ear(game, foe)?)))?;
        self.notes.spoken_to.insert(foe.home);
        Some(Command::Transact(way))
    }

    /// The talking build calls on everyone, and the others on those who keep a shop's hours.
    pub(super) fn note_whom_to_call_on(&mut self, game: &Game) {
        for monster in game.seen_monsters() {
            let is_fixture = game.module[monster.kind].behavior == Behavior::Still;
            let is_new = !self.notes.spoken_to.contains(&monster.home);
            if is_new
                && monster.will_talk()
                && !monster.is_hostile()
                && (is_fixture || self.build == Build::Talking)
            {
                self.notes.to_visit.retain(|(home, _)| *home != monster.home);
                self.notes.to_visit.push((monster.home, monster.pos()));
            }
        }
    }

    /// Last of all on a level, with the most gold in hand.
    pub(super) fn make_a_call(&mut self, game: &Game) -> Option<Command> {
        while let Some((home, pos)) = self.notes.to_visit.last().copied() {
            let host = game.seen_monster_at(pos);
            let way = host.and_then(|host| way_to_ear(game, host));
            let step = game
                .way_to(pos.neighbours())
                .filter(|_| way.is_none() && (host.is_some() || !game.can_see(pos)));
            if let Some(step) = step {
                return Some(Command::Step(step));
            }
            self.notes.to_visit.pop();
            self.notes.spoken_to.insert(home);
            if let Some(way) = way {
                return Some(Command::Transact(way));
            }
        }
        None
    }

    pub(super) fn go_on_talking(&mut self, game: &Game) -> Option<Command> {
        let command = match self.dialog? {
            Dialog::Conversation(pos) => self.answer(game, pos),
            Dialog::Trade(pos) => self.haggle(game, pos),
        };
        self.dialog = self.dialog.filter(|_| command.is_some());
        command
    }

    /// To an enemy: what it has learned, or else a bribe. To a friend: the first thing on offer.
    fn answer(&mut self, game: &Game, pos: Pos) -> Option<Command> {
        let monster = game.level.monster_at(pos)?;
        let (topic, is_fixture) =
            (monster.topic?, game.module[monster.kind].behavior == Behavior::Still);
        let is_hard_pressed = game.hero.body.hp * 2 < game.hero.body.max_hp;
        let rank = |choice: &Choice| match () {
            () if choice.trade || !choice.needs.is_empty() => Some(0),
            () if monster.is_hostile() => (choice.pay > 0
                && (is_hard_pressed || choice.pay * 4 <= game.hero.gold))
                .then_some(1),
            () if self.build != Build::Talking => None,
            () => (is_fixture || choice.pay * 4 <= game.hero.gold).then_some(1),
        };
        let fresh = game.choices(monster).filter(|(number, choice)| {
            game.can_meet(choice).is_ok()
                && !self.notes.said.contains(&(monster.home, topic, *number))
        });
        let (_, number) =
            fresh.filter_map(|(number, choice)| Some((rank(choice)?, number))).min()?;
        self.notes.said.insert((monster.home, topic, number));
        Some(Command::Say(pos, number))
    }

    fn haggle(&self, game: &Game, pos: Pos) -> Option<Command> {
        let trader = game.level.monster_at(pos)?;
        let junk = game.hero.pack.iter().find(|carried| {
            let is_for_sale = self.desire(game, &carried.item) == 0
                || game.module[carried.item.kind].class == Class::Treasure;
            is_for_sale
                && carried.slot.is_none()
                && (1..=trader.purse).contains(&game.selling_price(&carried.item))
        });
        let wares = trader.stock.iter().enumerate().filter(|(_, ware)| {
            game.buying_price(ware) <= game.hero.gold && game.room_for(ware).is_ok()
        });
        let wanted = wares
            .map(|(row, ware)| (self.desire(&game.knowing(ware.kind), ware), row))
            .filter(|(desire, _)| *desire >= 70);
        (junk.map(|carried| Command::Sell(pos, carried.letter)))
            .or_else(|| wanted.max().map(|(_, row)| Command::Buy(pos, row)))
    }
}
