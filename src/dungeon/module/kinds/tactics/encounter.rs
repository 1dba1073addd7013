//! Monsters that are met together, on ground that suits them.

use crate::dungeon::module::kinds::{
    common::Spawn,
    ids::{FeatureId, MonsterId, SubstanceId},
    terrain::Terrain,
};

#[derive(Debug)]
pub struct Encounter {
    /// For each, the kinds that it may be. They wake together.
    pub members: Vec<Vec<MonsterId>>,
    /// A pool of each lies near them.
    pub spills: Vec<SubstanceId>,
    pub features: Vec<FeatureId>,
    /// It turns up only where there is some of this.
    pub near: Option<Terrain>,
    pub spawn: Spawn,
}
