//! The view itself: the hero, the level's place in the dungeon, and the module's own words.

use std::ops::Index;

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{
            Depth, Edition, Ending, EndingId, Faction, FactionId, FountainId, FountainKind,
            HeroKind, Knack, LevelId, MonsterId, MonsterKind, PerkId, Region, Secret, SecretId,
            Substance, SubstanceId, TrapId, TrapKind,
        },
        rules::{
            game::Game,
            state::{
                hero::Hero,
                status::{Cause, Status},
            },
            stats::Stats,
            world::{
                healing::{self, NoHealing},
                story::gates,
            },
        },
    },
};

#[derive(Clone, Copy)]
pub struct View<'g> {
    pub(super) game: &'g Game,
}

impl Game {
    pub fn view(&self) -> View<'_> {
        View { game: self }
    }
}

impl<'g> View<'g> {
    pub(in crate::dungeon::rules) fn real(self) -> &'g Game {
        self.game
    }

    pub fn edition(self) -> Edition {
        self.game.module.edition
    }

    pub fn turn(self) -> u32 {
        self.game.turn
    }

    pub fn status(self) -> Status {
        self.game.status
    }

    pub fn is_playing(self) -> bool {
        self.game.is_playing()
    }

    /// But for the pack, which `pack` gives.
    pub fn hero(self) -> &'g Hero {
        &self.game.hero
    }

    pub fn hero_kind(self) -> &'g HeroKind {
        &self.game.module[self.hero().kind]
    }

    pub fn stats(self) -> Stats<'g> {
        self.game.stats()
    }

    pub fn here(self) -> Pos {
        self.game.here()
    }

    pub fn no_healing(self) -> Option<NoHealing> {
        healing::known_hindrance(self.game)
    }

    /// Flags are left out.
    pub fn secrets(self) -> impl Iterator<Item = &'g str> {
        self.game.knowledge.secrets.iter().filter_map(|id| self.game.module[*id].text.as_deref())
    }

    /// The paragraphs of the ending that has been reached.
    pub fn epilogue(self) -> Vec<&'g str> {
        let (Status::Won(id) | Status::Dead(Cause::Ending(id))) = self.status() else {
            return Vec::new();
        };
        let ending = &self.game.module[id];
        let earned = ending.epilogue.iter().filter(|(gate, _)| gates::is_open(self.game, gate));
        std::iter::once(&ending.text)
            .chain(earned.map(|(_, text)| text))
            .map(String::as_str)
            .collect()
    }

    /// Those that are still listed, oldest first.
    pub fn listed_secrets(self) -> impl Iterator<Item = &'g Secret> {
        let known = self.game.knowledge.secrets.iter().map(move |id| &self.game.module[*id]);
        known.filter(move |it| {
            it.text.is_some() && !it.until.iter().any(|test| gates::holds(self.game, test))
        })
    }

    pub fn depth(self) -> Depth {
        self.game.depth()
    }

    pub fn deepest(self) -> Depth {
        self.game.deepest()
    }

    pub fn bottom(self) -> Depth {
        self.game.module.bottom
    }

    pub fn region(self) -> &'g Region {
        self.game.module.region_of(self.level_id())
    }

    pub fn level_name(self) -> &'g str {
        self.game.module.level_name(self.level_id())
    }

    pub fn level_id(self) -> LevelId {
        self.game.level.id
    }

    pub fn is_in_a_branch(self) -> bool {
        self.game.module[self.level_id()].is_branch
    }

    /// Branches included.
    pub fn level_count(self) -> usize {
        self.game.module.levels.len()
    }

    /// What is told on first coming here.
    pub fn level_arrival(self) -> Option<&'g str> {
        self.game.module[self.level_id()].arrival.as_deref()
    }
}

/// The module's entries for what the hero has met. Objects are left out, since they wear disguises.
macro_rules! entries {
    ($($id:ty => $kind:ty,)*) => {$(
        impl Index<$id> for View<'_> {
            type Output = $kind;

            fn index(&self, id: $id) -> &$kind {
                &self.game.module[id]
            }
        }
    )*};
}

entries! {
    MonsterId => MonsterKind,
    TrapId => TrapKind,
    FountainId => FountainKind,
    SecretId => Secret,
    EndingId => Ending,
    FactionId => Faction,
    SubstanceId => Substance,
    PerkId => Knack,
}
