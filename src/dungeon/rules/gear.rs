//! Getting, dropping, wearing and naming objects.

use super::{
    Carried, FloorItem, Game, Hand, HeroEvent, Item, ItemEvent, Letter, Refusal, Slot, Status,
    command::{Attempt, Took},
};
use crate::{
    base::{cp437::Glyph, text::LONGEST_NAME},
    dungeon::module::{Cache, Class, Goal, Terrain},
};

impl Game {
    pub(super) fn carried(&self, letter: Letter) -> Result<&Carried, Refusal> {
        self.hero.pack.get(letter).ok_or(Refusal::NoSuchObject)
    }

    pub(super) fn carried_of(&self, letter: Letter, class: Class) -> Result<&Item, Refusal> {
        let item = &self.carried(letter)?.item;
        if self.module[item.kind].class == class { Ok(item) } else { Err(Refusal::NotForThat) }
    }

    /// One that no curse holds in place.
    pub(super) fn loose(&self, letter: Letter) -> Result<&Carried, Refusal> {
        let carried = self.carried(letter)?;
        if carried.is_stuck() { Err(Refusal::Cursed(letter)) } else { Ok(carried) }
    }

    /// Money needs no letter.
    pub fn room_for(&self, item: &Item) -> Result<Option<Letter>, Refusal> {
        if self.module[item.kind].is_money {
            return Ok(None);
        }
        let letter = self.hero.pack.letter_for(item, &self.module).ok_or(Refusal::PackFull)?;
        if self.load() + self.weight(item) > self.capacity() {
            return Err(Refusal::TooHeavy);
        }
        Ok(Some(letter))
    }

    /// `letter` comes from [`Self::room_for`].
    pub(super) fn stow(&mut self, item: Item, letter: Option<Letter>) {
        let ending = self.module.ending_for(Goal::Take(item.kind));
        match letter {
            Some(letter) => self.hero.pack.add(letter, item),
            None => self.change_gold(item.count),
        }
        ending.into_iter().for_each(|ending| self.end(Status::Won(ending)));
    }

    /// What does not fit falls at the hero's feet.
    pub(super) fn receive(&mut self, item: Item) {
        self.handled(item.clone(), ItemEvent::Received);
        match self.room_for(&item) {
            Ok(letter) => self.stow(item, letter),
            Err(_) => {
                self.handled(item.clone(), ItemEvent::Dropped);
                self.let_fall(item, self.here());
            }
        }
    }

    pub(super) fn get(&mut self) -> Attempt {
        if self.level.at(self.here()) == Terrain::Fountain {
            return self.drink();
        }
        let index =
            self.level.object_index(self.here(), Cache::Open).ok_or(Refusal::NothingHere)?;
        let letter = self.room_for(&self.level.objects[index].item)?;
        let FloorItem { item, pick_one, .. } = self.level.objects.remove(index);
        match letter {
            Some(letter) => self.handled(item.clone(), ItemEvent::Taken(letter)),
            None => self.note(HeroEvent::Gold(item.count)),
        }
        if pick_one.is_some()
            && self.level.objects.extract_if(.., |other| other.pick_one == pick_one).count() > 0
        {
            self.note(HeroEvent::OthersVanished);
        }
        self.stow(item, letter);
        Ok(Took::Turn)
    }

    pub(super) fn drop(&mut self, letter: Letter) -> Attempt {
        let (here, item) = (self.here(), self.loose(letter)?.item.clone());
        if !self.level.at(here).holds_objects() {
            return Err(Refusal::NoRoomOn(self.level.at(here)));
        }
        if self.level.object_at(here).is_some() {
            return Err(Refusal::SquareTaken);
        }
        // A refusal would give away, for free, that something is hidden here.
        if let Some(hidden) = self.level.object_index(here, Cache::Hidden) {
            self.uncover(hidden);
            return Ok(Took::Turn);
        }
        self.hero.pack.remove(letter);
        self.handled(item.clone(), ItemEvent::Dropped);
        self.level
            .objects
            .push(FloorItem { visited: true, ..FloorItem::new(here, item, Cache::Open) });
        Ok(Took::Turn)
    }

    pub(super) fn toggle(&mut self, letter: Letter) -> Attempt {
        match Slot::for_class(self.module[self.carried(letter)?.item.kind].class) {
            Some(Slot::Ring(_)) => Err(Refusal::NeedsAHand),
            Some(slot) => self.toggle_in(letter, slot),
            None => Err(Refusal::NotForThat),
        }
    }

    pub(super) fn toggle_ring(&mut self, letter: Letter, hand: Hand) -> Attempt {
        self.carried_of(letter, Class::Ring)?;
        self.toggle_in(letter, Slot::Ring(hand))
    }

    /// Whatever was in the slot comes off in the same turn.
    fn toggle_in(&mut self, letter: Letter, slot: Slot) -> Attempt {
        self.loose(letter)?;
        let occupant = self.hero.pack.in_slot(slot).map(|carried| carried.letter);
        if let Some(occupant) = occupant {
            let item = self.loose(occupant)?.item.clone();
            self.hero.pack.get_mut(occupant).into_iter().for_each(|carried| carried.slot = None);
            if occupant == letter {
                self.handled(item, ItemEvent::TakenOff);
                return Ok(Took::Turn);
            }
        }
        self.put_on(letter, slot);
        Ok(Took::Turn)
    }

    pub(super) fn put_on(&mut self, letter: Letter, slot: Slot) {
        let Some(carried) = self.hero.pack.get_mut(letter) else { return };
        let item = carried.item.clone();
        (carried.slot, carried.item.curse_known) = (Some(slot), true);
        self.knowledge.learn(item.kind);
        self.handled(item.clone(), ItemEvent::PutOn(slot));
        if item.cursed {
            self.handled(item, ItemEvent::CurseFelt);
        }
    }

    /// A name for an unknown object in the pack is a guess at its kind, so all of that kind get it.
    pub(super) fn call(&mut self, letter: Option<Letter>, label: &str) -> Attempt {
        let label: String =
            label.trim().chars().filter(|c| Glyph::of(*c).is_some()).take(LONGEST_NAME).collect();
        let label = Some(label).filter(|label| !label.is_empty());
        let underfoot = self.level.object_index(self.here(), Cache::Open);
        let item = match letter {
            Some(letter) => &mut self.hero.pack.get_mut(letter).ok_or(Refusal::NoSuchObject)?.item,
            None => &mut self.level.objects[underfoot.ok_or(Refusal::NothingHere)?].item,
        };
        if letter.is_some() && !self.knowledge.knows(item.kind) {
            item.label = None;
            self.knowledge.call(item.kind, label);
        } else {
            item.label = label;
        }
        let item = item.clone();
        self.handled(item, ItemEvent::Called);
        Ok(Took::NoTime)
    }
}
