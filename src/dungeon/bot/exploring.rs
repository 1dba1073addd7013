//! Where the bot goes when nothing is after it.

use super::{
    fighting::{approach, give_ground},
    items::is_hunted,
    memory::{Bot, Style},
};
use crate::{
    base::{
        direction::Direction,
        grid::{Grid, Pos},
    },
    dungeon::{
        module::{Class, Edition, PACK_SIZE, Terrain},
        rules::{Command, Hunger, Mood, SeenObject, View},
    },
};

/// After this many turns on a level, it makes for the stairs.
const LONGEST_STAY: u32 = 900;
const SEARCHES_AT_A_CLUE: usize = 5;
/// Commands for which it looks for whatever ends a level, before it takes to errands.
const LONGEST_PATROL: u32 = 200;
/// For allies to catch up, and when time is short.
const TURNS_AT_STAIRS: u8 = 20;
const HURRIED_TURNS_AT_STAIRS: u8 = 5;

/// With its guardian still in it.
fn has_an_arena(view: View) -> bool {
    view.gatekeeper().is_some() && view.edition() > Edition::First
}

/// Changes places with someone peaceful, when there is no other square to go to.
fn squeeze_past(view: View) -> Option<Command> {
    let is_friend = |way: &Direction| {
        view.monster_at(view.here().step(*way)).is_some_and(|it| !it.is_hostile())
    };
    Direction::ALL.into_iter().find(is_friend).map(Command::Step)
}

impl Bot {
    pub(super) fn is_in_a_hurry(&self, view: View) -> bool {
        let is_overdue =
            view.turn() - self.notes.arrived > LONGEST_STAY || view.hero().hunger() >= Hunger::Weak;
        let has_stalled = view.turn() - self.journal.turn_of_news > LONGEST_PATROL;
        (if self.is_on_errands { has_stalled } else { is_overdue })
            || self.is_pressed_for_time(view)
    }

    pub(super) fn is_pressed_for_time(&self, view: View) -> bool {
        view.countdowns().any(|(event, _)| !self.journal.unheeded.contains(&event))
    }

    /// Whether it is for want of a way on that it has not left this level.
    pub(super) fn is_lost(&self, view: View) -> bool {
        let stay = view.turn() - self.notes.arrived;
        self.is_on_errands
            || self.notes.first_patrol.is_some()
            || stay > LONGEST_STAY + LONGEST_PATROL
    }

    /// `None` once the plain way on has failed.
    pub(super) fn roam(&mut self, view: View) -> Option<Command> {
        if self.is_on_errands {
            return None;
        }
        self.note_allies(view);
        self.note_whom_to_call_on(view);
        if let Some(command) = self.keep_vigil(view) {
            return Some(command);
        }
        if let Some(command) =
            self.follow_route(view).or_else(|| self.rest(view)).or_else(|| self.stoop(view))
        {
            return Some(command);
        }
        if self.is_in_a_hurry(view) {
            return self.blunder_on(view);
        }
        (self.set_out(view, &view.known_ground(), &self.sights(view)))
            .or_else(|| self.try_features(view))
            .or_else(|| self.make_a_call(view))
            .or_else(|| self.blunder_on(view))
    }

    /// The squares that are worth going to.
    pub(super) fn sights(&self, view: View) -> Vec<Pos> {
        let wanted = view
            .objects()
            .into_iter()
            .filter(|object| self.is_worth_fetching(view, object))
            .map(|object| object.pos);
        let clues = [Terrain::Scrapes, Terrain::LooseEarth, Terrain::Fountain]
            .into_iter()
            .flat_map(|clue| view.squares_of(clue));
        let clues = clues.filter(|pos| self.try_clue(view, *pos).is_some());
        wanted.chain(clues).chain(view.curiosities()).chain(view.frontier()).collect()
    }

    /// One that cannot fight is being escorted. On errands, any ally may be.
    pub(super) fn note_allies(&mut self, view: View) {
        for ally in view.monsters().into_iter().filter(|it| it.mood() == Mood::Ally) {
            if self.is_on_errands || ally.kind().damage.most() == 0 {
                self.notes.allies.insert(ally.tag());
            }
        }
    }

    pub(super) fn take_stairs(&mut self, view: View) -> Command {
        const NEAR: u16 = 3;
        let is_near =
            |tag| view.monsters().iter().any(|it| it.tag() == tag && it.distance() <= NEAR);
        let patience =
            if self.is_pressed_for_time(view) { HURRIED_TURNS_AT_STAIRS } else { TURNS_AT_STAIRS };
        if self.notes.waited_at_stairs >= patience || self.notes.allies.iter().copied().all(is_near)
        {
            return Command::TakeStairs;
        }
        self.notes.waited_at_stairs += 1;
        Command::Pass
    }

    /// To the stairs or their guardian, and into the unknown if it has found neither.
    pub(super) fn blunder_on(&mut self, view: View) -> Option<Command> {
        if self.is_on_errands {
            return None;
        }
        let is_on_food = view.object_at(view.here()).is_some_and(|object| {
            object.item.kind.class() == Class::Food && object.item.fits_in_pack()
        });
        if is_on_food && !self.notes.spurned.contains(&view.here()) {
            return Some(Command::Get);
        }
        let stairs: Vec<Pos> = view.squares_of(Terrain::DownStairs).collect();
        if stairs.contains(&view.here()) && view.gatekeeper().is_none() && !self.notes.is_way_shut {
            return Some(self.take_stairs(view));
        }
        let (safe, guardian) = (
            view.known_ground(),
            view.gatekeeper().and_then(|kind| {
                view.monsters().into_iter().find(|it| it.id() == kind && it.is_hostile())
            }),
        );
        let mut any = safe.clone();
        for pos in view.traps().map(|(pos, _)| pos).chain(view.substances().map(|(pos, _)| pos)) {
            any[pos] = view.remembered(pos).is_some_and(Terrain::is_walkable);
        }
        (guardian.and_then(|guardian| approach(view, guardian.pos())))
            .or_else(|| self.follow_route(view))
            .or_else(|| self.set_out(view, &safe, &stairs))
            .or_else(|| self.set_out(view, &safe, &Vec::from_iter(view.frontier())))
            .or_else(|| view.substances().next().and_then(|_| self.cross_a_threshold(view, &safe)))
            .or_else(|| self.set_out(view, &any, &Vec::from_iter(view.frontier().chain(stairs))))
            .or_else(|| self.cross_a_threshold(view, &any))
            .or_else(|| self.enter_an_arena(view, &any))
            .or_else(|| self.shove_a_way_clear(view))
            .or_else(|| self.patrol(view, &any))
    }

    /// A flat feature that is all that stands between it and the unknown.
    fn cross_a_threshold(&mut self, view: View, ground: &Grid<bool>) -> Option<Command> {
        let mut ground = ground.clone();
        for feature in view.features().filter(|it| it.is_underfoot_trigger) {
            ground[feature.pos] = true;
        }
        // A room that is on the map may still never have been entered.
        let doors = view.squares_of(Terrain::Door).filter(|_| view.edition() > Edition::First);
        self.set_out(view, &ground, &Vec::from_iter(view.frontier().chain(doors)))
    }

    /// An arena that is on the map, with its door open, is not unknown, but the guardian is in it.
    fn enter_an_arena(&mut self, view: View, ground: &Grid<bool>) -> Option<Command> {
        const WELL_INSIDE: u16 = 5;
        if !has_an_arena(view) && view.region().encounters.most() == 0 {
            return None;
        }
        let (mut over, mut inside) = (ground.clone(), Vec::new());
        for threshold in view.features().filter(|it| it.is_underfoot_trigger) {
            over[threshold.pos] = true;
            inside.extend(ground.positions().filter(|pos| {
                ground[*pos]
                    && pos.distance(threshold.pos) == WELL_INSIDE
                    && view.route_over(ground, [*pos]).is_empty()
            }));
        }
        inside.retain(|pos| *pos != view.here());
        self.set_out(view, &over, &inside)
    }

    /// Something that it rolled may have stopped in a doorway.
    fn shove_a_way_clear(&mut self, view: View) -> Option<Command> {
        let rollers = Vec::from_iter(view.features().filter(|it| it.rolls).map(|it| it.pos));
        let beside =
            Direction::STRAIGHT.into_iter().find(|way| rollers.contains(&view.here().step(*way)));
        beside
            .or_else(|| view.way_to(rollers.iter().flat_map(|pos| pos.sides())))
            .map(Command::Step)
    }

    /// Whatever keeps the level from ending is somewhere that it has been before.
    fn patrol(&mut self, view: View, ground: &Grid<bool>) -> Option<Command> {
        const STRIDE: usize = 101;
        let shows_an_errand = view.features().any(|it| it.can_be_used || it.is_underfoot_trigger)
            || view
                .squares_of(Terrain::LockedDoor)
                .chain(view.squares_of(Terrain::SideStairs))
                .next()
                .is_some()
            || self.is_pressed_for_time(view);
        // In an arena, what is to be done is plain.
        let patience = if shows_an_errand && !has_an_arena(view) && self.style != Style::Reckless {
            0
        } else {
            LONGEST_PATROL
        };
        if self.commands - *self.notes.first_patrol.get_or_insert(self.commands) >= patience {
            self.is_on_errands = true;
            return None;
        }
        let squares: Vec<Pos> = ground.positions().filter(|pos| ground[*pos]).collect();
        let goal = squares[view.turn() as usize * STRIDE % squares.len()];
        self.set_out(view, ground, &[goal]).or(Some(Command::Search))
    }

    pub(super) fn set_out(
        &mut self,
        view: View,
        ground: &Grid<bool>,
        goals: &[Pos],
    ) -> Option<Command> {
        self.notes.route = view.route_over(ground, goals.iter().copied());
        self.notes.route.reverse();
        self.follow_route(view)
    }

    /// It cannot go through an enemy on a diagonal, so it steps aside to face it, or draws it out.
    fn follow_route(&mut self, view: View) -> Option<Command> {
        let next = self.notes.route.pop().filter(|next| view.here().distance(*next) == 1);
        let Some((next, way)) = next.and_then(|next| Some((next, view.here().toward(next)?)))
        else {
            self.notes.route.clear();
            return None;
        };
        let is_barred =
            way.is_diagonal() && view.monster_at(next).is_some_and(|monster| monster.is_hostile());
        Some(
            is_barred
                .then(|| {
                    approach(view, next)
                        .or_else(|| give_ground(view))
                        .or_else(|| squeeze_past(view))
                })
                .flatten()
                .unwrap_or(Command::Step(way)),
        )
    }

    pub(super) fn rest(&self, view: View) -> Option<Command> {
        let body = &view.hero().body;
        let needs_it = body.is_ailing()
            || (body.hp * 100 < body.max_hp * 85
                && view.no_healing().is_none()
                && view.hero().hunger() == Hunger::Fed);
        (needs_it
            && view.hazard_at(view.here()).is_none()
            && !is_hunted(view)
            && !self.is_pressed_for_time(view))
        .then_some(Command::Pass)
    }

    pub(super) fn is_worth_fetching(&self, view: View, object: &SeenObject) -> bool {
        // Anything at all may be what someone is asking for.
        let is_novel = || self.is_on_errands && !self.journal.news.has_had(object.item.kind.name());
        !self.notes.spurned.contains(&object.pos)
            && (self.desire(view, &object.item, None) > 0 || is_novel())
    }

    /// What there is to do on the square underfoot.
    pub(super) fn stoop(&mut self, view: View) -> Option<Command> {
        let here = view.here();
        if let Some(object) =
            view.object_at(here).filter(|object| self.is_worth_fetching(view, object))
        {
            if object.item.fits_in_pack() {
                return Some(Command::Get);
            }
            self.notes.spurned.insert(here);
        }
        // It keeps some room, since nothing can be dropped on the square of the next find.
        let lacks_letters = view.pack().count() >= PACK_SIZE - 1;
        let is_full = lacks_letters || view.stats().load() * 4 > view.stats().capacity() * 3;
        let has_room = view.underfoot().holds_objects()
            && view.object_at(here).is_none()
            && view.feature_at(here).is_none();
        // The next find may be a key, for which nearly anything must make way.
        let kept_from = if self.is_on_errands && lacks_letters { 90 } else { 70 };
        if is_full
            && has_room
            && let Some((carried, desire)) = self.least_wanted(view)
            && desire < kept_from
        {
            self.notes.spurned.insert(here);
            return Some(Command::Drop(carried.letter));
        }
        self.try_clue(view, here).inspect(|_| self.notes.tried.push(here))
    }

    fn try_clue(&self, view: View, pos: Pos) -> Option<Command> {
        let tries = self.notes.tries_at(pos);
        match view.remembered(pos)? {
            Terrain::Scrapes if tries < SEARCHES_AT_A_CLUE => Some(Command::Search),
            Terrain::LooseEarth if tries == 0 => Some(Command::Dig(None)),
            Terrain::Fountain if tries == 0 => Some(Command::Get),
            _ => None,
        }
    }
}
