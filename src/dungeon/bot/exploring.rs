//! Where the bot goes when nothing is after it.

use super::{
    fighting::{approach, give_ground},
    memory::Bot,
};
use crate::{
    base::grid::{Grid, Pos},
    dungeon::{
        module::{Class, Terrain},
        rules::{Command, Hunger, SeenObject, View},
    },
};

/// After this many turns on a level, it makes for the stairs.
const LONGEST_STAY: u32 = 900;
const SEARCHES_AT_A_CLUE: usize = 5;

impl Bot {
    pub(super) fn is_in_a_hurry(&self, view: View) -> bool {
        view.turn() - self.notes.arrived > LONGEST_STAY || view.hero().hunger() >= Hunger::Weak
    }

    pub(super) fn roam(&mut self, view: View) -> Option<Command> {
        self.note_whom_to_call_on(view);
        if let Some(command) =
            self.follow_route(view).or_else(|| self.rest(view)).or_else(|| self.stoop(view))
        {
            return Some(command);
        }
        if self.is_in_a_hurry(view) {
            return self.blunder_on(view);
        }
        let wanted = view
            .objects()
            .into_iter()
            .filter(|object| self.is_worth_fetching(view, object))
            .map(|object| object.pos);
        let clues = [Terrain::Scrapes, Terrain::LooseEarth, Terrain::Fountain]
            .into_iter()
            .flat_map(|clue| view.squares_of(clue));
        let clues = clues.filter(|pos| self.try_clue(view, *pos).is_some());
        let goals: Vec<Pos> =
            wanted.chain(clues).chain(view.curiosities()).chain(view.frontier()).collect();
        (self.set_out(view, &view.known_ground(), &goals))
            .or_else(|| self.make_a_call(view))
            .or_else(|| self.blunder_on(view))
    }

    /// To the stairs or their guardian, and into the unknown if it has found neither.
    pub(super) fn blunder_on(&mut self, view: View) -> Option<Command> {
        let is_on_food = view.object_at(view.here()).is_some_and(|object| {
            object.item.kind.class() == Class::Food && object.item.fits_in_pack()
        });
        if is_on_food && !self.notes.spurned.contains(&view.here()) {
            return Some(Command::Get);
        }
        let stairs: Vec<Pos> = view.squares_of(Terrain::DownStairs).collect();
        if stairs.contains(&view.here()) && view.gatekeeper().is_none() && !self.notes.is_way_shut {
            return Some(Command::TakeStairs);
        }
        let (safe, guardian) = (
            view.known_ground(),
            view.gatekeeper().and_then(|kind| {
                view.monsters().into_iter().find(|it| it.id() == kind && it.is_hostile())
            }),
        );
        let mut any = safe.clone();
        for (pos, _) in view.traps() {
            any[pos] = true;
        }
        (guardian.and_then(|guardian| approach(view, guardian.pos())))
            .or_else(|| self.follow_route(view))
            .or_else(|| self.set_out(view, &safe, &stairs))
            .or_else(|| self.set_out(view, &safe, &Vec::from_iter(view.frontier())))
            .or_else(|| self.set_out(view, &any, &Vec::from_iter(view.frontier().chain(stairs))))
            .or_else(|| self.patrol(view, &any))
    }

    /// Whatever keeps the level from ending is somewhere that it has been before.
    fn patrol(&mut self, view: View, ground: &Grid<bool>) -> Option<Command> {
        const STRIDE: usize = 101;
        let squares: Vec<Pos> = ground.positions().filter(|pos| ground[*pos]).collect();
        let goal = squares[view.turn() as usize * STRIDE % squares.len()];
        self.set_out(view, ground, &[goal]).or(Some(Command::Search))
    }

    fn set_out(&mut self, view: View, ground: &Grid<bool>, goals: &[Pos]) -> Option<Command> {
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
                .then(|| approach(view, next).or_else(|| give_ground(view)))
                .flatten()
                .unwrap_or(Command::Step(way)),
        )
    }

    fn rest(&self, view: View) -> Option<Command> {
        let body = &view.hero().body;
        let is_hunted = view.threats().iter().any(|foe| foe.is_hunting());

        let needs_it = body.is_ailing()
            || (body.hp * 100 < body.max_hp * 85
                && view.no_healing().is_none()
                && view.hero().hunger() == Hunger::Fed);
        (needs_it && !is_hunted).then_some(Command::Pass)
    }

    fn is_worth_fetching(&self, view: View, object: &SeenObject) -> bool {
        !self.notes.spurned.contains(&object.pos) && self.desire(view, &object.item, None) > 0
    }

    /// What there is to do on the square underfoot.
    fn stoop(&mut self, view: View) -> Option<Command> {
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
        let is_full =
            view.pack().count() >= 25 || view.stats().load() * 4 > view.stats().capacity() * 3;
        let has_room = view.underfoot().holds_objects() && view.object_at(here).is_none();
        if let Some((carried, _)) =
            self.least_wanted(view).filter(|(_, desire)| is_full && has_room && *desire < 70)
        {
            self.notes.spurned.insert(here);
            return Some(Command::Drop(carried.letter));
        }
        self.try_clue(view, here).inspect(|_| self.notes.tried.push(here))
    }

    fn try_clue(&self, view: View, pos: Pos) -> Option<Command> {
        let tries = self.notes.tried.iter().filter(|tried| **tried == pos).count();
        match view.remembered(pos)? {
            Terrain::Scrapes if tries < SEARCHES_AT_A_CLUE => Some(Command::Search),
            Terrain::LooseEarth if tries == 0 => Some(Command::Dig(None)),
            Terrain::Fountain if tries == 0 => Some(Command::Get),
            _ => None,
        }
    }
}
