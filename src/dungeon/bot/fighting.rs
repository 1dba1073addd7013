//! What the bot does with an enemy in view.

use std::collections::BTreeSet;

use super::{
    items::{best_blow, heals_well, known_use, unknown},
    memory::{Bot, Build, Style},
};
use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        module::{Action, Aim, Behavior, Class, Condition, Edition, Effect, Sweep, Terrain, Trait},
        rules::{Command, Letter, Mood, SeenMonster, View},
    },
};

/// Turns that it waits for an enemy before going to get it.
const PATIENCE: u8 = 4;
const SHUNNED_RANGE: usize = 8;

pub fn bump(view: View) -> Option<Command> {
    view.threats().iter().find_map(|foe| beside(view, foe)).map(Command::Attack)
}

fn beside(view: View, foe: &SeenMonster) -> Option<Direction> {
    view.here().in_line_with(foe.pos()).filter(|_| foe.distance() == 1)
}

fn is_active(foe: &SeenMonster) -> bool {
    foe.mood() != Mood::Asleep && !foe.is(Condition::Sleep) && !foe.is(Condition::Fear)
}

/// The most that the enemies near could do in a round.
pub fn worst_round(view: View, foes: &[SeenMonster]) -> i32 {
    let near = foes.iter().filter(|foe| is_active(foe) && foe.distance() <= 2);
    near.map(|foe| (foe.kind().damage.most() - view.stats().protection()).max(0)).sum()
}

fn is_hard(view: View, foes: &[SeenMonster]) -> bool {
    worst_round(view, foes) * 2 > view.hero().body.hp
        || foes.iter().any(|foe| foe.kind().has(Trait::Guardian))
}

/// No warned blow will fall on the hero's square, and its ground does not hurt.
pub fn is_safe_here(view: View) -> bool {
    view.warned_attack_at(view.here()).is_none() && view.bad_ground_at(view.here()).is_none()
}

/// The unmenaced neighbouring square that is nearest to `goal`, or else the one on which the
/// fewest blows can fall, and how many that is.
fn safest_step(view: View, foes: &[SeenMonster], goal: Option<Pos>) -> Option<(Direction, usize)> {
    let (ground, flares) = (view.known_ground(), view.flares().into_iter().map(|flare| flare.pos));
    let warned_squares =
        Vec::from_iter(view.warned_attacks().flat_map(|warned| warned.squares).chain(flares));
    let steps = Direction::ALL.into_iter().filter_map(|way| {
        let pos = view.here().step(way);
        let is_open = ground.get(pos) == Some(&true)
            && view.monster_at(pos).is_none()
            && !warned_squares.contains(&pos);
        let strikers = foes.iter().filter(|foe| pos.sides().contains(&foe.pos())).count();
        let nearest = foes.iter().map(|foe| foe.pos().distance(pos)).min();
        let toward = goal.map(|goal| goal.x.abs_diff(pos.x) + goal.y.abs_diff(pos.y));
        is_open.then_some((
            way,
            if goal.is_some() { 0 } else { strikers },
            (toward, std::cmp::Reverse(nearest)),
        ))
    });
    let is_held = view.hero().body.is(Condition::Hold);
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
fn zap(view: View, foe: &SeenMonster, duds: &BTreeSet<Letter>) -> Option<Command> {
    let way = view
        .here()
        .in_line_with(foe.pos())
        .filter(|way| view.listener(*way).is_some_and(|first| first.pos() == foe.pos()))?;
    view.stats().ready_to_shoot().ok()?;
    let is_guardian = foe.kind().has(Trait::Guardian);
    let helps = |effect: &Effect| {
        matches!(effect.action, Action::Harm(_))
            || (stops_a_foe(effect) && !is_guardian && foe.conditions().next().is_none())
    };
    let wand = known_use(view, Class::Wand, helps).or_else(|| {
        unknown(view, Class::Wand).filter(|_| !is_guardian && view.turn().is_multiple_of(3))
    })?;
    (!duds.contains(&wand)).then_some(Command::Zap(wand, way))
}

fn shoot(view: View, foes: &[SeenMonster]) -> Option<Command> {
    view.stats().can_load().ok().zip(view.stats().ready_to_shoot().ok())?;
    let is_in_reach = |foe: &&SeenMonster| {
        !foe.kind().has(Trait::Deflects) && view.flight_toward(foe.pos()).last() == Some(&foe.pos())
    };
    foes.iter().find(is_in_reach).map(|foe| Command::Fire(foe.pos()))
}

fn strike(view: View, foes: &[SeenMonster]) -> Option<Command> {
    let has_reach = view.stats().sweep() == Sweep::Reach;
    let in_reach = foes.iter().filter_map(|foe| {
        let way = view.here().in_line_with(foe.pos())?;
        let between = view.here().step(way);
        let is_speared = has_reach
            && between.step(way) == foe.pos()
            && !view.remembered(between).is_some_and(Terrain::stops_missiles)
            && view.monster_at(between).is_none();
        (between == foe.pos() || is_speared).then_some((way, foe.hp()))
    });
    in_reach.min_by_key(|(_, hp)| *hp).map(|(way, _)| Command::Attack(way))
}

impl Bot {
    pub(super) fn fight(&mut self, view: View) -> Option<Command> {
        let foes = view.threats();
        let Some(nearest) = foes.first() else { return self.go_after_quarry(view) };
        self.notes.route.clear();
        if self.style == Style::Careful
            && view.edition() > Edition::First
            && let Some(command) = self.fight_with_thought(view, &foes)
        {
            return Some(command);
        }
        if let Some(command) = leave_bad_ground(view) {
            return Some(command);
        }
        if let Some(warned) = view.warned_attack_at(view.here())
            && let Some((way, _)) =
                safest_step(view, &foes, (warned.squares.len() > 1).then_some(warned.monster.pos()))
        {
            return Some(Command::Step(way));
        }
        let (body, worst) = (&view.hero().body, worst_round(view, &foes));
        let is_desperate = worst > 0 && body.hp <= worst.min(body.max_hp / 2);
        let is_hard = is_hard(view, &foes);
        (is_desperate.then(|| self.save_life(view, &foes)).flatten())
            .or_else(|| self.parley(view, &foes, is_desperate))
            .or_else(|| {
                let mut targets = foes.iter().filter(|foe| is_hard && is_active(foe));
                targets.find_map(|foe| zap(view, foe, &self.duds))
            })
            .or_else(|| is_hard.then(|| brace(view, nearest)).flatten())
            .or_else(|| self.choose_weapon(view, &foes))
            .or_else(|| shoot(view, &foes))
            .or_else(|| back_off(view, &foes))
            .or_else(|| strike(view, &foes).inspect(|_| self.notes.waited = 0))
            .or_else(|| self.close_in(view, &foes))
    }

    fn fight_with_thought(&mut self, view: View, foes: &[SeenMonster]) -> Option<Command> {
        // Against a clock, a wound is cheaper than a dance.
        if self.is_on_errands && self.is_pressed_for_time(view) {
            return None;
        }
        let plan = self.plan(view, foes)?;
        let (is_safe_here, is_hard) = (is_safe_here(view), is_hard(view, foes));
        let other = (plan.is_desperate.then(|| self.save_life(view, foes)).flatten())
            .or_else(|| self.parley(view, foes, plan.is_desperate))
            .or_else(|| (is_safe_here && is_hard).then(|| brace(view, &foes[0])).flatten())
            .or_else(|| is_safe_here.then(|| self.choose_weapon(view, foes)).flatten());
        Some(other.unwrap_or(plan.command))
    }

    fn save_life(&self, view: View, foes: &[SeenMonster]) -> Option<Command> {
        let can_read = !view.hero().body.is(Condition::Blindness);
        let is_escape = |effect: &Effect| {
            effect.action == Action::Teleport || (effect.aim == Aim::InSight && stops_a_foe(effect))
        };

        let is_last_blow = matches!(foes, [foe] if foe.hp() <= view.stats().melee_damage() && beside(view, foe).is_some());
        (known_use(view, Class::Potion, heals_well).map(Command::Quaff))
            .or_else(|| {
                known_use(view, Class::Scroll, is_escape).filter(|_| can_read).map(Command::Read)
            })
            .filter(|_| !is_last_blow)
    }

    /// A launcher for the ranged build, and for anyone against what had better not be touched.
    fn choose_weapon(&self, view: View, foes: &[SeenMonster]) -> Option<Command> {
        let (nearest, kind) = (foes[0], foes[0].kind());
        let is_beside = nearest.distance() == 1;
        let is_nasty = !kind.on_death.is_empty()
            || kind
                .on_struck
                .iter()
                .any(|effect| matches!(effect.action, Action::EnchantWeapon(_)));
        let wants_launcher = match view.stats().can_load() {
            _ if kind.has(Trait::Deflects) => false,
            Ok(_) => {
                (self.build == Build::Ranged || is_nasty || !is_beside)
                    && (!is_beside || view.stats().shot_damage() > best_blow(view))
            }
            Err(_) => !is_beside && (is_nasty || self.build == Build::Ranged),
        };
        self.wield(view, wants_launcher)
    }

    fn close_in(&mut self, view: View, foes: &[SeenMonster]) -> Option<Command> {
        let is_worth_it = |foe: &&SeenMonster| {
            let kind = foe.kind();
            let is_in_the_way = kind.has(Trait::Guardian) || !self.is_in_a_hurry(view);
            is_in_the_way
                && !kind.has(Trait::Swims)
                && !foe.is(Condition::Fear)
                && (kind.behavior != Behavior::Still || kind.on_death.is_empty())
        };
        let foe = foes.iter().find(is_worth_it)?;
        let is_coming = foe.is_hunting()
            && is_active(foe)
            && foe.mood() != Mood::Twitching
            && !matches!(
                foe.kind().behavior,
                Behavior::Still | Behavior::Sniper | Behavior::Lurker
            );
        let body = &view.hero().body;
        if !foe.is_hunting() && body.hp * 3 < body.max_hp * 2 && view.no_healing().is_none() {
            return None;
        }
        if is_coming && foe.distance() <= 3 && self.notes.waited < PATIENCE {
            self.notes.waited += 1;
            return Some(Command::Pass);
        }
        let step = approach(view, foe.pos())?;
        self.notes.quarry = Some(foe.pos());
        Some(step)
    }

    fn go_after_quarry(&mut self, view: View) -> Option<Command> {
        self.notes.waited = 0;
        // Slowly, or stepping in and out of sight of one enemy would never count as a stall.
        self.notes.stalled = (self.notes.stalled - i32::from(view.turn().is_multiple_of(5))).max(0);
        let quarry = self
            .notes
            .quarry
            .take()
            .filter(|pos| !view.can_see(*pos) && !self.is_in_a_hurry(view))?;
        approach(view, quarry).inspect(|_| self.notes.quarry = Some(quarry))
    }
}

/// Toward a square beside `target`, round other monsters, and if it can, off any line of fire.
pub fn approach(view: View, target: Pos) -> Option<Command> {
    let (mut ground, foes) = (view.clear_ground(), view.threats());
    let direct = view.route_over(&ground, target.sides());
    for foe in foes.iter().filter(|foe| foe.kind().shoots.is_some()) {
        for pos in Direction::STRAIGHT
            .into_iter()
            .flat_map(|way| foe.pos().ray(way).skip(1).take(SHUNNED_RANGE))
        {
            if let Some(open) = ground.get_mut(pos) {
                *open &= pos == view.here();
            }
        }
    }
    let sheltered = view.route_over(&ground, target.sides());
    let next =
        *sheltered.first().filter(|_| sheltered.len() <= direct.len() + 2).or(direct.first())?;
    let is_menaced = |pos| view.warned_attack_at(pos).is_some();
    Some(if is_menaced(next) && !is_menaced(view.here()) {
        Command::Pass
    } else {
        Command::Step(view.here().toward(next)?)
    })
}

pub fn leave_bad_ground(view: View) -> Option<Command> {
    view.bad_ground_at(view.here())?;
    let (safe, body) = (view.safe_ground(), &view.hero().body);
    let mut any = safe.clone();
    for pos in view.substances().map(|(pos, _)| pos).filter(|pos| view.monster_at(*pos).is_none()) {
        any[pos] = view.remembered(pos).is_some_and(Terrain::is_walkable);
    }
    let way_out = || {
        view.here()
            .toward(*view.route_over(&any, safe.squares_where(|is_safe| *is_safe)).first()?)
            .map(Command::Step)
    };
    give_ground(view).or_else(way_out).filter(|_| !body.is(Condition::Hold))
}

pub fn give_ground(view: View) -> Option<Command> {
    safest_step(view, &view.threats(), None).map(|(way, _)| Command::Step(way))
}

/// The round of reloading is spent getting out of reach.
fn back_off(view: View, foes: &[SeenMonster]) -> Option<Command> {
    view.stats().can_load().ok().zip(view.stats().ready_to_shoot().err())?;
    let is_pressed = foes.iter().any(|foe| is_active(foe) && foe.distance() <= 2);
    match safest_step(view, foes, None) {
        Some((way, 0)) if is_pressed => Some(Command::Step(way)),
        _ => (!is_pressed).then_some(Command::Pass),
    }
}

fn brace(view: View, foe: &SeenMonster) -> Option<Command> {
    let hastes = |effect: &Effect| matches!(effect.action, Action::Inflict(Condition::Haste, _));
    let is_due = !view.hero().body.is(Condition::Haste) && foe.distance() <= 2;
    known_use(view, Class::Potion, hastes).filter(|_| is_due).map(Command::Quaff)
}
