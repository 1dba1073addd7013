//! Whom a substance is a danger to, what is about to react, and how substances spread and fade.

use std::collections::BTreeMap;

use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Attitude, Layer, Module, Reaction, Reagent, SubstanceId, Trait},
        rules::{
            game::Game,
            state::{body::Actor, spills::Patch},
        },
    },
};

/// Wings clear what is on the floor, and those who are not in the fight look after themselves.
pub fn reaches(game: &Game, actor: Actor, substance: SubstanceId) -> bool {
    let Actor::Monster(index) = actor else { return !game.stats().is_immune_to(substance) };
    let kind = game.kind(index);
    game[index].attitude != Attitude::Peaceful
        && !kind.immune.contains(&substance)
        && !(kind.has(Trait::Flies) && game.module[substance].layer == Layer::Floor)
}

pub fn is_hazard_to(game: &Game, actor: Actor, pos: Pos) -> bool {
    let mut patches = game.level.spills.at(pos);
    patches.any(|patch| game.module[patch.kind].is_hazard() && reaches(game, actor, patch.kind))
}

/// A reaction, by the substance that has it and its number there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Due(pub SubstanceId, pub usize);

impl Due {
    pub fn reaction(self, module: &Module) -> &Reaction {
        &module[self.0].reactions[self.1]
    }

    /// What its harm is blamed on, and what the hero must be immune to in order to be spared.
    pub fn culprit(self, module: &Module) -> SubstanceId {
        match self.reaction(module).with {
            Reagent::Substance(reagent) => reagent,
            Reagent::Terrain(_) => self.0,
        }
    }
}

/// The reactions of the coming round, one to a square. What is `fresh` takes no part, so nothing
/// reacts that the player has not been shown.
pub fn due(game: &Game, fresh: impl Fn(Patch) -> bool) -> BTreeMap<Pos, Due> {
    let (level, module, mut due) = (&game.level, &*game.module, BTreeMap::new());
    let holds = |pos: Pos, reaction: &Reaction| match reaction.with {
        Reagent::Substance(kind) => level.spills.at(pos).any(|it| it.kind == kind && !fresh(it)),
        Reagent::Terrain(terrain) => {
            level.at(pos) == terrain && reaction.becomes.is_none_or(|it| !level.spills.has(pos, it))
        }
    };
    let active =
        level.spills.all().filter(|(_, it)| !fresh(*it) && !module[it.kind].reactions.is_empty());
    for (source, patch) in active {
        let reactions = &module[patch.kind].reactions;
        for pos in source.sides().into_iter().chain([source]) {
            // In a wide fire most neighbours are only more of the same.
            let is_all_alike = level.at(pos) == level.at(source)
                && pos != source
                && level.spills.at(pos).map(|it| it.kind).eq([patch.kind]);
            if is_all_alike || due.contains_key(&pos) {
                continue;
            }
            let Some(number) = reactions.iter().position(|it| holds(pos, it)) else { continue };
            due.insert(pos, Due(patch.kind, number));
            if reactions[number].runs {
                let body = level.terrain().flood([pos], |pos| holds(pos, &reactions[number]));
                due.extend(
                    body.squares_where(Option::is_some).map(|pos| (pos, Due(patch.kind, number))),
                );
            }
        }
    }
    due.retain(|pos, _| level.terrain().contains(*pos));
    due
}

/// Returns what came to lie there: fire that is spilled on water is steam at once.
pub fn lay(game: &mut Game, pos: Pos, kind: SubstanceId, spare: u8) -> Option<SubstanceId> {
    let module = &game.module;
    let earlier = game.level.spills.get(pos, module[kind].layer);
    let mut reactions = earlier.into_iter().flat_map(|patch| &module[patch.kind].reactions);
    let (kind, spare) = match reactions.find(|it| it.with == Reagent::Substance(kind)) {
        Some(reaction) => (reaction.becomes?, 0),
        None => (kind, spare),
    };
    game.level.spill(pos, kind, spare, module).then_some(kind)
}

/// Each patch shares out what it has to spare, so gas goes farther down a passage than in a hall.
pub fn spread_and_fade(game: &mut Game) {
    let (level, module) = (&mut game.level, &*game.module);
    for (pos, patch) in
        Vec::from_iter(level.spills.all().filter(|(_, it)| it.spare > 0 && !it.is_fresh))
    {
        let layer = module[patch.kind].layer;
        let is_free =
            |pos: &Pos| layer.fits(level.at(*pos)) && level.spills.get(*pos, layer).is_none();
        let free = Vec::from_iter(pos.sides().into_iter().filter(is_free).take(patch.spare.into()));
        for next in &free {
            let spare = patch.spare / free.len() as u8 - 1;
            level.put_patch(*next, Patch { spare, is_fresh: true, ..patch }, module);
        }
        level.put_patch(pos, Patch { spare: 0, ..patch }, module);
    }
    level.spills.retain(|patch| {
        patch.turns = patch.turns.map(|turns| turns.saturating_sub((!patch.is_fresh).into()));
        patch.turns != Some(0)
    });
}
