//! A small level to try a rule on.

use std::sync::Arc;

use crate::{
    base::{dice::Seed, direction::Direction, grid::Pos},
    dungeon::{
        generate,
        module::{
            CounterId, Id, Terrain,
            compile::parse_stored,
            source::{File, Source},
        },
        rules::{
            Command, Event, Game, Letter,
            state::{hero::Hero, item::Item, monster::Monster},
        },
        words::{self, Log},
    },
};

/// The hero has 100 hit points, and a club (`a`) that does 10 and never misses.
const HERO: &str = "hp = 100, hp_per_rank = 0, gold = 30";
const CLUB: &str =
    "[[object]]\nid = 'club'\nname = 'club'\nclass = 'weapon'\ndamage = 10\naccuracy = 100\n";
/// Unless it says otherwise, a monster has 100 hit points, does 5, and never misses.
const FAMILY: &str =
    "[[family]]\nid = 'dummy'\nhp = 100\ndamage = 5\naccuracy = 100\nexperience = 0\n";

/// A letter on the map stands for the kind that has it as its id.
#[derive(Clone, Default)]
pub struct Plan {
    map: &'static str,
    tables: String,
    pack: String,
    perks: String,
    club: String,
    level: String,
    beside: &'static str,
    legend: Vec<String>,
    seed: u64,
}

pub fn plan(map: &'static str) -> Plan {
    Plan { map, ..Plan::default() }
}

/// Inline keys, one to a line.
fn lines_of(keys: &str) -> String {
    let table: toml::Table = format!("it = {{ {keys} }}").parse().unwrap();
    String::from_iter(
        table["it"].as_table().unwrap().iter().map(|(key, value)| format!("{key} = {value}\n")),
    )
}

fn unindented(map: &str) -> String {
    Vec::from_iter(map.trim().lines().map(str::trim)).join("\n")
}

impl Plan {
    pub fn monster(self, id: char, keys: &str) -> Self {
        self.kind("monster", id, &format!("family = 'dummy', {keys}"))
    }

    /// `sort` is `object`, `trap` and so on.
    pub fn kind(mut self, sort: &str, id: char, keys: &str) -> Self {
        if self.map.contains(id)
            && !self.legend.iter().any(|entry| entry.starts_with(&format!("'{id}'")))
        {
            self.legend.push(format!("'{id}' = '{id}'"));
        }
        self.table(sort, &format!("id = '{id}', name = '{id}', {keys}"))
    }

    pub fn table(mut self, sort: &str, keys: &str) -> Self {
        self.tables += &format!("[[{sort}]]\n{}", lines_of(keys));
        self
    }

    /// It gets the next letter in the pack, from `b` on, and is in use if it can be.
    pub fn carrying(mut self, id: char, keys: &str) -> Self {
        self.pack += &format!(", {{ id = '{id}', in_use = true }}");
        self.kind("object", id, keys)
    }

    /// Further keys of the club.
    pub fn wielding(mut self, keys: &str) -> Self {
        self.club = lines_of(keys);
        self
    }

    /// The hero has it from the start.
    pub fn perk(mut self, keys: &str) -> Self {
        self.perks += "'own',";
        self.table("perk", &format!("id = 'own', name = 'Own', description = 'Own.', {keys}"))
    }

    /// Before the kind, if the letter is its id.
    pub fn legend(mut self, letter: char, meaning: &str) -> Self {
        self.legend.push(format!("'{letter}' = {{ {meaning} }}"));
        self
    }

    /// Keys of the first level.
    pub fn level(mut self, keys: &str) -> Self {
        self.level += &lines_of(keys);
        self
    }

    /// A second file.
    pub fn beside(self, file: &'static str) -> Self {
        Self { beside: file, ..self }
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn begin(self) -> Arena {
        let Self { map, tables, pack, perks, club, level, beside, legend, seed } = self;
        let source = format!(
            "edition = 2\nid = 'arena'\nhero = {{ {HERO}, perks = [{perks}], pack = [{{ id = 'club', in_use = true }}{pack}] }}\n\
             {CLUB}{club}{FAMILY}{tables}[[level]]\ndepth = 1\n{level}map = '''\n{}\n'''\nlegend = {{ {} }}",
            unindented(map),
            legend.join(", ")
        );
        let mut source = Source::of_text(&source);
        source.files.push(File { name: "more.toml".to_owned(), text: beside.to_owned() });
        let module = parse_stored(&source).unwrap_or_else(|report| panic!("{report}"));
        let mut game = generate::new_game(Arc::new(module), Seed(seed), |_| {}).unwrap();
        let (events, mut log) = (game.take_first_events(), Log::default());
        log.narrate(game.view(), &events);
        Arena { game, events, log }
    }
}

pub struct Arena {
    pub game: Game,
    /// Since the start.
    pub events: Vec<Event>,
    log: Log,
}

/// From a wand, which is the last thing in the pack, to the east.
pub fn zapped(plan: Plan, effects: &str) -> Arena {
    let mut arena = plan.carrying('v', &format!("class = 'wand', effects = [{effects}]")).begin();
    let wand = arena.hero().pack.iter().last().unwrap().letter;
    arena.perform(Command::Zap(wand, Direction::East));
    arena
}

pub fn letter(letter: char) -> Letter {
    Letter::all().find(|it| it.to_string() == letter.to_string()).unwrap()
}

impl Arena {
    #[track_caller]
    pub fn perform(&mut self, command: Command) -> &mut Self {
        let events = self
            .game
            .perform(command.clone())
            .unwrap_or_else(|why| panic!("{command:?}: {why:?}\n{}", self.drawing()));
        self.log.narrate(self.game.view(), &events);
        self.events.extend(events);
        self
    }

    /// Keypad digits: a step, or a blow at whoever is there. 5 waits.
    #[track_caller]
    pub fn keys(&mut self, digits: &str) -> &mut Self {
        for digit in digits.bytes() {
            self.perform(Direction::of_keypad(digit - b'0').map_or(Command::Pass, Command::Step));
        }
        self
    }

    #[track_caller]
    pub fn wait(&mut self, turns: usize) -> &mut Self {
        self.keys(&"5".repeat(turns))
    }

    pub fn drawing(&self) -> String {
        let (level, module) = (&self.game.level, &self.game.module);
        let letter = |pos: Pos| {
            let monster = level.monster_at(pos).map(|it| &module[it.kind].name);
            let id = monster
                .or(level.object_at(pos).map(|it| &module[it.item.kind].name))
                .or(level.features.get(&pos).map(|it| &module[it.kind].name))
                .or(level.spills.at(pos).last().map(|it| &module[it.kind].name));
            match id.and_then(|id| id.chars().next()) {
                _ if pos == self.game.here() => '@',
                letter => letter.unwrap_or(Terrain::letter(level.at(pos))),
            }
        };
        let row =
            |y| String::from_iter((0..level.terrain().width()).map(|x| letter(Pos::new(x, y))));
        Vec::from_iter((0..level.terrain().height()).map(row)).join("\n")
    }

    /// The level as it really is.
    #[track_caller]
    pub fn shows(&mut self, map: &str) -> &mut Self {
        assert!(
            self.drawing() == unindented(map),
            "the level is\n{}\n{}",
            self.drawing(),
            self.messages()
        );
        self
    }

    pub fn messages(&self) -> String {
        Vec::from_iter(self.log.messages().map(|message| message.text())).join(" ")
    }

    #[track_caller]
    pub fn told(&mut self, text: &str) -> &mut Self {
        assert!(self.messages().contains(text), "{}", self.messages());
        self
    }

    #[track_caller]
    pub fn has_hp(&mut self, hp: i32) -> &mut Self {
        assert_eq!(self.hero().body.hp, hp, "\n{}\n{}", self.drawing(), self.messages());
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, command: Command, words: &str) -> &mut Self {
        let refusal = self.game.perform(command).unwrap_err();
        let told = words::refusal(self.game.view(), &refusal);
        assert!(told.contains(words), "{told}");
        self
    }

    pub fn counter(&self, id: &str) -> i32 {
        let module = &self.game.module;
        self.game
            .story
            .counter(CounterId::all(module).find(|it| module[*it].id == id).unwrap(), module)
    }

    pub fn level_id(&self) -> &str {
        &self.game.module[self.game.level.id].id
    }

    pub fn hero(&self) -> &Hero {
        &self.game.hero
    }

    pub fn all(&self, id: char) -> Vec<&Monster> {
        let is_it = |it: &&Monster| self.game.module[it.kind].name == id.to_string();
        self.game.level.monsters.iter().filter(is_it).collect()
    }

    #[track_caller]
    pub fn monster(&self, id: char) -> &Monster {
        self.all(id).first().unwrap_or_else(|| panic!("there is no {id}\n{}", self.drawing()))
    }

    pub fn sees(&self, id: char) -> bool {
        self.game.sees(self.monster(id))
    }

    #[track_caller]
    pub fn item(&self, which: char) -> &Item {
        &self.hero().pack.get(letter(which)).unwrap().item
    }
}
