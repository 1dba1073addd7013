//! Making every choice of a talk, and guessing at its riddles.

use std::collections::BTreeSet;

use crate::{
    base::grid::Pos,
    dungeon::{
        bot::{
            journal::chore::{Chore, Interview, Line},
            memory::Bot,
        },
        rules::{Answer, Command, View},
    },
};

const MOST_LINES: u32 = 400;
/// Words are free, but a wrong answer that has effects takes a turn.
const MOST_TURNS_GUESSING: u32 = 25;

impl Bot {
    /// Returns whether there is one.
    pub(super) fn begin_conversation(&mut self, view: View, chore: Chore, pos: Pos) -> bool {
        let Some(talk) = view.conversation(pos) else { return false };
        let is_a_retry = self.journal.level(view).done.contains_key(&chore);
        let ongoing = self.journal.interview.take().filter(|it| it.chore == chore);
        let interview = ongoing.unwrap_or_else(|| Interview {
            chore,
            speaker: talk.tag,
            repeats_before: is_a_retry.then(|| self.journal.news.epoch()),
            path: Vec::new(),
            leads: BTreeSet::new(),
            has_spoken: false,
            lines_said: 0,
            began: view.turn(),
        });
        self.journal.interview =
            Some(Interview { path: Vec::new(), has_spoken: false, ..interview });
        true
    }

    pub(in crate::dungeon::bot) fn is_questioning(&self, view: View, pos: Pos) -> bool {
        let both = self.journal.interview.as_ref().zip(view.conversation(pos));
        both.is_some_and(|(interview, talk)| interview.speaker == talk.tag)
    }

    /// It is over when a conversation opens on nothing that is left to say.
    pub(in crate::dungeon::bot) fn question(&mut self, view: View, pos: Pos) -> Option<Command> {
        let (talk, mut interview) = (view.conversation(pos)?, self.journal.interview.take()?);
        let line_of =
            |it: &Answer| Line { speaker: talk.tag, topic: talk.topic, number: it.number };
        let due = Vec::from_iter(
            talk.answers().filter(|it| self.is_due(view, &interview, it, line_of(it))),
        );
        // What costs gold waits, in case a free word makes it needless.
        let Some(choice) = due.iter().min_by_key(|it| (it.is_typed, it.pay, !it.uses_a_secret))
        else {
            if interview.has_spoken {
                self.journal.interview = Some(interview);
            } else {
                self.finish(view.level_id(), interview.chore);
            }
            return None;
        };
        let (line, now) = (line_of(choice), self.journal.news.epoch());
        let loop_start = interview.path.iter().position(|earlier| earlier.topic == line.topic);
        interview.path.truncate(loop_start.unwrap_or(interview.path.len()));
        if due.len() > 1 || choice.is_typed {
            interview.leads.extend(&interview.path);
        }
        interview.leads.remove(&line);
        interview.path.push(line);
        interview.has_spoken = true;
        interview.lines_said += 1;
        self.journal.interview = Some(interview);
        self.journal.level(view).said.insert(line, now);
        if !choice.is_typed {
            return Some(Command::Say(pos, line.number));
        }
        let word = self.journal.hearsay.next_guess(view, line)?;
        self.journal.hearsay.note_guess(line, &word);
        Some(Command::Answer(pos, line.number, word))
    }

    fn is_due(&self, view: View, interview: &Interview, choice: &Answer, line: Line) -> bool {
        let hero = view.hero();
        let said =
            self.journal.levels.get(&view.level_id()).and_then(|level| level.said.get(&line));
        match said {
            _ if choice.can_be_met.is_err() || interview.lines_said >= MOST_LINES => false,
            // Not at a first meeting, since the answer may yet be told.
            _ if choice.is_typed => {
                interview.repeats_before.is_some()
                    && hero.body.hp * 2 > hero.body.max_hp
                    && view.turn() - interview.began < MOST_TURNS_GUESSING
                    && self.journal.hearsay.next_guess(view, line).is_some()
            }
            None => true,
            Some(then) => {
                let is_stale = interview.repeats_before.is_some_and(|since| *then < since);
                interview.leads.contains(&line) || (is_stale && choice.pay * 4 <= hero.gold)
            }
        }
    }
}
