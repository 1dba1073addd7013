//! A game being played: the loop from key to turn, and keeping the game stored.

use anyhow::Context;

use super::{order::Order, spectacle, stage::Stage};
use crate::{
    base::grid::Pos,
    dungeon::{
        probe::Snapshot,
        rules::{Command, Event, Game, Refusal},
        save::{Adventure, Run, Saves},
        words::{self, Tone},
    },
    pc::{
        Pc, PowerOff,
        input::{Input, Mouse},
        sounds::Sound,
    },
    ui::{self, Canvas, Response, dialog},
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
}

impl Session {
    /// `run` is what `saves` holds.
    pub fn resume(run: Run, saves: Saves, adventure: Adventure) -> Self {
        Self { run, saves, adventure, is_stored: true }
    }

    pub fn begin(run: Run, saves: Saves, adventure: Adventure) -> Self {
        saves.note_progress(&run);
        Self { run, saves, adventure, is_stored: false }
    }

    pub fn play(&mut self, pc: &mut Pc) -> Result<Leave, PowerOff> {
        loop {
            self.publish(pc, None);
            self.stage().set_palette(pc);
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
    pub fn close(self) -> anyhow::Result<()> {
        if self.is_stored {
            return Ok(());
        }
        self.saves.store(&self.run).with_context(|| {
            format!(
                "the game could not be saved in {}; any earlier save is still there",
                self.saves.folder().display()
            )
        })
    }

    pub(super) fn answer(
        &mut self,
        pc: &mut Pc,
        response: Response,
    ) -> Result<Option<Leave>, PowerOff> {
        let order = Order::of(&response);
        if let Some(error) = self.saves.take_failure() {
            self.warn(format!("The game could not be saved: {error}. Any earlier save is kept."));
        } else if order.is_some() || matches!(response.input, Input::Mouse(..)) {
            self.run.log.age();
        }
        let clicked = |spot| self.stage().square_at(spot);
        match (order, response.input) {
            (Some(order), _) => return self.obey(pc, order),
            (_, Input::Mouse(Mouse::Click, spot)) => {
                return clicked(spot).map_or(Ok(None), |pos| self.go_to_click(pc, pos));
            }
            (_, Input::Mouse(Mouse::RightClick, spot)) => {
                clicked(spot).into_iter().for_each(|pos| self.describe(pos))
            }
            _ => {}
        }
        Ok(None)
    }

    pub(super) fn game(&self) -> &Game {
        &self.run.game
    }

    pub(super) fn stage(&self) -> Stage<'_> {
        Stage::new(&self.run.game, &self.run.log)
    }

    pub(super) fn scene(&self) -> impl Fn(&mut Canvas) {
        |canvas| self.stage().draw(canvas)
    }

    pub(super) fn publish(&self, pc: &mut Pc, crosshair: Option<Pos>) {
        pc.set_probe(Some(Box::new(Snapshot { game: self.game().clone(), crosshair })));
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.run.log.add(text, Tone::Plain);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.run.log.add(text, Tone::Warning);
    }

    pub(super) fn refuse(&mut self, pc: &mut Pc, refusal: &Refusal) {
        self.say(words::refusal(self.game(), refusal));
        if !matches!(refusal, Refusal::Blocked(_)) {
            pc.play(&Sound::Refusal.tune());
        }
    }

    /// Does a command and shows it. `None` if it was refused.
    pub(super) fn perform(
        &mut self,
        pc: &mut Pc,
        command: Command,
    ) -> Result<Option<Vec<Event>>, PowerOff> {
        let before = self.game().clone();
        let Some(events) = self.submit(pc, command) else { return Ok(None) };
        spectacle::show(pc, &before, self.stage(), &events)?;
        if events.iter().any(spectacle::is_alarming) {
            pc.drop_input();
        }
        Ok(Some(events))
    }

    /// No time passes in here, so the power cannot go off between a change and its saving.
    pub(super) fn submit(&mut self, pc: &mut Pc, command: Command) -> Option<Vec<Event>> {
        let events =
            self.run.game.perform(command).inspect_err(|refusal| self.refuse(pc, refusal)).ok()?;
        self.run.log.narrate(&self.run.game, &events);
        self.is_stored = !self.game().is_playing() && self.saves.store(&self.run).is_ok();
        if !self.is_stored {
            self.saves.note_progress(&self.run);
        }
        self.publish(pc, None);
        Some(events)
    }

    /// Returns whether it worked. The player is told either way.
    pub(super) fn save(&mut self, pc: &mut Pc) -> bool {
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

    pub(super) fn save_and_leave(
        &mut self,
        pc: &mut Pc,
        leave: Leave,
    ) -> Result<Option<Leave>, PowerOff> {
        let question = "The game could not be saved. Leave anyway, and lose what is not saved?";
        let may_go = self.save(pc) || dialog::confirm(pc, &self.scene(), "Not saved", question)?;
        Ok(may_go.then_some(leave))
    }

    /// Takes up another game, which is already stored.
    pub(super) fn switch_to(&mut self, run: Run) {
        (self.run, self.is_stored) = (run, true);
    }
}
