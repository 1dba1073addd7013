//! A player that plays whole games, for tuning content and for the welcome screen.
//!
//! It gives the same commands as a person, and goes only by what a person is shown: the remembered
//! map, the monsters in view with the figures that looking gives, the kinds that the hero knows,
//! and what a choice in a conversation costs, never what it will do.

mod exploring;
mod fighting;
mod items;
mod report;
mod script_writer;
mod talking;

use std::collections::BTreeSet;

pub use report::{Outcome, Report};
pub use script_writer::ScriptWriter;
use serde::Serialize;
use strum::{Display, EnumString, VariantArray};

use super::{
    module::TalkId,
    rules::{Command, Event, Game, HeroEvent},
};
use crate::base::{dice::Seed, grid::Pos};

/// A game that takes more commands than this for each level counts as stuck.
const MOST_COMMANDS_PER_LEVEL: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Style {
    Careful,
    /// Walks to the stairs, bumps what it meets, and eats.
    Reckless,
}

/// What a careful bot leans on. Each falls back on the others.
#[derive(Clone, Copy, Debug, PartialEq, Display, Serialize, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Build {
    Melee,
    Ranged,
    Talking,
}

impl Build {
    pub fn of(Seed(seed): Seed) -> Self {
        Self::VARIANTS[(seed % Self::VARIANTS.len() as u64) as usize]
    }
}

/// What the last command left open on the screen, with the speaker's square.
#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Conversation(Pos),
    Trade(Pos),
}

impl Dialog {
    fn opened_by(events: &[Event]) -> Option<Self> {
        events.iter().find_map(|event| match event {
            Event::Conversation(pos) => Some(Self::Conversation(*pos)),
            Event::Trade(pos) => Some(Self::Trade(*pos)),
            _ => None,
        })
    }
}

/// What the bot remembers of the level that it is on. A monster is known by where it began.
#[derive(Default)]
struct Notes {
    arrived: u32,
    spoken_to: BTreeSet<Pos>,
    said: BTreeSet<(Pos, TalkId, usize)>,
    /// Peaceful talkers that were seen, and where.
    to_visit: Vec<(Pos, Pos)>,
    /// Where an enemy was last seen that is being gone after.
    quarry: Option<Pos>,
    /// Turns spent waiting for an enemy to come.
    waited: u8,
    /// Clues and fountains, once for each try.
    tried: Vec<Pos>,
    /// Objects that were given up on.
    spurned: BTreeSet<Pos>,
    /// The rest of a walk, last step first. Any news cancels it.
    route: Vec<Pos>,
    /// The stairs down were tried, and would not open.
    is_way_shut: bool,
}

pub struct Bot {
    style: Style,
    build: Build,
    dialog: Option<Dialog>,
    notes: Notes,
    commands: u32,
}

impl Bot {
    pub fn new(style: Style, seed: Seed) -> Self {
        Self { style, build: Build::of(seed), dialog: None, notes: Notes::default(), commands: 0 }
    }

    /// `None` when the game is over, or the bot is stuck.
    pub fn decide(&mut self, game: &Game) -> Option<Command> {
        self.commands += 1;
        if !game.is_playing()
            || self.commands > MOST_COMMANDS_PER_LEVEL * u32::from(game.module.bottom.0)
        {
            return None;
        }
        if self.style == Style::Reckless {
            return fighting::bump(game)
                .or_else(|| items::eat(game))
                .or_else(|| self.blunder_on(game));
        }
        (self.go_on_talking(game))
            .or_else(|| self.grow(game))
            .or_else(|| self.fight(game))
            .or_else(|| self.outfit(game))
            .or_else(|| self.roam(game))
    }

    /// A command that is refused is followed by passing a turn, as a person would shrug.
    pub fn perform(&mut self, game: &mut Game, command: Command) -> (Command, Vec<Event>) {
        let (command, events) = match game.perform(command.clone()) {
            Ok(events) => (command, events),
            Err(_) => (Command::Pass, game.perform(Command::Pass).unwrap_or_default()),
        };
        if !matches!(command, Command::Buy(..) | Command::Sell(..)) {
            self.dialog = Dialog::opened_by(&events);
        }
        for event in &events {
            match event {
                Event::Hero(HeroEvent::FoundWayShut) => self.notes.is_way_shut = true,
                Event::Hero(HeroEvent::WayOpened) => self.notes.is_way_shut = false,
                _ => {}
            }
        }
        if events.iter().any(|event| matches!(event, Event::Hero(HeroEvent::Arrived { .. }))) {
            self.notes = Notes { arrived: game.turn, ..Notes::default() };
        } else if !events.is_empty() {
            self.notes.route.clear();
        }
        (command, events)
    }
}

/// Plays a game to its end, and tells `writer` of each command.
pub fn play(mut game: Game, style: Style, mut writer: Option<&mut ScriptWriter>) -> Outcome {
    let mut bot = Bot::new(style, game.seed);
    while let Some(command) = bot.decide(&game) {
        let before = writer.is_some().then(|| game.clone());
        let (command, events) = bot.perform(&mut game, command);
        if let Some((writer, before)) = writer.as_deref_mut().zip(before) {
            writer.write(&before, &command, &events);
        }
    }
    Outcome::of(&game, (style == Style::Careful).then_some(bot.build))
}
