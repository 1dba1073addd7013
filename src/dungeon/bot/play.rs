//! The bot's turn, and its whole game.

use super::{
    fighting, items,
    memory::{Bot, Dialog, Notes, Style},
    report::Outcome,
    script_writer::ScriptWriter,
};
use crate::dungeon::rules::{Command, Event, Game, HeroEvent, ItemEvent, View};

/// A game that takes more commands than this for each level counts as stuck.
const MOST_COMMANDS_PER_LEVEL: u32 = 3000;

impl Bot {
    /// `None` when the game is over, or the bot is stuck.
    pub fn decide(&mut self, view: View) -> Option<Command> {
        self.commands += 1;
        if !view.is_playing() || self.commands > MOST_COMMANDS_PER_LEVEL * view.level_count() as u32
        {
            return None;
        }
        if self.style == Style::Reckless {
            return fighting::bump(view)
                .or_else(|| items::eat(view))
                .or_else(|| self.blunder_on(view));
        }
        (self.go_on_talking(view))
            .or_else(|| self.grow(view))
            .or_else(|| self.fight(view))
            .or_else(|| self.outfit(view))
            .or_else(|| self.roam(view))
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
                Event::Item(_, ItemEvent::Spent) => {
                    if let Command::Zap(wand, _) = command {
                        self.duds.insert(wand);
                    }
                }
                _ => {}
            }
        }
        self.duds.retain(|wand| game.view().carried(*wand).is_some());
        if events.iter().any(|event| matches!(event, Event::Hero(HeroEvent::Arrived { .. }))) {
            self.notes = Notes { arrived: game.turn(), ..Notes::default() };
        } else if !events.is_empty() {
            self.notes.route.clear();
        }
        (command, events)
    }
}

/// Plays a game to its end, and tells `writer` of each command.
pub fn play(mut game: Game, style: Style, mut writer: Option<&mut ScriptWriter>) -> Outcome {
    let mut bot = Bot::new(style, game.seed());
    while let Some(command) = bot.decide(game.view()) {
        let before = writer.is_some().then(|| game.clone());
        let (command, events) = bot.perform(&mut game, command);
        if let Some((writer, before)) = writer.as_deref_mut().zip(before) {
            writer.write(before.view(), &command, &events);
        }
    }
    Outcome::of(&game, (style == Style::Careful).then_some(bot.build))
}
