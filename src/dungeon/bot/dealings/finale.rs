//! Ways past a guardian that are no fight, and have to be taken in the middle of one.

use super::talking::way_to_ear;
use crate::{
    base::{dice::Percent, grid::Pos},
    dungeon::{
        bot::{
            fighting::{is_safe_here, worst_round},
            memory::{Bot, Tack},
        },
        module::{SubstanceId, Terrain, Trait},
        rules::{Answer, Command, EARSHOT, View},
    },
};

/// Exhibits that it tries on one question.
const MOST_TRIES: usize = 5;
/// Turns after which it fights instead.
const LONGEST_TACK: u32 = 120;

impl Bot {
    pub fn pursue_tack(&mut self, view: View) -> Option<Command> {
        view.gatekeeper()?;
        let (here, foes) = (view.here(), view.threats());
        match self.notes.tack? {
            Tack::Hearing => {
                let Some(desk) = view.features().find(|it| it.talks).map(|it| it.pos) else {
                    self.notes.tack = None;
                    return None;
                };
                let is_safe = is_safe_here(view) && worst_round(view, &foes) < view.hero().body.hp;
                match here.toward(desk).filter(|_| here.distance(desk) == 1 && is_safe) {
                    Some(way) => Some(Command::Step(way)),
                    None => self.plan_toward(view, &desk.neighbours(), true),
                }
            }
            Tack::Brink(substance, share) => self.go_to_the_brink(view, substance, share),
        }
    }

    fn go_to_the_brink(
        &mut self,
        view: View,
        substance: SubstanceId,
        share: Percent,
    ) -> Option<Command> {
        let (here, foes, body) = (view.here(), view.threats(), &view.hero().body);
        let guardian = foes.iter().find(|it| it.kind().has(Trait::Guardian))?;
        self.notes.turns_on_tack += 1;
        if self.notes.turns_on_tack > LONGEST_TACK {
            (self.notes.tack, self.notes.brink) = (None, None);
            return None;
        }
        let can_stay = view.substances_at(here).any(|(id, _)| id == substance)
            && view.warned_attack_at(here).is_none()
            && i64::from(body.hp - worst_round(view, &foes)) > view.cost_of_ground(here);
        if can_stay {
            let way = way_to_ear(view, *guardian).filter(|_| body.hp <= body.per_cent(share.0));
            let Some(way) = way else { return Some(Command::Pass) };
            return view.plea_to_press().or_else(|| {
                (self.notes.tack, self.notes.said) = Default::default();
                Some(Command::Transact(way))
            });
        }
        if body.hp < body.per_cent(20) {
            return None;
        }
        let is_at_a_good_distance =
            |pos: &Pos| (3..=EARSHOT).contains(&pos.distance(guardian.pos()));
        let lines = view.substances().filter(|(_, id)| *id == substance).map(|(pos, _)| pos);
        // Standing in its line of fire draws more.
        let sights = view.lines_from(guardian.pos(), EARSHOT.into(), Terrain::is_walkable);
        self.plan_toward(view, &Vec::from_iter(lines.filter(is_at_a_good_distance)), true).or_else(
            || self.plan_toward(view, &Vec::from_iter(sights.filter(is_at_a_good_distance)), true),
        )
    }

    /// It cannot read the question. A witness comes first, then its evidence in the order in which
    /// it came by it, and then whatever can be bought.
    pub(super) fn give_evidence(&mut self, view: View, pos: Pos) -> Option<Command> {
        let talk = view.conversation(pos)?;
        let tries = talk.answers().filter(|it| self.notes.has_said(talk, it)).count();
        let rank = |choice: &Answer| match choice.evidence {
            _ if choice.calls_an_ally => Some((0, 0)),
            Some(learned) => (tries < MOST_TRIES).then_some((1, learned)),
            None => self.would_borrow(view, choice.on_account).then_some((2, 0)),
        };
        let Some((_, number)) = self.notes.best_unsaid(talk, rank) else {
            self.notes.tack = None;
            return None;
        };
        self.notes.said.insert((talk.tag, talk.topic, number));
        Some(Command::Say(pos, number))
    }
}
