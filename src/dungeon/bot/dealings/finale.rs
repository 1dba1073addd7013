//! Ways past a guardian that are no fight, and have to be taken in the middle of one.

use super::talking::way_to_ear;
use crate::{
    base::grid::Pos,
    dungeon::{
        bot::{
            fighting::worst_round,
            memory::{Bot, Tack},
        },
        module::Trait,
        rules::{Answer, Command, View},
    },
};

/// Exhibits that it tries on one question.
const MOST_TRIES: usize = 5;

impl Bot {
    pub fn pursue_tack(&mut self, view: View) -> Option<Command> {
        view.gatekeeper()?;
        let (here, foes) = (view.here(), view.threats());
        let is_warned = view.warned_attack_at(here).is_some();
        match self.notes.tack? {
            Tack::Hearing => {
                let Some(desk) = view.features().find(|it| it.talks).map(|it| it.pos) else {
                    self.notes.tack = None;
                    return None;
                };
                let is_safe = !is_warned
                    && view.bad_ground_at(here).is_none()
                    && worst_round(view, &foes) < view.hero().body.hp;
                match here.toward(desk).filter(|_| here.distance(desk) == 1 && is_safe) {
                    Some(way) => Some(Command::Step(way)),
                    None => self.plan_toward(view, &desk.neighbours(), true),
                }
            }
            Tack::Brink(substance, share) => {
                let (body, guardian) =
                    (&view.hero().body, foes.iter().find(|it| it.kind().has(Trait::Guardian))?);
                if view.substances_at(here).any(|(id, _)| id == substance) {
                    if let Some(way) = way_to_ear(view, *guardian)
                        .filter(|_| body.hp * 100 <= body.max_hp * share.0)
                    {
                        self.notes.tack = None;
                        return Some(Command::Transact(way));
                    }
                    if !is_warned
                        && i64::from(body.hp - worst_round(view, &foes)) > view.cost_of_ground(here)
                    {
                        return Some(Command::Pass);
                    }
                }
                let goals = Vec::from_iter(
                    view.substances().filter(|(_, id)| *id == substance).map(|(pos, _)| pos),
                );
                if guardian.hp() * 2 <= guardian.max_hp() {
                    self.notes.tack = None;
                }
                self.plan_toward(view, &goals, false)
                    .or_else(|| self.plan_toward(view, &[here], false))
            }
        }
    }

    /// It cannot read the question. A witness comes first, then its evidence in the order in which
    /// it came by it, and then whatever can be bought.
    pub(super) fn give_evidence(&mut self, view: View, pos: Pos) -> Option<Command> {
        let talk = view.conversation(pos)?;

        let is_said = |number: usize| self.notes.said.contains(&(talk.tag, talk.topic, number));
        let tries = talk.answers().filter(|it| is_said(it.number)).count();
        let rank = |choice: &Answer| match choice.evidence {
            _ if choice.calls_an_ally => Some((0, 0)),
            Some(learned) => (tries < MOST_TRIES).then_some((1, learned)),
            None => self.would_borrow(view, choice.on_account).then_some((2, 0)),
        };
        let fresh = talk.answers().filter(|it| it.can_be_met.is_ok() && !is_said(it.number));
        let Some((_, number)) =
            fresh.filter_map(|choice| Some((rank(&choice)?, choice.number))).min()
        else {
            self.notes.tack = None;
            return None;
        };
        self.notes.said.insert((talk.tag, talk.topic, number));
        Some(Command::Say(pos, number))
    }
}
