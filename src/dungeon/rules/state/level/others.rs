//! The levels where the hero is not.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::{Deref, DerefMut},
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

use super::Level;
use crate::dungeon::{
    module::{LevelId, MonsterId},
    rules::state::monster::Monster,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OtherLevels {
    levels: BTreeMap<LevelId, Arc<Level>>,
    /// Where each kind lives, since a plot may ask that every turn. Any change drops it.
    #[serde(skip)]
    homes: OnceLock<Arc<BTreeMap<MonsterId, Vec<LevelId>>>>,
}

impl OtherLevels {
    pub fn monsters_of_kind(&self, kind: MonsterId) -> impl Iterator<Item = &Monster> {
        let homes = self.homes.get_or_init(|| {
            let mut homes = BTreeMap::<_, Vec<_>>::new();
            for (id, level) in &self.levels {
                for kind in BTreeSet::from_iter(level.monsters.iter().map(|it| it.kind)) {
                    homes.entry(kind).or_default().push(*id);
                }
            }
            Arc::new(homes)
        });
        let levels = homes.get(&kind).into_iter().flatten();
        levels.flat_map(|id| &self.levels[id].monsters).filter(move |it| it.kind == kind)
    }
}

impl FromIterator<Level> for OtherLevels {
    fn from_iter<Levels: IntoIterator<Item = Level>>(levels: Levels) -> Self {
        let levels = levels.into_iter().map(|level| (level.id, Arc::new(level))).collect();
        Self { levels, homes: OnceLock::new() }
    }
}

impl Deref for OtherLevels {
    type Target = BTreeMap<LevelId, Arc<Level>>;

    fn deref(&self) -> &Self::Target {
        &self.levels
    }
}

impl DerefMut for OtherLevels {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.homes.take();
        &mut self.levels
    }
}
