//! Talking round an enemy that takes some persuading.

use super::talking::way_to_ear;
use crate::{
    base::{dice::Percent, grid::Pos},
    dungeon::{
        bot::{
            fighting::{is_safe_here, worst_round},
            memory::{Bot, Build, Tack},
        },
        module::{Class, Test, Trait},
        rules::{Answer, Command, Guess, Hunger, SeenMonster, View},
    },
};

/// The best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Plea {
    Repay,
    /// It rests on what has been learned, and wins nobody over.
    Petition,
    Known,
    Guess,
}

fn is_notable(view: View, foe: SeenMonster) -> bool {
    foe.kind().has(Trait::Guardian) || view.is_a_collector(foe.id())
}

impl Bot {
    /// Only from a square where it can afford to stand for a turn.
    pub(super) fn plead(&mut self, view: View, foes: &[SeenMonster]) -> Option<Command> {
        if !is_safe_here(view) || worst_round(view, foes) * 3 > view.hero().body.hp * 2 {
            return None;
        }
        if let Some(command) = view.plea_to_press() {
            return Some(command);
        }
        let is_worth_asking = |foe: &&SeenMonster| {
            (is_notable(view, **foe) || self.build == Build::Talking)
                && foe.kind().resolve.is_some()
                && foe.will_talk()
                && foe.is_hunting()
                && !self.notes.spoken_to.contains(&foe.tag())
        };
        let (foe, way) = foes
            .iter()
            .filter(is_worth_asking)
            .find_map(|foe| Some((foe, way_to_ear(view, *foe)?)))?;
        self.notes.spoken_to.insert(foe.tag());
        Some(Command::Transact(way))
    }

    /// It cannot read a tell, so it guesses only while a mistake would be cheap.
    pub(super) fn choose_plea(&mut self, view: View, pos: Pos) -> Option<Command> {
        let (talk, foe, body) = (view.conversation(pos)?, view.monster_at(pos)?, &view.hero().body);
        if let Some(tack) = talk.answers().find_map(|it| brink(&it)) {
            (self.notes.tack, self.notes.brink) = (Some(tack), Some(tack));
            return None;
        }
        let may_guess = self.build == Build::Talking
            && view.hero().hunger() == Hunger::Fed
            && view.threats().len() <= 2
            && body.hp >= body.per_cent(80);
        let is_notable = is_notable(view, foe);
        let rank = |choice: &Answer| {
            let is_a_meal = choice.takes.is_some_and(|it| it.class() == Class::Food);
            let is_cheap = is_notable || (!is_a_meal && (choice.pay == 0 || choice.recruits));
            match (choice.guess, choice.sentences) {
                _ if choice.repays => {
                    (self.would_repay(view) && view.hero().gold > 0).then_some(Plea::Repay)
                }
                _ if !is_cheap || !self.would_borrow(view, choice.on_account) => None,
                (Some(Guess::Untried), _) => may_guess.then_some(Plea::Guess),
                (_, Some(sentences)) => {
                    (is_notable || choice.uses_a_secret || sentences <= 2).then_some(Plea::Known)
                }
                (_, None) => choice.uses_a_secret.then_some(Plea::Petition),
            }
        };
        let (rank, number) = self.notes.best_unsaid(talk, rank)?;
        if rank == Plea::Petition && foe.kind().has(Trait::Guardian) {
            self.notes.tack = Some(Tack::Hearing);
        } else if foe.kind().has(Trait::Guardian) {
            self.notes.tack = self.notes.brink;
        }
        self.notes.said.insert((talk.tag, talk.topic, number));
        Some(Command::Say(pos, number))
    }
}

/// For a choice that waits for nothing but where the hero stands, and in what health.
fn brink(choice: &Answer) -> Option<Tack> {
    match choice.waits_for[..] {
        [&Test::DownTo(share), &Test::StandsIn(substance)] => Some(Tack::Brink(substance, share)),
        [&Test::StandsIn(substance)] => Some(Tack::Brink(substance, Percent(100))),
        _ => None,
    }
}
