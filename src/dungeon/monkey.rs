//! A player for tests, who tries every command, sensible or not.

use super::{
    rules::{Command, Event, Game, Letter, Stat},
    words::Log,
};
use crate::{
    base::{dice::Rng, direction::Direction, grid::Pos},
    dungeon::module::PerkId,
};

fn command(game: &Game, speaker: Pos, rng: &mut Rng) -> Command {
    let (view, way) = (game.view(), rng.pick(&Direction::ALL).unwrap());
    let (letter, number) = (Letter::all().nth(rng.within(0..=5)).unwrap(), rng.within(0..=3));
    let others = [
        Command::Get,
        Command::Get,
        Command::TakeStairs,
        Command::TakeStairs,
        Command::Search,
        Command::Quaff(letter),
        Command::Eat(letter),
        Command::Read(letter),
        Command::Toggle(letter),
        Command::Drop(letter),
        Command::Zap(letter, way),
        Command::Dig(Some(way)),
        Command::Dig(None),
        Command::Exchange(letter),
        Command::Throw(letter, way),
        Command::Improve(letter),
        Command::TakePerk(PerkId(number as u16)),
        Command::Attack(way),
        Command::Transact(way),
        Command::Transact(way),
        Command::Grow(Stat::Strength),
        Command::Buy(speaker, number),
        Command::Sell(speaker, letter),
        Command::Say(speaker, number),
        Command::Answer(speaker, number, "river".to_owned()),
    ];
    match rng.within(0..=5) {
        0 => Command::Step(view.way_to(view.frontier()).unwrap_or(way)),
        1 | 2 => others[rng.within(0..=others.len() - 1)].clone(),
        _ => Command::Step(way),
    }
}

/// All that happens is also put into words.
pub fn play(game: &mut Game, commands: u64, rng: &mut Rng) {
    let (mut speaker, mut is_asked, mut log) = (Pos::default(), false, Log::default());
    for _ in 0..commands {
        let command = match rng.within(0..=2) {
            0 if is_asked => Command::Say(speaker, rng.within(0..=3)),
            1 if is_asked => Command::Answer(speaker, rng.within(0..=1), "river".to_owned()),
            _ => command(game, speaker, rng),
        };
        let events = game.perform(command).unwrap_or_default();
        let opened = events.iter().find_map(|event| match event {
            Event::Conversation(pos) | Event::Trade(pos) => Some(*pos),
            _ => None,
        });
        (speaker, is_asked) = (opened.unwrap_or(speaker), opened.is_some());
        log.narrate(game.view(), &events);
    }
}
