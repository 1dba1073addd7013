//! Seeded property tests of fair play, over whole games. `MORABIS_SEEDS` makes them longer.

mod leaks;
mod menagerie;
mod odds;
mod twins;

use std::sync::Arc;

use super::{
    bot::{Bot, Credit, Style},
    generate,
    module::{Module, compile::compile, source::Source},
    rules::{Command, Event, Game},
};
use crate::base::dice::Seed;

fn seeds(usual: u64) -> impl Iterator<Item = Seed> {
    let asked = std::env::var("MORABIS_SEEDS").map_or(0, |count| count.parse().unwrap());
    (1..=usual.max(asked)).map(Seed)
}

fn main_module() -> Arc<Module> {
    compile(Source::built_in("mrbs1").unwrap()).unwrap().module.into()
}

/// Shows `watch` each command of the bot's, with the game before it and what came of it.
fn play(
    module: Arc<Module>,
    seed: Seed,
    most_commands: usize,
    mut watch: impl FnMut(&Game, &Command, &[Event]),
) {
    let mut game = generate::new_game(module, seed, |_| {}).unwrap();
    // Looking ahead is slow, so the others play plainly.
    let style = if seed == Seed(3) { Style::Careful } else { Style::Plain };
    let mut bot = Bot::new(style, Credit::Judged, seed);
    for _ in 0..most_commands {
        let Some(command) = bot.decide(game.view()) else { return };
        let before = game.clone();
        let (command, events) = bot.perform(&mut game, command);
        watch(&before, &command, &events);
    }
}
