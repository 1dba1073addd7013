//! The first turn, and taking up a stored game.

use std::sync::Arc;

use super::{round, validate::Impossible};
use crate::{
    base::dice::{Rng, Seed},
    dungeon::{
        module::{HeroId, Module},
        rules::{
            event::Event,
            game::Game,
            state::{
                hero::Hero,
                knowledge::Knowledge,
                level::{Level, light::Light},
                monster::Awareness,
                scratch::Scratch,
                spawn,
                status::Status,
                story::Story,
            },
            world::{inventory, movement, sight, stairs},
        },
    },
};

impl Game {
    /// `others` are all the levels but the first.
    pub fn begin(
        module: Arc<Module>,
        seed: Seed,
        hero: HeroId,
        first: Level,
        others: Vec<Level>,
    ) -> Self {
        let mut game = Self {
            seed,
            turn: 0,
            status: Status::Playing,
            hero: Hero::new(&module, hero, first.entrance),
            knowledge: Knowledge::new(&module, &mut Rng::new(seed, "disguises")),
            level: first,
            other_levels: others.into_iter().collect(),
            rng: Rng::new(seed, "play"),
            story: Story::default(),
            light: Light::default(),
            events: Vec::new(),
            scratch: Scratch::default(),
            is_imagined: false,
            module,
        };
        outfit_hero(&mut game);
        sight::look_around(&mut game);
        sight::notice_monsters(&mut game);
        game.events.clear();
        game.scratch.was_shut = stairs::is_shut(&game);
        if let Some(text) = game.module[game.level.id].arrival.clone() {
            game.tell(Event::Told(text));
        }
        movement::tell_of_room(&mut game);
        round::settle(&mut game);
        game
    }

    /// What has happened before the first command.
    pub fn take_first_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Reunites a loaded game with its module, if every figure and id in it is one that the rules can take.
    pub fn revive(mut self, module: Arc<Module>) -> Result<Self, Impossible> {
        self.module = module;
        self.validate()?;
        sight::cast_light(&mut self);
        Ok(self)
    }

    /// For a game from a save that did not note where the hero had seen whom.
    pub fn recall_monsters(&mut self) {
        let others = self.other_levels.values_mut().map(Arc::make_mut);
        for level in others.chain([&mut self.level]) {
            for monster in &mut level.monsters {
                let is_on_map = monster.awareness == Awareness::Posing
                    && level.memory.get(monster.pos()).is_some_and(Option::is_some);
                monster.last_seen = (monster.was_met || is_on_map).then_some(monster.pos());
            }
        }
    }
}

fn outfit_hero(game: &mut Game) {
    let module = game.module.clone();
    for loot in &module[game.hero.kind].pack {
        for item in spawn::items(&module, loot, game.level.id, &mut game.rng) {
            let id = item.kind;
            let (kind, letter) = (&module[id], game.hero.pack.letter_for(&item, &module));
            match letter {
                _ if kind.is_money => game.hero.change_gold(item.count),
                Some(letter) => game.hero.pack.add(letter, item),
                None => {}
            }
            if !game.is_first_edition() {
                game.knowledge.learn(id);
            }
            let slots = inventory::slots_for(kind.class);
            let free = slots.into_iter().find(|slot| game.hero.pack.in_slot(*slot).is_none());
            if let Some((letter, slot)) = letter.zip(free).filter(|_| loot.in_use) {
                inventory::put_on(game, letter, slot);
            }
        }
    }
}
