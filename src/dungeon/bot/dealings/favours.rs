//! What the talking build does on the chance that someone wants it done.

use crate::{
    base::grid::Pos,
    dungeon::{
        bot::memory::{Bot, Build},
        rules::{Command, Event, HeroEvent, View},
    },
};

/// A winch takes more than one turn of the handle.
const TRIES_AT_A_FEATURE: usize = 3;

impl Bot {
    /// After a sentence: a countdown that a friend began is to be sat out.
    pub fn note_what_was_asked(&mut self, view: View, command: &Command, events: &[Event]) {
        if self.is_on_errands || view.account().is_none() || !matches!(command, Command::Say(..)) {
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

    pub fn try_features(&mut self, view: View) -> Option<Command> {
        if self.build != Build::Talking || view.account().is_none() || view.gatekeeper().is_some() {
            return None;
        }
        let tries = |pos: Pos| self.notes.tried.iter().filter(|it| **it == pos).count();
        let untried = view
            .features()
            .filter(|it| it.can_be_used && it.is_solid && tries(it.pos) < TRIES_AT_A_FEATURE);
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
