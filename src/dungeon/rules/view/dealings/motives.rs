//! What the hero has found out about wants and fears.

use std::cmp::Reverse;

use crate::dungeon::{
    module::{Id, MonsterId, Motive, TalkId},
    rules::{
        view::game_view::View,
        world::dealings::{motives, terms::Terms},
    },
};

/// How sure the hero can be of a choice that plays on a motive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    Untried,
    Right,
    Wrong,
}

/// All that is known of one kind.
pub struct Dossier<'g> {
    pub kind: MonsterId,
    pub known: Option<&'g Motive>,
    /// Of the known one, if it wears out.
    pub uses_left: Option<u8>,
    pub tell: Option<&'g str>,
    pub ruled_out: Vec<&'g Motive>,
}

impl<'g> View<'g> {
    pub(super) fn dossier_of(self, kind: MonsterId, talk: TalkId) -> Option<Dossier<'g>> {
        let game = self.game;
        let (insight, number) = (game.story.insights.get(&talk)?, motives::dealt(game, talk)?);
        let motive = game.module[talk].choices[number].motive.as_deref()?;
        let tried =
            game.module[talk].motives().filter(|(it, _)| insight.ruled_out.contains(&(*it as u8)));
        Some(Dossier {
            kind,
            known: insight.is_known.then_some(motive),
            uses_left: Terms { game, listener: None, talk, number }
                .uses_left()
                .filter(|_| insight.is_known),
            tell: motive.tell.as_deref().filter(|_| insight.has_seen_tell),
            ruled_out: tried.map(|(_, motive)| motive).collect(),
        })
    }

    pub fn dossier(self, kind: MonsterId) -> Option<Dossier<'g>> {
        self.dossier_of(kind, self[kind].talk?)
    }

    /// The deepest kinds first.
    pub fn dossiers(self) -> Vec<Dossier<'g>> {
        let mut all =
            Vec::from_iter(MonsterId::all(&self.game.module).filter_map(|kind| self.dossier(kind)));
        all.sort_by_key(|it| Reverse(*self[it.kind].spawn.depths.end()));
        all
    }
}
