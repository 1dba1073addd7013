//! What looking tells.

use super::{
    events::adjective,
    names::{a_monster, a_thing, an_item, the_monster},
    odds,
};
use crate::{
    base::{
        grid::Pos,
        text::{capitalised, counted},
    },
    dungeon::{
        module::{Attitude, Behavior, Cache, Class, Power, Sweep, Terrain},
        rules::{Awareness, Cause, Game, Intent, Item, Monster, Status},
    },
};

pub fn about_terrain(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Wall | Terrain::HiddenDoor => "a wall",
        Terrain::Floor => "bare floor",
        Terrain::Door => "a closed door",
        Terrain::OpenDoor => "a doorway",
        Terrain::UpStairs => "stairs up",
        Terrain::DownStairs => "stairs down",
        Terrain::Fountain => "a fountain",
        Terrain::DryFountain => "a dry fountain",
        Terrain::Passage => "a passage",
        Terrain::Bridge => "a plank bridge",
        Terrain::Shallows => "shallow water",
        Terrain::Water => "deep water",
        Terrain::Chasm => "a chasm",
        Terrain::Growth => "tall growth",
        Terrain::Rubble => "rubble",
        Terrain::Pillar => "a pillar",
        Terrain::Bars => "iron bars",
        Terrain::Scrapes => "scraped floor, worth a search",
        Terrain::LooseEarth => "loose earth, worth digging",
        Terrain::Vein => "a wall that glints",
    }
}

/// What a monster is up to, in a word or two.
pub fn mood(game: &Game, monster: &Monster) -> &'static str {
    let condition = monster.body.conditions.last().map(|(condition, _)| adjective(*condition));
    match (monster.intent, monster.attitude, monster.awareness) {
        (Some(Intent::Pounce), ..) => "crouching!",
        (Some(Intent::Slam(_)), ..) => "winding up!",
        (Some(Intent::Charge(_)), ..) => "will charge!",
        (Some(Intent::Shoot(_)), ..) => "aiming!",
        (Some(Intent::Rise(_)), ..) => "twitching",
        (.., Awareness::Asleep) => "asleep",
        (_, Attitude::Ally, _) => condition.unwrap_or("your ally"),
        (_, Attitude::Peaceful, _) => condition.unwrap_or("peaceful"),
        (.., Awareness::Hunting(_)) if game.module[monster.kind].behavior == Behavior::Still => {
            condition.unwrap_or("alert")
        }
        (.., Awareness::Hunting(_)) if game.keeps_its_post(monster) => {
            condition.unwrap_or("on guard")
        }
        (.., Awareness::Hunting(_)) => condition.unwrap_or("hunting"),
        _ => condition.unwrap_or("unaware"),
    }
}

fn about_monster(game: &Game, monster: &Monster) -> String {
    let talks = if monster.will_talk() { " Might talk." } else { "" };
    let (name, body) = (a_monster(game, monster.kind), &monster.body);
    let mood = mood(game, monster).trim_end_matches('!');
    let (yours, its) = (odds::the_heros(game, monster), odds::the_monsters(game, monster));
    let description = &game.module[monster.kind].description;
    format!("{name}, {mood}, {}/{} HP. {yours} {its}{talks} {description}", body.hp, body.max_hp)
}

fn about_power(power: Power, amount: i32) -> String {
    match power {
        Power::Strength => format!("strength {amount:+}"),
        Power::Dexterity => format!("dexterity {amount:+}"),
        Power::Accuracy => format!("{amount:+}% to hit"),
        Power::Evasion => format!("{amount:+}% to dodge"),
        Power::Healing => format!("healing {amount:+}%"),
        Power::Stealth => format!("stealth {amount:+}"),
        Power::Searching => format!("searching {amount:+}%"),
        Power::Appetite => format!("appetite {amount:+}%"),
        Power::Haggling => format!("prices {:+}%", -amount),
        Power::Light => format!("sight {amount:+}"),
        Power::Digging => format!("digging {amount:+}"),
        Power::Telepathy => "shows every mind".to_owned(),
        Power::Antidote => "stops poison".to_owned(),
        Power::Rustproof => "keeps acid off armor".to_owned(),
        Power::Flicker => "teleports at random".to_owned(),
    }
}

/// Its description and its figures, but not its name.
pub fn about_item(game: &Game, item: &Item) -> String {
    let kind = &game.module[item.kind];
    if !game.knowledge.knows(item.kind) {
        return "Only using it will tell what it is.".to_owned();
    }
    let lacking = if kind.heft > game.strength() { ", or you hit and dodge badly" } else { "" };
    let facts = [
        kind.class.does_damage().then(|| format!("does {}", item.damage(&game.module))),
        (kind.class == Class::Armor).then(|| format!("takes {} off each hit", item.plus)),
        (kind.class == Class::Food)
            .then(|| format!("feeds you for {}", counted(kind.nutrition, "turn"))),
        (kind.accuracy.0 != 0).then(|| format!("{:+}% to hit", kind.accuracy.0)),
        (kind.sweep == Sweep::Reach).then(|| "strikes two squares deep".to_owned()),
        (kind.sweep == Sweep::Around).then(|| "strikes all four sides".to_owned()),
        kind.ammo.map(|ammo| format!("shoots {}", game.module[ammo].plural)),
        (kind.range > 0).then(|| format!("range {}", kind.range)),
        (kind.heft > 0).then(|| format!("needs strength {}{lacking}", kind.heft)),
    ];
    let facts: Vec<String> = facts
        .into_iter()
        .flatten()
        .chain(kind.powers.iter().map(|(power, amount)| about_power(*power, *amount)))
        .collect();
    let facts = if facts.is_empty() {
        String::new()
    } else {
        format!("{}. ", capitalised(&facts.join("; ")))
    };
    format!("{facts}{}", kind.description).trim_end().to_owned()
}

/// All that is known to be on a square, topmost first. `None` where there is only terrain.
pub fn about_square(game: &Game, pos: Pos) -> Option<String> {
    let level = &game.level;
    level.terrain.get(pos)?;
    let monster = game.seen_monster_at(pos).map(|monster| about_monster(game, monster));
    let trap = level.trap_at(pos).filter(|trap| trap.known);
    let trap = trap.map(|trap| format!("{}.", a_thing(&game.module[trap.kind].name)));
    let object = game.apparent_object_at(pos);
    let object =
        object.map(|item| format!("{}. {}", an_item(game, &item), about_item(game, &item)));
    let sign = level.remembered(pos).and(level.sign_at(pos));
    let sign = sign.map(|sign| format!("Writing: {}", sign.text));
    let is_marked =
        level.object_index(pos, Cache::Buried).is_some_and(|index| level.objects[index].known);
    let hoard = is_marked.then(|| "Something is buried here.".to_owned());
    let mut parts: Vec<String> =
        [monster, trap, object, sign, hoard].into_iter().flatten().collect();
    let is_plain = |terrain: &Terrain| matches!(terrain, Terrain::Floor | Terrain::Passage);
    if let Some(terrain) =
        level.remembered(pos).filter(|terrain| !is_plain(terrain) && !parts.is_empty())
    {
        parts.push(format!("({}.)", capitalised(about_terrain(terrain))));
    }
    let text = Vec::from_iter(parts.iter().map(|part| capitalised(part.trim_end()))).join(" ");
    (!text.is_empty()).then_some(text)
}

/// Why a step may be fatal.
pub fn danger(game: &Game, cause: Cause) -> String {
    match cause {
        Cause::Monster(kind) => format!("{} is about to strike there", the_monster(game, kind)),
        Cause::Trap(kind) => format!("there is {} there", a_thing(&game.module[kind].name)),
        Cause::Starvation => "you are starving".to_owned(),
        Cause::Poison | Cause::Object(_) | Cause::Fountain => {
            "the poison is about to finish you".to_owned()
        }
    }
}

/// How a game ended, to follow the hero's name.
pub fn fate(game: &Game) -> String {
    let module = &game.module;
    match game.status {
        Status::Playing => "still alive".to_owned(),
        Status::Won(ending) => format!("won: {}", module[ending].title),
        Status::Dead(Cause::Monster(kind)) => format!("killed by {}", a_monster(game, kind)),
        Status::Dead(Cause::Object(kind)) => format!("killed by {}", a_thing(&module[kind].name)),
        Status::Dead(Cause::Trap(kind)) => format!("killed by {}", a_thing(&module[kind].name)),
        Status::Dead(Cause::Fountain) => "killed by a fountain".to_owned(),
        Status::Dead(Cause::Poison) => "died of poison".to_owned(),
        Status::Dead(Cause::Starvation) => "starved".to_owned(),
    }
}
