//! Where the bot goes when nothing is after it.

use super::{
    Bot,
    fighting::{approach, give_ground},
};
use crate::{
    base::grid::{Grid, Pos},
    dungeon::{
        module::{Cache, Class, Terrain},
        rules::{Command, FloorItem, Game, Hunger},
    },
};

/// After this many turns on a level, it makes for the stairs.
const LONGEST_STAY: u32 = 900;
const SEARCHES_AT_A_CLUE: usize = 5;

impl Bot {
    pub(super) fn is_in_a_hurry(&self, game: &Game) -> bool {
        game.turn - self.notes.arrived > LONGEST_STAY || game.hero.hunger() >= Hunger::Weak
    }

    pub(super) fn roam(&mut self, game: &Game) -> Option<Command> {
        self.note_whom_to_call_on(game);
        if let Some(command) =
            self.follow_route(game).or_else(|| self.rest(game)).or_else(|| self.stoop(game))
        {
            return Some(command);
        }
        if self.is_in_a_hurry(game) {
            return self.blunder_on(game);
        }
        let wanted = game
            .level
            .objects
            .iter()
            .filter(|object| self.is_worth_fetching(game, object))
            .map(|object| object.pos);
        let clues = [Terrain::Scrapes, Terrain::LooseEarth, Terrain::Fountain]
            .into_iter()
            .flat_map(|clue| game.known(clue));
        let clues = clues.filter(|pos| self.try_clue(game, *pos).is_some());
        let goals: Vec<Pos> =
            wanted.chain(clues).chain(game.curiosities()).chain(game.frontier()).collect();
        (self.set_out(game, &game.known_ground(), &goals))
            .or_else(|| self.make_a_call(game))
            .or_else(|| self.blunder_on(game))
    }

    /// To the stairs or their guardian, and into the unknown if it has found neither.
    pub(super) fn blunder_on(&mut self, game: &Game) -> Option<Command> {
        let is_on_food = game.level.object_at(game.here()).is_some_and(|object| {
            game.module[object.item.kind].class == Class::Food
                && game.room_for(&object.item).is_ok()
        });
        if is_on_food && !self.notes.spurned.contains(&game.here()) {
            return Some(Command::Get);
        }
        let stairs: Vec<Pos> = game.known(Terrain::DownStairs).collect();
        if stairs.contains(&game.here())
            && game.known_gatekeeper().is_none()
            && !self.notes.is_way_shut
        {
            return Some(Command::TakeStairs);
        }
        let (safe, guardian) =
            (game.known_ground(), game.known_gatekeeper().filter(|guardian| game.sees(guardian)));
        let mut any = safe.clone();
        game.level.traps.iter().filter(|trap| trap.known).for_each(|trap| any[trap.pos] = true);
        (guardian.and_then(|guardian| approach(game, guardian.pos())))
            .or_else(|| self.follow_route(game))
            .or_else(|| self.set_out(game, &safe, &stairs))
            .or_else(|| self.set_out(game, &safe, &Vec::from_iter(game.frontier())))
            .or_else(|| self.set_out(game, &any, &Vec::from_iter(game.frontier().chain(stairs))))
            .or_else(|| self.patrol(game, &any))
    }

    /// Whatever keeps the level from ending is somewhere that it has been before.
    fn patrol(&mut self, game: &Game, ground: &Grid<bool>) -> Option<Command> {
        const STRIDE: usize = 101;
        let squares: Vec<Pos> = ground.positions().filter(|pos| ground[*pos]).collect();
        let goal = squares[game.turn as usize * STRIDE % squares.len()];
        self.set_out(game, ground, &[goal]).or(Some(Command::Search))
    }

    fn set_out(&mut self, game: &Game, ground: &Grid<bool>, goals: &[Pos]) -> Option<Command> {
        self.notes.route = game.route_over(ground, goals.iter().copied());
        self.notes.route.reverse();
        self.follow_route(game)
    }

    /// It cannot go through an enemy on a diagonal, so it steps aside to face it, or draws it out.
    fn follow_route(&mut self, game: &Game) -> Option<Command> {
        let next = self.notes.route.pop().filter(|next| game.here().distance(*next) == 1);
        let Some((next, way)) = next.and_then(|next| Some((next, game.here().toward(next)?)))
        else {
            self.notes.route.clear();
            return None;
        };
        let is_barred = way.is_diagonal()
            && game.seen_monster_at(next).is_some_and(|monster| monster.is_hostile());
        Some(
            is_barred
                .then(|| approach(game, next).or_else(|| give_ground(game)))
                .flatten()
                .unwrap_or(Command::Step(way)),
        )
    }

    fn rest(&self, game: &Game) -> Option<Command> {
        let body = &game.hero.body;
        let is_hunted = game.threats().iter().any(|foe| foe.is_hunting());

        let needs_it = body.is_ailing()
            || (body.hp * 100 < body.max_hp * 85
                && game.unrest().is_none()
                && game.hero.hunger() == Hunger::Fed);
        (needs_it && !is_hunted).then_some(Command::Pass)
    }

    fn is_worth_fetching(&self, game: &Game, object: &FloorItem) -> bool {
        object.known
            && object.cache == Cache::Open
            && !self.notes.spurned.contains(&object.pos)
            && self.desire(game, &object.item) > 0
    }

    /// What there is to do on the square underfoot.
    fn stoop(&mut self, game: &Game) -> Option<Command> {
        let here = game.here();
        if let Some(object) =
            game.level.object_at(here).filter(|object| self.is_worth_fetching(game, object))
        {
            if game.room_for(&object.item).is_ok() {
                return Some(Command::Get);
            }
            self.notes.spurned.insert(here);
        }
        // It keeps some room, since nothing can be dropped on the square of the next find.
        let is_full = game.hero.pack.iter().count() >= 25 || game.load() * 4 > game.capacity() * 3;
        let has_room = game.level.at(here).holds_objects() && game.level.object_at(here).is_none();
        if let Some((carried, _)) =
            self.least_wanted(game).filter(|(_, desire)| is_full && has_room && *desire < 70)
        {
            self.notes.spurned.insert(here);
            return Some(Command::Drop(carried.letter));
        }
        self.try_clue(game, here).inspect(|_| self.notes.tried.push(here))
    }

    fn try_clue(&self, game: &Game, pos: Pos) -> Option<Command> {
        let tries = self.notes.tried.iter().filter(|tried| **tried == pos).count();
        match game.level.remembered(pos)? {
            Terrain::Scrapes if tries < SEARCHES_AT_A_CLUE => Some(Command::Search),
            Terrain::LooseEarth if tries == 0 => Some(Command::Dig(None)),
            Terrain::Fountain if tries == 0 => Some(Command::Get),
            _ => None,
        }
    }
}
