//! Pages to read: help, messages, discoveries, scores and the character sheet.

use strum::VariantArray;

use crate::{
    base::text::{capitalised, counted},
    dungeon::{
        module::{Class, Id, ObjectId},
        rules::{Command, Game, Stat},
        save::{Mortality, scores::Scores},
        screens::{play::messages::role_of, session::Session},
        words,
    },
    pc::{Pc, PowerOff, input::Device},
    ui::{
        Role, Scene,
        widgets::{
            menu::{Entry, Menu},
            viewer::Page,
        },
    },
};

const KEYS: &str = include_str!("../../../../roms-free-data/help/morabis-keys.txt");
const PAD: &str = include_str!("../../../../roms-free-data/help/morabis-pad.txt");
const RULES: &str = include_str!("../../../../roms-free-data/help/morabis-rules.txt");

/// The device in hand comes first.
pub fn show_help(pc: &mut Pc, under: Scene) -> Result<(), PowerOff> {
    let parts = if pc.device() == Device::Pad { [PAD, RULES, KEYS] } else { [KEYS, RULES, PAD] };
    Page::of_help(&parts.join("\n")).view(pc, under, "Help")
}

fn discoveries(game: &Game) -> Page {
    let (module, mut page) = (&game.module, Page::default());
    page.add("What you have been told", Role::Heading);
    for secret in &game.knowledge.secrets {
        page.add_row("∙", &module[*secret].text);
    }
    if game.knowledge.secrets.is_empty() {
        page.add("  Nothing yet. Some who live here will talk.", Role::Faint);
    }
    for class in Class::VARIANTS {
        let is_listed =
            |id: &ObjectId| module[*id].class == *class && module[*id].disguise.is_some();
        let (known, mut unknown): (Vec<_>, Vec<_>) =
            ObjectId::all(module).filter(is_listed).partition(|id| game.knowledge.knows(*id));
        if known.len() + unknown.len() > 0 {
            page.add("", Role::Text);
            page.add(
                &format!(
                    "{}s: {} of {} known",
                    if *class == Class::Potion {
                        "Brew".to_owned()
                    } else {
                        capitalised(&class.to_string())
                    },
                    known.len(),
                    known.len() + unknown.len()
                ),
                Role::Heading,
            );
        }
        for id in known {
            page.add(
                &format!("  {}. {}", capitalised(&module[id].name), module[id].description),
                Role::Text,
            );
        }
        // The module's order would tell which is which.
        unknown.sort_by_key(|id| words::kind_name(game, *id));
        for (id, label) in
            unknown.into_iter().filter_map(|id| Some((id, game.knowledge.label(id)?)))
        {
            page.add(
                &format!(
                    "  {}, which you call \"{label}\"",
                    capitalised(words::kind_name(game, id))
                ),
                Role::Faint,
            );
        }
    }
    page
}

impl Session {
    pub fn show_messages(&self, pc: &mut Pc) -> Result<(), PowerOff> {
        let mut page = Page::default();
        self.run
            .log
            .messages()
            .for_each(|message| page.add(&message.text(), role_of(message.tone)));
        page.view_end(pc, &self.scene(), "Messages")
    }

    pub fn show_discoveries(&self, pc: &mut Pc) -> Result<(), PowerOff> {
        discoveries(self.game()).view(pc, &self.scene(), "Discoveries")
    }

    pub fn show_scores(&self, pc: &mut Pc, under: Scene) -> Result<(), PowerOff> {
        let mut page = Page::default();
        match Scores::load(self.saves.folder()) {
            Ok(loaded) => {
                loaded.troubles.iter().for_each(|trouble| page.add(trouble, Role::Warning));
                let entries = loaded.value.unwrap_or_default().entries;
                for (place, score) in (1..).zip(entries.iter()) {
                    page.add_row(&format!("{place:>2}. {:>7}", score.points), &score.summary());
                }
                if entries.is_empty() {
                    page.add("No game has ended yet.", Role::Text);
                }
            }
            Err(error) => page.add(&format!("{error:#}"), Role::Danger),
        }
        page.view(pc, under, "Scores")
    }

    /// A new rank's choice comes first, for as long as there is one to make.
    pub fn show_character(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        if self.game().hero.growth == 0 {
            return self.character_sheet().view(pc, &self.scene(), &self.game().module.hero.name);
        }
        while self.game().hero.growth > 0 {
            let hero = &self.game().hero;
            let entries = vec![
                Entry::new(
                    's',
                    format!("Strength {}: heavy gear, longer shots, digging", hero.strength + 1),
                ),
                Entry::new(
                    'd',
                    format!("Dexterity {}: hitting, dodging, searching", hero.dexterity + 1),
                ),
            ];
            let chosen = Menu {
                preface: "What has your new rank taught you?",
                ..Menu::new("New rank", entries)
            }
            .choose(pc, &self.scene())?;
            let Some(row) = chosen else { break };
            pc.stop_repeating();
            self.perform(pc, Command::Grow([Stat::Strength, Stat::Dexterity][row]))?;
        }
        Ok(())
    }

    fn character_sheet(&self) -> Page {
        let (game, hero, mut page) = (self.game(), &self.game().hero, Page::default());
        let blow = match game.loaded() {
            Ok(_) => format!("{} a shot, up to {} squares", game.shot_damage(), game.shot_range()),
            Err(_) => format!("{} a blow", game.melee_damage()),
        };
        let death = match self.run.mortality {
            Mortality::Ironman => "final".to_owned(),
            Mortality::MayRestore => {
                format!("goes back to the last S or Q; {} so far", self.run.restores)
            }
        };
        let rows = [
            (
                "Rank",
                format!(
                    "{}, with {} of the {} experience for the next",
                    hero.rank,
                    hero.experience,
                    hero.experience_for_next_rank()
                ),
            ),
            ("Hit points", format!("{} of {}", hero.body.hp, hero.body.max_hp)),
            (
                "Strength",
                format!(
                    "{}; a wall takes {} to dig",
                    game.strength(),
                    counted(game.turns_to_dig(), "turn")
                ),
            ),
            (
                "Dexterity",
                format!(
                    "{}; a search finds {}% of what is near",
                    game.dexterity(),
                    game.search_chance().0
                ),
            ),
            ("Damage", blow),
            ("Armor", format!("takes {} off each hit", game.protection())),
            (
                "Weight",
                format!(
                    "you weigh {}, and can carry 12 times that, {}; you carry {}",
                    game.module.hero.weight,
                    game.capacity(),
                    game.load()
                ),
            ),
            ("Food", counted(hero.food, "turn")),
            (
                "Place",
                format!(
                    "{}, level {} of {}",
                    words::level_name(game),
                    game.level.depth.0,
                    game.module.bottom.0
                ),
            ),
            ("Seed", self.run.seed().to_string()),
            ("Death", death),
            ("Goal", game.module.goal.clone()),
        ];
        rows.iter()
            .filter(|(_, text)| !text.is_empty())
            .for_each(|(label, text)| page.add_row(label, text));
        page
    }
}
