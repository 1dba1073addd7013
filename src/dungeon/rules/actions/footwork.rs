//! A weapon's move.

use super::melee;
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Footwork, Occasion},
        rules::{
            combat::footwork::Manoeuvre,
            effects::shove,
            event::Event,
            game::Game,
            state::{body::Actor, monster::Gait},
            world::{movement, vitals},
        },
    },
};

const SQUARES_PUSHED: i32 = 2;

/// `walk` takes the hero to a square, if the move has a step in it.
pub fn perform(game: &mut Game, way: Direction, manoeuvre: Manoeuvre, walk: fn(&mut Game, Pos)) {
    let (Manoeuvre { footwork, foes, end }, start) = (manoeuvre, game.here());
    game.tell(Event::Footwork(footwork));
    let had_poise = game.hero.has_poise();

    if matches!(footwork, Footwork::Lunge | Footwork::Circle) {
        walk(game, end);
    }
    let stance = game.here();
    for index in foes {
        // A trap or a retort may have moved either of them.
        let is_in_line = game.here().in_line_with(game[index].pos()).is_some();
        if game.here() != stance || !is_in_line || !melee::land_blow(game, index) {
            continue;
        }
        let foe = Actor::Monster(index);
        match footwork {
            Footwork::Push => shove::shove(
                game,
                foe,
                way,
                SQUARES_PUSHED + game.stats().leverage(),
                Some(Actor::Hero),
            ),
            Footwork::Pull => {
                let gap = i32::from(start.distance(game[index].pos())) - 1;
                shove::shove(game, foe, way.opposite(), gap, Some(Actor::Hero));
            }
            Footwork::Swap
                if game[index].is_alive() && (game[index].pos(), game.here()) == (end, start) =>
            {
                movement::displace(game, foe, start);
                walk(game, end);
                movement::spring_trap(game, foe, Some(Actor::Hero));
            }
            _ => {}
        }
        if !matches!(footwork, Footwork::Pass | Footwork::Circle) {
            shove::stagger(game, foe);
        }
        if had_poise {
            vitals::note(game, Occasion::Move, foe);
        }
    }
    // Last, so that a move does not pay for itself by its own kill.
    // Circling is free, but what a knack adds to it is not.
    if footwork.takes_poise() || game.stats().answers(Occasion::Move) {
        vitals::spend_poise(game);
    }
    let has_step_left = matches!(footwork, Footwork::Pass | Footwork::Swap) && game.here() == start;
    if has_step_left && game.is_playing() && movement::is_free(game, end, Gait::Walks) {
        walk(game, end);
    }
}
