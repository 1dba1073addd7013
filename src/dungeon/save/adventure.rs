//! A module together with its source.

use std::sync::{Arc, Mutex, OnceLock, Weak};

use anyhow::Context;

use crate::{
    base::dice::Seed,
    dungeon::module::{
        Edition, HeroId, Module,
        compile::{Compiled, Report, parse_dealt, parse_stored},
        source::Source,
    },
};

/// A module that is ready to be played, with the source that its saves will carry.
#[derive(Clone)]
pub struct Adventure {
    pub source: Arc<Source>,
    readings: Arc<Readings>,
}

/// Reading the source is most of the time that a start takes, so none is made twice or too soon.
#[derive(Default)]
struct Readings {
    plain: OnceLock<Arc<Module>>,
    last_dealt: Mutex<Option<(Seed, Weak<Module>)>>,
}

impl From<Compiled> for Adventure {
    fn from(Compiled { module, source, .. }: Compiled) -> Self {
        Self::new(module.into(), source.into())
    }
}

impl Adventure {
    pub fn new(module: Arc<Module>, source: Arc<Source>) -> Self {
        Self { source, readings: Readings { plain: module.into(), ..Readings::default() }.into() }
    }

    /// In its newest edition.
    pub fn built_in(name: &str) -> Option<Self> {
        Some(Self { source: Source::built_in(name)?.into(), readings: Arc::default() })
    }

    /// From the source in a save, which is not checked again.
    pub fn of_stored(source: Arc<Source>) -> Result<Self, Report> {
        Ok(Self::new(parse_stored(&source)?.into(), source))
    }

    pub fn module(&self) -> &Arc<Module> {
        let read = || parse_stored(&self.source).expect("a test compiles each built-in module");
        self.readings.plain.get_or_init(|| read().into())
    }

    /// The module as the game of this seed has it.
    pub fn dealt_by(&self, seed: Seed) -> Result<Arc<Module>, Report> {
        if let Some(module) = self.readings.plain.get().filter(|it| it.source_to_deal.is_none()) {
            return Ok(module.clone());
        }
        let mut last = self.readings.last_dealt.lock().unwrap_or_else(|it| it.into_inner());
        let kept = last.as_ref().filter(|(of, _)| *of == seed).and_then(|(_, it)| it.upgrade());
        let module = kept.map_or_else(|| parse_dealt(&self.source, seed).map(Arc::new), Ok)?;
        *last = Some((seed, Arc::downgrade(&module)));
        Ok(module)
    }

    fn is_built_in(&self) -> bool {
        let built_in = Source::built_in_edition(&self.module().id, self.module().edition);
        built_in.is_some_and(|source| source == *self.source)
    }

    /// Only a built-in module has more editions than one. `None` means its own.
    pub fn in_edition(&self, edition: Option<Edition>) -> anyhow::Result<Self> {
        let (title, own) = (&self.module().title, self.module().edition);
        let Some(edition) = edition.filter(|edition| *edition != own) else {
            return Ok(self.clone());
        };
        let source =
            Source::built_in_edition(&self.module().id, edition).filter(|_| self.is_built_in());
        let source = source.with_context(|| {
            format!("{title} is of edition {own}, and has no edition {edition}")
        })?;
        Ok(Self::of_stored(source.into())?)
    }

    /// The first, if none is named.
    pub fn hero(&self, id: Option<&str>) -> anyhow::Result<HeroId> {
        let Some(id) = id else { return Ok(HeroId::default()) };
        self.module().find_hero(id).with_context(|| {
            let known =
                Vec::from_iter(self.module().heroes.iter().map(|hero| hero.id.as_str())).join(", ");
            format!(
                "{} has no hero `{}`; choose from: {known}",
                self.module().title,
                id.escape_debug()
            )
        })
    }

    /// Whether it is a built-in module of which there is a later edition.
    pub fn is_superseded(&self) -> bool {
        self.module().edition < Edition::NEWEST && self.is_built_in()
    }

    /// Whether the module has been edited since `earlier`. A new edition of a built-in one is no edit.
    pub fn differs_from(&self, earlier: &Self) -> bool {
        let is_next_edition = || {
            earlier.is_superseded()
                && Source::built_in(&earlier.module().id).is_some_and(|it| it == *self.source)
        };
        self.source != earlier.source && !is_next_edition()
    }
}
