//! What the bot makes of a command's outcome, and whether a chore is then done.

use super::ways::hazards;
use crate::{
    base::grid::{Grid, Pos},
    dungeon::{
        bot::{
            journal::{
                chore::Chore,
                news::{Epoch, Finding},
            },
            memory::{Bot, Dialog},
        },
        module::{LevelId, Terrain},
        rules::{Command, Event, HeroEvent, Refusal, View, Who},
        words,
    },
};

/// Enough for a counter that shows nothing until it is full.
const USES_IN_A_ROW: u32 = 4;
const MOST_USES_IN_A_ROW: u32 = 25;
const SEARCHES: u32 = 5;

/// How things stood as a command was given.
pub struct Before {
    level: LevelId,
    pos: Pos,
    epoch: Epoch,
    takes_stairs: bool,
    /// A trap or a feature that it is about to step on.
    hazard: Option<Pos>,
    /// Only if a feature is being used.
    map: Option<Grid<Option<Terrain>>>,
}

impl Bot {
    pub(in crate::dungeon::bot) fn note_before(&mut self, view: View, command: &Command) -> Before {
        let takes_stairs = *command == Command::TakeStairs;
        if takes_stairs {
            self.journal.note_locks(view);
        }
        let ahead = match command {
            Command::Step(way) if self.is_on_errands => Some(view.here().step(*way)),
            _ => None,
        };
        Before {
            level: view.level_id(),
            pos: view.here(),
            epoch: self.journal.news.epoch(),
            takes_stairs,
            hazard: ahead.filter(|ahead| hazards(view).any(|pos| pos == *ahead)),
            map: matches!(self.journal.at_hand, Some(Chore::Use(..))).then(|| view.map().clone()),
        }
    }

    /// `view` is as it is after the events.
    pub(in crate::dungeon::bot) fn reflect(
        &mut self,
        view: View,
        before: &Before,
        refusal: Option<&Refusal>,
        events: &[Event],
    ) {
        self.journal.take_in(view, events);
        let chore = self.journal.at_hand.take();
        let is_elsewhere = |pos| (view.level_id(), view.here()) != (before.level, pos);
        if let Some(hazard) =
            before.hazard.filter(|pos| is_elsewhere(*pos) && is_elsewhere(before.pos))
        {
            let level = self.journal.levels.entry(before.level).or_default();
            *level.mishaps.entry(hazard).or_default() += 1;
        }
        if before.takes_stairs {
            return self.reflect_on_stairs(view, before, refusal);
        }
        let Some(chore) = chore else { return };
        let was_hurt = events.iter().any(|it| matches!(it, Event::Harmed(Who::Hero, _)));
        let is_done = match (chore, refusal, self.dialog) {
            (Chore::Unlock(pos), Some(refusal), _)
            | (Chore::Use(pos, _), Some(refusal @ Refusal::Barred(_)), _) => {
                self.journal.barriers.note(before.level, pos, words::refusal(view, refusal));
                true
            }
            (_, Some(_), _) => true,
            (Chore::Talk(_) | Chore::Use(..), _, Some(Dialog::Conversation(pos))) => {
                !self.begin_conversation(view, chore, pos)
            }
            (Chore::Use(..), ..) => {
                let has_more_to_give = self.is_worth_using_again(view, before, chore);
                was_hurt || !has_more_to_give
            }
            (Chore::Tread(_, kind), ..) => {
                self.journal.hurtful.extend(was_hurt.then_some(kind));
                true
            }
            (Chore::Search(_), ..) => {
                let has_found = events.contains(&HeroEvent::FoundDoor.into());
                self.count_use(before.level, chore) >= SEARCHES || has_found
            }
            // It has only waited for its allies.
            (Chore::Climb(_), ..) => false,
            (Chore::Talk(_) | Chore::Unlock(_) | Chore::Look(_), ..) => true,
        };
        if is_done {
            self.finish(before.level, chore);
        }
    }

    /// Any first time may have set a flag, and so counts as news.
    pub(super) fn finish(&mut self, level: LevelId, chore: Chore) {
        let journal = &mut self.journal;
        let earlier =
            journal.levels.entry(level).or_default().done.insert(chore, journal.news.epoch());
        if earlier.is_none() && matches!(chore, Chore::Talk(_) | Chore::Use(..) | Chore::Tread(..))
        {
            journal.news.advance();
        }
        journal.streak = None;
    }

    fn count_use(&mut self, level: LevelId, chore: Chore) -> u32 {
        let uses = self.journal.levels.entry(level).or_default().uses.entry(chore).or_default();
        *uses += 1;
        *uses
    }

    fn is_worth_using_again(&mut self, view: View, before: &Before, chore: Chore) -> bool {
        let in_a_row = 1 + self.journal.streak.filter(|it| it.0 == chore).map_or(0, |it| it.1);
        self.journal.streak = Some((chore, in_a_row));
        let in_all = self.count_use(before.level, chore);
        let Some(map) = before.map.as_ref().filter(|_| view.level_id() == before.level) else {
            return false;
        };
        let changed = |was_open: bool| {
            map.positions().filter(move |pos| {
                let both = map[*pos].zip(view.remembered(*pos));
                both.is_some_and(|(was, is)| {
                    was.is_walkable() == was_open && is.is_walkable() != was_open
                })
            })
        };
        if let Some(opening) = changed(false).next() {
            self.journal.news.note(Finding::Opening(before.level, opening));
            return false;
        }
        let is_a_retry = self.journal.level(view).done.contains_key(&chore);
        // An even count would leave a switch as it was found.
        let wants_more = self.journal.news.epoch() > before.epoch
            || changed(true).next().is_some()
            || in_all.is_multiple_of(2)
            || (is_a_retry && in_a_row < USES_IN_A_ROW);
        wants_more && in_a_row < MOST_USES_IN_A_ROW
    }

    fn reflect_on_stairs(&mut self, view: View, before: &Before, refusal: Option<&Refusal>) {
        let (journal, &Before { level, pos, .. }) = (&mut self.journal, before);
        if view.level_id() != level {
            journal.barriers.forget(level, pos);
            journal.stairways.note(level, pos, view.level_id());
            let leads_back = matches!(view.underfoot(), Terrain::UpStairs if view.level_id() != LevelId::FIRST)
                || view.destination(view.here()).is_some_and(|(to, _)| to == level);
            if leads_back && !journal.stairways.are_known(view.level_id(), view.here()) {
                journal.stairways.note(view.level_id(), view.here(), level);
            }
            return;
        }
        journal.stairways.forget(level, pos);
        match refusal {
            Some(Refusal::NoWayUp) => {}
            Some(refusal) => {
                journal.barriers.note(level, pos, words::refusal(view, refusal));
                self.is_on_errands = true;
            }
            None => {
                journal.barriers.note(level, pos, "A guardian keeps the way down shut.".to_owned())
            }
        }
        self.finish(level, Chore::Climb(pos));
    }
}
