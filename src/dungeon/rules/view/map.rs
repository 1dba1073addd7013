//! The level as the hero remembers it.

use std::borrow::Cow;

use super::{game_view::View, items::SeenItem};
use crate::{
    base::{
        dice::Rng,
        grid::{Grid, Pos},
    },
    dungeon::{
        module::{Cache, Pick, Terrain, TrapId},
        rules::{
            game::Game,
            state::{monster::Awareness, spawn},
        },
    },
};

/// An object on the hero's map. A monster that poses passes for one in every detail.
#[derive(Clone)]
pub struct SeenObject<'g> {
    pub pos: Pos,
    pub item: SeenItem<'g>,
    /// The hero has stood on it.
    pub is_visited: bool,
    /// Taking it makes others vanish, as the hero was told on the visit.
    pub is_one_of_several: bool,
    /// By the hero.
    pub was_dropped: bool,
}

impl<'g> View<'g> {
    /// Each square as the hero last saw it.
    pub fn map(self) -> &'g Grid<Option<Terrain>> {
        &self.game.level.memory
    }

    pub fn remembered(self, pos: Pos) -> Option<Terrain> {
        self.game.level.remembered(pos)
    }

    pub fn underfoot(self) -> Terrain {
        self.game.level.at(self.here())
    }

    pub fn squares_of(self, terrain: Terrain) -> impl Iterator<Item = Pos> {
        self.map().squares_where(move |it| *it == Some(terrain))
    }

    pub fn can_see(self, pos: Pos) -> bool {
        self.game.can_see(pos)
    }

    pub fn traps(self) -> impl Iterator<Item = (Pos, TrapId)> {
        self.game.level.traps.iter().filter(|trap| trap.known).map(|trap| (trap.pos, trap.kind))
    }

    pub fn trap_at(self, pos: Pos) -> Option<TrapId> {
        self.traps().find(|(at, _)| *at == pos).map(|(_, kind)| kind)
    }

    pub fn sign_at(self, pos: Pos) -> Option<&'g str> {
        self.remembered(pos).and(self.game.level.sign_at(pos)).map(|sign| &*sign.text)
    }

    pub fn signs(self) -> impl Iterator<Item = Pos> {
        let signs = self.game.level.signs.iter().map(|sign| sign.pos);
        signs.filter(move |pos| self.remembered(*pos).is_some())
    }

    /// Where a rumour has marked something buried.
    pub fn hoards(self) -> impl Iterator<Item = Pos> {
        let objects = self.game.level.objects.iter();
        objects.filter(|it| it.cache == Cache::Buried && it.known).map(|it| it.pos)
    }

    /// In reading order.
    pub fn objects(self) -> Vec<SeenObject<'g>> {
        let mut objects = Vec::from_iter(self.objects_where(|_| true));
        objects.sort_by_key(|object| (object.pos.y, object.pos.x));
        objects
    }

    pub fn object_at(self, pos: Pos) -> Option<SeenObject<'g>> {
        self.objects_where(|at| at == pos).next()
    }

    fn objects_where(
        self,
        suits: impl Fn(Pos) -> bool + Copy,
    ) -> impl Iterator<Item = SeenObject<'g>> {
        let Game { level, module, .. } = self.game;
        let real = level
            .objects
            .iter()
            .filter(move |it| suits(it.pos) && it.known && it.cache == Cache::Open);
        let real = real.map(move |object| SeenObject {
            pos: object.pos,
            item: SeenItem::new(self.game, Cow::Borrowed(&object.item)),
            is_visited: object.visited,
            is_one_of_several: object.visited && object.pick_one.is_some(),
            was_dropped: object.was_dropped,
        });
        let posers = level.monsters.iter().filter(|monster| monster.awareness == Awareness::Posing);
        real.chain(posers.filter_map(move |poser| {
            let (pos, kind) =
                (poser.last_seen.filter(|pos| suits(*pos))?, module[poser.kind].poses_as?);
            let mut rng = Rng::new(self.game.seed, &format!("pose {} {pos:?}", level.id.0));
            let item = spawn::items(module, &Pick::Kind(kind).into(), level.id, &mut rng).pop()?;
            let item = SeenItem::new(self.game, Cow::Owned(item));
            Some(SeenObject {
                pos,
                item,
                is_visited: false,
                is_one_of_several: false,
                was_dropped: false,
            })
        }))
    }

    /// Squares that border on the unknown.
    pub fn frontier(self) -> impl Iterator<Item = Pos> {
        let map = self.map();
        let borders_unknown =
            |pos: &Pos| pos.neighbours().iter().any(|near| map.get(*near) == Some(&None));
        map.squares_where(|it| it.is_some_and(Terrain::is_walkable)).filter(borders_unknown)
    }

    /// Objects not yet stood on, and signs not yet read.
    pub fn curiosities(self) -> impl Iterator<Item = Pos> {
        let objects = self.objects().into_iter().filter(|object| !object.is_visited);
        let signs = self.game.level.signs.iter().filter(|sign| !sign.read).map(|sign| sign.pos);
        objects
            .map(|object| object.pos)
            .chain(signs.filter(move |pos| self.remembered(*pos).is_some()))
    }
}
