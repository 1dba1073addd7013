//! Which steps are the weapon's move. It goes only by what the hero sees, so it can be shown ahead.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Condition, Footwork},
        rules::{
            effects::shove,
            game::Game,
            state::{body::MonsterIndex, monster::Gait},
            world::{projectile, sight},
        },
    },
};

const LONGEST_PULL: i32 = 3;

pub struct Manoeuvre {
    pub footwork: Footwork,
    /// There is at least one.
    pub foes: Vec<MonsterIndex>,
    /// Where it leaves the hero.
    pub end: Pos,
}

pub fn of_step(game: &Game, way: Direction) -> Option<Manoeuvre> {
    let footwork =
        game.stats().footwork().filter(|it| game.hero.has_poise() || !it.takes_poise())?;
    let (body, here, ahead) = (&game.hero.body, game.here(), game.here().step(way));
    let foe_at = |pos: Pos| {
        game.level.monster_index(pos).filter(|it| game[*it].is_hostile() && game.sees(&game[*it]))
    };
    let beside = |pos: Pos| Vec::from_iter(pos.sides().into_iter().filter_map(foe_at));
    let is_empty = |pos: Pos| sight::seen_monster_at(game, pos).is_none();
    let is_footing = game.level.at(ahead).is_walkable() && !body.is(Condition::Hold);
    let can_step = is_footing && is_empty(ahead);
    let (foes, end) = match footwork {
        _ if body.is(Condition::Confusion) => return None,
        Footwork::Pass if can_step => {
            (beside(here).into_iter().filter(|it| !beside(ahead).contains(it)).collect(), ahead)
        }
        Footwork::Circle if can_step => {
            (beside(here).into_iter().filter(|it| beside(ahead).contains(it)).collect(), ahead)
        }
        _ if way.is_diagonal() => return None,
        Footwork::Lunge if can_step => {
            (vec![foe_at(ahead.step(way)).filter(|_| game.has_line_to(ahead.step(way)))?], ahead)
        }
        Footwork::Push => (vec![foe_at(ahead)?], here),
        Footwork::Swap if is_footing => {
            let can_be_moved = |it: &MonsterIndex| {
                !shove::holds_firm(game, (*it).into())
                    && game.level.admits(Gait::of(game.kind(*it)), here)
            };
            (vec![foe_at(ahead).filter(can_be_moved)?], ahead)
        }
        Footwork::Pull if is_empty(ahead) => {
            let line = projectile::straight(here, way, LONGEST_PULL + game.stats().leverage());
            let is_open = |pos: &Pos| {
                game.has_line_to(*pos)
                    && (game.level.at(*pos).is_walkable() || game.level.at(*pos).is_gap())
            };
            (vec![foe_at(line.take_while(is_open).find(|pos| !is_empty(*pos))?)?], here)
        }
        _ => return None,
    };
    (!foes.is_empty()).then_some(Manoeuvre { footwork, foes, end })
}
