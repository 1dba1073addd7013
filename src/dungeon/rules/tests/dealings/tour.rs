//! A hero who skips the walking and the fighting of MRBS1, and does the rest by the rules.

use std::sync::Arc;

use crate::{
    base::{dice::Seed, direction::Direction, grid::Pos},
    dungeon::{
        generate,
        module::{Attitude, FeatureId, Id, MonsterId, SecretId, Trait, compile, source::Source},
        rules::{
            Command, Game, Status,
            state::{
                body::{Actor, MonsterIndex},
                monster::Monster,
            },
            turn::{head_start::put_hero_near, round},
            world::damage,
        },
    },
};

/// `MORABIS_SEEDS` makes the run longer.
pub fn tours() -> impl Iterator<Item = Tour> {
    let module = Arc::new(compile::parse_stored(&Source::built_in("mrbs1").unwrap()).unwrap());
    let seeds = std::env::var("MORABIS_SEEDS").map_or(24, |seeds| seeds.parse().unwrap());
    (1..=seeds).map(move |seed| {
        let mut game = generate::new_game(module.clone(), Seed(seed), |_| {}).unwrap();
        game.hero.body.change_max_hp(5000);
        Tour { game }
    })
}

#[derive(Clone)]
pub struct Tour {
    pub game: Game,
}

impl Tour {
    #[track_caller]
    pub fn perform(&mut self, command: Command) -> &mut Self {
        if let Err(why) = self.game.perform(command.clone()) {
            panic!("seed {} level {}: {command:?}: {why:?}", self.game.seed, self.game.depth().0);
        }
        self.clear_the_way()
    }

    /// Only those who matter to the story are left.
    fn clear_the_way(&mut self) -> &mut Self {
        let module = self.game.module.clone();
        self.game.level.monsters.retain(|it| {
            let kind = &module[it.kind];
            it.attitude != Attitude::Hostile
                || kind.has(Trait::Guardian)
                || kind.id == "dob"
                || module.is_a_collector(it.kind)
        });
        self
    }

    pub fn down_to(&mut self, depth: u8) -> &mut Self {
        while self.game.depth().0 < depth {
            let next =
                self.game.module.level_named(&(self.game.depth().0 + 1).to_string()).unwrap();
            let entrance = self.game.any_level(next).entrance;
            put_hero_near(&mut self.game, next, entrance);
            self.clear_the_way().perform(Command::Pass);
        }
        self
    }

    pub fn wait(&mut self, turns: usize) -> &mut Self {
        (0..turns).fold(self, |tour, _| tour.perform(Command::Pass))
    }

    /// Whether a hero could walk there from the stairs, with no search and no digging, and past
    /// nobody who will not step aside.
    fn can_walk_to(&self, pos: Pos) -> bool {
        let level = &self.game.level;
        let stays_put = |it: &Monster| !it.is_hostile() && !it.gives_way(&self.game.module);
        let is_open = |step| {
            (level.at(step).is_walkable() || self.game.here() == step)
                && (step == pos || !level.monster_at(step).is_some_and(stays_put))
        };
        level.terrain().flood([level.entrance, self.game.here()], is_open).steps(pos).is_some()
    }

    #[track_caller]
    pub fn go_to(&mut self, pos: Pos) -> &mut Self {
        assert!(self.can_walk_to(pos), "seed {}: no way to {pos:?}", self.game.seed);
        let level = self.game.level.id;
        put_hero_near(&mut self.game, level, pos);
        round::settle(&mut self.game);
        self
    }

    /// Returns the way to it. Someone behind bars is faced from further off.
    #[track_caller]
    pub fn face(&mut self, pos: Pos) -> Direction {
        let mut stands =
            (0..3).flat_map(|gap| Direction::STRAIGHT.map(|way| pos.ray(way).nth(gap).unwrap()));
        let stand =
            stands.find(|it| self.game.level.monster_at(*it).is_none() && self.can_walk_to(*it));
        self.go_to(stand.unwrap_or_else(|| panic!("seed {}: no way to {pos:?}", self.game.seed)));
        self.game.here().toward(pos).unwrap()
    }

    pub fn find(&self, id: &str) -> Option<MonsterIndex> {
        let kind: MonsterId = self.game.module.named(id).ok()?;
        self.game.level.monster_indices().find(|it| self.game[*it].kind == kind)
    }

    pub fn feature(&self, id: &str) -> Option<Pos> {
        let is_it = |kind: FeatureId| self.game.module[kind].id.starts_with(id);
        self.game.level.features.iter().find(|(_, it)| is_it(it.kind)).map(|(pos, _)| *pos)
    }

    #[track_caller]
    pub fn use_feature(&mut self, id: &str) -> &mut Self {
        let way = self.face(self.feature(id).unwrap());
        self.perform(Command::Step(way))
    }

    /// In the conversation that is open there.
    #[track_caller]
    pub fn choose(&mut self, pos: Pos, words: &str) -> &mut Self {
        let talk = self.game.view().conversation(pos).unwrap();
        let answer = talk.answers().find(|it| it.text.contains(words));
        let number =
            answer.unwrap_or_else(|| panic!("seed {}: no {words:?}", self.game.seed)).number;
        self.perform(Command::Say(pos, number))
    }

    #[track_caller]
    pub fn say_from_here(&mut self, id: &str, words: &str) -> &mut Self {
        let pos = self.game[self.find(id).unwrap()].pos();
        let way = self.game.here().toward(pos).unwrap();
        self.perform(Command::Transact(way)).choose(pos, words)
    }

    #[track_caller]
    pub fn say(&mut self, id: &str, words: &str) -> &mut Self {
        self.face(self.game[self.find(id).unwrap()].pos());
        self.say_from_here(id, words)
    }

    #[track_caller]
    pub fn kill(&mut self, id: &str) -> &mut Self {
        let index = self.find(id).unwrap();
        let cause = crate::dungeon::rules::Cause::Knack;
        damage::wound(&mut self.game, index.into(), 9999, cause, Some(Actor::Hero));
        round::settle(&mut self.game);
        self
    }

    pub fn knows(&self, id: &str) -> bool {
        let secret = self.game.module.named::<SecretId>(id);
        secret.is_ok_and(|it| self.game.knowledge.secrets.contains(&it))
    }

    /// The texts under this heading of the discoveries.
    pub fn listed(&self, heading: &str) -> Vec<&str> {
        let listed = self.game.view().listed_secrets();
        listed
            .filter(|it| it.heading.as_deref() == Some(heading))
            .filter_map(|it| it.text.as_deref())
            .collect()
    }

    /// What the seed has dealt under this heading, known or not.
    pub fn dealt(&self, heading: &str) -> Vec<String> {
        let module = &self.game.module;
        let secrets = SecretId::all(module).map(|it| &module[it]);
        secrets
            .filter(|it| it.heading.as_deref() == Some(heading))
            .filter_map(|it| it.text.clone())
            .collect()
    }

    pub fn ending(&self) -> Option<&str> {
        match self.game.status() {
            Status::Won(ending) => Some(&self.game.module[ending].title),
            _ => None,
        }
    }
}
