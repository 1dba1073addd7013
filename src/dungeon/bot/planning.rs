//! Looking three moves ahead in a fight, in a game that is imagined from what the hero knows.

use std::cmp::Reverse;

use super::{items::is_missile, memory::Bot};
use crate::{
    base::{
        direction::Direction,
        grid::{Distances, Pos},
    },
    dungeon::{
        module::{Action, Class, Sweep, Terrain, Trait},
        rules::{Attack, Command, Game, KnownItem, Mood, SeenMonster, View},
    },
};

/// How many lines are followed to a second move, and to a third.
const BEAM: [usize; 2] = [4, 3];
/// An enemy farther off than this is left to the plain rules.
const NEAR: u16 = 6;
/// Turns without wounding anyone, after which looking ahead has failed.
const LONGEST_STALL: i32 = 14;
/// Scores are in hundredths of a hit point.
const POINT: i32 = 100;
const FAR: u16 = 30;
const DEATH: i32 = -1_000_000;

pub struct Plan {
    pub command: Command,
    /// Even the best line leaves the hero all but dead.
    pub is_desperate: bool,
}

struct Line {
    first: Command,
    game: Game,
    /// What it has used up.
    cost: i32,
    /// Of the positions on the way, so that sooner is better.
    so_far: i32,
    score: i32,
}

/// How a position is judged.
struct Scales {
    blow: i32,
    /// In per cent. It grows while nothing is achieved, until a wound is worth taking.
    eagerness: i32,
    range: u16,
    /// The steps from each square to where it wants to be, if that is what it is about.
    goal: Option<Distances>,
}

/// What it does to the hero in a turn, roughly.
fn menace(view: View, foe: SeenMonster) -> i32 {
    let kind = foe.kind();
    let mean =
        |attack: Attack| ((attack.least() + attack.most()) / 2 - view.stats().protection()).max(0);
    let shot = Attack::shot(kind).map_or(0, |shot| mean(shot) * 2 / 3);
    let floor = view.hero().body.per_cent(if kind.casts.is_some() { 12 } else { 4 });
    (mean(Attack::blow(kind)) * kind.speed / 100).max(shot).max(floor)
}

impl Scales {
    fn weigh(&self, view: View) -> i32 {
        let body = &view.hero().body;
        if !body.is_alive() {
            return DEATH;
        }
        let ailments = body
            .conditions
            .iter()
            .filter(|(it, _)| it.is_ailment())
            .map(|(_, turns)| i32::from(*turns).min(6));
        let peril = (body.per_cent(35) - body.hp).max(0);
        let mut score = POINT * (body.hp - 2 * peril - body.per_cent(2) * ailments.sum::<i32>());
        score += POINT * body.per_cent(3) * i32::from(view.hero().has_poise());
        let mut nearest = None;
        for foe in view.imagined_monsters().filter(|it| it.is_hostile()) {
            let (menace, blow) = (menace(view, foe), (self.blow - foe.kind().armor).max(1));
            // Half by whole blows and half by points, and some for being there at all.
            let blows = POINT * (foe.hp() + blow - 1) / blow / 2
                + POINT * foe.hp() / blow / 2
                + POINT * (1 + i32::from(foe.will_rise_again())) / 2;
            let hindered = foe.conditions().filter(|it| it.is_ailment()).count().min(2) as i32;
            // A guardian that it means to talk to had better stay whole.
            if self.goal.is_some() && foe.kind().has(Trait::Guardian) {
                score += POINT * foe.hp() * 2;
            } else {
                score -= menace * (blows - hindered * POINT / 2) * self.eagerness / 100;
            }
            let is_beside = view.here().sides().contains(&foe.pos());
            score -= menace * POINT / 3 * i32::from(is_beside && foe.mood() != Mood::Reeling);
            let gap = foe.distance().saturating_sub(self.range) * 2
                + u16::from(self.range == 1 && foe.distance() == 1 && !is_beside);
            nearest = nearest.into_iter().chain([gap]).min();
        }
        if let Some(steps) = &self.goal {
            return score
                - POINT * body.per_cent(8) * i32::from(steps.steps(view.here()).unwrap_or(FAR));
        }
        score - i32::from(nearest.unwrap_or(0)) * body.per_cent(1) * self.eagerness / 2
    }
}

/// Steps, blows, shots and waiting.
fn free_moves(view: View) -> Vec<Command> {
    let (here, foes) = (view.here(), view.threats());
    let is_open = |way: &Direction| {
        let pos = here.step(*way);
        match view.monster_at(pos) {
            _ if view.footwork(*way).is_some() => true,
            Some(monster) => !monster.is_hostile(),
            None if view.feature_at(pos).is_some_and(|it| it.rolls) => !way.is_diagonal(),
            None => {
                view.remembered(pos).is_some_and(Terrain::is_walkable)
                    && view.trap_at(pos).is_none()
            }
        }
    };
    let reach = if view.stats().sweep() == Sweep::Reach { 2 } else { 1 };
    let has_foe = |way: &Direction| {
        foes.iter().any(|foe| foe.distance() <= reach && here.in_line_with(foe.pos()) == Some(*way))
    };
    let can_shoot = view.stats().can_load().is_ok() && view.stats().ready_to_shoot().is_ok();
    let targets = foes.iter().filter(|foe| can_shoot && !foe.kind().has(Trait::Deflects)).take(3);
    let blows = Direction::STRAIGHT.into_iter().filter(has_foe).map(Command::Attack);
    (targets.map(|foe| Command::Fire(foe.pos())).chain(blows).chain([Command::Pass]))
        .chain(Direction::ALL.into_iter().filter(is_open).map(Command::Step))
        .collect()
}

/// Known brews and wands, each with what it is worth keeping.
fn costly_moves(view: View) -> Vec<(Command, i32)> {
    let (body, foes) = (&view.hero().body, view.threats());
    let is_toward_a_foe =
        |way: &Direction| foes.iter().any(|foe| view.here().toward(foe.pos()) == Some(*way));
    let ways = Vec::from_iter(
        Direction::STRAIGHT
            .into_iter()
            .filter(|way| view.stats().ready_to_shoot().is_ok() && is_toward_a_foe(way)),
    );
    let mut moves = Vec::new();
    for carried in view.pack() {
        let (Some(KnownItem { kind, charges, .. }), letter) =
            (carried.item.known(), carried.letter)
        else {
            continue;
        };
        let heals = kind.effects.iter().find_map(|it| {
            if let Action::Heal(dice) = it.action { Some(dice.least()) } else { None }
        });
        match (kind.class, heals) {
            (Class::Potion, _) if kind.thrown.iter().any(is_missile) => {
                moves.extend(
                    ways.iter().map(|way| (Command::Throw(letter, *way), body.per_cent(14))),
                );
            }
            (Class::Potion, Some(points)) if body.hp < body.per_cent(35) => {
                moves.push((Command::Quaff(letter), points.min(body.per_cent(65)) * 5 / 4));
            }
            (Class::Wand, _) if charges > 0 => {
                moves
                    .extend(ways.iter().map(|way| (Command::Zap(letter, *way), body.per_cent(16))));
            }
            _ => {}
        }
    }
    moves
}

impl Line {
    fn then(&self, command: Command, scales: &Scales) -> Option<Self> {
        let mut game = self.game.clone();
        if game.is_playing() {
            game.perform(command).ok()?;
        }
        let now = scales.weigh(game.view());
        let so_far = self.so_far + now;
        Some(Self {
            first: self.first.clone(),
            game,
            cost: self.cost,
            so_far,
            score: now - self.cost + so_far / 16,
        })
    }
}

impl Bot {
    /// `None` when there is nothing to think about, or thinking has got nowhere.
    pub(super) fn plan(&mut self, view: View, foes: &[SeenMonster]) -> Option<Plan> {
        let is_in_danger = view.warned_attack_at(view.here()).is_some();
        let is_pressing = |foe: &SeenMonster| {
            foe.is_hunting() && foe.distance() <= NEAR && !foe.kind().has(Trait::Swims)
        };
        if !foes.iter().any(is_pressing) && !is_in_danger {
            return None;
        }
        let stalled = &mut self.notes.stalled;
        *stalled += 1;
        if *stalled > LONGEST_STALL {
            return None;
        }
        let (stats, is_loaded) = (view.stats(), view.stats().can_load().is_ok());
        let scales = Scales {
            blow: if is_loaded { stats.shot_damage() } else { stats.melee_damage() },
            eagerness: 120 + 12 * *stalled,
            range: if is_loaded { 4 } else { 1 },
            goal: None,
        };
        let (game, corner) = Game::imagined_from(view);
        let costly = costly_moves(game.view());
        scales.search(game, corner, costly)
    }

    /// Toward the nearest of these squares, under fire. `None` if it knows of no way there.
    pub(super) fn plan_toward(
        &self,
        view: View,
        goals: &[Pos],
        may_use_things: bool,
    ) -> Option<Command> {
        let is_ground = |pos: Pos| view.remembered(pos).is_some_and(Terrain::is_walkable);
        let steps =
            view.map().flood(goals.iter().copied().filter(|pos| is_ground(*pos)), is_ground);
        steps.steps(view.here())?;
        let (game, corner) = Game::imagined_from(view);
        let mut goal = game.view().map().like(None);
        for pos in goal.positions() {
            goal[pos] = steps.steps(pos + corner);
        }
        let costly = if may_use_things { costly_moves(game.view()) } else { Vec::new() };
        let scales =
            Scales { blow: view.stats().melee_damage(), eagerness: 40, range: 1, goal: Some(goal) };
        Some(scales.search(game, corner, costly)?.command)
    }
}

impl Scales {
    /// `corner` is the real square that is the imagined game's 0,0.
    fn search(&self, game: Game, corner: Pos, costly: Vec<(Command, i32)>) -> Option<Plan> {
        let moves = free_moves(game.view()).into_iter().map(|it| (it, 0)).chain(costly);
        let (moves, mut start) = (
            Vec::from_iter(moves),
            Line { first: Command::Pass, game, cost: 0, so_far: 0, score: 0 },
        );
        let mut lines = Vec::from_iter(moves.into_iter().filter_map(|(command, cost)| {
            (start.first, start.cost) = (command.clone(), cost * POINT);
            start.then(command, self)
        }));
        for width in BEAM {
            lines.sort_by_key(|line| Reverse(line.score));
            let onward = |line: &Line| {
                Vec::from_iter(
                    free_moves(line.game.view()).into_iter().filter_map(|it| line.then(it, self)),
                )
            };
            lines = lines.iter().take(width).flat_map(onward).collect();
        }
        let best = lines.into_iter().min_by_key(|line| Reverse(line.score))?;
        let body = &best.game.view().hero().body;
        let command = match best.first {
            Command::Fire(target) => Command::Fire(target + corner),
            other => other,
        };
        Some(Plan { command, is_desperate: body.hp < body.per_cent(12) })
    }
}
