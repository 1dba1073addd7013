//! Going from one level to another, and the guardians who bar the way.

use std::sync::Arc;

use super::{movement, vitals};
use crate::{
    base::grid::Pos,
    dungeon::{
        module::{
            Allies, Attitude, Behavior, Condition, Exit, LevelId, Occasion, Stance, Terrain, Trait,
        },
        rules::{
            event::{Event, HeroEvent, MonsterEvent},
            game::Game,
            state::{
                body::{ACTION, Actor},
                level::Level,
                monster::{Gait, Intent, Monster},
            },
            world::dealings::{account, collectors},
        },
    },
};

/// A monster that is left alone is whole again after this many turns.
const TURNS_TO_RECOVER: u32 = 50;

fn gatekeepers(game: &Game) -> impl Iterator<Item = &Monster> {
    game.level.monsters.iter().filter(|monster| {
        game.module[monster.kind].has(Trait::Guardian) && monster.is_hostile() && monster.is_alive()
    })
}

pub fn is_shut(game: &Game) -> bool {
    gatekeepers(game).next().is_some()
}

pub fn is_near_a_guardian(game: &Game, pos: Pos, distance: u16) -> bool {
    gatekeepers(game).any(|guardian| guardian.pos().distance(pos) <= distance)
}

/// One that the hero has met. Its end is always told of, so the hero knows that it still is one.
pub fn known_gatekeeper(game: &Game) -> Option<&Monster> {
    gatekeepers(game).find(|guardian| guardian.was_met || game.sees(guardian))
}

/// Told from how things stand after a deed, so that it holds for heirs and halves too.
pub fn tell_of_way_down(game: &mut Game) {
    let is_shut = is_shut(game);
    let has_changed = std::mem::replace(&mut game.scratch.was_shut, is_shut) != is_shut;
    if has_changed && game.is_playing() && game.level.find(Terrain::DownStairs).is_some() {
        game.tell(if is_shut { HeroEvent::WayShut } else { HeroEvent::WayOpened });
    }
}

/// A way down that leads back to its own level is none.
fn level_below(game: &Game) -> Option<LevelId> {
    match game.module[game.level.id].down {
        Exit::To(below) => Some(below).filter(|below| *below != game.level.id),
        Exit::Outside | Exit::Nowhere => None,
    }
}

/// Neither a guardian nor the bottom of the dungeon can be fallen past.
pub fn can_fall(game: &Game) -> bool {
    level_below(game).is_some() && !is_shut(game)
}

pub fn fall(game: &mut Game) {
    if let Some(below) = level_below(game) {
        game.tell(HeroEvent::Fell);
        collectors::take_up_trail(game);
        change_level(game, below, foot_of(game, below, Terrain::UpStairs));
    }
}

/// Where a level's own stairs are.
pub fn foot_of(game: &Game, level: LevelId, stairs: Terrain) -> Pos {
    let level = game.any_level(level);
    level.find(stairs).unwrap_or(level.entrance)
}

/// With those who follow.
pub fn climb(game: &mut Game, destination: LevelId, arrival: Pos) {
    let (from, is_new_level) = (game.level.id, game.any_level(destination).left_at.is_none());
    collectors::take_up_trail(game);
    let verdicts = Vec::from_iter(game.level.monsters.iter().map(|it| follows(game, it)));
    let mut verdicts = verdicts.into_iter();
    let followers = game.level.monsters.extract_if(.., |_| verdicts.next() == Some(true));
    let followers = Vec::from_iter(followers);
    let is_missed = |it: &&Monster| {
        it.attitude == Attitude::Ally && (game.sees(it) || !game.is_first_edition())
    };
    for kind in Vec::from_iter(game.level.monsters.iter().filter(is_missed).map(|ally| ally.kind)) {
        game.tell(Event::Monster(kind, MonsterEvent::StaysBehind));
    }
    change_level(game, destination, arrival);
    for mut follower in followers {
        if is_new_level && follower.attitude == Attitude::Ally {
            harden(&mut follower, &game.module.allies);
        }
        let Some(pos) = movement::nearest_free(game, game.here(), Gait::Walks) else {
            leave_on(game, from, follower);
            continue;
        };
        // Climbing takes it the turn.
        let index = game.level.add_monster(Monster { energy: -ACTION, ..follower.settled_at(pos) });
        movement::move_to(game, index.into(), pos);
        game.tell_of_monster(index, MonsterEvent::Follows);
    }
}

fn harden(ally: &mut Monster, allies: &Allies) {
    if allies.hp_per_level + allies.damage_per_level > 0 {
        ally.levels_served = ally.levels_served.saturating_add(1);
        ally.body.change_max_hp(allies.hp_per_level);
    }
}

/// It must be near, by a way that it can take.
fn follows(game: &Game, monster: &Monster) -> bool {
    let kind = &game.module[monster.kind];
    let is_bound = monster.is_rooted(&game.module)
        || kind.behavior == Behavior::Guard
        || kind.has(Trait::Guardian)
        || kind.has(Trait::Swims)
        || monster.stance == Stance::Hold
        || [Condition::Sleep, Condition::Hold, Condition::Fear]
            .iter()
            .any(|it| monster.body.is(*it));
    let most_steps = match monster.attitude {
        _ if is_bound => return false,
        Attitude::Ally => 8,
        Attitude::Hostile if monster.is_hunting() => 2,
        Attitude::Hostile | Attitude::Peaceful => return false,
    };
    let can_cross = |pos| game.level.admits(Gait::of(kind), pos);
    let steps = game.level.terrain().flood_until([game.here()], can_cross, monster.pos());
    steps.steps(monster.pos()).is_some_and(|steps| steps <= most_steps)
}

/// For a monster that finds no room on the hero's level.
fn leave_on(game: &mut Game, level: LevelId, monster: Monster) {
    if let Some(level) = game.other_levels.get_mut(&level) {
        Arc::make_mut(level).add_monster(monster);
    }
}

fn change_level(game: &mut Game, destination: LevelId, arrival: Pos) {
    let (from, from_depth, left_from) = (game.level.id, game.depth(), game.here());
    let next = game.other_levels.remove(&destination).expect("every exit names a level");
    let mut left = std::mem::replace(&mut game.level, Arc::unwrap_or_clone(next));
    left.left_at = Some(game.turn);
    game.other_levels.insert(from, Arc::new(left));
    catch_up(&mut game.level, game.turn);
    let is_new_level = game.level.left_at.is_none();
    let is_new_region = is_new_level
        && !std::ptr::eq(game.module.region_of(from), game.module.region_of(destination));
    game.tell(HeroEvent::Arrived { from: from_depth, is_new_region, is_new_level });
    game.scratch.was_shut = is_shut(game);
    let stairs =
        game.level.nearest(arrival, |pos| game.level.at(pos).is_walkable()).unwrap_or(arrival);
    if let Some(index) = game.level.monster_index(stairs) {
        match game.level.nearest_free(stairs, Gait::of(game.kind(index))) {
            Some(aside) => movement::move_to(game, index.into(), aside),
            None => {
                let ousted = game.level.take_monster(index).settled_at(left_from);
                leave_on(game, from, ousted);
            }
        }
    }
    movement::move_to(game, Actor::Hero, stairs);
    if is_new_level {
        vitals::note(game, Occasion::Arrive, Actor::Hero);
        account::add_interest(game);
        collectors::call(game);
    }
}

/// What the time away has done to a level.
fn catch_up(level: &mut Level, now: u32) {
    let away = level.left_at.map_or(0, |then| now.saturating_sub(then).min(TURNS_TO_RECOVER));
    for monster in &mut level.monsters {
        monster.body.heal(monster.body.max_hp * away as i32 / TURNS_TO_RECOVER as i32);
        monster.in_view = false;
        // A warning from before does not count as given now.
        monster.waits_for_key = monster.has_warned() || monster.intent == Some(Intent::Pounce);
    }
}
