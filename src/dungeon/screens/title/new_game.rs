//! Choosing a new dungeon's seed, edition and hero, and whether death is final.

use strum::VariantArray;

use crate::{
    base::{dice::Seed, text::sentence},
    dungeon::{
        module::{DungeonSeed, Edition, HeroId},
        save::{Adventure, Mortality, Run},
    },
    pc::{Pc, PowerOff},
    ui::{
        Scene,
        widgets::{
            dialog, field,
            menu::{Entry, Menu},
        },
    },
};

#[derive(Clone)]
pub struct Wish {
    pub adventure: Adventure,
    /// `None` is a fresh one.
    pub seed: Option<Seed>,
    pub hero: HeroId,
    pub mortality: Mortality,
}

#[derive(Clone, Copy, VariantArray)]
pub enum Row {
    Seed,
    Edition,
    Hero,
    Death,
    Dig,
}

impl Wish {
    pub fn dig(&self) -> anyhow::Result<Run> {
        Run::dig(&self.adventure, Seed::or_fresh(self.seed)?, self.hero, self.mortality, |_| {})
    }

    fn entry(&self, row: Row) -> Entry {
        let module = self.adventure.module();
        let (key, label, value) = match row {
            Row::Seed => (
                's',
                "Seed",
                self.seed
                    .map_or("a fresh one".to_owned(), |seed| module.dungeon_seed(seed).to_string()),
            ),
            Row::Edition => ('e', "Edition", module.edition.to_string()),
            Row::Hero => ('h', "Hero", module[self.hero].name.clone()),
            Row::Death if self.mortality == Mortality::Ironman => {
                ('i', "Ironman", "yes: death is final".to_owned())
            }
            Row::Death => ('i', "Ironman", "no: you may go back to a save".to_owned()),
            Row::Dig => ('d', "Dig it", String::new()),
        };
        Entry::new(key, format!("{label:<9}{value}"))
    }

    /// The hero stays, if that edition has one of the same id.
    fn set_edition(&mut self, newest: &Adventure, edition: Edition) -> anyhow::Result<()> {
        let adventure = newest.in_edition(Some(edition))?;
        self.hero = adventure
            .module()
            .find_hero(&self.adventure.module()[self.hero].id)
            .unwrap_or_default();
        self.adventure = adventure;
        Ok(())
    }

    /// A letter names the edition, and a bare number leaves it as it is.
    fn set_seed(&mut self, newest: &Adventure, typed: &str) -> anyhow::Result<()> {
        let seed = (!typed.is_empty()).then(|| typed.parse::<DungeonSeed>()).transpose()?;
        if let Some(edition) = seed.and_then(DungeonSeed::named_edition) {
            self.set_edition(newest, edition)?;
        }
        self.seed = seed.map(|it| it.number);
        Ok(())
    }

    /// Lets the player change it, with the highlight first on `start`. Returns whether it is to be dug.
    pub(super) fn choose(
        &mut self,
        pc: &mut Pc,
        under: Scene,
        newest: &Adventure,
        start: Row,
    ) -> Result<bool, PowerOff> {
        let mut highlight = start as usize;
        loop {
            let (module, entries) = (
                self.adventure.module().clone(),
                Row::VARIANTS.iter().map(|row| self.entry(*row)).collect(),
            );
            let preface =
                &format!("The {}. {}", module[self.hero].name, module[self.hero].description);
            let mut menu = Menu { preface, ..Menu::new("Choose a dungeon", entries) };
            menu.list.highlight = highlight;
            let Some(row) = menu.choose(pc, under)? else { return Ok(false) };
            highlight = row;
            pc.stop_repeating();
            let mut outcome = Ok(());
            match Row::VARIANTS[row] {
                Row::Seed => {
                    if let Some(typed) = field::ask_text(
                        pc,
                        under,
                        "Seed, as in B731002; or nothing, for a fresh one",
                        "",
                    )? {
                        outcome = self.set_seed(newest, &typed);
                    }
                }
                Row::Edition => {
                    let next = Edition::VARIANTS
                        [usize::from(module.edition.number()) % Edition::VARIANTS.len()];
                    outcome = self.set_edition(newest, next);
                }
                Row::Hero => self.hero = HeroId((self.hero.0 + 1) % module.heroes.len() as u16),
                Row::Death if self.mortality == Mortality::Ironman => {
                    self.mortality = Mortality::MayRestore
                }
                Row::Death => self.mortality = Mortality::Ironman,
                Row::Dig => return Ok(true),
            }
            if let Err(error) = outcome {
                dialog::notice(pc, under, "Choose a dungeon", &sentence(&error))?;
            }
        }
    }
}
