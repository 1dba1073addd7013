//! The bot's commands as a script of the keys that a person would press.

use super::memory::Dialog;
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::Depth,
        rules::{Command, Event, Hand, HeroEvent, Stat, View},
    },
};

#[derive(Default)]
pub struct ScriptWriter {
    pub script: String,
    dialog: Option<Dialog>,
    is_selling: bool,
    /// The last command would have gone on to any choice that is left.
    is_choosing: bool,
    depth: Option<Depth>,
}

fn key(way: Direction) -> String {
    let digit = (1..=9).find(|digit| Direction::of_keypad(*digit) == Some(way));
    format!("kp{}", digit.expect("the keypad has every direction"))
}

fn row(number: usize) -> String {
    format!("home {}enter", "down ".repeat(number))
}

fn choice(view: View, speaker: Pos, number: usize) -> String {
    let answers = view.conversation(speaker).into_iter().flat_map(|talk| talk.answers());
    row(answers.take_while(|answer| answer.number != number).count())
}

impl ScriptWriter {
    /// `view` is as it was before the command.
    pub fn write(&mut self, view: View, command: &Command, events: &[Event]) {
        // With no dialog open, a sentence goes on with a plea.
        let is_pressing = self.dialog.is_none() && matches!(command, Command::Say(..));
        let is_in_dialog = !is_pressing
            && matches!(
                command,
                Command::Say(..) | Command::Answer(..) | Command::Buy(..) | Command::Sell(..)
            );
        // An event may have taken the speaker away, and the dialog with it.
        let is_open =
            self.dialog.is_some_and(|(Dialog::Conversation(pos) | Dialog::Trade(pos))| {
                view.conversation(pos).is_some()
            });
        let closing = if is_open && !is_in_dialog { "esc " } else { "" };
        let was_choosing =
            !is_in_dialog && std::mem::take(&mut self.is_choosing) && view.has_choice_to_make();
        let makes_a_choice =
            matches!(command, Command::Grow(_) | Command::TakePerk(_) | Command::Improve(_));
        let closing = closing.to_owned()
            + match (was_choosing, makes_a_choice) {
                (true, false) => "esc ",
                (false, true) => "@ ",
                _ => "",
            };
        self.is_choosing |= makes_a_choice || events.contains(&Event::Hero(HeroEvent::MayImprove));
        let consent = if view.consent_for(command).is_some() { " y" } else { "" };
        let keys = if is_pressing { "t".to_owned() } else { self.keys(view, command) + consent };
        if self.depth.replace(view.depth()) != Some(view.depth()) {
            self.script += &format!("# Level {}\n", view.depth().0);
        }
        if !matches!(command, Command::Buy(..) | Command::Sell(..)) {
            self.dialog = Dialog::opened_by(events);
            self.is_selling = false;
        }
        self.script += &format!("key {closing}{keys}\n");
    }

    fn keys(&mut self, view: View, command: &Command) -> String {
        let mut counter = |is_selling| {
            if std::mem::replace(&mut self.is_selling, is_selling) == is_selling {
                ""
            } else {
                "tab "
            }
        };
        match command {
            Command::Step(way) => key(*way),
            Command::Pass => "kp5".to_owned(),
            // With a launcher in hand, `a` would aim.
            Command::Attack(way) if view.stats().holds_launcher() => key(*way),
            Command::Attack(way) => format!("a {}", key(*way)),
            Command::Fire(target) => {
                let start = view.hero().last_target.unwrap_or(view.here());
                let squares = std::iter::successors(Some(start), |pos| {
                    pos.toward(*target).map(|way| pos.step(way))
                });
                format!(
                    "a {}enter",
                    String::from_iter(
                        squares.filter_map(|pos| pos.toward(*target)).map(|way| key(way) + " ")
                    )
                )
            }
            Command::Zap(letter, way) => format!("z {letter} {}", key(*way)),
            Command::Get => "g".to_owned(),
            Command::Drop(letter) => format!("d {letter}"),
            Command::Toggle(letter) => format!("i {letter} space esc"),
            Command::ToggleRing(letter, hand) => {
                format!("i {letter} {} esc", if *hand == Hand::Right { 1 } else { 2 })
            }
            Command::Eat(letter) => format!("E {letter}"),
            Command::Quaff(letter) => format!("q {letter}"),
            Command::Read(letter) => format!("r {letter}"),
            Command::TakeStairs => "e".to_owned(),
            Command::Search => "s".to_owned(),
            Command::Dig(None) => "D kp5".to_owned(),
            Command::Transact(way) => format!("t {}", key(*way)),
            Command::Say(pos, number) => choice(view, *pos, *number),
            Command::Answer(pos, number, word) => {
                let letters = String::from_iter(word.chars().flat_map(|letter| [letter, ' ']));
                format!("{} {letters}enter", choice(view, *pos, *number))
            }
            Command::Buy(_, ware) => format!("{}{}", counter(false), row(*ware)),
            Command::Sell(_, letter) => format!("{}{letter} enter", counter(true)),
            Command::Grow(Stat::Strength) => "s".to_owned(),
            Command::Grow(Stat::Dexterity) => "d".to_owned(),
            Command::TakePerk(perk) => {
                row(view.perks_on_offer().iter().take_while(|it| *it != perk).count())
            }
            Command::Improve(letter) => letter.to_string(),
            Command::Throw(letter, way) => format!("T {letter} {}", key(*way)),
            Command::Call(..)
            | Command::Exchange(_)
            | Command::Dig(Some(_))
            | Command::Cross(_)
            | Command::LookDown => {
                unreachable!("the bot neither names nor exchanges things, digs walls nor travels")
            }
        }
    }
}
