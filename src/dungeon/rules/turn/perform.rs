//! One command, from the key to the hero's next.

use super::{round, validate};
use crate::dungeon::{
    module::Terrain,
    rules::{
        actions::{carry, consume, dig, equip, grow, melee, search, shoot, talk, trade, walk},
        command::{Attempt, Command, Refusal, Took},
        event::Event,
        game::Game,
        state::scratch::Scratch,
        world::{sight, stairs},
    },
};

impl Game {
    pub fn perform(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if !self.is_playing() {
            return Err(Refusal::GameOver);
        }
        self.scratch = Scratch { was_shut: stairs::is_shut(self), ..Scratch::default() };
        for monster in &mut self.level.monsters {
            monster.waits_for_key = false;
        }
        let began_on = self.level.id;
        let took = attempt(self, command)?;
        round::settle(self);
        if took == Took::Turn {
            round::pass_time(self);
        }
        sight::notice_monsters(self);
        debug_assert_eq!(validate::since(self, began_on), Ok(()));
        Ok(std::mem::take(&mut self.events))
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
        Command::Get if game.level.at(game.here()) == Terrain::Fountain => consume::drink(game),
        Command::Get => carry::get(game),
        Command::Drop(letter) => carry::drop(game, letter),
        Command::Call(letter, label) => carry::call(game, letter, &label),
        Command::Toggle(letter) => equip::toggle(game, letter),
        Command::ToggleRing(letter, hand) => equip::toggle_ring(game, letter, hand),
        Command::Eat(letter) => consume::eat(game, letter),
        Command::Quaff(letter) => consume::quaff(game, letter),
        Command::Read(letter) => consume::read(game, letter),
        Command::TakeStairs => walk::take_stairs(game),
        Command::Search => search::search(game),
        Command::Dig(way) => dig::dig(game, way),
        Command::Transact(way) => talk::transact(game, way),
        Command::Say(speaker, choice) => talk::say(game, speaker, choice),
        Command::Buy(trader, ware) => trade::buy(game, trader, ware),
        Command::Sell(trader, letter) => trade::sell(game, trader, letter),
        Command::Grow(stat) => grow::grow(game, stat),
    }
}
