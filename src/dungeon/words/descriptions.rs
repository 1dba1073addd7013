//! What looking tells.

use super::{
    dealings,
    names::{a_monster, a_thing, adjective, an_item, the_monster, the_thing},
    odds,
};
use crate::{
    base::{
        grid::Pos,
        text::{capitalised, counted},
    },
    dungeon::{
        module::{Class, Edition, Footwork, Power, SubstanceId, Sweep, Terrain, Trait},
        rules::{Cause, KnownItem, Mood, SeenItem, SeenMonster, Status, View},
    },
};

/// What a monster is up to, in a word or two.
pub fn mood(monster: SeenMonster) -> &'static str {
    let unless_ailing = |mood| monster.conditions().last().map_or(mood, adjective);
    match monster.mood() {
        Mood::Crouching => "crouching!",
        Mood::WindingUp => "winding up!",
        Mood::AboutToCharge => "will charge!",
        Mood::Aiming => "aiming!",
        Mood::Twitching => "twitching",
        Mood::Reeling => "reeling",
        Mood::Asleep => "asleep",
        Mood::Ally => unless_ailing(dealings::stance(monster.stance())),
        _ if monster.is_wavering() => "wavering",
        Mood::Peaceful => unless_ailing("peaceful"),
        Mood::Alert => unless_ailing("alert"),
        Mood::OnGuard => unless_ailing("on guard"),
        Mood::Hunting => unless_ailing("hunting"),
        Mood::Unaware => unless_ailing("unaware"),
    }
}

fn about_monster(view: View, monster: SeenMonster) -> String {
    let dossier = view.dossier(monster.id()).filter(|_| monster.is_hostile());
    let talks = match dossier.map(|it| dealings::about_dossier(&it)) {
        _ if !monster.will_talk() => String::new(),
        Some(known) => format!(" Might talk. {known}"),
        None => " Might talk.".to_owned(),
    };
    let (name, hp, max_hp) = (a_monster(view, monster.id()), monster.hp(), monster.max_hp());
    let turns = monster.turns_left().filter(|_| view.edition() > Edition::First);
    let lasting = turns
        .map(|(condition, turns)| {
            format!(" ({} for {})", adjective(condition), counted(turns, "turn"))
        })
        .unwrap_or_default();
    let mood = mood(monster).trim_end_matches('!').to_owned() + &lasting;
    let (yours, its) = (odds::the_heros(view, monster), odds::the_monsters(monster));
    let description = &monster.kind().description;
    let its = match monster.extra_damage() {
        0 => its,
        extra => format!("{its} Service has added {extra} to its blows."),
    };
    let steady =
        if monster.kind().has(Trait::Steady) { " Too steady to push or stagger." } else { "" };
    let ways = format!("{description}{steady}{talks}");
    format!("{name}, {mood}, {hp}/{max_hp} HP. {yours} {its}\n{}", ways.trim())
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
        Power::Pierce => "shots go on through".to_owned(),
        Power::Rooted => "you cannot be pushed or held".to_owned(),
        Power::QuickDraw => "changing weapons takes no time".to_owned(),
        Power::QuickDrink => "quaffing takes no time".to_owned(),
        Power::QuickThrow => "throwing takes no time".to_owned(),
        Power::Sweeping => "swings strike all four sides".to_owned(),
        Power::Daunting => "anyone can be pushed and staggered".to_owned(),
        Power::Leverage => format!("pushes, pulls and throws {amount:+}"),
        Power::Splashing => format!("splashes {amount:+}"),
        Power::Deflecting => "turns shots that were not shown".to_owned(),
    }
}

pub fn about_footwork(footwork: Footwork) -> &'static str {
    match footwork {
        Footwork::Lunge => "lunges: step up to a foe two squares off, to strike and stagger it",
        Footwork::Pass => "passes: step away from foes, to strike them as you go",
        Footwork::Circle => "circles: step from one side of a foe to another, to strike it",
        Footwork::Push => "pushes: walk into a foe, to strike, throw back and stagger it",
        Footwork::Pull => {
            "pulls: step toward a foe up to three squares off, to strike, drag in and stagger it"
        }
        Footwork::Swap => "swaps: walk into a foe, to strike, change places and stagger it",
    }
}

fn about_substance(view: View, id: SubstanceId, turns: Option<u8>) -> String {
    let substance = &view[id];
    let lasting =
        turns.map(|turns| format!(", for {} more", counted(turns, "turn"))).unwrap_or_default();
    let cost = match substance.harm.at(view.depth()) {
        _ if substance.is_hazard() && !view.is_hazard(id) => " It cannot hurt you.".to_owned(),
        0 => String::new(),
        points => format!(" A turn in it costs {points} HP."),
    };
    format!("{}{lasting}.{cost} {}", substance.name, substance.description)
}

/// Its description and its figures, but not its name.
pub fn about_item(view: View, item: &SeenItem) -> String {
    let Some(KnownItem { kind, plus, damage, property, improved, .. }) = item.known() else {
        return "Only using it will tell what it is.".to_owned();
    };
    let lacking =
        if kind.heft > view.stats().strength() { ", or you hit and dodge badly" } else { "" };
    let facts = [
        kind.class.does_damage().then(|| format!("does {damage}")),
        (kind.class == Class::Armor).then(|| format!("takes {plus} off each hit")),
        (kind.class == Class::Food)
            .then(|| format!("feeds you for {}", counted(kind.nutrition, "turn"))),
        (kind.poisoned.0 > 0).then(|| format!("{}% of these are bad", kind.poisoned.0)),
        (kind.accuracy.0 != 0).then(|| format!("{:+}% to hit", kind.accuracy.0)),
        (kind.sweep == Sweep::Reach).then(|| "strikes two squares deep".to_owned()),
        (kind.sweep == Sweep::Around).then(|| "strikes all four sides".to_owned()),
        kind.footwork.map(|footwork| about_footwork(footwork).to_owned()),
        kind.improvement()
            .filter(|_| view.edition() > Edition::First && improved > 0)
            .map(|(_, most)| format!("improved {improved} of {most} times")),
        item.kind.ammo().map(|ammo| format!("shoots {}", ammo.plural())),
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
    let property = property.map(|it| format!("{} ", it.description)).unwrap_or_default();
    format!("{facts}{property}{}", kind.description).trim_end().to_owned()
}

/// All that is known to be on a square, topmost first, in paragraphs of a line each.
/// `None` where there is only terrain.
pub fn about_square(view: View, pos: Pos) -> Option<String> {
    let monster = view.monster_at(pos).map(|monster| about_monster(view, monster));
    let trap = view.trap_at(pos).map(|kind| format!("{}.", a_thing(&view[kind].name)));
    let object = view
        .object_at(pos)
        .map(|it| format!("{}. {}", an_item(&it.item), about_item(view, &it.item)));
    let feature = view.feature_at(pos).map(|it| {
        let shoving =
            format!(" Walk into it to send it down the line, for {} HP.", view.harm_of(it.id));
        let advice = match (it.can_be_used, it.is_solid) {
            _ if it.rolls => &shoving,
            (false, _) => "",
            (true, true) => " Walk into it to use it.",
            (true, false) => " Stand on it and press g.",
        };
        format!("{}. {}{advice}", a_thing(it.name), it.description).replace("  ", " ")
    });
    let lock = view.key_for(pos).map(|key| format!("The lock takes {}.", a_thing(key.name())));
    let stairs = view.destination(pos).map(|(_, name)| format!("The way to {name}."));
    let sign = view.sign_at(pos).map(|text| format!("Writing: {text}"));
    let hoard =
        view.hoards().any(|hoard| hoard == pos).then(|| "Something is buried here.".to_owned());
    let flare = view
        .flare_at(pos)
        .map(|_| format!("This square is about to flare, for {} HP.", view.cost_of_ground(pos)));
    let place = if monster.is_some() { "On its square: " } else { "" };
    let substances = (view.substances_at(pos))
        .map(|(id, turns)| format!("{place}{}", about_substance(view, id, turns)));
    let mut parts = Vec::from_iter(
        [monster, trap, object, feature, lock, stairs, sign, hoard, flare]
            .into_iter()
            .flatten()
            .chain(substances),
    );
    let is_plain = |terrain: &Terrain| {
        matches!(terrain, Terrain::Floor | Terrain::Passage | Terrain::SideStairs)
            || terrain.is_fixture()
    };
    if let Some(terrain) = view.remembered(pos).filter(|terrain| !is_plain(terrain))
        && let Some(last) = parts.last_mut()
    {
        *last = format!("{} ({}.)", last.trim_end(), capitalised(terrain.name()));
    }
    let text = Vec::from_iter(parts.iter().map(|part| capitalised(part.trim_end()))).join("\n");
    (!text.is_empty()).then_some(text)
}

/// Why a step may be fatal.
pub fn danger(view: View, cause: Cause) -> String {
    match cause {
        Cause::Monster(kind) => format!("{} is about to strike there", the_monster(view, kind)),
        Cause::Trap(kind) => format!("there is {} there", a_thing(&view[kind].name)),
        Cause::Starvation => "you are starving".to_owned(),
        Cause::Substance(kind) => format!("{} will be upon you there", the_thing(&view[kind].name)),
        Cause::Poison
        | Cause::Object(_)
        | Cause::Fountain
        | Cause::Feature(_)
        | Cause::Event(_)
        | Cause::Ending(_)
        | Cause::Knack => "the poison is about to finish you".to_owned(),
    }
}

/// How a game ended, to follow the hero's name.
pub fn fate(view: View) -> String {
    match view.status() {
        Status::Playing => "still alive".to_owned(),
        Status::Won(ending) => format!("won: {}", view[ending].title),
        Status::Dead(Cause::Monster(kind)) => format!("killed by {}", a_monster(view, kind)),
        Status::Dead(Cause::Object(kind)) => {
            format!("killed by {}", a_thing(view.last_kind(kind).name()))
        }
        Status::Dead(Cause::Trap(kind)) => format!("killed by {}", a_thing(&view[kind].name)),
        Status::Dead(Cause::Feature(kind)) => {
            format!("killed by {}", a_thing(view.feature_name(kind)))
        }
        Status::Dead(Cause::Event(event)) => {
            format!("killed by {}", view.event_name(event).unwrap_or("a turn of events"))
        }
        Status::Dead(Cause::Ending(ending)) => format!("lost: {}", view[ending].title),
        Status::Dead(Cause::Substance(kind)) => format!("killed by {}", view[kind].name),
        Status::Dead(Cause::Knack) => "undone by their own cleverness".to_owned(),
        Status::Dead(Cause::Fountain) => "killed by a fountain".to_owned(),
        Status::Dead(Cause::Poison) => "died of poison".to_owned(),
        Status::Dead(Cause::Starvation) => "starved".to_owned(),
    }
}
