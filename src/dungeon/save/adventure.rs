//! A module together with its source.

use std::sync::Arc;

use anyhow::Context;

use crate::dungeon::module::{
    Edition, HeroId, Module,
    compile::{Compiled, Report, parse_stored},
    source::Source,
};

/// A module that is ready to be played, with the source that its saves will carry.
#[derive(Clone)]
pub struct Adventure {
    pub module: Arc<Module>,
    pub source: Arc<Source>,
}

impl From<Compiled> for Adventure {
    fn from(Compiled { module, source, .. }: Compiled) -> Self {
        Self { module: module.into(), source: source.into() }
    }
}

impl Adventure {
    /// From the source in a save, which is not checked again.
    pub fn of_stored(source: Arc<Source>) -> Result<Self, Report> {
        Ok(Self { module: parse_stored(&source)?.into(), source })
    }

    fn is_built_in(&self) -> bool {
        let built_in = Source::built_in_edition(&self.module.id, self.module.edition);
        built_in.is_some_and(|source| source == *self.source)
    }

    /// Only a built-in module has more editions than one. `None` means its own.
    pub fn in_edition(&self, edition: Option<Edition>) -> anyhow::Result<Self> {
        let (title, own) = (&self.module.title, self.module.edition);
        let Some(edition) = edition.filter(|edition| *edition != own) else {
            return Ok(self.clone());
        };
        let source =
            Source::built_in_edition(&self.module.id, edition).filter(|_| self.is_built_in());
        let source = source.with_context(|| {
            format!("{title} is of edition {own}, and has no edition {edition}")
        })?;
        Ok(Self::of_stored(source.into())?)
    }

    /// The first, if none is named.
    pub fn hero(&self, id: Option<&str>) -> anyhow::Result<HeroId> {
        let Some(id) = id else { return Ok(HeroId::default()) };
        self.module.find_hero(id).with_context(|| {
            let known =
                Vec::from_iter(self.module.heroes.iter().map(|hero| hero.id.as_str())).join(", ");
            format!(
                "{} has no hero `{}`; choose from: {known}",
                self.module.title,
                id.escape_debug()
            )
        })
    }

    /// Whether it is a built-in module of which there is a later edition.
    pub fn is_superseded(&self) -> bool {
        self.module.edition < Edition::NEWEST && self.is_built_in()
    }

    /// Whether the module has been edited since `earlier`. A new edition of a built-in one is no edit.
    pub fn differs_from(&self, earlier: &Self) -> bool {
        let is_next_edition =
            || self.module.id == earlier.module.id && earlier.is_superseded() && self.is_built_in();
        self.source != earlier.source && !is_next_edition()
    }
}
