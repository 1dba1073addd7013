//! Whom the bot calls on, and what it says.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        bot::memory::{Bot, Build, Dialog, Tack},
        module::{Behavior, Edition},
        rules::{Answer, Command, Mood, SeenMonster, View},
    },
};

pub fn way_to_ear(view: View, monster: SeenMonster) -> Option<Direction> {
    let way = view.here().toward(monster.pos())?;
    view.listener(way).filter(|listener| listener.pos() == monster.pos()).map(|_| way)
}

impl Bot {
    pub fn parley(
        &mut self,
        view: View,
        foes: &[SeenMonster],
        is_desperate: bool,
    ) -> Option<Command> {
        if let Some(command) = self.plead(view, foes) {
            return Some(command);
        }
        let is_inclined = is_desperate || self.build == Build::Talking;
        let unasked = |foe: &&SeenMonster| {
            is_inclined
                && foe.kind().resolve.is_none()
                && foe.will_talk()
                && !self.notes.spoken_to.contains(&foe.tag())
        };
        let (foe, way) =
            foes.iter().filter(unasked).find_map(|foe| Some((foe, way_to_ear(view, *foe)?)))?;
        self.notes.spoken_to.insert(foe.tag());
        Some(Command::Transact(way))
    }

    /// The talking build calls on everyone, and the others on those who keep a shop's hours.
    pub fn note_whom_to_call_on(&mut self, view: View) {
        for monster in view.monsters() {
            let is_fixture = monster.kind().behavior == Behavior::Still;
            let is_new = !self.notes.spoken_to.contains(&monster.tag());
            if is_new
                && monster.will_talk()
                && !monster.is_hostile()
                && (monster.mood() != Mood::Ally || view.edition() == Edition::First)
                && (is_fixture || self.build == Build::Talking)
            {
                self.notes.to_visit.retain(|(tag, _)| *tag != monster.tag());
                self.notes.to_visit.push((monster.tag(), monster.pos()));
            }
        }
    }

    /// Last of all on a level, with the most gold in hand.
    pub fn make_a_call(&mut self, view: View) -> Option<Command> {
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

    pub fn go_on_talking(&mut self, view: View) -> Option<Command> {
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
        if view.monster_at(pos).is_some_and(|it| it.is_hostile() && it.kind().resolve.is_some()) {
            return self.choose_plea(view, pos);
        }
        if self.notes.tack == Some(Tack::Hearing) && view.monster_at(pos).is_none() {
            return self.give_evidence(view, pos);
        }
        let is_fixture = talk.is_with_fixture();
        let is_curious = self.build == Build::Talking || (is_fixture && self.goes_for_broke(view));
        let is_hard_pressed = view.hero().body.hp * 2 < view.hero().body.max_hp;
        let rank = |choice: &Answer| match () {
            () if choice.is_typed => None,
            () if choice.repays => self.would_repay(view).then_some(-2),
            () if !self.would_borrow(view, choice.on_account) => None,
            () if choice.moves_improvements => self.would_move_improvements(view).then_some(-1),
            // A sale ends the talk, so whatever else is on offer comes first.
            () if choice.opens_trade && is_curious && view.account().is_some() => Some(2),
            () if choice.opens_trade || choice.uses_a_secret => Some(0),
            () if talk.is_with_enemy() => (choice.pay > 0
                && (is_hard_pressed || choice.pay * 4 <= view.hero().gold))
                .then_some(1),
            () if !is_curious => None,
            // A pig in a poke.
            () if choice.gets_something && choice.on_account > 0 && !self.goes_for_broke(view) => {
                None
            }
            () if choice.recruits && view.account().is_some() => Some(1),
            () => (is_fixture || choice.pay * 4 <= view.hero().gold).then_some(1),
        };
        let (_, number) = self.notes.best_unsaid(talk, rank)?;
        // That ends the talk before it has seen the goods.
        if talk.answers().any(|it| it.number == number && it.moves_improvements) {
            self.notes.to_visit.push((talk.tag, pos));
        }
        self.notes.said.insert((talk.tag, talk.topic, number));
        Some(Command::Say(pos, number))
    }
}
