//! Pages to read: messages, discoveries and the character sheet.

use crate::{
    base::text::counted,
    dungeon::{
        save::Mortality,
        screens::{play::messages::role_of, session::Session},
        words,
    },
    pc::{Pc, PowerOff},
    ui::widgets::viewer::Page,
};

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
        super::discoveries::page(self.view()).view(pc, &self.scene(), "Discoveries")
    }

    /// A new rank's choice comes first, for as long as there is one to make.
    pub fn show_character(&mut self, pc: &mut Pc) -> Result<(), PowerOff> {
        if !self.view().has_choice_to_make() {
            return self.character_sheet().view(pc, &self.scene(), &self.view().hero_kind().name);
        }
        self.make_choices(pc)
    }

    fn character_sheet(&self) -> Page {
        let (view, hero, mut page) = (self.view(), self.view().hero(), Page::default());
        let blow = match view.stats().can_load() {
            Ok(_) => format!(
                "{} a shot, up to {} squares",
                view.stats().shot_damage(),
                view.stats().shot_range()
            ),
            Err(_) => format!("{} a blow", view.stats().melee_damage()),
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
                    view.stats().strength(),
                    counted(view.stats().turns_to_dig(), "turn")
                ),
            ),
            (
                "Dexterity",
                format!(
                    "{}; a search finds {}% of what is near",
                    view.stats().dexterity(),
                    view.stats().search_chance().0
                ),
            ),
            ("Damage", blow),
            ("Armor", format!("takes {} off each hit", view.stats().protection())),
            (
                "Weight",
                format!(
                    "you weigh {}, and can carry 12 times that, {}; you carry {}",
                    view.hero_kind().weight,
                    view.stats().capacity(),
                    view.stats().load()
                ),
            ),
            ("Food", counted(hero.food, "turn")),
            (
                "Place",
                format!("{}, level {} of {}", view.level_name(), view.depth().0, view.bottom().0),
            ),
            ("Seed", self.run.seed().to_string()),
            ("Death", death),
            ("Goal", self.game().module().goal.clone()),
        ];
        rows.iter()
            .filter(|(_, text)| !text.is_empty())
            .for_each(|(label, text)| page.add_row(label, text));
        if let Some(footwork) = view.stats().footwork() {
            page.add_row("Weapon", words::about_footwork(footwork));
        }
        for perk in view.stats().perks() {
            page.add_row("Perk", &format!("{}. {}", view[perk].name, view[perk].description));
        }
        page
    }
}
