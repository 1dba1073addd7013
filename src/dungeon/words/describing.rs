//! What looking tells.

use super::{
    naming::{a_monster, a_thing, an_item, kind_name, the_monster},
    narrating::adjective,
};
use crate::{
    base::{grid::Pos, text::capitalised},
    dungeon::{
        module::{Action, Attitude, Behavior, Cache, Class, Power, Sweep, Terrain, Trait},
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

fn hits(count: i32) -> String {
    if count == 1 { "1 hit".to_owned() } else { format!("{count} hits") }
}

fn hits_to_lose(hp: i32, per_hit: i32) -> Option<String> {
    (per_hit > 0).then(|| hits((hp + per_hit - 1) / per_hit))
}

fn about_monster(game: &Game, monster: &Monster) -> String {
    let kind = &game.module[monster.kind];
    let (damage, chance) = match game.loaded() {
        Ok(_) => (game.shot_damage(), game.shot_chance(monster)),
        Err(_) => (game.melee_damage(), game.melee_chance(monster)),
    };
    let yours = match hits_to_lose(monster.body.hp, damage - kind.armor) {
        _ if game.loaded().is_ok() && kind.has(Trait::Deflects) => {
            "Your shots glance off.".to_owned()
        }
        Some(hits) => format!("You need {hits} to kill ({}% each).", chance.0),
        None => "You cannot get through its armor.".to_owned(),
    };
    let worst = kind
        .shoots
        .iter()
        .filter_map(|shooting| shooting.damage)
        .chain([kind.damage])
        .max_by_key(|dice| dice.most());
    let worst = worst.unwrap_or_default();
    let effects =
        kind.on_hit.iter().chain(kind.shoots.iter().flat_map(|shooting| &shooting.effects));
    let piercing = effects
        .filter_map(
            |effect| if let Action::Harm(dice) = effect.action { Some(dice.most()) } else { None },
        )
        .max();
    let more = piercing.map(|most| format!(" and up to {most} past any armor")).unwrap_or_default();
    let its = match hits_to_lose(
        game.hero.body.hp,
        (worst.most() - game.protection()).max(0) + piercing.unwrap_or(0),
    ) {
        Some(hits) => format!(
            "Does {worst}{more} ({}%), and at worst kills you in {hits}.",
            game.chance_to_be_hit(monster).0
        ),
        None => "Cannot get through your armor.".to_owned(),
    };
    let talks = if monster.will_talk() { " Might talk." } else { "" };
    let (name, body) = (capitalised(&a_monster(game, monster.kind)), &monster.body);
    let mood = mood(game, monster).trim_end_matches('!');
    format!(
        "{name}, {mood}, {}/{} HP. {yours} {its}{talks} {}",
        body.hp, body.max_hp, kind.description
    )
    .trim_end()
    .to_owned()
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
    if !game.lore.knows(item.kind) {
        return "Only using it will tell what it is.".to_owned();
    }
    let lacking = if kind.heft > game.strength() { ", or you hit and dodge badly" } else { "" };
    let facts = [
        kind.class.does_damage().then(|| format!("does {}", item.damage(&game.module))),
        (kind.class == Class::Armor).then(|| format!("takes {} off each hit", item.plus)),
        (kind.class == Class::Food).then(|| format!("feeds you for {} turns", kind.nutrition)),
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

/// `None` where there is only terrain, or nothing known at all.
pub fn about_square(game: &Game, pos: Pos) -> Option<String> {
    let level = &game.level;
    level.terrain.get(pos)?;
    let object = || level.object_at(pos).filter(|lying| lying.known).map(|lying| &lying.item);
    let poser = || game.posers().find(|(at, _)| *at == pos);
    let is_marked =
        level.object_index(pos, Cache::Buried).is_some_and(|index| level.objects[index].known);
    let text = (game.seen_monster_at(pos).map(|monster| about_monster(game, monster)))
        .or_else(|| {
            object().map(|item| format!("{}. {}", an_item(game, item), about_item(game, item)))
        })
        .or_else(|| {
            poser().map(|(_, kind)| {
                format!("{}. It seems to be breathing.", a_thing(kind_name(game, kind)))
            })
        })
        .or_else(|| {
            level
                .trap_at(pos)
                .filter(|trap| trap.known)
                .map(|trap| format!("{}.", a_thing(&game.module[trap.kind].name)))
        })
        .or_else(|| {
            level
                .remembered(pos)
                .and(level.sign_at(pos))
                .map(|sign| format!("Writing: {}", sign.text))
        })
        .or_else(|| is_marked.then(|| "Something is buried here.".to_owned()))?;
    Some(capitalised(text.trim_end()))
}

/// Why a step may be fatal.
pub fn peril(game: &Game, cause: Cause) -> String {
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
