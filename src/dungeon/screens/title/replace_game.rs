//! Giving up the present game for a new dungeon, or for one that was replaced before.

use anyhow::Context;

use super::{
    morsetup,
    new_game::{Row, Wish},
};
use crate::{
    base::{
        dice::Seed,
        text::{capitalised, sentence},
    },
    dungeon::{
        save::{Mortality, Offer, Run, replaced::KEPT},
        screens::session::Session,
        words::{self, Tone},
    },
    pc::{Pc, PowerOff, disk_drive::DiskWork},
    ui::{
        Role, Scene,
        widgets::{
            dialog,
            menu::{Entry, Menu},
        },
    },
};

impl Session {
    /// A fresh seed of the newest edition, played as the present game is.
    pub fn more_of_the_same(&self) -> Wish {
        let hero =
            self.adventure.module().find_hero(&self.view().hero_kind().id).unwrap_or_default();
        Wish { adventure: self.adventure.clone(), seed: None, hero, mortality: self.run.mortality }
    }

    /// MORSETUP, from the welcome screen. Returns whether there is a new game.
    pub fn choose_a_dungeon(&mut self, pc: &mut Pc) -> Result<bool, PowerOff> {
        let (mut wish, mut start, newest) =
            (self.more_of_the_same(), Row::Seed, self.adventure.clone());
        let backdrop = morsetup::backdrop(newest.module());
        while wish.choose(pc, &backdrop, &newest, start)? {
            if self.start_anew(pc, &backdrop, wish.clone())? {
                return morsetup::show_digging(pc, &self.run).map(|()| true);
            }
            start = Row::Dig;
        }
        Ok(false)
    }

    /// Returns whether there is a new game. It asks first if the old one could still be played.
    pub fn start_anew(&mut self, pc: &mut Pc, under: Scene, wish: Wish) -> Result<bool, PowerOff> {
        let question = if self.has_way_back() {
            Some("You can still go back to your last save. Dig a new dungeon instead?")
        } else if self.run.is_under_way() {
            Some("Give up the game in progress and dig a new dungeon?")
        } else {
            None
        };
        if let Some(question) = question {
            let text = format!(
                "{question} The old game is kept aside, and the welcome screen can bring it back."
            );
            if !dialog::confirm(pc, under, "New dungeon", &text)? {
                return Ok(false);
            }
        }
        pc.use_disk(DiskWork::Transfer);
        let outcome = self.switch_game(|session| session.store_new(wish.dig()?));
        if let Err(error) = &outcome {
            dialog::notice(pc, under, "No new dungeon", &sentence(error))?;
        }
        Ok(outcome.is_ok())
    }

    /// Makes this day's game the present one. It is dug only if it is not here already, so a day
    /// has one try.
    pub fn take_up_daily(&mut self, seed: Seed) -> anyhow::Result<()> {
        self.is_daily = true;
        if self.game().seed() == seed {
            return Ok(());
        }
        let offers = self.need_saves()?.replaced_games(&self.run, &self.adventure);
        let was_in_progress = self.run.is_under_way();
        match offers
            .iter()
            .find(|offer| offer.game.as_ref().is_ok_and(|run| run.game.seed() == seed))
        {
            Some(offer) => self.switch_game(|session| session.fetch(offer))?,
            None => self
                .switch_game(|session| session.store_new(Run::daily(&session.adventure, seed)?))?,
        }
        if was_in_progress && self.game().is_playing() {
            self.warn("Another day's game is unfinished. The welcome screen can bring it back.");
        }
        Ok(())
    }

    /// Returns whether a replaced game has become the present one.
    pub fn bring_back(&mut self, pc: &mut Pc, under: Scene) -> Result<bool, PowerOff> {
        let Some(saves) = self.saves() else { return Ok(false) };
        let offers = saves.replaced_games(&self.run, &self.adventure);
        let keys = ('a'..='z').map(String::from).chain(std::iter::repeat(String::new()));
        let entries = keys.zip(&offers).map(|(key, offer)| self.entry_for(&key, offer)).collect();
        let preface = format!(
            "The newest is at the top. The game that you leave joins this list.\nThe list holds {KEPT} games. To make room, a finished or unplayed game is deleted. If there is none, the oldest is."
        );
        let mut menu = Menu { preface: &preface, ..Menu::new("Bring back a game", entries) };
        while let Some(row) = menu.choose(pc, under)? {
            let outcome = match &offers[row] {
                Offer { game: Err(unreadable), replaced, .. } => {
                    Err(anyhow::anyhow!("{} cannot be used: {unreadable}", replaced.name()))
                }
                Offer { is_outlived: true, .. } => {
                    Err(anyhow::anyhow!("that is an old copy of a game that has since ended"))
                }
                offer => self.switch_game(|session| session.fetch(offer)),
            };
            match outcome {
                Ok(()) => {
                    pc.use_disk(DiskWork::Transfer);
                    return Ok(true);
                }
                Err(error) => dialog::notice(pc, under, "Not brought back", &sentence(&error))?,
            }
        }
        Ok(false)
    }

    fn store_new(&self, run: Run) -> anyhow::Result<(Run, Vec<String>)> {
        let switched = self.need_saves()?.replace_with(&run).context("it could not be saved")?;
        Ok((run, switched.warnings))
    }

    fn fetch(&self, offer: &Offer) -> anyhow::Result<(Run, Vec<String>)> {
        let (mut run, switched) = self
            .need_saves()?
            .bring_back(&offer.replaced, &self.adventure)
            .context("it could not be moved")?;
        if run.game.is_playing() {
            run.log.age();
            run.log.add("You take up this game where it was left.", Tone::Story);
        }
        Ok((run, switched.warnings))
    }

    fn entry_for(&self, key: &str, offer: &Offer) -> Entry {
        let Ok(run) = &offer.game else {
            let label = format!("{}, which cannot be read", offer.replaced.name());
            return Entry::new(key, label).with_role(Role::Faint);
        };
        let game = &run.game;
        let mut facts = Vec::new();
        if !game.is_playing() {
            facts.push(words::fate(game.view()));
        }
        facts.push(format!(
            "level {}, rank {}, turn {}, seed {}",
            game.view().depth().0,
            game.view().hero().rank,
            game.turn(),
            run.seed()
        ));
        if run.mortality == Mortality::Ironman {
            facts.push("ironman".to_owned());
        }
        if game.module().title != self.adventure.module().title {
            facts.push(format!("in {}", game.module().title));
        } else if self.adventure.differs_from(&run.adventure()) {
            facts.push("other source".to_owned());
        }
        let (state, role) = match game.turn() {
            _ if offer.is_outlived => ("ended since", Role::Faint),
            _ if offer.replaced.offers_way_back(run) => ("has a save", Role::Text),
            _ if !game.is_playing() => ("over", Role::Text),
            0 => ("not begun", Role::Text),
            _ => ("in progress", Role::Text),
        };
        Entry::new(key, capitalised(&facts.join(", "))).with_remark(state).with_role(role)
    }
}
