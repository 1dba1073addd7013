//! What the bot says, buys and sells.

use super::memory::{Bot, Build, Dialog};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Behavior, Class},
        rules::{Answer, Command, SeenMonster, View},
    },
};

pub fn way_to_ear(view: View, monster: SeenMonster) -> Option<Direction> {
    let way = view.here().toward(monster.pos())?;
    view.listener(way).filter(|listener| listener.pos() == monster.pos()).map(|_| way)
}

impl Bot {
    pub(super) fn parley(
        &mut self,
        view: View,
        foes: &[SeenMonster],
        is_desperate: bool,
    ) -> Option<Command> {
        let is_inclined = is_desperate || self.build == Build::Talking;
        let unasked = |foe: &&SeenMonster| {
            is_inclined && foe.will_talk() && !self.notes.spoken_to.contains(&foe.tag())
        };
        let (foe, way) =
            foes.iter().filter(unasked).find_map(|foe| Some((foe, way_to_ear(view, *foe)?)))?;
        self.notes.spoken_to.insert(foe.tag());
        Some(Command::Transact(way))
    }

    /// The talking build calls on everyone, and the others on those who keep a shop's hours.
    pub(super) fn note_whom_to_call_on(&mut self, view: View) {
        for monster in view.monsters() {
            let is_fixture = monster.kind().behavior == Behavior::Still;
            let is_new = !self.notes.spoken_to.contains(&monster.tag());
            if is_new
                && monster.will_talk()
                && !monster.is_hostile()
                && (is_fixture || self.build == Build::Talking)
            {
                self.notes.to_visit.retain(|(tag, _)| *tag != monster.tag());
                self.notes.to_visit.push((monster.tag(), monster.pos()));
            }
        }
    }

    /// Last of all on a level, with the most gold in hand.
    pub(super) fn make_a_call(&mut self, view: View) -> Option<Command> {
        while let Some((tag, pos)) = self.notes.to_visit.last().copied() {
            let host = view.monster_at(pos);
            let way = host.and_then(|host| way_to_ear(view, host));
            let step = view
                .way_to(pos.neighbours())
                .filter(|_| way.is_none() && (host.is_some() || !view.can_see(pos)));
            if let Some(step) = step {
                return Some(Command::Step(step));
            }
            self.notes.to_visit.pop();
            self.notes.spoken_to.insert(tag);
            if let Some(way) = way {
                return Some(Command::Transact(way));
            }
        }
        None
    }

    pub(super) fn go_on_talking(&mut self, view: View) -> Option<Command> {
        let command = match self.dialog? {
            Dialog::Conversation(pos) => self.answer(view, pos),
            Dialog::Trade(pos) => self.haggle(view, pos),
        };
        self.dialog = self.dialog.filter(|_| command.is_some());
        command
    }

    /// To an enemy: what it has learned, or else a bribe. To a friend: the first thing on offer.
    fn answer(&mut self, view: View, pos: Pos) -> Option<Command> {
        let talk = view.conversation(pos)?;
        let is_fixture = talk.is_with_fixture();
        let is_hard_pressed = view.hero().body.hp * 2 < view.hero().body.max_hp;
        let rank = |choice: &Answer| match () {
            () if choice.moves_improvements => self.would_move_improvements(view).then_some(-1),
            () if choice.opens_trade || choice.uses_a_secret => Some(0),
            () if talk.is_with_enemy() => (choice.pay > 0
                && (is_hard_pressed || choice.pay * 4 <= view.hero().gold))
                .then_some(1),
            () if self.build != Build::Talking => None,
            () => (is_fixture || choice.pay * 4 <= view.hero().gold).then_some(1),
        };
        let fresh = talk.answers().filter(|choice| {
            choice.can_be_met.is_ok()
                && !choice.is_typed
                && !self.notes.said.contains(&(talk.tag, talk.topic, choice.number))
        });
        let (_, number) = fresh.filter_map(|choice| Some((rank(&choice)?, choice.number))).min()?;
        self.notes.said.insert((talk.tag, talk.topic, number));
        Some(Command::Say(pos, number))
    }

    fn haggle(&self, view: View, pos: Pos) -> Option<Command> {
        let trader = view.conversation(pos)?;
        let junk = view.pack().find(|carried| {
            let is_for_sale = self.desire(view, &carried.item, Some(carried.letter)) == 0
                || (carried.item.kind.class() == Class::Treasure
                    && !self.is_keepsake(&carried.item));
            is_for_sale
                && carried.slot.is_none()
                && (1..=trader.purse()).contains(&carried.item.selling_price())
        });
        let wares = trader
            .wares()
            .enumerate()
            .filter(|(_, ware)| ware.price <= view.hero().gold && ware.item.fits_in_pack());
        let wanted = wares
            .map(|(row, ware)| (self.desire(view, &ware.item, None), row))
            .filter(|(desire, _)| *desire >= 70);
        (junk.map(|carried| Command::Sell(pos, carried.letter)))
            .or_else(|| wanted.max().map(|(_, row)| Command::Buy(pos, row)))
    }
}
