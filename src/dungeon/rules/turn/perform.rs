//! One command, from the key to the hero's next.

use super::{round, validate};
use crate::{
    base::grid::Pos,
    dungeon::{
        module::Terrain,
        rules::{
            actions::{
                carry, consume, dig, equip, feature, grow, melee,
                ranged::{shoot, throw},
                search, stairs, talk, trade, walk,
            },
            command::{Attempt, Command, Refusal, Took},
            event::Event,
            game::Game,
            state::{monster::Monster, scratch::Scratch},
            world::{
                self,
                dealings::{conversation, motives},
                sight,
            },
        },
    },
};

impl Game {
    pub fn perform(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if !self.is_playing() {
            return Err(Refusal::GameOver);
        }
        self.scratch = Scratch { was_shut: world::stairs::is_shut(self), ..Scratch::default() };
        for monster in &mut self.level.monsters {
            monster.waits_for_key = false;
        }
        self.level.spills.retain(|patch| {
            patch.is_fresh = false;
            true
        });
        let began_on = self.level.id;
        let stood = stance_after(self, &command);
        let listener = listener_of(self, &command);
        let took = attempt(self, command)?;
        self.scratch.stood =
            Some(self.here()).filter(|pos| stood.contains(pos) && began_on == self.level.id);
        round::settle(self);
        if took == Took::Turn {
            round::pass_time(self);
        }
        if let Some(home) = listener.filter(|_| self.scratch.spoke_in_a_fight) {
            follow_speaker(self, home);
        }
        if !self.is_imagined {
            sight::notice_monsters(self);
            motives::observe(self);
            debug_assert_eq!(validate::since(self, began_on), Ok(()));
        }
        Ok(std::mem::take(&mut self.events))
    }
}

/// By its home, since it may move.
fn listener_of(game: &Game, command: &Command) -> Option<Pos> {
    let (Command::Say(pos, _) | Command::Answer(pos, ..)) = command else { return None };
    game.level.monster_at(*pos).map(|it| it.home)
}

/// A conversation with an enemy goes on from where the round has left it, if that is in earshot.
fn follow_speaker(game: &mut Game, home: Pos) {
    let speaker = game.level.monsters.iter().find(|it| it.home == home).map(Monster::pos);
    let speaker =
        speaker.filter(|pos| game.is_playing() && conversation::dialogue_at(game, *pos).is_ok());
    game.events.retain_mut(|event| match event {
        Event::Conversation(pos) | Event::Trade(pos) => speaker.map(|now| *pos = now).is_some(),
        _ => true,
    });
}

/// Where the player means the hero to be. A stumble, a trap or a spell may have other ideas.
fn stance_after(game: &Game, command: &Command) -> [Pos; 2] {
    match command {
        Command::Step(way) | Command::Cross(way) => [game.here(), game.here().step(*way)],
        _ => [game.here(); 2],
    }
}

fn attempt(game: &mut Game, command: Command) -> Attempt {
    match command {
        Command::Step(way) => walk::step(game, way),
        Command::Cross(way) => walk::cross(game, way),
        Command::LookDown => walk::look_down(game),
        Command::Pass => Ok(Took::Turn),
        Command::Attack(way) => melee::attack(game, way),
        Command::Fire(target) => shoot::fire(game, target),
        Command::Zap(letter, way) => shoot::zap(game, letter, way),
        Command::Throw(letter, way) => throw::throw(game, letter, way),
        Command::Get if game.level.at(game.here()) == Terrain::Fountain => consume::drink(game),
        Command::Get if is_on_feature(game) => feature::use_at(game, game.here()),
        Command::Get => carry::get(game),
        Command::Drop(letter) => carry::drop(game, letter),
        Command::Exchange(letter) => carry::exchange(game, letter),
        Command::Call(letter, label) => carry::call(game, letter, &label),
        Command::Toggle(letter) => equip::toggle(game, letter),
        Command::ToggleRing(letter, hand) => equip::toggle_ring(game, letter, hand),
        Command::Eat(letter) => consume::eat(game, letter),
        Command::Quaff(letter) => consume::quaff(game, letter),
        Command::Read(letter) => consume::read(game, letter),
        Command::TakeStairs => stairs::take(game),
        Command::Search => search::search(game),
        Command::Dig(way) => dig::dig(game, way),
        Command::Transact(way) => talk::transact(game, way),
        Command::Say(speaker, choice) => talk::say(game, speaker, choice, ""),
        Command::Answer(speaker, choice, typed) => talk::say(game, speaker, choice, &typed),
        Command::Buy(trader, ware) => trade::buy(game, trader, ware),
        Command::Sell(trader, letter) => trade::sell(game, trader, letter),
        Command::Grow(stat) => grow::grow(game, stat),
        Command::TakePerk(perk) => grow::take_perk(game, perk),
        Command::Improve(letter) => grow::improve(game, letter),
    }
}

/// One that can be used, with no object lying on it.
fn is_on_feature(game: &Game) -> bool {
    let feature = game.level.features.get(&game.here()).map(|feature| &game.module[feature.kind]);
    feature.is_some_and(|kind| kind.can_be_used()) && game.level.object_at(game.here()).is_none()
}
