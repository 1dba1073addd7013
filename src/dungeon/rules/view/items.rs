//! Objects as the hero sees them: in disguise, until they are known.

use std::borrow::Cow;

use super::game_view::View;
use crate::dungeon::{
    module::{Class, Icon, Id, Knack, ObjectId, ObjectKind},
    rules::{
        event::SealedItem,
        game::Game,
        state::{
            item::Item,
            pack::{Carried, Letter, Slot},
        },
        world::dealings::conversation,
    },
};

/// A kind of object. Two are equal if they look the same.
#[derive(Clone, Copy)]
pub struct SeenKind<'g> {
    game: &'g Game,
    id: ObjectId,
    is_known: bool,
}

impl PartialEq for SeenKind<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'g> SeenKind<'g> {
    pub fn known(self) -> Option<&'g ObjectKind> {
        self.is_known.then(|| &self.game.module[self.id])
    }

    fn looks(self) -> &'g ObjectKind {
        self.known().unwrap_or_else(|| &self.game.module[self.game.knowledge.looks_like(self.id)])
    }

    pub fn name(self) -> &'g str {
        let disguise = self.looks().disguise.as_ref().filter(|_| !self.is_known);
        disguise.map_or(&self.looks().name, |disguise| &disguise.name)
    }

    pub fn icon(self) -> Icon {
        self.looks().icon
    }

    pub fn class(self) -> Class {
        self.looks().class
    }

    pub fn is_money(self) -> bool {
        self.known().is_some_and(|kind| kind.is_money)
    }

    pub fn plural(self) -> &'g str {
        self.known().map_or(self.name(), |kind| &kind.plural)
    }

    /// What a known launcher shoots.
    pub fn ammo(self) -> Option<Self> {
        Some(self.game.view().kind(self.known()?.ammo?))
    }

    /// What the player calls every unknown object of this kind.
    pub fn label(self) -> Option<&'g str> {
        self.game.knowledge.label(self.id).filter(|_| !self.is_known)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Cursed,
    Poisoned,
}

#[derive(Clone)]
pub struct SeenItem<'g> {
    pub kind: SeenKind<'g>,
    /// Owned for a monster that poses, and at the end of a game.
    pub(super) item: Cow<'g, Item>,
}

/// What shows once an object's kind is known.
#[derive(Clone, Copy)]
pub struct KnownItem<'g> {
    pub kind: &'g ObjectKind,
    pub plus: i32,
    pub damage: i32,
    pub charges: u8,
    pub property: Option<&'g Knack>,
    /// The part of `plus` that can be moved to other gear.
    pub improvement: i32,
    pub improved: u8,
}

impl<'g> SeenItem<'g> {
    pub(super) fn new(game: &'g Game, item: Cow<'g, Item>) -> Self {
        Self { kind: game.view().kind(item.kind), item }
    }

    /// As a trader would name it, even if the hero could not.
    pub(super) fn disclosed(mut self) -> Self {
        self.kind.is_known = true;
        self
    }

    pub fn known(&self) -> Option<KnownItem<'g>> {
        let Item { plus, charges, improved, .. } = *self.item;
        let module = &*self.kind.game.module;
        let (property, improvement) =
            (self.item.property.map(|id| &module[id].knack), self.item.improvement(module));
        let damage = self.item.damage(module);
        self.kind.known().map(|kind| KnownItem {
            kind,
            plus,
            damage,
            charges,
            property,
            improvement,
            improved,
        })
    }

    pub fn count(&self) -> i32 {
        self.item.count
    }

    pub fn label(&self) -> Option<&str> {
        self.item.label.as_deref().or(self.kind.label())
    }

    /// One that has come to light.
    pub fn flaw(&self) -> Option<Flaw> {
        let flaw = self.item.cursed.then_some(Flaw::Cursed);
        flaw.or(self.item.poisoned.then_some(Flaw::Poisoned)).filter(|_| self.item.curse_known)
    }

    pub fn fits_in_pack(&self) -> bool {
        self.kind.game.stats().room_for(&self.item).is_ok()
    }

    pub fn joins_a_stack_in_pack(&self) -> bool {
        let game = self.kind.game;
        game.hero.pack.iter().any(|carried| carried.item.stacks_with(&self.item, &game.module))
    }

    pub fn selling_price(&self) -> i32 {
        let game = self.kind.game;
        let count = if game.module[self.item.kind].comes_in_heaps() { self.count() } else { 1 };
        conversation::selling_price(game, &Item { count, ..self.item.clone().into_owned() })
    }
}

#[derive(Clone)]
pub struct PackEntry<'g> {
    pub letter: Letter,
    pub slot: Option<Slot>,
    pub item: SeenItem<'g>,
}

impl PackEntry<'_> {
    pub fn is_stuck(&self) -> bool {
        self.slot.is_some() && self.item.flaw() == Some(Flaw::Cursed)
    }
}

impl<'g> View<'g> {
    pub fn kind(self, id: ObjectId) -> SeenKind<'g> {
        SeenKind { game: self.game, id, is_known: self.game.knowledge.knows(id) }
    }

    /// The name of the disguise that a kind brings to the deal, whichever kind wears it.
    pub fn disguise_of(self, id: ObjectId) -> Option<&'g str> {
        self.game.module[id].disguise.as_ref().map(|disguise| &*disguise.name)
    }

    /// Without its disguise, if the game is over.
    pub fn last_kind(self, id: ObjectId) -> SeenKind<'g> {
        let kind = self.kind(id);
        SeenKind { is_known: kind.is_known || !self.is_playing(), ..kind }
    }

    /// The object of an event.
    pub fn item(self, sealed: &'g SealedItem) -> SeenItem<'g> {
        SeenItem::new(self.game, Cow::Borrowed(&sealed.0))
    }

    fn entry(self, carried: &'g Carried) -> PackEntry<'g> {
        let item = SeenItem::new(self.game, Cow::Borrowed(&carried.item));
        PackEntry { letter: carried.letter, slot: carried.slot, item }
    }

    /// In the order of its letters.
    pub fn pack(self) -> impl Iterator<Item = PackEntry<'g>> {
        self.game.hero.pack.iter().map(move |carried| self.entry(carried))
    }

    pub fn carried(self, letter: Letter) -> Option<PackEntry<'g>> {
        self.game.hero.pack.get(letter).map(|carried| self.entry(carried))
    }

    pub fn in_slot(self, slot: Slot) -> Option<PackEntry<'g>> {
        self.game.hero.pack.in_slot(slot).map(|carried| self.entry(carried))
    }

    /// With no secret left, if the game is over.
    pub fn last_pack(self) -> impl Iterator<Item = PackEntry<'g>> {
        self.pack().map(move |mut entry| {
            if !self.is_playing() {
                entry.item = entry.item.disclosed();
                entry.item.item.to_mut().curse_known = true;
            }
            entry
        })
    }

    /// The kinds of a class that begin in disguise: those now known, and then the others by their
    /// looks, since the module's order would tell which is which.
    pub fn discoveries(self, class: Class) -> Vec<SeenKind<'g>> {
        let module = &self.game.module;
        let is_listed =
            |id: &ObjectId| module[*id].class == class && module[*id].disguise.is_some();
        let mut kinds =
            Vec::from_iter(ObjectId::all(module).filter(is_listed).map(|id| self.kind(id)));
        kinds.sort_by_key(|kind| (!kind.is_known).then(|| kind.name()));
        kinds
    }
}

#[cfg(test)]
impl SeenItem<'_> {
    pub fn into_item(self) -> Item {
        self.item.into_owned()
    }
}
