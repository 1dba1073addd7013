//! What the bot does with an enemy in view.

use super::{
    Bot, Build,
    items::{best_blow, known_use, unknown},
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Action, Aim, Behavior, Class, Condition, Effect, Sweep, Trait},
        rules::{Awareness, Command, Game, Intent, Monster},
    },
};

/// Turns that it waits for an enemy before going to get it.
const PATIENCE: u8 = 4;
const SHUNNED_RANGE: usize = 8;

pub fn bump(game: &Game) -> Option<Command> {
    game.threats().iter().find_map(|foe| beside(game, foe)).map(Command::Attack)
}

fn beside(game: &Game, foe: &Monster) -> Option<Direction> {
    game.here().in_line_with(foe.pos()).filter(|_| game.here().distance(foe.pos()) == 1)
}

fn is_active(foe: &Monster) -> bool {
    foe.awareness != Awareness::Asleep
        && !foe.body.is(Condition::Sleep)
        && !foe.body.is(Condition::Fear)
}

/// The most that the enemies near could do in a round.
fn worst_round(game: &Game, foes: &[&Monster]) -> i32 {
    let near = foes.iter().filter(|foe| is_active(foe) && game.here().distance(foe.pos()) <= 2);
    near.map(|foe| (game.module[foe.kind].damage.most() - game.protection()).max(0)).sum()
}

/// The unmenaced neighbouring square that is nearest to `goal`, or else the one on which the
/// fewest blows can fall, and how many that is.
fn safest_step(game: &Game, foes: &[&Monster], goal: Option<Pos>) -> Option<(Direction, usize)> {
    let (ground, menaced) =
        (game.known_ground(), Vec::from_iter(game.menaces().flat_map(|menace| menace.squares)));
    let steps = Direction::ALL.into_iter().filter_map(|way| {
        let pos = game.here().step(way);
        let is_open = ground.get(pos) == Some(&true)
            && game.seen_monster_at(pos).is_none()
            && !menaced.contains(&pos);
        let strikers = foes.iter().filter(|foe| pos.sides().contains(&foe.pos())).count();
        let nearest = foes.iter().map(|foe| foe.pos().distance(pos)).min();
        let toward = goal.map(|goal| goal.x.abs_diff(pos.x) + goal.y.abs_diff(pos.y));
        is_open.then_some((
            way,
            if goal.is_some() { 0 } else { strikers },
            (toward, std::cmp::Reverse(nearest)),
        ))
    });
    let is_held = game.hero.body.is(Condition::Hold);
    steps
        .min_by_key(|(_, strikers, nearest)| (*strikers, *nearest))
        .filter(|_| !is_held)
        .map(|(way, strikers, _)| (way, strikers))
}

fn stops_a_foe(effect: &Effect) -> bool {
    matches!(
        effect.action,
        Action::Harm(_)
            | Action::Charm
            | Action::Calm
            | Action::Teleport
            | Action::Inflict(Condition::Sleep | Condition::Slow | Condition::Fear, _)
    )
}

/// An unknown wand is worth a try.
fn zap(game: &Game, foe: &Monster) -> Option<Command> {
    let way = game
        .here()
        .in_line_with(foe.pos())
        .filter(|way| game.listener(*way).is_some_and(|first| first.pos() == foe.pos()))?;
    game.ready_to_shoot().ok()?;
    let is_guardian = game.module[foe.kind].has(Trait::Guardian);
    let helps = |effect: &Effect| {
        matches!(effect.action, Action::Harm(_))
            || (stops_a_foe(effect) && !is_guardian && foe.body.conditions.is_empty())
    };
    let wand = known_use(game, Class::Wand, helps).or_else(|| {
        unknown(game, Class::Wand).filter(|_| !is_guardian && game.turn.is_multiple_of(3))
    })?;
    game.hero.pack.get(wand).filter(|wand| wand.item.charges > 0).map(|_| Command::Zap(wand, way))
}

fn shoot(game: &Game, foes: &[&Monster]) -> Option<Command> {
    game.loaded().ok().zip(game.ready_to_shoot().ok())?;
    let is_in_reach = |foe: &&&Monster| {
        !game.module[foe.kind].has(Trait::Deflects)
            && game.foreseen_flight(foe.pos()).last() == Some(&foe.pos())
    };
    foes.iter().find(is_in_reach).map(|foe| Command::Fire(foe.pos()))
}

fn strike(game: &Game, foes: &[&Monster]) -> Option<Command> {
    let has_reach =
        game.melee_weapon().is_some_and(|weapon| game.module[weapon.kind].sweep == Sweep::Reach);
    let in_reach = foes.iter().filter_map(|foe| {
        let way = game.here().in_line_with(foe.pos())?;
        let between = game.here().step(way);
        let is_speared = has_reach
            && between.step(way) == foe.pos()
            && !game.level.at(between).stops_missiles()
            && game.seen_monster_at(between).is_none();
        (between == foe.pos() || is_speared).then_some((way, foe.body.hp))
    });
    in_reach.min_by_key(|(_, hp)| *hp).map(|(way, _)| Command::Attack(way))
}

impl Bot {
    pub(super) fn fight(&mut self, game: &Game) -> Option<Command> {
        let foes = game.threats();
        let Some(nearest) = foes.first() else { return self.go_after_quarry(game) };
        self.notes.route.clear();
        if let Some(menace) = game.menaces().find(|menace| menace.squares.contains(&game.here()))
            && let Some((way, _)) =
                safest_step(game, &foes, (menace.squares.len() > 1).then_some(menace.monster.pos()))
        {
            return Some(Command::Step(way));
        }
        let (body, worst) = (&game.hero.body, worst_round(game, &foes));
        let is_desperate = worst > 0 && body.hp <= worst.min(body.max_hp / 2);
        let is_hard = worst * 2 > body.hp
            || foes.iter().any(|foe| game.module[foe.kind].has(Trait::Guardian));
        (is_desperate.then(|| self.save_life(game, &foes)).flatten())
            .or_else(|| self.parley(game, &foes, is_desperate))
            .or_else(|| {
                is_hard
                    .then(|| {
                        foes.iter().filter(|foe| is_active(foe)).find_map(|foe| zap(game, foe))
                    })
                    .flatten()
            })
            .or_else(|| is_hard.then(|| brace(game, nearest)).flatten())
            .or_else(|| self.choose_weapon(game, &foes))
            .or_else(|| shoot(game, &foes))
            .or_else(|| back_off(game, &foes))
            .or_else(|| strike(game, &foes).inspect(|_| self.notes.waited = 0))
            .or_else(|| self.close_in(game, &foes))
    }

    fn save_life(&self, game: &Game, foes: &[&Monster]) -> Option<Command> {
        let can_read = !game.hero.body.is(Condition::Blindness);
        let is_escape = |effect: &Effect| {
            effect.action == Action::Teleport || (effect.aim == Aim::InSight && stops_a_foe(effect))
        };
        let heals =
            |effect: &Effect| matches!(effect.action, Action::Heal(dice) if dice.least() >= 20);
        let is_last_blow = matches!(foes, [foe] if foe.body.hp <= game.melee_damage() && beside(game, foe).is_some());
        (known_use(game, Class::Potion, heals).map(Command::Quaff))
            .or_else(|| {
                known_use(game, Class::Scroll, is_escape).filter(|_| can_read).map(Command::Read)
            })
            .filter(|_| !is_last_blow)
    }

    /// A launcher for the ranged build, and for anyone against what had better not be touched.
    fn choose_weapon(&self, game: &Game, foes: &[&Monster]) -> Option<Command> {
        let (nearest, kind) = (foes[0], &game.module[foes[0].kind]);
        let is_beside = game.here().distance(nearest.pos()) == 1;
        let is_nasty = !kind.on_death.is_empty()
            || kind
                .on_struck
                .iter()
                .any(|effect| matches!(effect.action, Action::EnchantWeapon(_)));
        let wants_launcher = match game.loaded() {
            _ if kind.has(Trait::Deflects) => false,
            Ok(_) => {
                (self.build == Build::Ranged || is_nasty || !is_beside)
                    && (!is_beside || game.shot_damage() > best_blow(game))
            }
            Err(_) => !is_beside && (is_nasty || self.build == Build::Ranged),
        };
        self.wield(game, wants_launcher)
    }

    fn close_in(&mut self, game: &Game, foes: &[&Monster]) -> Option<Command> {
        let is_worth_it = |foe: &&&Monster| {
            let kind = &game.module[foe.kind];
            let is_in_the_way = kind.has(Trait::Guardian) || !self.is_in_a_hurry(game);
            is_in_the_way
                && !kind.has(Trait::Swims)
                && !foe.body.is(Condition::Fear)
                && (kind.behavior != Behavior::Still || kind.on_death.is_empty())
        };
        let foe = foes.iter().find(is_worth_it)?;
        let is_coming = foe.is_hunting()
            && is_active(foe)
            && !matches!(foe.intent, Some(Intent::Rise(_)))
            && !matches!(
                game.module[foe.kind].behavior,
                Behavior::Still | Behavior::Sniper | Behavior::Lurker
            );
        let body = &game.hero.body;
        if !foe.is_hunting() && body.hp * 3 < body.max_hp * 2 && game.unrest().is_none() {
            return None;
        }
        if is_coming && game.here().distance(foe.pos()) <= 3 && self.notes.waited < PATIENCE {
            self.notes.waited += 1;
            return Some(Command::Pass);
        }
        let step = approach(game, foe.pos())?;
        self.notes.quarry = Some(foe.pos());
        Some(step)
    }

    fn go_after_quarry(&mut self, game: &Game) -> Option<Command> {
        self.notes.waited = 0;
        let quarry = self
            .notes
            .quarry
            .take()
            .filter(|pos| !game.can_see(*pos) && !self.is_in_a_hurry(game))?;
        approach(game, quarry).inspect(|_| self.notes.quarry = Some(quarry))
    }
}

/// Toward a square beside `target`, round other monsters, and if it can, off any line of fire.
pub fn approach(game: &Game, target: Pos) -> Option<Command> {
    let (mut ground, foes) = (game.clear_ground(), game.threats());
    let direct = game.route_over(&ground, target.sides());
    for foe in foes.iter().filter(|foe| game.module[foe.kind].shoots.is_some()) {
        for pos in Direction::STRAIGHT
            .into_iter()
            .flat_map(|way| foe.pos().ray(way).skip(1).take(SHUNNED_RANGE))
        {
            ground.get_mut(pos).into_iter().for_each(|open| *open &= pos == game.here());
        }
    }
    let sheltered = game.route_over(&ground, target.sides());
    let next =
        *sheltered.first().filter(|_| sheltered.len() <= direct.len() + 2).or(direct.first())?;
    let is_menaced = |pos| game.menaces().any(|menace| menace.squares.contains(&pos));
    Some(if is_menaced(next) && !is_menaced(game.here()) {
        Command::Pass
    } else {
        Command::Step(game.here().toward(next)?)
    })
}

pub fn give_ground(game: &Game) -> Option<Command> {
    safest_step(game, &game.threats(), None).map(|(way, _)| Command::Step(way))
}

/// The round of reloading is spent getting out of reach.
fn back_off(game: &Game, foes: &[&Monster]) -> Option<Command> {
    game.loaded().ok().zip(game.ready_to_shoot().err())?;
    let is_pressed = foes.iter().any(|foe| is_active(foe) && game.here().distance(foe.pos()) <= 2);
    match safest_step(game, foes, None) {
        Some((way, 0)) if is_pressed => Some(Command::Step(way)),
        _ => (!is_pressed).then_some(Command::Pass),
    }
}

fn brace(game: &Game, foe: &Monster) -> Option<Command> {
    let hastes = |effect: &Effect| matches!(effect.action, Action::Inflict(Condition::Haste, _));
    let is_due = !game.hero.body.is(Condition::Haste) && game.here().distance(foe.pos()) <= 2;
    known_use(game, Class::Potion, hastes).filter(|_| is_due).map(Command::Quaff)
}
