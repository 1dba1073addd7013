//! An optimistic walk of the whole module.
//!
//! The module becomes rules of the form "this fact follows from that one, if these hold too".
//! Nothing is ever used up or undone, so whatever can happen in a game follows from the rules, and
//! what does not follow cannot happen. A new effect or test must keep that true.

mod effects;
mod fact;
mod graph;
mod levels;
mod places;
mod rules;
mod story;
mod trail;
mod zones;

pub use fact::{Deed, Fact, Site};
pub use graph::{Graph, Means, Reached};
pub use trail::{End, Link, Tie, Tracer, Trail};
pub use zones::Zones;

use super::scripts::Script;
use crate::dungeon::module::Module;
use rules::Rules;

/// The zones are those of each drawing that can be in a game.
pub fn survey<'m>(module: &'m Module, scripts: &[Script]) -> (Graph, Vec<Zones<'m>>) {
    let mut rules = Rules::new(module, scripts);
    rules.story();
    for script in scripts {
        rules.script(script);
    }
    let zones = rules.places();
    (rules.graph, zones)
}
