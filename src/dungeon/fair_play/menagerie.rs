//! An arena of monsters that nobody would write: any speed, with any tricks and effects.

use std::sync::Arc;

use crate::{
    base::dice::{Percent, Rng, Seed},
    dungeon::module::{Module, compile::compile, source::Source},
};

const MAP: &str = r#"
##################
#a......&....|..b#
#....."".....|...#
#..c.....@.....e.#
#....ww~.....&...#
#.f..wd~...::..g>#
##################"#;
const BEHAVIORS: &str = "hunter hunter still erratic flanker lurker skirmisher sniper guard";
const TRAITS: &str = "charges slams slams reach splits revives flies phases invisible flees";
const EFFECTS: [&str; 15] = [
    "harm = '1d6'",
    "harm = 9, on = 'around'",
    "poison = 4",
    "slow = 6",
    "haste = 6, on = 'self'",
    "haste = 6",
    "sleep = 5",
    "blindness = 3",
    "confusion = 3",
    "vigor = -2",
    "enchant_armor = -2",
    "destroy_armor = true, chance = 10",
    "push = 2",
    "swap = true",
    "summon = 'a', chance = 30",
];

fn word(words: &'static str, rng: &mut Rng) -> &'static str {
    rng.pick(&Vec::from_iter(words.split(' '))).unwrap()
}

fn effects(rng: &mut Rng) -> String {
    let count = rng.pick(&[0, 0, 1, 2]).unwrap();
    let effects = (0..count).map(|_| format!("{{ {} }}", rng.pick(&EFFECTS).unwrap()));
    format!("[{}]", Vec::from_iter(effects).join(", "))
}

fn monster(id: char, rng: &mut Rng) -> String {
    let swims = if id == 'd' { ", 'swims'" } else { "" };
    let mut table = format!(
        "[[monster]]\nid = '{id}'\nname = '{id}'\nhp = 40\ndamage = {}\nspeed = {}\n\
         behavior = '{}'\ntraits = ['{}', '{}'{swims}]\non_hit = {}\non_struck = {}\non_death = {}\n",
        rng.within(3..=14),
        rng.pick(&[25, 70, 100, 100, 130, 200, 300]).unwrap(),
        word(BEHAVIORS, rng),
        word(TRAITS, rng),
        word(TRAITS, rng),
        effects(rng),
        effects(rng),
        effects(rng),
    );
    if rng.happens(Percent(40)) {
        let (warns, effects) = (rng.happens(Percent(60)), effects(rng));
        table += &format!(
            "shoots = {{ damage = 11, every = 1, warns = {warns}, effects = {effects} }}\n"
        );
    }
    if rng.happens(Percent(25)) {
        let (on, effect) = (word("self fellow", rng), rng.pick(&EFFECTS).unwrap());
        table += &format!("casts = {{ on = '{on}', every = 3, effects = [{{ {effect} }}] }}\n");
    }
    table
}

pub fn module(seed: Seed) -> Arc<Module> {
    let mut rng = Rng::new(seed, "menagerie");
    let monsters = String::from_iter(('a'..='g').map(|id| monster(id, &mut rng)));
    let light = if seed.0.is_multiple_of(3) { 2 } else { 58 };
    let legend = Vec::from_iter(('a'..='g').map(|id| match id {
        'd' => "d = { monster = 'd', terrain = 'water' }".to_owned(),
        _ => format!("{id} = '{id}'"),
    }));
    let source = format!(
        "id = 'menagerie'\n\
         hero = {{ hp = 900, pack = [{{ id = 'club', in_use = true }}, {{ id = 'coat', in_use = true }}] }}\n\
         object = [{{ id = 'club', name = 'club', class = 'weapon', damage = 9 }},\n\
                   {{ id = 'sling', name = 'sling', class = 'launcher', range = 12 }},\n\
                   {{ id = 'coat', name = 'coat', class = 'armor', protection = 6 }}]\n\
         region = [{{ id = 'dark', light = {light} }}]\n\
         {monsters}[[level]]\ndepth = 1\nmap = '''{MAP}\n'''\nlegend = {{ {} }}",
        legend.join(", ")
    );
    compile(Source::of_text(&source)).unwrap_or_else(|report| panic!("{report}")).module.into()
}
