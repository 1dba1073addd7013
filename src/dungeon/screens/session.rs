//! A game being played: giving it commands, and keeping it stored.

use std::{io, path::PathBuf};

use anyhow::{Context, ensure};

use super::play::{
    animation,
    screen::{PlayScreen, TRIAL_HINTS},
};
use crate::{
    base::grid::Pos,
    dungeon::{
        probe::Snapshot,
        rules::{Command, Event, Game, Refusal, View},
        save::{Adventure, Run, Saves},
        sounds::Sound,
        words::{self, Tone},
    },
    pc::{Pc, PowerOff, disk_drive::DiskWork},
    ui::{self, Canvas, widgets::dialog},
};

/// Where the player goes from the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leave {
    ToWelcome,
    ToSystem,
}

/// What the ending screen has to tell besides the ending itself.
#[derive(Default)]
pub struct EndingNotes {
    /// The ending has not had its pause and its tune.
    pub is_news: bool,
    pub was_shown: bool,
    pub run_text: Option<PathBuf>,
    /// What the last attempt left unstored.
    pub failures: Vec<String>,
    pub warnings: Vec<String>,
}

const NOTHING_IS_STORED: &str = "mc try stores nothing";

/// A module's source, read and compiled again.
pub struct Reloaded {
    pub adventure: Adventure,
    pub has_warnings: bool,
}

/// What stands behind a game.
pub(super) enum Backing {
    Saves(Box<Saves>),
    /// `mc try` stores nothing, and can read its source again.
    Trial(Box<dyn Fn() -> anyhow::Result<Reloaded>>),
}

pub struct Session {
    pub(super) run: Run,
    pub(super) backing: Backing,
    /// What a new dungeon is dug from. It may be newer than the game's own module.
    pub(super) adventure: Adventure,
    /// Nothing has changed since a save that is known to have worked.
    is_stored: bool,
    pub(super) ending_notes: EndingNotes,
    /// Its folder holds the days' dungeons, and no other can be dug there.
    pub(super) is_daily: bool,
}

impl Session {
    /// `run` is what `saves` holds.
    pub fn resume(run: Run, saves: Saves, adventure: Adventure) -> Self {
        let warnings = saves.tidy(&run);
        let mut session = Self::backed_by(Backing::Saves(Box::new(saves)), run, adventure);
        session.take_up(warnings);
        session
    }

    pub(super) fn backed_by(backing: Backing, run: Run, adventure: Adventure) -> Self {
        Self {
            run,
            backing,
            adventure,
            is_stored: true,
            ending_notes: EndingNotes::default(),
            is_daily: false,
        }
    }

    pub(super) fn saves(&self) -> Option<&Saves> {
        match &self.backing {
            Backing::Saves(saves) => Some(saves),
            Backing::Trial(_) => None,
        }
    }

    pub(super) fn need_saves(&self) -> anyhow::Result<&Saves> {
        self.saves().context(NOTHING_IS_STORED)
    }

    pub(super) fn is_a_trial(&self) -> bool {
        self.saves().is_none()
    }

    pub(super) fn has_way_back(&self) -> bool {
        self.saves().is_some_and(|saves| saves.offer_way_back(&self.run))
    }

    pub fn begin(run: Run, saves: Saves, adventure: Adventure) -> Self {
        let mut session = Self::resume(run, saves, adventure);
        session.store_soon();
        session
    }

    fn take_up(&mut self, warnings: Vec<String>) {
        if self.game().is_playing() {
            for warning in warnings {
                self.warn(warning);
            }
        } else {
            self.ending_notes.warnings = warnings;
            self.ending_notes.is_news = self.run.awaits_scoring();
            self.store_ending();
        }
    }

    pub fn store_soon(&mut self) {
        self.is_stored = false;
        if let Some(saves) = self.saves() {
            saves.note_progress(&self.run);
        }
    }

    fn store_now(&mut self) -> io::Result<()> {
        if let Some(saves) = self.saves().filter(|_| !self.is_stored) {
            saves.store(&self.run)?;
            self.is_stored = true;
        }
        Ok(())
    }

    /// Stores whatever of an ending is not yet stored. The game goes first, so that no score stands
    /// for a game that a crash would bring back to life.
    pub fn store_ending(&mut self) {
        let mut outcome = self.store_now();
        self.ending_notes.failures.clear();
        if let Backing::Saves(saves) = &self.backing
            && self.run.awaits_scoring()
        {
            let scoring = saves.score(&mut self.run);
            self.ending_notes.run_text = scoring.run_text;
            self.ending_notes.warnings.extend(scoring.troubles);
            self.ending_notes.failures = scoring.failures;
            if self.run.is_scored {
                self.is_stored = false;
                outcome = self.store_now();
            }
        }
        if let Err(error) = outcome {
            self.ending_notes.failures.push(format!("The game could not be saved: {error}."));
            self.store_soon();
        }
    }

    /// The last chance to store the game, however play has ended.
    pub fn close(mut self) -> anyhow::Result<()> {
        let Some(folder) = self.saves().map(|saves| saves.folder().to_owned()) else {
            return Ok(());
        };
        if !self.game().is_playing() {
            self.store_ending();
        }
        self.store_now().with_context(|| {
            format!(
                "the game could not be saved in {}; any earlier save is still there",
                folder.display()
            )
        })?;
        ensure!(
            self.ending_notes.was_shown || !self.run.awaits_scoring(),
            "{} The next start tries again, in {}",
            self.ending_notes.failures.join(" "),
            folder.display()
        );
        Ok(())
    }

    pub fn game(&self) -> &Game {
        &self.run.game
    }

    pub fn view(&self) -> View<'_> {
        self.run.game.view()
    }

    pub fn screen(&self) -> PlayScreen<'_> {
        let mut screen = PlayScreen::new(self.view(), &self.run.log);
        screen.shows_reach &= !self.run.habits.hides_reach;
        if self.is_a_trial() { PlayScreen { hints: TRIAL_HINTS, ..screen } } else { screen }
    }

    pub fn scene(&self) -> impl Fn(&mut Canvas) {
        |canvas| self.screen().draw(canvas)
    }

    pub fn publish(&self, pc: &mut Pc, crosshair: Option<Pos>) {
        pc.set_probe(Some(Box::new(Snapshot { game: self.game().clone(), crosshair })));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.run.log.add(text, Tone::Plain);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.run.log.add(text, Tone::Warning);
    }

    pub fn refuse(&mut self, pc: &mut Pc, refusal: &Refusal) {
        self.say(words::refusal(self.view(), refusal));
        if !matches!(refusal, Refusal::Blocked(_)) {
            pc.play(&Sound::Refusal.tune());
        }
    }

    /// Does a command and shows it. `None` if it was refused.
    pub fn perform(
        &mut self,
        pc: &mut Pc,
        command: Command,
    ) -> Result<Option<Vec<Event>>, PowerOff> {
        let before = self.game().clone();
        let Some(events) = self.submit(pc, command) else { return Ok(None) };
        animation::show(pc, before.view(), self.screen(), &events)?;
        if events.iter().any(animation::is_alarming) {
            // A key that is pressed while the news is still being painted is no answer to it.
            ui::show(pc, &self.scene())?;
            pc.drop_input();
        }
        Ok(Some(events))
    }

    /// No time passes in here, so the power cannot go off between a change and its saving.
    pub fn submit(&mut self, pc: &mut Pc, command: Command) -> Option<Vec<Event>> {
        let level = self.view().level_id();
        let events =
            self.run.game.perform(command).inspect_err(|refusal| self.refuse(pc, refusal)).ok()?;
        self.run.narrate(&events);
        if self.view().level_id() != level {
            pc.use_disk(DiskWork::Transfer);
        }
        if self.game().is_playing() {
            self.store_soon();
        } else {
            self.is_stored = false;
            self.ending_notes.is_news = true;
            self.store_ending();
        }
        self.publish(pc, None);
        Some(events)
    }

    /// Returns whether it worked. The player is told either way.
    pub fn save(&mut self, pc: &mut Pc) -> bool {
        let Some(saves) = self.saves() else {
            self.say(format!("Not saved: {NOTHING_IS_STORED}."));
            return false;
        };
        pc.use_disk(DiskWork::Transfer);
        let outcome = saves.store_with_checkpoint(&self.run);
        self.is_stored = outcome.is_ok();
        pc.play(&if self.is_stored { Sound::Saved } else { Sound::Alarm }.tune());
        match outcome {
            Ok(()) => self.say("Saved."),
            Err(error) => self
                .run
                .log
                .add(format!("Saving failed: {error}. Any earlier save is kept."), Tone::Danger),
        }
        self.is_stored
    }

    pub fn save_and_leave(&mut self, pc: &mut Pc, leave: Leave) -> Result<Option<Leave>, PowerOff> {
        let question = "The game could not be saved. Leave anyway, and lose what is not saved?";
        let may_go = self.is_a_trial()
            || self.save(pc)
            || dialog::confirm(pc, &self.scene(), "Not saved", question)?;
        Ok(may_go.then_some(leave))
    }

    /// Takes up another game. `switch` stores it, and returns it with any warnings.
    pub fn switch_game(
        &mut self,
        switch: impl FnOnce(&Self) -> anyhow::Result<(Run, Vec<String>)>,
    ) -> anyhow::Result<()> {
        // An impossible game can never be stored, and must not hold its player captive.
        if let Err(error) = self.store_now()
            && error.kind() != io::ErrorKind::InvalidData
        {
            return Err(error).context("the present game could not be saved");
        }
        let (run, warnings) = switch(self).inspect_err(|_| self.store_soon())?;
        self.run = run;
        self.is_stored = true;
        self.ending_notes = EndingNotes::default();
        self.take_up(warnings);
        Ok(())
    }
}
