//! The pack, and choosing an object from it.

use super::item_list::{self, ItemList};
use crate::{
    dungeon::{
        module::Class,
        rules::{Command, Hand, Letter, PackEntry},
        screens::{order::Order, session::Session},
    },
    pc::{Pc, PowerOff},
    ui::{
        self, Hint, Nav,
        widgets::{
            field,
            menu::{Entry, Menu},
        },
    },
};

/// What can be done with an object from inside the pack.
enum Use {
    Stay(Command),
    Close(Command),
    Zap,
    Throw,
    Call,
}

impl Session {
    pub(super) fn choose_from(
        &self,
        pc: &mut Pc,
        (title, verb): (&str, &str),
        things: Vec<(Entry, String)>,
    ) -> Result<Option<usize>, PowerOff> {
        let mut items = ItemList::default();
        items.stock(things);
        loop {
            let response = ui::ask(pc, &|canvas| {
                self.screen().draw(canvas);
                items.draw(canvas, title, &[Hint::accept(verb), Hint::cancel("Cancel")]);
            })?;
            let chosen = items.list.respond(&response);
            if chosen.is_some() || response.nav() == Some(Nav::Cancel) {
                pc.stop_repeating();
                return Ok(chosen);
            }
        }
    }

    pub fn pick(
        &mut self,
        pc: &mut Pc,
        verb: &str,
        class: Option<Class>,
    ) -> Result<Option<Letter>, PowerOff> {
        self.pick_among(pc, verb, |it| class.is_none_or(|class| it == class))
    }

    pub fn pick_among(
        &mut self,
        pc: &mut Pc,
        verb: &str,
        suits: impl Fn(Class) -> bool,
    ) -> Result<Option<Letter>, PowerOff> {
        let view = self.view();
        let suits = |carried: &PackEntry| suits(carried.item.kind.class());
        let (letters, things): (Vec<Letter>, Vec<_>) = view
            .pack()
            .filter(suits)
            .map(|carried| (carried.letter, item_list::carried_entry(view, &carried)))
            .unzip();
        if letters.is_empty() {
            self.say(format!("You have nothing to {}.", verb.to_lowercase()));
            return Ok(None);
        }
        Ok(self
            .choose_from(pc, (&format!("{verb} what?"), verb), things)?
            .map(|index| letters[index]))
    }

    pub fn use_one(
        &mut self,
        pc: &mut Pc,
        verb: &str,
        class: Option<Class>,
        command: fn(Letter) -> Command,
    ) -> Result<(), PowerOff> {
        self.pick(pc, verb, class)?
            .map_or(Ok(()), |letter| self.perform(pc, command(letter)).map(drop))
    }

    pub fn call(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let view = self.view();
        let underfoot = view.object_at(view.here()).map(|object| {
            let (entry, description) = item_list::entry(view, '.', &object.item);
            (None, (entry.with_remark("on the floor"), description))
        });
        let carried = view
            .pack()
            .map(|carried| (Some(carried.letter), item_list::carried_entry(view, &carried)));
        let (letters, things): (Vec<Option<Letter>>, Vec<_>) =
            underfoot.into_iter().chain(carried).unzip();
        if letters.is_empty() {
            self.say("You have nothing to call anything.");
            return Ok(());
        }
        self.choose_from(pc, ("Call what?", "Call"), things)?
            .map_or(Ok(()), |index| self.name(pc, letters[index]))
    }

    fn name(&mut self, pc: &mut Pc, letter: Option<Letter>) -> Result<(), PowerOff> {
        let title = if letter.is_some() { "Call it" } else { "Leave a message on it" };
        let label = field::ask_text(pc, &self.scene(), title, "")?;
        label.map_or(Ok(()), |label| self.perform(pc, Command::Call(letter, label)).map(drop))
    }

    pub fn open_pack(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let mut items = ItemList::default();
        while self.view().is_playing() {
            let view = self.view();
            items.stock(view.pack().map(|carried| item_list::carried_entry(view, &carried)));
            let chosen = view.pack().nth(items.list.highlight);
            let is_ring =
                chosen.as_ref().is_some_and(|carried| carried.item.kind.class() == Class::Ring);
            let toggle = if is_ring {
                Hint::new("1 2", "", "Right, left")
            } else {
                Hint::new("Space", "", "In use")
            };
            let title =
                format!("Pack: weight {} of {}", view.stats().load(), view.stats().capacity());
            let scene = |canvas: &mut ui::Canvas| {
                self.screen().draw(canvas);
                items.draw(
                    canvas,
                    &title,
                    &[toggle, Hint::accept("Actions"), Hint::cancel("Close")],
                );
            };
            let response = ui::ask(pc, &scene)?;
            let is_second_click = response.item == Some(items.list.highlight);
            let (letter, action) = match (chosen, response.character(), response.nav()) {
                (.., Some(Nav::Cancel)) => break,
                (Some(carried), Some(' '), _) => {
                    (carried.letter, Some(Use::Stay(Command::Toggle(carried.letter))))
                }
                (Some(carried), Some(digit @ ('1' | '2')), _) => {
                    let hand = if digit == '1' { Hand::Right } else { Hand::Left };
                    (carried.letter, Some(Use::Stay(Command::ToggleRing(carried.letter, hand))))
                }
                (Some(carried), _, nav) if nav == Some(Nav::Accept) || is_second_click => {
                    let (entries, uses): (Vec<Entry>, Vec<Use>) =
                        self.uses(&carried).into_iter().unzip();
                    let chosen = Menu::new(carried.item.kind.name(), entries).choose(pc, &scene)?;
                    (carried.letter, chosen.and_then(|index| uses.into_iter().nth(index)))
                }
                (.., nav) => {
                    items.list.follow_mouse(&response);
                    if let Some(nav) = nav {
                        items.list.navigate(nav);
                    }
                    items.list.highlight = response
                        .item
                        .or(items.list.by_key(&response))
                        .unwrap_or(items.list.highlight);
                    continue;
                }
            };
            pc.stop_repeating();
            self.run.log.age();
            match action {
                Some(Use::Stay(command)) => drop(self.perform(pc, command)?),
                Some(Use::Close(command)) => return self.perform(pc, command).map(drop),
                Some(Use::Zap) => return self.zap(pc, letter),
                Some(Use::Throw) => return self.throw(pc, letter),
                Some(Use::Call) => self.name(pc, Some(letter))?,
                None => {}
            }
        }
        Ok(())
    }

    fn uses(&self, carried: &PackEntry) -> Vec<(Entry, Use)> {
        let (letter, is_in_use) = (carried.letter, carried.slot.is_some());
        let ring = |key, label, hand| {
            (Entry::new(key, label), Use::Stay(Command::ToggleRing(letter, hand)))
        };
        let mut uses = match carried.item.kind.class() {
            Class::Weapon | Class::Launcher | Class::Ammo | Class::Armor => {
                vec![(
                    Entry::new('u', if is_in_use { "Put away" } else { "Use" }),
                    Use::Stay(Command::Toggle(letter)),
                )]
            }
            Class::Ring => vec![
                ring('1', "Right hand: on or off", Hand::Right),
                ring('2', "Left hand: on or off", Hand::Left),
            ],
            Class::Food => vec![(Entry::new('E', "Eat"), Use::Close(Command::Eat(letter)))],
            Class::Potion => vec![(Entry::new('q', "Quaff"), Use::Close(Command::Quaff(letter)))],
            Class::Scroll => vec![(Entry::new('r', "Read"), Use::Close(Command::Read(letter)))],
            Class::Wand => vec![(Entry::new('z', "Zap"), Use::Zap)],
            Class::Treasure => Vec::new(),
        };
        if carried.item.kind.class().can_be_thrown() && Order::Throw.is_in(self.view().edition()) {
            uses.push((Entry::new('T', "Throw"), Use::Throw));
        }
        uses.extend([
            (Entry::new('d', "Drop"), Use::Close(Command::Drop(letter))),
            (Entry::new('c', "Call"), Use::Call),
        ]);
        uses
    }
}
