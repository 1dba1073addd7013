//! What the talking build does on the chance that someone wants it done.

use crate::{
    base::{direction::Direction, grid::Pos},
    dungeon::{
        bot::memory::{Bot, Build},
        module::Terrain,
        rules::{Command, Event, HeroEvent, View},
    },
};

/// A winch takes more than one turn of the handle.
const TRIES_AT_A_FEATURE: usize = 3;

impl Bot {
    /// After a sentence: a countdown that a friend began is to be sat out.
    pub fn note_what_was_asked(&mut self, view: View, command: &Command, events: &[Event]) {
        if self.is_on_errands || !matches!(command, Command::Say(..)) || view.account().is_none() {
            return;
        }
        let has_promised = events.iter().any(|it| matches!(it, Event::Hero(HeroEvent::Learnt(_))));
        self.notes.keeps_vigil |=
            has_promised && view.gatekeeper().is_none() && view.countdowns().next().is_some();
    }

    pub fn keep_vigil(&mut self, view: View) -> Option<Command> {
        self.notes.keeps_vigil &= view.countdowns().next().is_some();
        self.notes.keeps_vigil.then_some(Command::Pass)
    }

    /// One that stands by a lever is sent down its longest line.
    fn try_rollers(&mut self, view: View) -> Option<Command> {
        let is_by_a_lever = |pos: Pos| {
            view.features()
                .any(|it| it.can_be_used && it.is_solid && !it.rolls && it.pos.distance(pos) <= 2)
        };
        let mut rollers = view.features().filter(|it| it.rolls).map(|it| it.pos);
        let pos = rollers.find(|pos| !self.notes.tried.contains(pos) && is_by_a_lever(*pos))?;
        let is_open = |pos: &Pos| view.remembered(*pos).is_some_and(Terrain::is_walkable);
        let way = Direction::STRAIGHT
            .into_iter()
            .max_by_key(|way| pos.ray(*way).take_while(is_open).count())?;
        let stand = pos.step(way.opposite());
        let step = view.way_to([stand]).filter(|_| view.here() != stand);
        if step.is_none() {
            self.notes.tried.push(pos);
        }
        step.or((view.here() == stand).then_some(way)).map(Command::Step)
    }

    pub fn try_features(&mut self, view: View) -> Option<Command> {
        if self.build != Build::Talking || view.account().is_none() || view.gatekeeper().is_some() {
            return None;
        }
        if let Some(command) = self.try_rollers(view) {
            return Some(command);
        }

        let untried = view.features().filter(|it| {
            it.can_be_used
                && it.is_solid
                && !it.talks
                && self.notes.tries_at(it.pos) < TRIES_AT_A_FEATURE
        });
        let pos = untried.map(|it| it.pos).min_by_key(|pos| view.here().distance(*pos))?;
        if view.here().distance(pos) > 1
            && let Some(way) = view.way_to(pos.neighbours())
        {
            return Some(Command::Step(way));
        }
        self.notes.tried.push(pos);
        view.here().toward(pos).filter(|_| view.here().distance(pos) == 1).map(Command::Step)
    }
}
