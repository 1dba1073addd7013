//! What an ally does, by its orders and its wounds.

use super::{
    action::{MonsterAction, Step},
    steps,
    thinker::Thinker,
};
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{Stance, Trait},
        rules::{combat::reach, state::monster::Monster, world::substances},
    },
};

/// Below this share of its health it keeps back, whatever it was told.
const BADLY_HURT: i32 = 40;
/// It goes for an enemy that is this near the hero.
const WATCH: u16 = 4;
const AT_HEEL: u16 = 2;

pub fn decide(thinker: &mut Thinker) -> MonsterAction {
    let Thinker { game, me, kind, .. } = *thinker;
    if game.is_first_edition() {
        return accompany(thinker);
    }
    let is_fit = (kind.damage.most() > 0 || !kind.on_hit.is_empty())
        && me.body.hp >= me.body.per_cent(BADLY_HURT);
    let wish = match me.stance {
        Stance::Follow if is_fit => accompany(thinker),
        Stance::Hold if is_fit => {
            strike(thinker).unwrap_or_else(|| MonsterAction::Move(steps::go_home(thinker)))
        }
        Stance::Hold => keep_back(thinker, steps::go_home(thinker)),
        Stance::Follow | Stance::KeepBack => {
            let wish = keep_up(thinker);
            keep_back(thinker, wish)
        }
    };
    heed_warnings(thinker, wish)
}

/// One that the hero is talking round is left to listen.
fn is_fair_game(thinker: &Thinker, foe: &Monster) -> bool {
    foe.is_hunting() && foe.plea.is_none() && !thinker.game.module[foe.kind].has(Trait::Spared)
}

fn strike(thinker: &Thinker) -> Option<MonsterAction> {
    thinker.neighbour(|it| is_fair_game(thinker, it)).map(|foe| MonsterAction::Strike(foe.into()))
}

fn keep_up(thinker: &mut Thinker) -> Step {
    if thinker.distance_to_hero() > AT_HEEL { steps::toward_hero(thinker) } else { Step::Stay }
}

/// It strikes any enemy beside it, goes for one that is near the hero, or else keeps up.
fn accompany(thinker: &mut Thinker) -> MonsterAction {
    let (game, pos) = (thinker.game, thinker.me.pos());
    strike(thinker).unwrap_or_else(|| {
        let foes =
            game.level.monsters.iter().filter(|foe| is_fair_game(thinker, foe) && foe.is_alive());
        let near = foes
            .map(Monster::pos)
            .filter(|foe| game.has_line_to(*foe) && game.here().distance(*foe) <= WATCH);
        let quarry = near.min_by_key(|foe| pos.distance(*foe));
        let step = quarry.and_then(|foe| steps::make_for(thinker, &foe.sides()));
        MonsterAction::Move(step.unwrap_or_else(|| keep_up(thinker)))
    })
}

/// In place of a step that would leave it where an enemy can strike it.
fn keep_back(thinker: &Thinker, wish: Step) -> MonsterAction {
    let game = thinker.game;
    let is_exposed = |pos: Pos| {
        pos.sides().iter().any(|side| game.level.monster_at(*side).is_some_and(Monster::is_hunting))
    };
    let goal = if let Step::To(pos) = wish { pos } else { thinker.me.pos() };
    let safe =
        |pos: Pos| (!is_exposed(pos)).then_some((game.here().distance(pos), goal.distance(pos)));
    MonsterAction::Move(
        is_exposed(goal).then(|| steps::best(thinker.options(), safe)).flatten().unwrap_or(wish),
    )
}

/// In place of an action that would leave it on a square that burns, or is about to be struck.
fn heed_warnings(thinker: &Thinker, wish: MonsterAction) -> MonsterAction {
    let (game, here) = (thinker.game, thinker.me.pos());
    let warnings =
        game.level.monsters.iter().filter_map(|monster| reach::of_warning(game, monster));
    let mut lit = Vec::from_iter(warnings.flat_map(|(_, squares)| squares));
    lit.extend(substances::due(game, |_| false).into_keys());
    lit.extend(thinker.fears(here).then_some(here));
    let end = if let MonsterAction::Move(Step::To(pos)) = wish { pos } else { here };
    if !lit.contains(&end) {
        return wish;
    }
    let safe = |pos: Pos| (!lit.contains(&pos)).then_some(end.distance(pos));
    steps::best(thinker.options(), safe)
        .map(MonsterAction::Move)
        .unwrap_or(if lit.contains(&here) { wish } else { MonsterAction::WAIT })
}
