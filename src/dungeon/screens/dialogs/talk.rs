//! Conversation and trade.

use ratatui::layout::Flex;

use super::item_list::{self, ItemList};
use crate::{
    base::{grid::Pos, text::capitalised},
    dungeon::{
        module::TalkId,
        rules::{Answer, Command, Conversation, Event, Letter, Refusal, View, Ware},
        screens::{
            play::screen::{FRAME, PlayScreen},
            session::Session,
        },
    },
    pc::{Pc, PowerOff},
    ui::{
        self, Hint, Nav, Role,
        widgets::{
            field,
            menu::{Entry, Menu},
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Counter {
    Buying,
    Selling,
}

fn choice_entry(number: usize, choice: &Answer) -> Entry {
    let cost = match (choice.pay, choice.takes) {
        (0, None) => String::new(),
        (0, Some(kind)) => kind.name().to_owned(),
        (gold, None) => format!("{gold} gold"),
        (gold, Some(kind)) => format!("{gold} gold, {}", kind.name()),
    };
    let (role, lack) = match choice.can_be_met {
        Err(Refusal::Lacks(_)) => (Role::Faint, "have none"),
        Err(_) => (Role::Faint, "too dear"),
        Ok(()) if !choice.uses_a_secret => (Role::Text, ""),
        Ok(()) => (Role::Good, ""),
    };
    let label =
        if cost.is_empty() { choice.text.to_owned() } else { format!("{} ({cost})", choice.text) };
    Entry::new(key_for(number), label).with_role(role).with_remark(lack)
}

/// Rows past the alphabet are reached with the arrows.
fn key_for(row: usize) -> String {
    Letter::all().nth(row).map(|letter| letter.to_string()).unwrap_or_default()
}

/// `labels` has the letter of each ware, which it keeps when another is bought.
fn offers(
    view: View,
    (pos, trader): (Pos, Conversation),
    counter: Counter,
    labels: &[usize],
) -> Vec<(Command, (Entry, String))> {
    let priced = |(entry, text): (Entry, String), price: i32, is_possible: bool| {
        let role = if is_possible { entry.role } else { Role::Faint };
        (entry.with_remark(format!("{price} gold")).with_role(role), text)
    };
    let wares = trader.wares().enumerate().map(|(row, Ware { item, price })| {
        (
            Command::Buy(pos, row),
            priced(
                item_list::entry(view, key_for(labels[row]), &item),
                price,
                price <= view.hero().gold,
            ),
        )
    });
    let goods = view.pack().map(|carried| {
        let price = carried.item.selling_price();
        let is_possible = (1..=trader.purse()).contains(&price);
        (
            Command::Sell(pos, carried.letter),
            priced(item_list::carried_entry(view, &carried), price, is_possible),
        )
    });
    if counter == Counter::Buying { wares.collect() } else { goods.collect() }
}

impl Session {
    /// Does a command, and goes through any conversation that it opens.
    pub fn converse(&mut self, pc: &mut Pc, mut command: Command) -> Result<(), PowerOff> {
        let mut heard = Vec::new();
        loop {
            let events = match (self.perform(pc, command.clone())?, &command) {
                (Some(events), _) => events,
                // An answer that could not be paid for leaves the question open.
                (None, Command::Say(pos, _) | Command::Answer(pos, ..)) => {
                    vec![Event::Conversation(*pos)]
                }
                (None, _) => return Ok(()),
            };
            let reply = events.iter().find_map(|event| match event {
                Event::Told(reply) => Some(reply.as_str()),
                _ => None,
            });
            let waiting = events
                .iter()
                .find(|event| matches!(event, Event::Conversation(_) | Event::Trade(_)));
            command = match waiting.cloned() {
                Some(Event::Conversation(pos)) => {
                    match self.hear_out(pc, pos, reply, &mut heard)? {
                        Some(command) => command,
                        None => return Ok(()),
                    }
                }
                Some(Event::Trade(pos)) => return self.trade(pc, pos),
                _ => return Ok(()),
            };
            self.run.log.age();
        }
    }

    /// A reply stands in the box, in place of a speech that has been `heard` before.
    fn hear_out(
        &mut self,
        pc: &mut Pc,
        pos: Pos,
        reply: Option<&str>,
        heard: &mut Vec<TalkId>,
    ) -> Result<Option<Command>, PowerOff> {
        if let Some(reply) = reply {
            self.run.log.age_one(reply);
        }
        let view = self.view();
        let Some(talk) = view.conversation(pos) else { return Ok(None) };
        let (topic, choices) = (talk.topic, Vec::from_iter(talk.answers()));
        let entries = choices.iter().enumerate().map(|(row, choice)| choice_entry(row, choice));
        let entries = entries.chain([Entry::new(key_for(choices.len()), "Leave.")]).collect();
        let name = capitalised(talk.name);
        let edge = if pos.y * 2 < view.map().height() { Flex::End } else { Flex::Start };
        let speech = (reply.is_none() || !heard.contains(&topic)).then_some(talk.speech());
        heard.push(topic);
        let preface = Vec::from_iter(reply.into_iter().chain(speech)).join("\n");
        let mut menu =
            Menu { preface: &preface, dock: Some((FRAME, edge)), ..Menu::new(&name, entries) };
        pc.stop_repeating();
        while let Some(choice) = menu.choose(pc, &self.scene())?.and_then(|row| choices.get(row)) {
            pc.stop_repeating();
            if !choice.is_typed || choice.can_be_met.is_err() {
                return Ok(Some(Command::Say(pos, choice.number)));
            }
            // The question stays in view while it is answered.
            let question =
                PlayScreen { remark: Some((talk.speech(), Role::Heading)), ..self.screen() };
            let typed = field::ask_text(pc, &|canvas| question.draw(canvas), choice.text, "")?;
            if let Some(typed) = typed.filter(|typed| !typed.is_empty()) {
                return Ok(Some(Command::Answer(pos, choice.number, typed)));
            }
        }
        pc.stop_repeating();
        Ok(None)
    }

    fn trade(&mut self, pc: &mut Pc, pos: Pos) -> Result<(), PowerOff> {
        let (mut counter, mut items, mut labels) =
            (Counter::Buying, ItemList::default(), Vec::new());
        while let Some(trader) = self.view().conversation(pos).filter(|_| self.view().is_playing())
        {
            let view = self.view();
            while labels.len() < trader.wares().count() {
                labels.push(labels.last().map_or(0, |last| last + 1));
            }
            let (commands, things): (Vec<_>, Vec<_>) =
                offers(view, (pos, trader), counter, &labels).into_iter().unzip();
            let (title, verb, other) = match counter {
                Counter::Buying => ("For sale".to_owned(), "Buy", "Sell"),
                Counter::Selling => {
                    (format!("Your pack; the trader has {} gold", trader.purse()), "Sell", "Buy")
                }
            };
            items.stock(things);
            let response = ui::ask(pc, &|canvas| {
                self.screen().draw(canvas);
                let switch = format!("{other} instead");
                items.draw(
                    canvas,
                    &title,
                    &[Hint::accept(verb), Hint::new("Tab", "←→", &switch), Hint::cancel("Leave")],
                );
            })?;
            // A letter or a first click only highlights, so that a slip costs no gold.
            let pointed = response.item.or(items.list.by_key(&response));
            match (response.nav(), pointed) {
                (Some(Nav::Cancel), _) => break,
                (Some(Nav::Next | Nav::Previous | Nav::Left | Nav::Right), _) => {
                    counter =
                        if counter == Counter::Buying { Counter::Selling } else { Counter::Buying };
                    items = ItemList::default();
                }
                (_, Some(row)) if response.item != Some(items.list.highlight) => {
                    items.list.highlight = row
                }
                _ => {
                    if let Some(row) = items.list.respond(&response) {
                        pc.stop_repeating();
                        self.run.log.age();
                        if self.perform(pc, commands[row].clone())?.is_some()
                            && counter == Counter::Buying
                        {
                            labels.remove(row);
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
