//! A game being played: the loop from key to turn, and keeping the game stored.

use std::io;

use anyhow::{Context, ensure};

use super::{
    input::order::Order,
    play::{animation, screen::PlayScreen},
    title::ending::EndingNotes,
};
use crate::{
    base::grid::Pos,
    dungeon::{
        probe::Snapshot,
        rules::{Command, Event, Game, Refusal},
        save::{Adventure, Run, Saves},
        sounds::Sound,
        words::{self, Tone},
    },
    pc::{
        Pc, PowerOff,
        input::{Input, Mouse},
    },
    ui::{self, Canvas, Response, widgets::dialog},
};

/// Where the player goes from the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leave {
    ToWelcome,
    ToSystem,
}

pub struct Session {
    pub(super) run: Run,
    pub(super) saves: Saves,
    /// What a new dungeon is dug from. It may be newer than the game's own module.
    pub(super) adventure: Adventure,
    /// Nothing has changed since a save that is known to have worked.
    is_stored: bool,
    pub(super) ending_notes: EndingNotes,
}

impl Session {
    /// `run` is what `saves` holds.
    pub fn resume(run: Run, saves: Saves, adventure: Adventure) -> Self {
        let warnings = saves.tidy(&run);
        let mut session =
            Self { run, saves, adventure, is_stored: true, ending_notes: EndingNotes::default() };
        session.take_up(warnings);
        session
    }

    pub fn begin(run: Run, saves: Saves, adventure: Adventure) -> Self {
        let mut session = Self::resume(run, saves, adventure);
        session.store_soon();
        session
    }

    fn take_up(&mut self, warnings: Vec<String>) {
        if self.game().is_playing() {
            warnings.into_iter().for_each(|warning| self.warn(warning));
        } else {
            self.ending_notes.warnings = warnings;
            self.ending_notes.is_news = self.run.awaits_scoring();
            self.store_ending();
        }
    }

    fn store_soon(&mut self) {
        self.is_stored = false;
        self.saves.note_progress(&self.run);
    }

    fn store_now(&mut self) -> io::Result<()> {
        if !self.is_stored {
            self.saves.store(&self.run)?;
            self.is_stored = true;
        }
        Ok(())
    }

    /// Stores whatever of an ending is not yet stored. The game goes first, so that no score stands
    /// for a game that a crash would bring back to life.
    pub fn store_ending(&mut self) {
        let mut outcome = self.store_now();
        self.ending_notes.failures.clear();
        if self.run.awaits_scoring() {
            let scoring = self.saves.score(&mut self.run);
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

    pub fn play(&mut self, pc: &mut Pc) -> Result<Leave, PowerOff> {
        loop {
            self.publish(pc, None);
            self.screen().set_palette(pc);
            let leave = if self.game().is_playing() {
                let response = ui::ask(pc, &self.scene())?;
                self.answer(pc, response)?
            } else {
                self.show_ending(pc)?
            };
            if let Some(leave) = leave {
                return Ok(leave);
            }
        }
    }

    /// The last chance to store the game, however play has ended.
    pub fn close(mut self) -> anyhow::Result<()> {
        if !self.game().is_playing() {
            self.store_ending();
        }
        self.store_now().with_context(|| {
            format!(
                "the game could not be saved in {}; any earlier save is still there",
                self.saves.folder().display()
            )
        })?;
        ensure!(
            self.ending_notes.was_shown || !self.run.awaits_scoring(),
            "{} The next start tries again, in {}",
            self.ending_notes.failures.join(" "),
            self.saves.folder().display()
        );
        Ok(())
    }

    pub fn answer(&mut self, pc: &mut Pc, response: Response) -> Result<Option<Leave>, PowerOff> {
        let order = Order::of(&response);
        if let Some(error) = self.saves.take_failure() {
            self.warn(format!("The game could not be saved: {error}. Any earlier save is kept."));
        } else if order.is_some() || matches!(response.input, Input::Mouse(..)) {
            self.run.log.age();
        }
        let clicked = |spot| self.screen().square_at(spot);
        match (order, response.input) {
            (Some(order), _) => return self.obey(pc, order),
            (_, Input::Mouse(Mouse::Click, spot)) => {
                return clicked(spot).map_or(Ok(None), |pos| self.go_to_click(pc, pos));
            }
            (_, Input::Mouse(Mouse::RightClick, spot)) => {
                if let Some(pos) = clicked(spot) {
                    self.describe(pos);
                }
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn game(&self) -> &Game {
        &self.run.game
    }

    pub fn screen(&self) -> PlayScreen<'_> {
        PlayScreen::new(&self.run.game, &self.run.log)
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
        self.say(words::refusal(self.game(), refusal));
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
        animation::show(pc, &before, self.screen(), &events)?;
        if events.iter().any(animation::is_alarming) {
            // A key that is pressed while the news is still being painted is no answer to it.
            ui::show(pc, &self.scene())?;
            pc.drop_input();
        }
        Ok(Some(events))
    }

    /// No time passes in here, so the power cannot go off between a change and its saving.
    pub fn submit(&mut self, pc: &mut Pc, command: Command) -> Option<Vec<Event>> {
        let events =
            self.run.game.perform(command).inspect_err(|refusal| self.refuse(pc, refusal)).ok()?;
        self.run.log.narrate(&self.run.game, &events);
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
        let outcome = self.saves.store_with_checkpoint(&self.run);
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
        let may_go = self.save(pc) || dialog::confirm(pc, &self.scene(), "Not saved", question)?;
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
