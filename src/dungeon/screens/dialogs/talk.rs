//! Conversation and trade.

use ratatui::layout::Flex;

use super::item_list::{self, ItemList};
use crate::{
    base::{
        grid::Pos,
        text::{capitalised, counted},
    },
    dungeon::{
        module::TalkId,
        rules::{Answer, Command, Conversation, Event, Guess, Letter, Refusal, View, Ware},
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

fn choice_entry(row: usize, choice: &Answer) -> Entry {
    let is_open = choice.can_be_met.is_ok();
    let terms = [
        (choice.pay > 0).then(|| format!("{} gold", choice.pay)),
        (choice.on_account > 0 && is_open).then(|| format!("{} on account", choice.on_account)),
        choice.takes.map(|kind| kind.name().to_owned()),
        choice
            .uses_left
            .filter(|_| is_open && choice.guess != Some(Guess::Untried))
            .map(|uses| format!("good for {uses}")),
        if let Err(Refusal::Barred(why)) = &choice.can_be_met { why.clone() } else { None },
    ];
    let terms = Vec::from_iter(terms.into_iter().flatten()).join(", ");
    let label = if terms.is_empty() {
        choice.text.to_owned()
    } else {
        format!("{} ({terms})", choice.text)
    };
    let (role, remark) = match choice.can_be_met {
        Err(Refusal::Lacks(_)) => (Role::Faint, "have none"),
        Err(Refusal::RuledOut) => (Role::Faint, "wrong"),
        Err(Refusal::WornOut) => (Role::Faint, "worn out"),
        Err(Refusal::EnoughAllies) => (Role::Faint, "no room"),
        Err(Refusal::Barred(_)) => (Role::Faint, ""),
        Err(_) => (Role::Faint, "too dear"),
        Ok(()) if choice.guess == Some(Guess::Right) => (Role::Good, "right"),
        Ok(()) if choice.guess == Some(Guess::Untried) => (Role::Text, "a guess"),
        Ok(()) if choice.on_account > 0 => (Role::Warning, ""),
        Ok(()) if choice.uses_a_secret => (Role::Good, ""),
        Ok(()) => (Role::Text, ""),
    };
    Entry::new(key_for(row), label).with_role(role).with_remark(remark)
}

/// What the hero has to go on, and how long winning an enemy over would take.
fn stakes(talk: Conversation, choices: &[Answer]) -> Option<String> {
    let turns = choices.iter().filter_map(|it| it.sentences).min()?;
    let is_a_guess = choices.iter().any(|it| it.guess == Some(Guess::Untried));
    let clue = match talk.dossier().and_then(|it| it.tell) {
        _ if !is_a_guess => String::new(),
        Some(tell) => format!("You have noticed: {tell} "),
        None => "You have not been close enough to notice anything. ".to_owned(),
    };
    Some(format!("{clue}[The right words take {}.]", counted(turns, "turn")))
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
        let is_on_account =
            counter == Counter::Buying && view.to_borrow(price).is_some_and(|sum| sum > 0);
        (
            entry
                .with_remark(format!(
                    "{price} {}",
                    if is_on_account { "on account" } else { "gold" }
                ))
                .with_role(role),
            text,
        )
    };
    let wares = trader.wares().enumerate().map(|(row, Ware { item, price })| {
        (
            Command::Buy(pos, row),
            priced(
                item_list::entry(view, key_for(labels[row]), &item),
                price,
                view.to_borrow(price).is_some(),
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
        let stakes = stakes(talk, &choices);
        let preface =
            Vec::from_iter(reply.into_iter().chain(speech).chain(stakes.as_deref())).join("\n");
        let mut menu =
            Menu { preface: &preface, dock: Some((FRAME, edge)), ..Menu::new(&name, entries) };
        menu.list.highlight = choices.iter().position(|it| it.is_begun).unwrap_or(0);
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
        let mut is_hovered = false;
        while let Some(trader) = self.view().conversation(pos).filter(|_| self.view().is_playing())
        {
            let view = self.view();
            while labels.len() < trader.wares().count() {
                labels.push(labels.last().map_or(0, |last| last + 1));
            }
            let (commands, things): (Vec<_>, Vec<_>) =
                offers(view, (pos, trader), counter, &labels).into_iter().unzip();
            let (title, verb, other) = match counter {
                Counter::Buying => {
                    let credit = view.account().map(|it| {
                        format!(
                            "; you have {} gold, and {} of credit",
                            view.hero().gold,
                            (it.limit - it.owed).max(0)
                        )
                    });
                    (format!("For sale{}", credit.unwrap_or_default()), "Buy", "Sell")
                }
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
            let was_hovered = std::mem::replace(&mut is_hovered, response.pointing.is_some());
            match (response.nav(), pointed) {
                (Some(Nav::Cancel), _) => break,
                (Some(Nav::Next | Nav::Previous | Nav::Left | Nav::Right), _) => {
                    counter =
                        if counter == Counter::Buying { Counter::Selling } else { Counter::Buying };
                    items = ItemList::default();
                }
                (_, Some(row)) if was_hovered || response.item != Some(items.list.highlight) => {
                    items.list.highlight = row
                }
                _ => {
                    if let Some(row) = items.list.respond(&response) {
                        pc.stop_repeating();
                        self.run.log.age();
                        if self.agrees_to(pc, &commands[row])?
                            && self.perform(pc, commands[row].clone())?.is_some()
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
