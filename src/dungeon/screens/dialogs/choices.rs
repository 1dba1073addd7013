//! What the player chooses for the hero: what a rank brings, where an improvement goes, and what
//! exploring picks up.

use strum::VariantArray;

use super::item_list;
use crate::{
    dungeon::{
        module::{Class, Edition},
        rules::{Command, Letter, Stat},
        screens::session::Session,
        words,
    },
    pc::{Pc, PowerOff},
    ui::widgets::menu::{Entry, Menu},
};

impl Session {
    /// For as long as there is one to make, or until Esc.
    pub fn make_choices(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        while self.view().is_playing() {
            let command = match self.view() {
                view if view.hero().growth > 0 => self.ask_growth(pc)?,
                view if !view.perks_on_offer().is_empty() => self.ask_perk(pc)?,
                view if !view.improvable().is_empty() => self.ask_improvement(pc)?,
                _ => None,
            };
            let Some(command) = command else { break };
            pc.stop_repeating();
            self.perform(pc, command)?;
        }
        Ok(())
    }

    fn ask_improvement(&self, pc: &mut Pc) -> Result<Option<Command>, PowerOff> {
        let (view, gear) = (self.view(), self.view().improvable());
        let things = gear.iter().filter_map(|(letter, gain)| {
            let (entry, description) = item_list::carried_entry(view, &view.carried(*letter)?);
            let remark = format!("{} +{gain}", entry.remark);
            Some((entry.with_remark(remark), description))
        });
        let title =
            format!("Improve what? {} to give; Esc keeps it for @", view.hero().improvements);
        let chosen = self.choose_from(pc, (&title, "Improve"), things.collect())?;
        Ok(chosen.map(|row| Command::Improve(gear[row].0)))
    }

    fn ask_growth(&self, pc: &mut Pc) -> Result<Option<Command>, PowerOff> {
        let hero = self.view().hero();
        let uses = match self.view().edition() {
            Edition::First => "heavy gear, longer shots, digging",
            Edition::Second => "heavy gear, harder crashes, longer shots",
        };
        let entries = vec![
            Entry::new('s', format!("Strength {}: {uses}", hero.strength + 1)),
            Entry::new(
                'd',
                format!("Dexterity {}: hitting, dodging, searching", hero.dexterity + 1),
            ),
        ];
        let mut menu = Menu {
            preface: "What has your new rank taught you?",
            ..Menu::new("New rank", entries)
        };
        Ok(menu
            .choose(pc, &self.scene())?
            .map(|row| Command::Grow([Stat::Strength, Stat::Dexterity][row])))
    }

    fn ask_perk(&self, pc: &mut Pc) -> Result<Option<Command>, PowerOff> {
        let (view, offer) = (self.view(), self.view().perks_on_offer());
        let perks = Letter::all()
            .zip(&offer)
            .map(|(key, id)| (Entry::new(key, &view[*id].name), view[*id].description.clone()));
        let chosen =
            self.choose_from(pc, ("Choose a perk, for good", "Choose"), perks.collect())?;
        Ok(chosen.map(|row| Command::TakePerk(offer[row])))
    }

    pub fn choose_wants(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        let mut menu = Menu {
            preface: "Exploring stops at the others. Gold is always taken.",
            ..Menu::new("Exploring picks up", Vec::new())
        };
        loop {
            let entry = |(key, class): (Letter, &Class)| {
                let tick = if self.run.habits.wants(*class) { 'x' } else { ' ' };
                Entry::new(key, format!("[{tick}] {}", words::class_name(*class)))
            };
            menu.list.replace_entries(Letter::all().zip(Class::VARIANTS).map(entry).collect());
            let Some(row) = menu.choose(pc, &self.scene())? else { return Ok(()) };
            pc.stop_repeating();
            self.run.habits.toggle_want(Class::VARIANTS[row]);
            self.store_soon();
        }
    }
}
