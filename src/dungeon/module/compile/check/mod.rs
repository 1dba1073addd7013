//! Mistakes that no single table shows: ways that are blocked, and things that lead nowhere.
//!
//! Source that passes today must go on passing, so a new check holds only from a new edition. The
//! game must not rely on one for its safety, since a save's module is not checked.

mod checker;
mod endings;
mod kinds;
mod places;
mod talk;

use super::{locations::Locations, problems::Problems};
use crate::dungeon::module::Module;
use checker::Checker;

pub fn check(module: &Module, locations: &Locations, problems: &Problems) {
    let checker = Checker { module, locations, problems };
    checker.levels();
    checker.pieces();
    checker.regions();
    checker.launchers();
    checker.talks();
    checker.traders();
    checker.packs();
    checker.endings();
}
