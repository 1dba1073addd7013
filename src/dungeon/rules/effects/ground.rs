//! Substances at work: spilling them, suffering them, and their part of a round. Their effects leave a
//! [`Trigger`] for the caller to run.

use std::collections::BTreeSet;

use super::context::Context;
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Attitude, DeepHarm, Power, Reagent, Spread, SubstanceId},
        rules::{
            event::Event,
            game::Game,
            state::{body::Actor, scratch::Trigger, status::Cause},
            world::{
                attitude, damage, sight,
                substances::{self, Due},
            },
        },
    },
};

/// Monsters suffer it at once. The hero always has a key first.
pub fn spill(game: &mut Game, squares: impl IntoIterator<Item = Pos>, kind: SubstanceId) {
    let spare = game.module[kind].spreads;
    for pos in squares {
        let Some(laid) = substances::lay(game, pos, kind, spare) else { continue };
        if game.can_see(pos) && !game.events.contains(&Event::Spilled(laid)) {
            game.tell(Event::Spilled(laid));
        }
        if let Some(index) = game.level.monster_index(pos) {
            suffer(game, index.into(), laid);
        }
    }
    if game.module[kind].is_opaque {
        sight::cast_light(game);
    }
}

/// What comes from the hero misses the hero's own square, unless that is its middle.
pub fn splash(game: &mut Game, middle: Pos, kind: SubstanceId, spread: Spread, context: Context) {
    let (level, is_the_heros) = (&game.level, context.source == Some(Actor::Hero));
    let radius = match spread {
        Spread::OneSquare => return spill(game, [middle], kind),
        Spread::Splash if is_the_heros => {
            1 + game.stats().power(Power::Splashing).clamp(0, 3) as u16
        }
        Spread::Splash => 1,
    };
    let reach = level
        .terrain()
        .flood([middle], |pos| middle.distance(pos) <= radius && !level.at(pos).stops_missiles());
    let is_spared = |pos: &Pos| is_the_heros && *pos == game.here() && *pos != middle;
    let squares =
        Vec::from_iter(reach.squares_where(Option::is_some).filter(|pos| !is_spared(pos)));
    spill(game, squares, kind);
}

pub fn suffer(game: &mut Game, actor: Actor, kind: SubstanceId) {
    let module = game.module.clone();
    let substance = &module[kind];
    let does_nothing = substance.harm.0 == 0 && substance.effects.is_empty();
    if does_nothing || !game.body(actor).is_alive() || !substances::reaches(game, actor, kind) {
        return;
    }
    if substance.once {
        game.level.spills.remove(game.body(actor).pos, |_, it| it == kind);
    }
    hurt(game, actor, substance.harm, kind);
    if !substance.effects.is_empty() {
        game.scratch.triggers.push(Trigger::Substance {
            kind,
            victim: actor,
            credit: credit(game, actor),
        });
    }
}

/// Whatever the ground does to an enemy is put down to the hero's cunning.
fn credit(game: &Game, victim: Actor) -> Option<Actor> {
    victim.monster().filter(|index| game[*index].is_hostile()).map(|_| Actor::Hero)
}

fn hurt(game: &mut Game, actor: Actor, harm: DeepHarm, kind: SubstanceId) {
    let points = harm.at(game.depth());
    if points > 0 {
        if let Actor::Monster(index) = actor {
            attitude::rouse(game, index);
        }
        game.tell_if_seen(actor, |who| Event::Suffered(who, kind, points));
        damage::wound(game, actor, points, Cause::Substance(kind), credit(game, actor));
    }
}

fn is_exposed(game: &Game, actor: Actor) -> bool {
    game.is_playing()
        && game.body(actor).is_alive()
        && (actor != Actor::Hero || game.scratch.stood == Some(game.here()))
}

/// Once a round, after the monsters.
pub fn run(game: &mut Game) {
    if game.level.spills.all().next().is_none() {
        return;
    }
    let due = substances::due(game, |patch| patch.is_fresh);
    for actor in game.level.monster_indices().map(Actor::Monster).chain([Actor::Hero]) {
        for patch in game.level.spills.at(game.body(actor).pos).filter(|it| !it.is_fresh) {
            if is_exposed(game, actor) {
                suffer(game, actor, patch.kind);
            }
        }
    }
    let mut told = BTreeSet::new();
    for (pos, due) in due {
        if game.can_see(pos) && told.insert(due) {
            game.tell(Event::Reaction(due.0, due.1));
        }
        react(game, pos, due);
    }
    substances::spread_and_fade(game);
}

fn react(game: &mut Game, pos: Pos, due: Due) {
    let module = game.module.clone();
    let reaction = due.reaction(&module);
    match reaction.with {
        Reagent::Substance(reagent) => game.level.spills.remove(pos, |_, it| it == reagent),
        // What a foot would flatten is used up.
        Reagent::Terrain(terrain) => {
            game.level.set_terrain(pos, terrain.properties().trodden.unwrap_or(terrain))
        }
    }
    let product = reaction.becomes.filter(|kind| game.level.spill(pos, *kind, 0, &module));
    let Some(actor) = game.actor_at(pos).filter(|actor| is_exposed(game, *actor)) else { return };
    // Breathing a gas is one thing, and being in it when it goes up another.
    let is_spared = match actor {
        Actor::Hero => game.stats().is_immune_to(due.culprit(&module)),
        Actor::Monster(index) => {
            game[index].attitude == Attitude::Peaceful || game.kind(index).immune.contains(&due.0)
        }
    };
    if !is_spared {
        hurt(game, actor, reaction.harm, due.culprit(&module));
    }
    if let Some(product) = product {
        suffer(game, actor, product);
    }
}
